#include "end_to_end/player.hpp"

#include <gtest/gtest.h>

#include "app/screens/screens.hpp"
#include "core/ticks.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

LevelList level_list_of(const std::filesystem::path& path, StartAt first_screen) {
    Diagnostics diagnostics;
    if (path == source_path("levels")) {
        return load_level_list(path, {}, library(), diagnostics).value();
    }
    const LevelFile file(path, library(), diagnostics);
    if (diagnostics.error_count() > 0) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    return {.entries = {{file, LevelGroup::classic, path.filename()}},
            .requested = first_screen == StartAt::title ? none : 0};
}

/// The label of the row or the control that has the focus.
std::string focused_label(const GameProbe& game) {
    const Page page = game.page();
    const std::span<const Control> line = lines_of(page).at(game.focus().line);
    for (const Row& row : page.rows) {
        if (!row.label.empty() && row.controls.data() == line.data()) {
            return row.label;
        }
    }
    return line[game.focus().column].label;
}

void push_button(Uint32 type, Uint8 button, Vec2 pixel, int clicks = 1) {
    SDL_Event event{};
    event.type = type;
    event.button.button = button;
    event.button.clicks = static_cast<Uint8>(clicks);
    event.button.x = static_cast<int>(std::lround(pixel.x));
    event.button.y = static_cast<int>(std::lround(pixel.y));
    SDL_PushEvent(&event);
}

}  // namespace

Player::Drivers::Drivers(const char* video_driver) {
    SDL_setenv("SDL_VIDEODRIVER", video_driver, 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    // The dummy window never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}

Player::Player(const std::filesystem::path& level, StartAt first_screen, const Scratch* home,
               Cutscenes cutscenes, const char* video_driver)
    : drivers_(video_driver),
      cutscenes_(cutscenes),
      paths_(paths_in(home == nullptr ? own_home_ : *home)),
      audio_device_(source_path("assets/sounds")),
      app_(window_, audio_device_, library(), paths_, level_list_of(level, first_screen)) {
    settle();
}

UserPaths Player::paths_in(const Scratch& home) {
    return {home.path() / "saves",
            home.path() / "progress.json",
            home.path() / "settings.json",
            home.path() / "replays",
            home.path() / "tests",
            home.path() / "levels",
            home.path() / "known-levels.json",
            home.path() / "recovery",
            home.path() / "packs"};
}

void Player::key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    SDL_PushEvent(&event);
}

void Player::press(SDL_Scancode code) {
    key(code, true);
    key(code, false);
}

void Player::click(Vec2 pixel, int clicks) {
    for (int count = 1; count <= clicks; ++count) {
        push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, pixel, count);
        push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, pixel, count);
    }
}

void Player::right_click(Vec2 pixel) {
    push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, pixel);
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, pixel);
}

void Player::point_at(Vec2 pixel) {
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.x = static_cast<int>(std::lround(pixel.x));
    event.motion.y = static_cast<int>(std::lround(pixel.y));
    SDL_PushEvent(&event);
}

void Player::drag(Vec2 from, Vec2 to) {
    push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, from);
    point_at(to);
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, to);
}

void Player::type(const std::string& text) {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, text.c_str(), sizeof(event.text.text));
    SDL_PushEvent(&event);
}

void Player::scroll(int notches) {
    SDL_Event event{};
    event.type = SDL_MOUSEWHEEL;
    event.wheel.y = notches;
    SDL_PushEvent(&event);
}

void Player::click_world(Vec2 place, int clicks) const {
    EXPECT_TRUE(game_.camera().shows(place, 0)) << "a player could not click off the screen";
    click(game_.camera().to_screen(place), clicks);
}

void Player::click_button(Action action) {
    click_button([&](const Hotspot& one) {
        const auto* press = std::get_if<PressAction>(&one.command);
        return press != nullptr && press->action == action;
    });
}

void Player::click_control(Focus place) {
    click_button([&](const Hotspot& one) { return one.focus == place; });
}

void Player::click_button(const std::function<bool(const Hotspot&)>& is_wanted) {
    app_.take_input();
    draw();
    const auto button = std::ranges::find_if(game_.hotspots(), is_wanted);
    ASSERT_NE(button, game_.hotspots().end());
    click(button->rect.centre());
    settle();
}

void Player::click_text(const std::string& text) {
    const std::string all = words();
    std::optional<Vec2> pixel;
    for (const DrawnText& printed : game_.printed()) {
        if (printed.text == text) {
            pixel = printed.rect.centre();
        }
    }
    if (!pixel) {
        throw std::runtime_error("\"" + text + "\" is not among:\n" + all);
    }
    click(*pixel);
    settle();
}

void Player::move_focus_to(const std::string& label, const std::function<void()>& step_down) {
    constexpr int most_steps = 60;
    settle();
    for (int step = 0; focused_label(game_) != label; ++step) {
        if (step == most_steps) {
            throw std::runtime_error("the focus never reaches \"" + label + "\"");
        }
        step_down();
        settle();
    }
}

void Player::choose(const std::string& label) {
    move_focus_to(label, [] { press(SDL_SCANCODE_DOWN); });
    press(SDL_SCANCODE_RETURN);
    settle();
}

void Player::draw() {
    // What a frame says must not depend on the machine's speed.
    if (app_.context().play) {
        app_.context().play->cursor.patience = std::chrono::hours(1);
    }
    app_.draw();
}

std::string Player::words() {
    settle();
    draw();
    std::string all;
    for (const DrawnText& printed : game_.printed()) {
        all += printed.text + '\n';
    }
    return all;
}

void Player::send_window_event(SDL_WindowEventID event) {
    SDL_Event wrapped{};
    wrapped.type = SDL_WINDOWEVENT;
    wrapped.window.event = static_cast<Uint8>(event);
    SDL_PushEvent(&wrapped);
}

void Player::watch(Scenario replay, std::optional<int> tick) {
    app_.go(start_replay(app_.context(), std::move(replay), tick));
    settle();
}

void Player::settle() {
    app_.take_input();
    while (app_.screen().is_loading()) {
        app_.update(0);
    }
    // A key would also turn a gamepad player's prompts into the keyboard's.
    if (cutscenes_ == Cutscenes::skipped && game_.screen() == "OpeningScreen") {
        app_.go(show_play(app_.context()));
    } else if (cutscenes_ == Cutscenes::skipped && game_.screen() == "EscapeScreen") {
        app_.go(show_debrief(app_.context()));
    }
}

void Player::wait(double seconds) {
    for (int frame = 0; frame < to_ticks(seconds); ++frame) {
        settle();
        app_.update(to_seconds(1));
        // These frames take no time, so without this the disk would fall behind by minutes of play.
        app_.context().saves.wait();
    }
}

void Player::resize(int width, int height) const {
    SDL_SetWindowSize(window(), width, height);
}

}  // namespace nightjar::test
