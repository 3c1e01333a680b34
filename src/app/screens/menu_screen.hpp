#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/screens/game_screen.hpp"
#include "ui/menus/navigation.hpp"

namespace nightjar {

/// A screen that is a `Page`. A menu need only say what is on its page: this class draws that,
/// and works it by mouse, keyboard and gamepad.
class MenuScreen : public GameScreen {
public:
    using GameScreen::GameScreen;

    /// Built afresh whenever it is needed. It must have at least one control.
    [[nodiscard]] virtual Page page() = 0;
    [[nodiscard]] Focus focus() const { return cursor_.focus; }

    void enter() override { dragged_slider_ = nowhere; }
    NextScreen handle(const InputChange& change) override;
    void handle_event(const SDL_Event& event) override;
    void draw() override;

protected:
    NextScreen click(const Hotspot& hotspot) override;
    std::optional<NextScreen> press(Input input) override;
    void release(Input input) override;

    virtual NextScreen back() { return pop(); }
    virtual void open_tab(int tab);
    /// Whether W, A, S, D and the space bar work the menu, as well as the arrows and Enter.
    [[nodiscard]] virtual bool uses_letter_keys() const { return true; }
    [[nodiscard]] virtual bool shows_focus() const { return true; }

    /// A button that leads to another screen.
    [[nodiscard]] Control link(std::string label, Opener open) const;
    /// The same, but it asks before losing play. `answer` labels the button that goes ahead.
    [[nodiscard]] Control exit_link(std::string label, std::string answer, Opener leave) const;
    /// Missions and Title; or, in a playtest, only the way back to the editor.
    [[nodiscard]] std::vector<Control> mission_exits() const;

    MenuCursor cursor_;

private:
    NextScreen run(const Command& command);
    void focus_under_mouse();
    void drag_slider(float x);

    Focus dragged_slider_ = nowhere;
};

}  // namespace nightjar
