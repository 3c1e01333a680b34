#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "ui/input/input.hpp"

namespace nightjar::ui {

class Screen;

/// Where to go next: which screens close, and then which open. An empty one stays put.
struct NextScreen {
    enum class Close { nothing, top, all_but_the_base, all };

    Close close = Close::nothing;
    /// The last ends up on top.
    std::vector<std::unique_ptr<Screen>> open = {};
};

/// One mode of the game, such as the title, play or a menu. Screens form a stack: the top one
/// takes the input and is drawn, over a background that it may leave to those below.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Called whenever this becomes the top screen, including on coming back to it.
    virtual void enter() {}
    /// Called when this screen closes and leaves the one below it open.
    virtual void leave() {}

    /// A key or a button, of any device.
    virtual NextScreen handle(const InputChange& /*change*/) { return {}; }
    /// Every event as SDL gave it, for mouse motion, the wheel and typing.
    virtual void handle_event(const SDL_Event& /*event*/) {}

    /// Unless overridden, passes the time on, so that the world behind a menu stays alive.
    virtual NextScreen update(double seconds) { return below_->update(seconds); }
    virtual void draw_background() { below_->draw_background(); }
    virtual void draw() = 0;

    /// Whether messages must wait until this screen has gone.
    [[nodiscard]] virtual bool is_modal() const { return false; }
    [[nodiscard]] virtual bool is_loading() const { return false; }
    /// Whether its background is a mission: before, during or after play.
    [[nodiscard]] virtual bool shows_mission() const { return false; }
    /// Whether the player gives orders in it.
    [[nodiscard]] virtual bool is_gameplay() const { return false; }

    /// The screen at the bottom of the stack. That one must override `update` and
    /// `draw_background`, having nothing to pass them on to.
    [[nodiscard]] const Screen& base() const { return is_base() ? *this : below_->base(); }
    [[nodiscard]] bool is_base() const { return below_ == nullptr; }
    [[nodiscard]] bool is_on_top() const { return is_on_top_; }

private:
    friend class ScreenStack;

    Screen* below_ = nullptr;
    bool is_on_top_ = false;
};

class ScreenStack {
public:
    /// Returns whether any screen opened or closed. At least one must be left open.
    bool apply(NextScreen next);

    [[nodiscard]] Screen& top() const { return *screens_.back(); }

private:
    std::vector<std::unique_ptr<Screen>> screens_;
};

/// Opens a screen over the present one, which Back returns to.
template <class ScreenClass, class... Arguments>
NextScreen push(Arguments&&... arguments) {
    NextScreen next;
    next.open.push_back(std::make_unique<ScreenClass>(std::forward<Arguments>(arguments)...));
    return next;
}

/// Closes some screens before opening whatever `next` opens.
inline NextScreen after_closing(NextScreen::Close close, NextScreen next) {
    return {close, std::move(next.open)};
}

/// Opens a screen in place of all the others.
template <class ScreenClass, class... Arguments>
NextScreen switch_to(Arguments&&... arguments) {
    return after_closing(NextScreen::Close::all,
                         push<ScreenClass>(std::forward<Arguments>(arguments)...));
}

inline NextScreen pop() {
    return {NextScreen::Close::top};
}

}  // namespace nightjar::ui
