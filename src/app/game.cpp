#include "app/game.hpp"

#include <utility>

#include "app/notices.hpp"
#include "app/picking.hpp"
#include "platform/paths.hpp"

namespace nightjar {
namespace {

constexpr double fast_forward_factor = 3;
constexpr double seconds_between_file_checks = 0.25;
constexpr double seconds_of_notice = 3.5;
/// Long enough to see what happened before a panel covers it.
constexpr double seconds_before_result = 1.1;

constexpr std::size_t most_notices = 3;

double seconds_to_read(const std::string& text) {
    constexpr double characters_per_second = 16;
    return 2.5 + static_cast<double>(text.size()) / characters_per_second;
}

}  // namespace

Game::Game(Window& window, Speakers& speakers, SaveStore store, std::vector<LevelFile> missions,
           Screen first_screen)
    : window_(window),
      speakers_(speakers),
      soundscape_(speakers),
      store_(std::move(store)),
      missions_(std::move(missions)),
      kit_(std::make_unique<Kit>(window.renderer(), assets_folder())),
      camera_(missions_[0].level().terrain.bounds(), kit_->canvas.size()) {
    load_mission(0);
    show(first_screen);
}

void Game::set_stage(const Level& level) {
    has_quicksaved_ = false;
    view_.reset();
    stage_ = std::make_unique<Stage>(level);
    view_ = std::make_unique<WorldView>(*kit_, stage_->mission);
    camera_.set_map(level.terrain.bounds());
    window_.set_title("Nightjar: " + level.name);
}

void Game::load_mission(int number) {
    mission_number_ = number;
    set_stage(missions_[number].level());
    begin_attempt();
}

void Game::begin_attempt() {
    shown_ = state();
    saved_tick_ = shown_.tick;
    effects_ = {};
    overlay_ = {};
    stage_->commander.reset();
    controls_.follow();
    paused_ = fast_by_button_ = camera_is_settled_ = false;
    notices_.clear();
    messages_.clear();
    message_age_ = 0;
    if (const int leader = stage_->commander.attention().leader(); leader != none) {
        camera_.look_at(shown_.operatives[leader].at);
    }
}

void Game::show(Screen screen) {
    screen_ = screen;
    focus_ = 0;
    hotspots_.clear();
    press_.reset();

    stage_->commander.show_box(std::nullopt);
    // Left on, an input method would swallow the keys of play.
    screen == Screen::save ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Game::show_over(Screen screen) {
    if (!is_side_screen(screen_)) {
        screen_behind_ = screen_;
    }
    show(screen);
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
    notify(warning.empty() ? Notice{"check", "Level reloaded"} : Notice{"alarm", warning, false});
}

void Game::notify(Notice notice) {
    std::erase_if(notices_, [&](const TimedNotice& old) { return old.notice.text == notice.text; });
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    notices_.push_back({std::move(notice), clock_ + seconds_of_notice});
}

void Game::react(const Event& event) {
    const Level& level = stage_->mission.level;
    effects_.react(level, event);
    overlay_.react(event);
    soundscape_.react(scene(), event);
    if (std::optional<Notice> notice = notice_of(level, event)) {
        notify(std::move(*notice));
    }
    if (event.kind == EventKind::seen || event.kind == EventKind::found) {
        fast_by_button_ = false;
    } else if (event.kind == EventKind::message) {
        messages_.push_back(event.why);
    } else if (event.kind == EventKind::won || event.kind == EventKind::lost) {
        result_ = {event.tick, state().times_spotted, event.why,
                   std::ranges::any_of(state().operatives,
                                       [](const Operative& one) { return one.killer.is_enemy(); })};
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
    if (screen_ == Screen::playing &&
        stage_->commander.steer(controls_.steering(), controls_.is_running())) {
        controls_.follow();
    }
    const double world_seconds =
        is_world_running() ? seconds * (is_fast() ? fast_forward_factor : 1) : 0;
    const Events events = session.advance(world_seconds);
    shown_ = session.shown_state();
    effects_.age(static_cast<float>(world_seconds));
    for (const Event& event : events) {
        react(event);
    }

    std::erase_if(notices_, [this](const TimedNotice& one) { return one.ends <= clock_; });

    camera_.set_screen(kit_->canvas.size());
    if (screen_ == Screen::playing) {
        update_play(seconds);
    }
    soundscape_.update(scene(), static_cast<float>(seconds), is_world_running());
}

void Game::update_play(double seconds) {
    const int leader = stage_->commander.attention().leader();
    controls_.move_camera(
        camera_, leader == none ? std::nullopt : std::optional(shown_.operatives[leader].at),
        static_cast<float>(seconds));
    if (const int hint = hint_in(scene()); std::exchange(hint_, hint) != hint && hint != none) {
        speakers_.play("hint", {}, Priority::background);
    }
    if (!messages_.empty() && !paused_) {
        message_age_ += seconds;
        if (message_age_ > seconds_to_read(messages_.front())) {
            messages_.erase(messages_.begin());
            message_age_ = 0;
        }
    }
    if (const State* checkpoint = stage_->session.take_new_checkpoint()) {
        save(SaveKind::checkpoint, *checkpoint);
    }
    if (shown_.outcome != Outcome::playing && clock_ >= result_is_due_) {
        show(shown_.outcome == Outcome::won ? Screen::won : Screen::lost);
    }
}

Scene Game::scene() const {
    Scene scene{stage_->mission, shown_, camera_, stage_->commander.attention()};
    scene.clock = static_cast<float>(clock_);
    const std::optional<Vec2> mouse = controls_.mouse();
    const bool takes_orders = screen_ == Screen::playing && shown_.outcome == Outcome::playing;
    if (!takes_orders || !mouse || hotspot_at(*mouse) != none) {
        return scene;
    }
    scene.pointer = camera_.to_world(*mouse);
    scene.intent =
        intent_at(scene.mission, shown_, scene.attention, *scene.pointer, controls_.is_running());
    if (scene.intent && scene.intent->kind == OrderKind::move && !paused_ &&
        clock_ >= pointer_fades_) {
        scene.intent.reset();
    }
    return scene;
}

HudStatus Game::status() const {
    HudStatus status{paused_, is_fast(), effects_.pain()};
    for (const TimedNotice& timed : notices_) {
        status.notices.push_back(timed.notice);
    }
    status.message = messages_.empty() ? "" : messages_.front();
    status.unsaved_ticks = shown_.tick - saved_tick_;
    return status;
}

Panel Game::panel() const {
    const Level& level = stage_->mission.level;
    switch (screen_) {
        case Screen::title:
            return title_panel(missions_);
        case Screen::briefing:
            return briefing_panel(level);
        case Screen::menu:
            return menu_panel(stage_->session.has_checkpoint(),
                              state().outcome == Outcome::playing);
        case Screen::save:
            return save_panel(desk_);
        case Screen::load:
            return load_panel(desk_);
        case Screen::offer:
            return offer_panel(desk_);
        case Screen::help:
            return help_panel();
        case Screen::won:
            return won_panel(level, state(), result_);
        case Screen::lost:
            return lost_panel(result_, stage_->session.has_checkpoint(), has_quicksaved_);
        case Screen::playing:
            break;
    }
    return {};
}

void Game::draw() {
    const Scene shown = scene();
    view_->draw(shown, effects_, std::exchange(camera_is_settled_, true));
    if (screen_ == Screen::playing) {
        hotspots_ = draw_hud(*kit_, shown, status(), view_->overview());
        if (shows_overlay_) {
            overlay_.draw(*kit_, shown);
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
