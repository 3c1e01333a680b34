// The part of Game that brings a level to the screen, and runs the one behind the title.

#include <utility>

#include "app/game.hpp"
#include "replay/divergence.hpp"
#include "replay/playback.hpp"

namespace nightjar {
namespace {

/// The share of the loading bar that is not painting.
constexpr float planning_share = 0.3F;

/// A slow figure of eight, just south of the middle of the map.
void drift(Stage& stage, Vec2 screen, double clock) {
    constexpr double radians_per_second = 0.07;
    const auto phase = static_cast<float>(clock * radians_per_second);
    const Rect map = stage.mission.level.terrain.bounds();
    stage.camera.set_screen(screen);
    stage.camera.set_zoom(0.9F * Camera::usual_zoom);
    stage.camera.look_at(map.centre() + Vec2{3 * std::sin(phase), 3 + 3 * std::sin(2 * phase)});
    unmark_objectives(stage.shown);
}

std::string caveat_for(const Scenario& replay) {
    if (replay.has_level_changed()) {
        return "The level has changed since this was recorded, so it may play out differently";
    }
    return replay.is_from_another_release
               ? "Another release recorded this, so it may play out differently"
               : "";
}

}  // namespace

void Game::start_loading(Loading loading) {
    loading_ = std::move(loading);
    show(Screen::loading);
}

void Game::watch(Scenario replay) {
    start_loading({.level = replay.level, .next = Screen::watching, .replay = std::move(replay)});
}

void Game::set_play(const Level& level, int listing, bool is_recorded) {
    // A replay names the level's file, unless a save has brought back an older version of it.
    std::filesystem::path file;
    if (listing != none && catalogue_.level(listing).source.text == level.source.text) {
        file = absolute(catalogue_.listings[listing].file.path()).lexically_normal();
    }
    // The old scenery goes first, so that two are never in memory at once.
    reel_.reset();
    play_.reset();
    play_ = std::make_unique<Play>(graphics_->kit, level, settings(), devices_, speakers_,
                                   soundscape_, Recorder(is_recorded ? paths_.replays : "", file));
    listing_ = listing;
    window_.set_title("Nightjar: " + level.name);
}

void Game::begin_retracing(Loading& loading) {
    const Mission& mission = play_->stage.mission;
    if (loading.replay) {
        loading.retracer.emplace(mission, starting_state(mission, *loading.replay), *loading.replay,
                                 loading.replay->ticks);
    } else if (loading.saved && loading.saved->past) {
        const Script& past = *loading.saved->past;
        loading.retracer.emplace(mission, starting_state(mission, past.difficulty), past,
                                 loading.saved->state.tick);
    }
}

void Game::retrace(Loading& loading) {
    constexpr Uint64 milliseconds_in_a_step = 50;
    // A save is of more use soon than with all of its past.
    constexpr double longest_wait_for_a_save = 8;
    if (loading.retracer) {
        const Uint64 deadline = SDL_GetTicks64() + milliseconds_in_a_step;
        while (!loading.retracer->is_done() && SDL_GetTicks64() < deadline) {
            loading.retracer->run(1);
        }
        loading.seconds_retracing += milliseconds_in_a_step / 1000.0;
        loading.progress = planning_share * loading.retracer->progress();
        if (!loading.retracer->is_done() &&
            (loading.replay || loading.seconds_retracing < longest_wait_for_a_save)) {
            return;
        }
        // A save from a release that rounded differently keeps its past by going on from this one.
        if (loading.saved &&
            differ_only_by_rounding(loading.retracer->state(), loading.saved->state)) {
            loading.saved->state = loading.retracer->state();
        }
        play_->stage.session.adopt(loading.retracer->take_history());
        play_->begin_attempt();
    }
    if (loading.saved) {
        take_up(*loading.saved);
        play_->set_paused(loading.is_paused);
    }
    loading.step = Loading::Step::painting;
}

void Game::update_loading(Loading& loading) {
    const Projector& projector = graphics_->projector;
    const Screen next = loading.next;
    if (loading.step == Loading::Step::announcing) {
        loading.step = Loading::Step::planning;
        return;
    }
    if (loading.step == Loading::Step::planning) {
        if (is_front(next)) {
            title_ = std::make_unique<Stage>(graphics_->kit, loading.level);
            drift(*title_, graphics_->kit.canvas.size(), clock_);
        } else {
            set_play(loading.level, loading.listing, !loading.replay);
            begin_retracing(loading);
        }
        loading.step = Loading::Step::retracing;
        return;
    }
    if (loading.step == Loading::Step::retracing) {
        retrace(loading);
        return;
    }

    Stage& stage = is_front(next) ? *title_ : play_->stage;
    float painted = stage.view->prepare(projector.camera_for(stage.camera));
    if (!is_front(next)) {
        const float map = painted < 1 ? 0 : stage.view->prepare(projector.camera_for(map_camera()));
        painted = (painted + map) / 2;
    }
    loading.progress = std::lerp(planning_share, 1.0F, painted);
    if (painted < 1) {
        return;
    }
    const std::string caveat = loading.replay ? caveat_for(*loading.replay) : "";
    loading_.reset();
    is_front(next) ? show_title(next == Screen::missions) : show(next);
    if (next == Screen::watching) {
        viewer_.emplace(play_->stage, settings(), devices_, soundscape_, caveat);
    }
}

void Game::show_title(bool with_missions) {
    // The way out of a try of a level is through the editor, which may hold work that is not saved.
    if (editor_) {
        edit({});
        return;
    }
    if (!title_) {
        start_loading({catalogue_.level(catalogue_.title_scene),
                       with_missions ? Screen::missions : Screen::title});
        return;
    }
    window_.set_title("Nightjar");
    show(Screen::title);
    play_.reset();
    if (with_missions) {
        open_missions();
    }
}

void Game::open_missions() {
    // It opens at the mission last edited or played, or else at the first that has not been won.
    refresh_own_levels();
    for (const int own : catalogue_.on(Shelf::own)) {
        catalogue_.listings[own].file.reload_if_saved();
    }
    const int edited = find_index(catalogue_.listings, [this](const Listing& listing) {
        std::error_code missing;
        return equivalent(listing.file.path(), edited_file_, missing);
    });
    edited_file_.clear();
    int wanted = edited == none ? listing_ : edited;
    if (wanted == none || catalogue_.listings[wanted].is_deleted) {
        wanted = std::max(find_index(catalogue_.listings,
                                     [this](const Listing& listing) {
                                         return listing.shelf == Shelf::campaign &&
                                                profile_.career().best_of(listing.key) == nullptr;
                                     }),
                          0);
    }
    const Shelf shelf = catalogue_.listings[wanted].shelf;
    open(Screen::missions,
         find_index(catalogue_.shelves(), [shelf](Shelf one) { return one == shelf; }));
    menus_.back().focus.line +=
        find_index(catalogue_.on(shelf), [wanted](int one) { return one == wanted; });
}

void Game::update_title(double seconds) {
    title_->advance(seconds);
    if (title_->shown.outcome != Outcome::playing) {
        title_->session.restart();
        title_->cut();
    }
    drift(*title_, graphics_->kit.canvas.size(), clock_);
    soundscape_.update({title_->mission, title_->shown, title_->camera},
                       static_cast<float>(seconds), false);
}

}  // namespace nightjar
