#include "end_to_end/game_probe.hpp"

#include <cstdlib>
#include <memory>
#include <typeinfo>

#include <cxxabi.h>

#include "app/screens/hud_screen.hpp"
#include "app/screens/menu_screen.hpp"

namespace nightjar::test {

std::string GameProbe::screen() const {
    const Screen& top = app_.screen();
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(typeid(top).name(), nullptr, nullptr, nullptr), std::free);
    const std::string qualified = name.get();
    return qualified.substr(qualified.rfind(':') + 1);
}

Page GameProbe::page() const {
    return dynamic_cast<MenuScreen&>(app_.screen()).page();
}

Focus GameProbe::focus() const {
    return dynamic_cast<MenuScreen&>(app_.screen()).focus();
}

Scene GameProbe::scene() const {
    return dynamic_cast<HudScreen&>(app_.screen()).scene();
}

const std::vector<DrawnText>& GameProbe::printed() const {
    return screen() == "EditorScreen" ? editor()->widgets()
                                      : context_.gfx().text_renderer.last_frame();
}

}  // namespace nightjar::test
