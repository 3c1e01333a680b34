// The half of Game that routes SDL's events.

#include "app/game.hpp"
#include "platform/paths.hpp"

namespace nightjar {
namespace {

/// The path under a resting mouse fades, so that it does not trail a player who uses the keys.
constexpr double seconds_of_pointer = 2;

struct Binding {
    SDL_Scancode key;
    Command command;
    int number = 0;
};

constexpr auto play_bindings = std::to_array<Binding>({
    {SDL_SCANCODE_ESCAPE, Command::menu},
    {SDL_SCANCODE_F1, Command::help},
    {SDL_SCANCODE_SPACE, Command::pause},
    {SDL_SCANCODE_C, Command::crawl},
    {SDL_SCANCODE_G, Command::shoot},
    {SDL_SCANCODE_F3, Command::overlay},
    {SDL_SCANCODE_BACKSPACE, Command::retry},
    {SDL_SCANCODE_1, Command::select, 0},
    {SDL_SCANCODE_2, Command::select, 1},
    {SDL_SCANCODE_3, Command::select, 2},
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
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
                press_key(event.key.keysym.scancode);
            }
            break;
        case SDL_MOUSEMOTION:
            move_mouse(event.motion);
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT) {
                click(window_.to_pixels(event.button.x, event.button.y), event.button.clicks);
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
    } else if (screen_ != Screen::playing) {
        press_key_in_panel(key);
    } else if (is_enter(key) && state().outcome == Outcome::lost) {
        run(Command::retry);
    } else if (const auto* bound = std::ranges::find(play_bindings, key, &Binding::key);
               bound != play_bindings.end()) {
        run(bound->command, bound->number);
    }
}

void Game::press_key_in_panel(SDL_Scancode key) {
    const std::vector<Panel::Choice> choices = panel().choices;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_UP) {
        focus_ =
            (focus_ + count_of(choices) + (key == SDL_SCANCODE_DOWN ? 1 : -1)) % count_of(choices);
    } else if (is_enter(key) || key == SDL_SCANCODE_SPACE) {
        speakers_.play("click", {}, Priority::action);
        run(choices[focus_].command, choices[focus_].number);
    } else if (screen_ == Screen::help && (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_F1)) {
        run(Command::back);
    } else if (key == SDL_SCANCODE_ESCAPE) {
        run(screen_ == Screen::menu ? Command::resume : Command::title);
    } else if (key == SDL_SCANCODE_F1) {
        run(Command::help);
    } else if (key == SDL_SCANCODE_BACKSPACE && screen_ == Screen::lost) {
        run(Command::retry);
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
    }
}

void Game::click(Vec2 pixel, int clicks) {
    if (const int index = hotspot_at(pixel); index != none) {
        const Hotspot hotspot = hotspots_[index];
        speakers_.play("click", {}, Priority::action);
        run(hotspot.command, hotspot.number);
        if (hotspot.command == Command::minimap) {
            const float metres_per_pixel =
                stage_->mission.level.terrain.size.x / hotspot.rect.size().x;
            controls_.pan_to(camera_, (pixel - hotspot.rect.low) * metres_per_pixel);
        }
        last_click_was_order_ = false;
    } else if (screen_ == Screen::playing && (clicks == 1 || last_click_was_order_)) {
        // The second half of a double-click on a button must not fall through to the world.
        speakers_.play("order", {}, Priority::background);
        controls_.click(stage_->session, camera_, camera_.to_world(pixel),
                        clicks > 1 || controls_.is_running());
        last_click_was_order_ = true;
        pointer_fades_ = clock_;
    }
}

int Game::hotspot_at(Vec2 pixel) const {
    return find_index(hotspots_, [pixel](const Hotspot& one) { return contains(one.rect, pixel); });
}

}  // namespace nightjar
