#include "platform/x11_keys.hpp"

#include <array>
#include <string_view>

#include <SDL_syswm.h>
#include <X11/XKBlib.h>

namespace nightjar::platform {
namespace {

/// Keys that X11 numbers in a run, named by what an American keyboard has on them.
struct KeyRun {
    int first_number;
    std::string_view names;
};

constexpr auto key_runs = std::to_array<KeyRun>(
    {{10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {51, "\\ZXCVBNM,./"}});

std::optional<KeyCode> x11_number_of(SDL_Scancode key) {
    const std::string_view name = SDL_GetScancodeName(key);
    for (const KeyRun& run : key_runs) {
        if (name.size() == 1 && run.names.find(name) != std::string_view::npos) {
            return static_cast<KeyCode>(run.first_number + run.names.find(name));
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::uint32_t> x11_symbol_on_key(SDL_Scancode key, bool is_shifted) {
    const std::optional<KeyCode> number = x11_number_of(key);
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (!number || SDL_GetWindowWMInfo(SDL_GetKeyboardFocus(), &system) != SDL_TRUE ||
        system.subsystem != SDL_SYSWM_X11) {
        return std::nullopt;
    }
    XkbStateRec state{};
    XkbGetState(system.info.x11.display, XkbUseCoreKbd, &state);
    return static_cast<std::uint32_t>(
        XkbKeycodeToKeysym(system.info.x11.display, *number, state.group, is_shifted ? 1 : 0));
}

}  // namespace nightjar::platform
