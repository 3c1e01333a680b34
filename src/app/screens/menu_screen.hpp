#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/screens/game_screen.hpp"
#include "ui/menus/navigation.hpp"

namespace nightjar::app {

/// A screen that is a `Page`. A menu need only say what is on its page: this class draws that,
/// and works it by mouse, keyboard and gamepad.
class MenuScreen : public GameScreen {
public:
    using GameScreen::GameScreen;

    /// Built afresh whenever it is needed. It must have at least one control.
    [[nodiscard]] virtual ui::Page page() = 0;
    [[nodiscard]] ui::Focus focus() const { return cursor_.focus; }

    void enter() override { dragged_slider_ = ui::nowhere; }
    ui::NextScreen handle(const ui::InputChange& change) override;
    void handle_event(const SDL_Event& event) override;
    void draw() override;

protected:
    ui::NextScreen click(const ui::Hotspot& hotspot) override;
    std::optional<ui::NextScreen> press(ui::Input input) override;
    void release(ui::Input input) override;

    virtual ui::NextScreen back() { return ui::pop(); }
    virtual void open_tab(int tab);
    /// Whether W, A, S, D and the space bar work the menu, as well as the arrows and Enter.
    [[nodiscard]] virtual bool uses_letter_keys() const { return true; }
    [[nodiscard]] virtual bool shows_focus() const { return true; }

    /// A button that leads to another screen.
    [[nodiscard]] ui::Control link(std::string label, Opener open) const;
    /// The same, but it asks before losing play. `answer` labels the button that goes ahead.
    [[nodiscard]] ui::Control exit_link(std::string label, std::string answer, Opener go_on) const;
    /// Missions and Title; or, in a playtest, only the way back to the editor.
    [[nodiscard]] std::vector<ui::Control> mission_exits() const;

    ui::MenuCursor cursor_;

private:
    ui::NextScreen run(const ui::Command& command);
    void focus_under_mouse();
    void drag_slider(float x);

    ui::Focus dragged_slider_ = ui::nowhere;
    /// The scroll of the last frame. Nothing before the first, which may scroll to the focus.
    std::optional<float> drawn_scroll_;
};

}  // namespace nightjar::app
