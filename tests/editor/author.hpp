#pragma once

#include <thread>

#include <gmock/gmock.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {

/// Someone at the editor, with a new level open.
class Author : public testing::Test {
protected:
    Author() {
        player.resize(1280, 720);
        player.click_text("Level editor");
        pause();
    }

    /// The panels take their input a frame at a time.
    void pause() { player.wait(0.4); }

    void press(SDL_Scancode code) {
        Player::press(code);
        pause();
    }

    void press_with_ctrl(SDL_Scancode code) {
        Player::key(SDL_SCANCODE_LCTRL, true);
        Player::press(code);
        Player::key(SDL_SCANCODE_LCTRL, false);
        pause();
    }

    void choose(const std::string& label) {
        player.click_text(label);
        pause();
    }

    /// Finds an item in the palette, which is too long to show them all.
    void choose_item(const std::string& label) {
        press_with_ctrl(SDL_SCANCODE_F);
        Player::type(label);
        pause();
        choose(label);
    }

    [[nodiscard]] const Editor& editor() const { return *player.game().editor(); }
    [[nodiscard]] const std::string& text() const { return editor().workspace().document.text(); }
    [[nodiscard]] Vec2 pixel_of(Vec2 place) const { return editor().camera().to_screen(place); }

    void click(Vec2 place) {
        Player::click(pixel_of(place));
        pause();
    }

    void drag(Vec2 from, Vec2 to) {
        Player::drag(pixel_of(from), pixel_of(to));
        pause();
    }

    /// `check` and the prover run on other threads.
    void wait_for_studies() {
        const LevelAnalysis& analysis = editor().workspace().analysis;
        while (!analysis.are_findings_fresh() || analysis.is_proving()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            player.wait(0.02);
        }
        pause();
    }

    Scratch home;
    Player player{home.write("title.json", level_json(R"("name": "Title")")), StartAt::title,
                  &home};
};

}  // namespace nightjar::test
