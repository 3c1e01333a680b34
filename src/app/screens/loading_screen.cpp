#include <cmath>
#include <utility>

#include "app/screens/map_screen.hpp"
#include "app/screens/saving.hpp"
#include "replay/divergence.hpp"
#include "replay/history_builder.hpp"
#include "replay/playback.hpp"
#include "sim/warm_up.hpp"

namespace nightjar::app {
namespace {

/// The share of the loading bar that comes before painting.
constexpr float share_before_painting = 0.3F;

struct LoadRequest {
    level::Level level;
    /// Where to go once the level is ready.
    std::function<ui::NextScreen(AppContext&)> next;
    int entry = none;
    bool is_title_scene = false;
    /// A saved game to carry on from, and whether to start it paused.
    std::optional<formats::SaveSnapshot> saved = {};
    std::optional<formats::Scenario> replay = {};
};

/// Brings a level to the screen a step in each frame, so that the window stays alive.
class LoadingScreen : public ui::Screen {
public:
    LoadingScreen(AppContext& context, LoadRequest request)
        : context_(context), request_(std::move(request)) {}

    ui::NextScreen update(double /*seconds*/) override {
        context_.idle.request_redraw();
        (this->*step_.run)();
        return progress_ < 1 ? ui::NextScreen{} : request_.next(context_);
    }

    void draw_background() override {}

    void draw() override {
        ui::draw_loading(context_.gfx(), request_.is_title_scene ? "Nightjar" : request_.level.name,
                         step_.label, progress_);
    }

    [[nodiscard]] bool is_modal() const override { return true; }
    [[nodiscard]] bool is_loading() const override { return true; }

private:
    /// What the next frame does. Each step chooses the one after it.
    struct Step {
        const char* label;
        void (LoadingScreen::*run)();
    };

    /// Does nothing slow, so that this screen is drawn at once.
    void announce() { step_ = {"Mapping the site", &LoadingScreen::build_level}; }

    void build_level() {
        step_ = {"Retracing your steps", &LoadingScreen::rebuild_history};
        if (request_.is_title_scene) {
            context_.title_scene = std::make_unique<GameWorld>(context_.gfx(), request_.level);
            context_.title_scene->drift_camera(context_.gfx().canvas.size(), context_.clock);
            return;
        }
        const std::optional<float> zoom = request_.saved && context_.play
                                              ? std::optional(context_.play->world.camera.zoom())
                                              : std::nullopt;
        context_.open_level(request_.level, request_.entry,
                            request_.replay ? &*request_.replay : nullptr);
        if (zoom) {
            context_.play->world.camera.set_zoom(*zoom);
        }
        const sim::Mission& mission = context_.play->world.mission;
        warm_up(mission, request_.saved ? request_.saved->state : context_.play->state());
        if (const std::optional<formats::Scenario>& replay = request_.replay) {
            history_.emplace(mission, replay::starting_state(mission, *replay), *replay,
                             replay->ticks);
        } else if (request_.saved && request_.saved->past) {
            const formats::Script& past = *request_.saved->past;
            history_.emplace(mission, starting_state(mission, past.difficulty), past,
                             request_.saved->state.tick);
        }
    }

    void rebuild_history() {
        constexpr Uint64 milliseconds_in_a_step = 50;
        // A save is of more use soon than with all of its past.
        constexpr double longest_wait_for_a_save = 8;
        std::optional<formats::SaveSnapshot>& saved = request_.saved;
        if (history_) {
            const Uint64 deadline = SDL_GetTicks64() + milliseconds_in_a_step;
            while (!history_->is_done() && SDL_GetTicks64() < deadline) {
                history_->run(1);
            }
            seconds_on_history_ += milliseconds_in_a_step / 1000.0;
            progress_ = share_before_painting * history_->progress();
            if (!history_->is_done() && (!saved || seconds_on_history_ < longest_wait_for_a_save)) {
                return;
            }
            // A save from a release that rounded differently keeps its past by going on from the
            // state that this release reaches.
            if (saved && replay::differ_only_by_rounding(history_->state(), saved->state)) {
                saved->state = history_->state();
            }
            context_.play->world.session.adopt(history_->take_history());
            context_.play->begin_attempt();
        }
        if (saved) {
            restore_game(context_, *saved);
        }
        step_ = {"Painting the scenery", &LoadingScreen::paint_scenery};
    }

    void paint_scenery() {
        GameWorld& world = request_.is_title_scene ? *context_.title_scene : context_.play->world;
        const auto paint_for = [&](const render::Camera& camera) {
            return world.view->prepare(context_.graphics->render_scaler.camera_for(camera));
        };
        float painted = paint_for(world.camera);
        if (!request_.is_title_scene) {
            painted = (painted + (painted < 1 ? 0 : paint_for(map_camera(context_)))) / 2;
        }
        progress_ = std::lerp(share_before_painting, 1.0F, painted);
    }

    AppContext& context_;
    LoadRequest request_;
    Step step_{"", &LoadingScreen::announce};
    std::optional<replay::HistoryBuilder> history_;
    double seconds_on_history_ = 0;
    float progress_ = 0;
};

/// A pack may have lost a picture or a sound since the save was made. The saved level still names
/// it, so later saves must list it too.
std::shared_ptr<const level::Pack> with_saved_names(level::Pack pack, const level::Pack& saved) {
    pack.files.insert(saved.files.begin(), saved.files.end());
    return std::make_shared<const level::Pack>(std::move(pack));
}

/// Whether a level was loaded without its pack, which has since been installed.
bool has_its_pack_returned(AppContext& context, const level::Level& level) {
    if (!level.source.pack || !level.source.pack->is_missing()) {
        return false;
    }
    context.refresh_own_levels();
    return context.levels.find_pack(*level.source.pack) != nullptr;
}

std::string warning_about(const formats::Scenario& replay) {
    if (replay.has_level_changed()) {
        return "The level has changed since this was recorded, so it may play out differently";
    }
    return replay.is_from_another_release
               ? "Another release recorded this, so it may play out differently"
               : "";
}

}  // namespace

ui::NextScreen load_title_scene(AppContext& context, Opener next) {
    const level::Level& level = context.levels.level(context.levels.title_scene);
    return ui::switch_to<LoadingScreen>(
        context, LoadRequest{.level = level, .next = next, .is_title_scene = true});
}

ui::NextScreen start_mission(AppContext& context, int entry) {
    LevelFile& file = context.levels.entries[entry].file;
    file.reload_if_saved();
    return ui::switch_to<LoadingScreen>(context, LoadRequest{file.level(), show_briefing, entry});
}

ui::NextScreen start_playtest(AppContext& context, level::Level level) {
    return ui::switch_to<LoadingScreen>(context, LoadRequest{std::move(level), show_play});
}

ui::NextScreen start_replay(AppContext& context, formats::Scenario replay,
                            std::optional<int> tick) {
    const auto next = [warning = warning_about(replay), tick](AppContext& loaded) {
        return show_replay(loaded, warning, tick);
    };
    return ui::switch_to<LoadingScreen>(
        context, LoadRequest{.level = replay.level, .next = next, .replay = std::move(replay)});
}

ui::NextScreen start_saved_game(AppContext& context, const formats::SavedGame& saved) {
    // A save keeps only the name of its level's file, so the folder is not compared.
    const auto is_its_level = [&](const level::LevelSource& source) {
        return source.text == saved.level.source.text &&
               source.definitions == saved.level.source.definitions;
    };
    // Keeping the painted scenery and the history makes a quickload instant.
    if (const Gameplay* play = context.play.get();
        play != nullptr && !play->is_replay && is_its_level(play->level().source) &&
        (!saved.past || play->world.session.remembers(saved.state)) &&
        !has_its_pack_returned(context, play->level())) {
        restore_game(context, saved);
        return show_play(context);
    }
    level::Level level = saved.level;
    if (std::shared_ptr<const level::Pack>& pack = level.source.pack) {
        context.refresh_own_levels();
        const std::shared_ptr<const level::Pack> found = context.levels.find_pack(*pack);
        pack = found ? with_saved_names(*found, *pack) : pack;
    }
    return ui::switch_to<LoadingScreen>(
        context,
        LoadRequest{.level = std::move(level),
                    .next = show_play,
                    .entry = context.levels.find(saved.level),
                    .saved = formats::SaveSnapshot{saved.state, saved.pending, saved.past}});
}

}  // namespace nightjar::app
