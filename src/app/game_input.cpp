// The part of Game that routes SDL's events.

#include <utility>

#include "app/game.hpp"
#include "platform/paths.hpp"

namespace nightjar {
namespace {

/// The path under a resting mouse fades, so that it does not trail a player who uses the keys.
constexpr double seconds_of_pointer = 2;
/// A hurried click moves the mouse a little, and must not turn into a drag.
constexpr float shortest_drag = 24;

struct Binding {
    SDL_Scancode key;
    Command command;
    int number = 0;
};

constexpr auto play_bindings = std::to_array<Binding>({
    {SDL_SCANCODE_ESCAPE, Command::menu},     {SDL_SCANCODE_F1, Command::help},
    {SDL_SCANCODE_SPACE, Command::pause},     {SDL_SCANCODE_C, Command::crawl},
    {SDL_SCANCODE_Q, Command::ability, 0},    {SDL_SCANCODE_E, Command::ability, 1},
    {SDL_SCANCODE_F, Command::ability, 2},    {SDL_SCANCODE_G, Command::pistol},
    {SDL_SCANCODE_RETURN, Command::confirm},  {SDL_SCANCODE_KP_ENTER, Command::confirm},
    {SDL_SCANCODE_F5, Command::quicksave},    {SDL_SCANCODE_F3, Command::overlay},
    {SDL_SCANCODE_BACKSPACE, Command::retry}, {SDL_SCANCODE_1, Command::select, 0},
    {SDL_SCANCODE_2, Command::select, 1},     {SDL_SCANCODE_3, Command::select, 2},
    {SDL_SCANCODE_4, Command::select, 3},     {SDL_SCANCODE_5, Command::select, 4},
    {SDL_SCANCODE_6, Command::select, 5},     {SDL_SCANCODE_GRAVE, Command::select_all},
    {SDL_SCANCODE_0, Command::select_all},
});

bool is_enter(SDL_Scancode key) {
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
}

}  // namespace

void Game::take_input() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
}

void Game::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT:
            run(Command::quit);
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            controls_.set_key(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
            if (event.type == SDL_KEYDOWN &&
                (event.key.repeat == 0 || (screen_ == Screen::save &&
                                           event.key.keysym.scancode == SDL_SCANCODE_BACKSPACE))) {
                press_key(event.key.keysym.scancode);
            }
            break;
        case SDL_MOUSEMOTION:
            move_mouse(event.motion);
            break;
        case SDL_TEXTINPUT:
            if (screen_ == Screen::save) {
                type(event.text.text);
            }
            break;
        case SDL_MOUSEBUTTONDOWN:
            press_button(event.button);
            break;
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) {
                release_button();
            }
            break;
        case SDL_MOUSEWHEEL:
            controls_.zoom(camera_, static_cast<float>(event.wheel.y));
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                controls_.set_mouse(std::nullopt);
            }
            break;
        case SDL_RENDER_DEVICE_RESET:
            // Every texture has been lost.
            view_.reset();
            kit_ = std::make_unique<Kit>(window_.renderer(), assets_folder());
            view_ = std::make_unique<WorldView>(*kit_, stage_->mission);
            break;
        default:
            break;
    }
}

void Game::press_key(SDL_Scancode key) {
    if (key == SDL_SCANCODE_F11) {
        window_.toggle_fullscreen();
    } else if (key == SDL_SCANCODE_F9) {
        run(Command::quickload);
    } else if (screen_ != Screen::playing) {
        press_key_in_panel(key);
    } else if (key == SDL_SCANCODE_ESCAPE && stage_->commander.attention().armed) {
        stage_->commander.disarm();
    } else if (is_enter(key) && state().outcome == Outcome::lost) {
        run(has_quicksaved_ ? Command::quickload : Command::retry);
    } else if (const auto* bound = std::ranges::find(play_bindings, key, &Binding::key);
               bound != play_bindings.end()) {
        run(bound->command, bound->number);
    }
}

void Game::press_key_in_panel(SDL_Scancode key) {
    const std::vector<Panel::Choice> choices = panel().choices;
    // Space may be part of a name, or a late attempt to pause a fight.
    const bool takes_space = screen_ != Screen::save && state().outcome == Outcome::playing;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_UP) {
        focus_ =
            (focus_ + count_of(choices) + (key == SDL_SCANCODE_DOWN ? 1 : -1)) % count_of(choices);
        desk_.doomed = none;
    } else if (is_enter(key) || (key == SDL_SCANCODE_SPACE && takes_space)) {
        speakers_.play("click", {}, Priority::action);
        run(choices[focus_].command, choices[focus_].number);
    } else if (is_side_screen(screen_) && (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_F1)) {
        run(Command::back);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        run(screen_ == Screen::menu ? Command::resume : Command::title);
    } else if (key == SDL_SCANCODE_F1) {
        run(Command::help);
    } else if (key == SDL_SCANCODE_BACKSPACE && screen_ == Screen::lost) {
        run(Command::retry);
    } else if (key == SDL_SCANCODE_BACKSPACE && screen_ == Screen::save) {
        erase_character();
    } else if (key == SDL_SCANCODE_DELETE && screen_ == Screen::load &&
               choices[focus_].command == Command::load) {
        delete_save(choices[focus_].number);
    }
}

void Game::move_mouse(const SDL_MouseMotionEvent& motion) {
    const Vec2 pixel = window_.to_pixels(motion.x, motion.y);
    controls_.set_mouse(pixel);
    pointer_fades_ = clock_ + seconds_of_pointer;
    if (screen_ != Screen::playing) {
        focus_ = hotspot_at(pixel) == none ? focus_ : hotspot_at(pixel);
    } else if ((motion.state & SDL_BUTTON_MMASK) != 0) {
        const Vec2 dragged =
            window_.to_pixels(motion.xrel, motion.yrel) / camera_.pixels_per_metre();
        controls_.pan_to(camera_, camera_.centre() - dragged);
    } else if (press_ && (stage_->commander.attention().box ||
                          distance(pixel, press_->pixel) > shortest_drag * kit_->scale())) {
        stage_->commander.show_box(bounds_of(std::array{camera_.to_screen(press_->place), pixel}));
    }
}

void Game::press_hotspot(Hotspot hotspot, Vec2 pixel) {
    speakers_.play("click", {}, Priority::action);
    run(hotspot.command, hotspot.number);
    if (hotspot.command == Command::objectives) {
        if (const std::vector<Vec2> places = scene().places_of(scene().next_objective());
            !places.empty()) {
            controls_.pan_to(camera_, places.front());
        }
    } else if (hotspot.command == Command::minimap) {
        const float metres_per_pixel = stage_->mission.level.terrain.size.x / hotspot.rect.size().x;
        controls_.pan_to(camera_, (pixel - hotspot.rect.low) * metres_per_pixel);
    }
}

void Game::press_button(const SDL_MouseButtonEvent& button) {
    const Vec2 pixel = window_.to_pixels(button.x, button.y);
    const Vec2 place = camera_.to_world(pixel);
    const bool is_left = button.button == SDL_BUTTON_LEFT;
    Commander& commander = stage_->commander;
    if (const int index = hotspot_at(pixel); index != none && is_left) {
        last_click_was_in_world_ = false;
        press_hotspot(hotspots_[index], pixel);
    } else if (screen_ != Screen::playing) {
        return;
    } else if (button.button == SDL_BUTTON_RIGHT) {
        commander.right_click(place);
    } else if (is_left && (button.clicks == 1 || commander.attention().armed == OrderKind::shoot)) {
        press_ = {place, pixel};
    } else if (is_left && last_click_was_in_world_) {
        // The second half of a double-click on a button must not reach the world.
        commander.hurry();
    }
}

void Game::release_button() {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    Commander& commander = stage_->commander;
    if (const std::optional<Rect> box = commander.attention().box) {
        commander.show_box(std::nullopt);
        commander.select_within({camera_.to_world(box->low), camera_.to_world(box->high)},
                                controls_.is_adding());
    } else if (press) {
        speakers_.play("order", {}, Priority::background);
        commander.click(press->place, controls_.is_running(), controls_.is_adding());
        last_click_was_in_world_ = true;
        pointer_fades_ = clock_;
        // A player who has panned far away to click is still looking there on purpose.
        if (const int leader = commander.attention().leader();
            leader != none && camera_.shows(shown_.operatives[leader].at, 0)) {
            controls_.follow();
        }
    }
}

int Game::hotspot_at(Vec2 pixel) const {
    return find_index(hotspots_, [pixel](const Hotspot& one) { return contains(one.rect, pixel); });
}

}  // namespace nightjar
