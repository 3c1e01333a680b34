#include "app/game.hpp"

#include <utility>

#include <fmt/core.h>

#include "platform/paths.hpp"
#include "view/hud/hud.hpp"

namespace nightjar {
namespace {

constexpr double fast_forward_factor = 3;
constexpr double seconds_between_file_checks = 0.25;
constexpr double seconds_of_notice = 3.5;
/// Long enough to see what happened before a panel covers it.
constexpr double seconds_before_result = 1.1;

std::string cause_of_loss(const Level& level, const Event& death) {
    const int victim = index_of_id(level.operatives, death.who);
    const int killer = index_of_id(level.enemies, death.by);
    return fmt::format("{} was killed by the {}.", level.operatives[victim].type.title,
                       level.enemies[killer].type.title);
}

}  // namespace

Game::Game(Window& window, Speakers& speakers, std::vector<LevelFile> missions, Screen first_screen)
    : window_(window),
      speakers_(speakers),
      soundscape_(speakers),
      missions_(std::move(missions)),
      kit_(std::make_unique<Kit>(window.renderer(), assets_folder())),
      camera_(missions_[0].level().terrain.bounds(), kit_->canvas.size()) {
    load_mission(0);
    run(first_screen == Screen::title ? Command::title : Command::open_mission);
}

void Game::load_mission(int number) {
    mission_number_ = number;
    const Level& level = missions_[number].level();
    view_.reset();
    stage_ = std::make_unique<Stage>(level);
    view_ = std::make_unique<WorldView>(*kit_, stage_->mission);
    camera_.set_map(level.terrain.bounds());
    window_.set_title("Nightjar: " + level.name);
    begin_attempt();
}

void Game::begin_attempt() {
    shown_ = state();
    effects_ = {};
    overlay_ = {};
    controls_.reset(shown_);
    paused_ = fast_by_button_ = camera_is_settled_ = false;
    notice_.clear();
    if (!shown_.operatives.empty()) {
        camera_.look_at(shown_.operatives[0].at);
    }
}

void Game::show(Screen screen) {
    screen_ = screen;
    focus_ = 0;
    hotspots_.clear();
}

void Game::run(Command command, int number) {
    Session& session = stage_->session;
    switch (command) {
        case Command::open_mission:
            load_mission(number);
            show(Screen::briefing);
            break;
        case Command::retry:
        case Command::restart:
            command == Command::retry ? session.retry() : session.restart();
            begin_attempt();
            show(Screen::playing);
            break;
        case Command::resume:
            show(Screen::playing);
            break;
        case Command::menu:
            show(Screen::menu);
            break;
        case Command::help:
            screen_behind_help_ = screen_;
            show(Screen::help);
            break;
        case Command::back:
            show(screen_behind_help_);
            break;
        case Command::title:
            session.restart();
            begin_attempt();
            show(Screen::title);
            break;
        case Command::quit:
            has_quit_ = true;
            break;
        case Command::select:
            controls_.select(session, number);
            break;
        case Command::crawl:
            controls_.toggle_crawl(session);
            break;
        case Command::shoot:
            controls_.shoot(session, camera_);
            break;
        case Command::overlay:
            shows_overlay_ = !shows_overlay_;
            break;
        case Command::pause:
            paused_ = !paused_;
            break;
        case Command::fast_forward:
            fast_by_button_ = !fast_by_button_;
            break;
        case Command::minimap:
            break;
    }
}

void Game::follow_level_file() {
    if (clock_ < next_file_check_) {
        return;
    }
    next_file_check_ = clock_ + seconds_between_file_checks;
    if (!missions_[mission_number_].reload_if_saved()) {
        return;
    }
    // The author wants to go on looking at the part that they are changing.
    const Vec2 centre = camera_.centre();
    load_mission(mission_number_);
    controls_.pan_to(camera_, centre);
    if (screen_ == Screen::won || screen_ == Screen::lost) {
        show(Screen::playing);
    }
    const std::string& warning = missions_[mission_number_].warning();
    notify(warning.empty() ? "Level reloaded" : warning, warning.empty());
}

void Game::notify(std::string notice, bool is_good) {
    notice_is_good_ = is_good;
    notice_ = std::move(notice);
    notice_ends_ = clock_ + seconds_of_notice;
}

void Game::react(const Event& event) {
    const Level& level = stage_->mission.level;
    effects_.react(level, event);
    overlay_.react(event);
    soundscape_.react(scene(), event);
    if (event.kind == EventKind::seen) {
        fast_by_button_ = false;
    } else if (event.kind == EventKind::objective) {
        notify(level.objectives[index_of_id(level.objectives, event.name)].text, true);
    } else if (event.kind == EventKind::refused) {
        notify("Cannot fire: " + event.why, false);
    } else if (event.kind == EventKind::alarm) {
        notify("The alarm has been raised", false);
    } else if (event.kind == EventKind::died && index_of_id(level.operatives, event.who) != none) {
        result_.cause = cause_of_loss(level, event);
    } else if (event.kind == EventKind::won || event.kind == EventKind::lost) {
        result_.ticks = event.tick;
        result_.times_spotted = stage_->session.state().times_spotted;
        result_is_due_ = clock_ + seconds_before_result;
    }
}

bool Game::is_world_running() const {
    return screen_ == Screen::playing
               ? !paused_
               : screen_ == Screen::title || screen_ == Screen::won || screen_ == Screen::lost;
}

bool Game::is_fast() const {
    return screen_ == Screen::playing && (fast_by_button_ || controls_.is_held(SDL_SCANCODE_TAB));
}

void Game::update(double seconds) {
    clock_ += seconds;
    follow_level_file();
    Session& session = stage_->session;
    if (screen_ == Screen::playing) {
        controls_.steer(session);
    }
    const double world_seconds =
        is_world_running() ? seconds * (is_fast() ? fast_forward_factor : 1) : 0;
    const Events events = session.advance(world_seconds);
    shown_ = session.shown_state();
    effects_.age(static_cast<float>(world_seconds));
    for (const Event& event : events) {
        react(event);
    }

    camera_.set_screen(kit_->canvas.size());
    if (screen_ == Screen::playing) {
        controls_.move_camera(camera_, shown_, static_cast<float>(seconds));
        const int hint = hint_in(scene());
        if (std::exchange(hint_, hint) != hint && hint != none) {
            speakers_.play("hint", {}, Priority::background);
        }
        if (shown_.outcome != Outcome::playing && clock_ >= result_is_due_) {
            show(shown_.outcome == Outcome::won ? Screen::won : Screen::lost);
        }
    }
    soundscape_.update(scene(), static_cast<float>(seconds), is_world_running());
}

Scene Game::scene() const {
    Scene scene{stage_->mission,      shown_, camera_,
                controls_.selected(), {},     static_cast<float>(clock_)};
    const std::optional<Vec2> mouse = controls_.mouse();
    const bool takes_orders = screen_ == Screen::playing && shown_.outcome == Outcome::playing;
    if (takes_orders && mouse && hotspot_at(*mouse) == none &&
        (paused_ || shows_overlay_ || clock_ < pointer_fades_)) {
        scene.pointer = camera_.to_world(*mouse);
    }
    return scene;
}

Panel Game::panel() const {
    const Level& level = stage_->mission.level;
    switch (screen_) {
        case Screen::title:
            return title_panel(missions_);
        case Screen::briefing:
            return briefing_panel(level);
        case Screen::menu:
            return menu_panel(stage_->session.has_checkpoint());
        case Screen::help:
            return help_panel();
        case Screen::won:
            return won_panel(level, result_);
        case Screen::lost:
            return lost_panel(result_, stage_->session.has_checkpoint());
        case Screen::playing:
            break;
    }
    return {};
}

void Game::draw() {
    view_->draw(scene(), effects_, std::exchange(camera_is_settled_, true));
    if (screen_ == Screen::playing) {
        const HudStatus status{paused_, is_fast(), effects_.pain(),
                               clock_ < notice_ends_ ? notice_ : "", notice_is_good_};
        hotspots_ = draw_hud(*kit_, scene(), status, view_->overview());
        if (shows_overlay_) {
            overlay_.draw(*kit_, scene());
        }
    } else {
        hotspots_ = draw_panel(*kit_, panel(), focus_);
    }
    if (const auto& errors = missions_[mission_number_].errors(); !errors.empty()) {
        draw_errors(*kit_, errors);
    }
    kit_->lettering.end_frame();
    SDL_RenderPresent(window_.renderer());
}

}  // namespace nightjar
