#include "app/game.hpp"

#include <utility>

namespace nightjar {
namespace {

constexpr double seconds_between_file_checks = 0.25;

}  // namespace

Game::Graphics::Graphics(SDL_Renderer* renderer)
    : kit(renderer, assets_folder()), pictures(renderer) {}

Game::Game(Window& window, Speakers& speakers, const Library& library, const UserPaths& paths,
           Catalogue catalogue)
    : window_(window),
      speakers_(speakers),
      library_(library),
      soundscape_(speakers),
      paths_(paths),
      profile_(paths),
      store_(paths.saves, library),
      catalogue_(std::move(catalogue)),
      devices_(window, settings().bindings),
      graphics_(std::make_unique<Graphics>(window.renderer())) {
    apply_settings();
    if (catalogue_.requested == none) {
        show_title(false);
    } else {
        if (const Listing& listing = catalogue_.listings[catalogue_.requested];
            listing.shelf == Shelf::own) {
            remember_level(paths_.known_levels, listing.file.path());
        }
        run({MenuCommand::open_mission, catalogue_.requested});
    }
}

void Game::show(Screen screen) {
    menus_.clear();
    viewer_.reset();
    reel_.reset();
    if (screen == Screen::won || screen == Screen::lost) {
        reel_.emplace(play_->stage.session.history(), play_->ending().state);
    }
    open(screen);
}

void Game::open(Screen screen, int tab) {
    menus_.push_back({screen, tab});
    // The first row is of more use than the tabs, unless there is nothing to choose in the rows.
    const bool starts_in_rows = screen == Screen::missions || screen == Screen::settings;
    menus_.back().focus.line = starts_in_rows ? 1 : 0;
    enter_screen();
}

void Game::close() {
    menus_.pop_back();
    enter_screen();
}

void Game::close_all_but_the_base() {
    while (menus_.size() > 1) {
        screen() == Screen::watching ? close_viewer() : close();
    }
}

void Game::enter_screen() {
    screen_is_new_ = true;
    hotspots_.clear();
    dragged_option_ = none;
    is_scrubbing_ = false;
    devices_.stop_repeating();
    if (play_) {
        play_->hands.let_go();
    }
    if (screen() == Screen::title) {
        const std::vector<SaveInfo> saves = store_.list();
        const int whole = find_index(saves, [](const SaveInfo& one) { return one.fault.empty(); });
        latest_save_ = whole == none ? std::nullopt : std::optional(saves[whole]);
    }
    // Left on, an input method would swallow the keys of play.
    screen() == Screen::save ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Game::ask(Question question) {
    question_ = std::move(question);
    open(Screen::question);
}

bool Game::is_in_mission() const {
    return base_screen() >= Screen::briefing;
}

Prompts Game::prompts() const {
    return {settings().bindings, devices_.is_using_gamepad(), devices_.mouse().has_value()};
}

void Game::follow_level_file() {
    if (clock_ < next_file_check_ || listing_ == none || viewer_) {
        return;
    }
    next_file_check_ = clock_ + seconds_between_file_checks;
    LevelFile& file = catalogue_.listings[listing_].file;
    const std::vector<Diagnostic> errors_before = file.errors();
    const bool has_reloaded = file.reload_if_saved();
    if (has_reloaded || !std::ranges::equal(file.errors(), errors_before, {}, &Diagnostic::message,
                                            &Diagnostic::message)) {
        stir();
    }
    if (!has_reloaded) {
        return;
    }
    // The author wants to go on looking at the part that they are changing.
    const Camera before = camera();
    const bool was_paused = play_->is_paused();
    const bool was_looking_back =
        play_->has_ended() || std::ranges::count(menus_, Screen::why, &Menu::screen) > 0;
    set_play(file.level(), listing_);
    play_->stage.camera.set_zoom(before.zoom());
    play_->hands.rig().pan_to(before.centre());
    play_->set_paused(was_paused);
    if (was_looking_back) {
        show(Screen::playing);
    }
    const std::string& warning = file.warning();
    play_->news.notify(warning.empty() ? Notice{"check", "Level reloaded"}
                                       : Notice{"alarm", warning, false});
}

void Game::update(double seconds) {
    clock_ += seconds;
    if (is_in_motion()) {
        stir();
    }
    repeat_in_menu(seconds);
    rebinding_.seconds_left -= seconds;
    if (screen() == Screen::rebinding && rebinding_.seconds_left <= 0) {
        close();
    }
    if (loading_) {
        update_loading(*loading_);
    } else if (base_screen() == Screen::editing) {
        update_editor(seconds);
    } else if (is_in_mission()) {
        update_play(seconds);
    } else if (!is_resting()) {
        update_title(seconds);
    }
    update_devices(seconds);

    if (screen() == Screen::loading || screen() == Screen::question ||
        screen() == Screen::editing) {
        return;
    }
    std::string complaints;
    for (const std::string& complaint : profile_.take_complaints()) {
        complaints += (complaints.empty() ? "" : "\n\n") + complaint;
    }
    if (!complaints.empty()) {
        ask({"A problem with a file", complaints, {{"Carry on", MenuCommand::back}}});
    }
}

void Game::update_play(double seconds) {
    follow_level_file();
    play_->stage.camera.set_screen(graphics_->kit.canvas.size());
    if (screen() == Screen::playing) {
        const bool had_ended = play_->has_ended();
        const Vec2 view_before = camera().centre();
        play_->update(seconds, is_pointing());
        // Following someone, it would creep towards them by less than a pixel for many seconds.
        constexpr float visible_pixels_per_second = 4;
        const float pixels = distance(camera().centre(), view_before) * camera().pixels_per_metre();
        if (pixels > visible_pixels_per_second * seconds) {
            stir();
        }
        if (!had_ended && state().outcome == Outcome::won) {
            record_win();
        }
        if (const std::optional<Moment> checkpoint = play_->stage.session.take_new_checkpoint();
            checkpoint && !play_->has_ended() && (!editor_ || is_mission_waiting_)) {
            save(SaveKind::checkpoint, *checkpoint);
        }
        if (play_->is_over()) {
            show(state().outcome == Outcome::won ? Screen::won : Screen::lost);
        }
    } else if (screen() == Screen::watching && viewer_) {
        viewer_->update(seconds);
    } else if (menus_.size() == 1 && reel_ && !is_resting()) {
        reel_->update(seconds);
    }
    const bool is_running = viewer_ ? screen() == Screen::watching && !viewer_->is_paused()
                                    : screen() == Screen::playing && !play_->is_paused();
    soundscape_.update(viewer_ ? viewer_->scene() : play_->scene(false),
                       static_cast<float>(seconds), is_running);
}

void Game::record_win() {
    best_before_.reset();
    if (listing_ == none) {
        return;
    }
    const std::string& key = catalogue_.listings[listing_].key;
    if (const Best* best = profile_.career().best_of(key)) {
        best_before_ = *best;
    }
    profile_.add_win(key, result_of(play_->level(), play_->ending().state));
}

bool Game::is_pointing() const {
    const std::optional<Vec2> mouse = devices_.mouse();
    return screen() == Screen::playing && (!mouse || hotspot_at(hotspots_, *mouse) == nullptr);
}

Scene Game::scene() const {
    return viewer_ ? viewer_->scene() : play_->scene(is_pointing());
}

HudStatus Game::status() const {
    return viewer_ ? viewer_->status(prompts()) : play_->status(prompts());
}

const std::vector<Printed>& Game::printed() const {
    return screen() == Screen::editing ? editor_->widgets() : graphics_->kit.lettering.last_frame();
}

}  // namespace nightjar
