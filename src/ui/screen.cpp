#include "ui/screen.hpp"

#include <cassert>

namespace nightjar::ui {

bool ScreenStack::apply(NextScreen next) {
    using Close = NextScreen::Close;
    if (next.close == Close::nothing && next.open.empty()) {
        return false;
    }
    if (next.close == Close::all) {
        screens_.clear();
    } else if (next.close != Close::nothing) {
        const std::size_t kept = next.close == Close::top ? screens_.size() - 1 : 1;
        for (; screens_.size() > kept; screens_.pop_back()) {
            top().leave();
        }
    }
    for (std::unique_ptr<Screen>& screen : next.open) {
        screen->below_ = screens_.empty() ? nullptr : &top();
        screens_.push_back(std::move(screen));
    }
    assert(!screens_.empty());
    for (const std::unique_ptr<Screen>& screen : screens_) {
        screen->is_on_top_ = screen == screens_.back();
    }
    return true;
}

}  // namespace nightjar::ui
