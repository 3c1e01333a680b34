#include <fmt/format.h>

#include "app/play/narrator.hpp"
#include "cli/commands.hpp"
#include "core/ticks.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_library.hpp"
#include "platform/offscreen.hpp"
#include "platform/paths.hpp"
#include "render/world/world_view.hpp"
#include "replay/playback.hpp"
#include "replay/testing/scheduler.hpp"
#include "ui/hud/debug_overlay.hpp"
#include "ui/hud/hud.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::cli {
namespace {

/// A level on its own is a scenario in which nobody is given an order.
std::optional<formats::Scenario> load_as_scenario(const formats::AssetDatabase& library,
                                                  const std::filesystem::path& file,
                                                  files::Diagnostics& diagnostics) {
    const auto [own_library, bytes, document] = open_file(file, library, diagnostics);
    if (!document) {
        return std::nullopt;
    }
    if (formats::kind_of(json::Value(*document)) == formats::FileKind::scenario) {
        std::optional<formats::Scenario> scenario = read_scenario(*document, library);
        if (scenario) {
            replay::schedule_orders(*scenario, diagnostics);
        }
        return scenario;
    }
    formats::Scenario scenario;
    scenario.level = read_level(json::Value(*document), *own_library);
    return scenario;
}

render::Camera aim_camera(const ShotOptions& options, const sim::Mission& mission,
                          const sim::State& state, Vec2 screen) {
    render::Camera camera(mission.level.terrain.bounds(), screen);
    if (!options.centre && !options.zoom && !options.hud) {
        camera.show_whole_map();
        return camera;
    }
    camera.set_zoom(render::Camera::usual_zoom * options.zoom.value_or(1));
    camera.frame(options.centre.value_or(state.operatives.empty() ? camera.centre()
                                                                  : state.operatives[0].at));
    return camera;
}

/// A scenario as far as it has run.
struct ScenarioRun {
    ScenarioRun(const formats::Scenario& subject, const ShotOptions& shot, Vec2 pixels)
        : scenario(subject), options(shot), screen(pixels) {}

    [[nodiscard]] render::Camera camera() const {
        return aim_camera(options, mission, state, screen);
    }

    /// The camera must outlive the result.
    [[nodiscard]] render::Scene seen_by(const render::Camera& lens) const {
        render::Scene scene{mission, state, lens};
        if (!state.operatives.empty()) {
            scene.selection.group = {0};
        }
        return scene;
    }

    void run_until(double seconds) {
        while (state.tick < to_ticks(seconds)) {
            sim::Events events;
            const int times_spotted = state.times_spotted;
            replay::tick_with(mission, state, scenario, events);
            effects.age(seconds_per_tick);
            const render::Camera lens = camera();
            for (const sim::Event& event : events) {
                effects.react(mission.level, event);
                overlay.react(event);
                if (options.hud) {
                    narrator.react(seen_by(lens), event);
                }
            }
            if (options.hud) {
                narrator.note_spottings(times_spotted, state.times_spotted);
                narrator.update(seen_by(lens), seconds_per_tick, false);
            }
        }
    }

    const formats::Scenario& scenario;
    const ShotOptions& options;
    Vec2 screen;
    sim::Mission mission{scenario.level};
    sim::State state = replay::starting_state(mission, scenario);
    render::Effects effects;
    ui::DebugOverlay overlay;
    app::Settings settings;
    app::Narrator narrator{settings, effects, nullptr};
};

void draw_frame(render::RenderContext& gfx, render::WorldView& view, const ScenarioRun& run,
                const ShotOptions& options) {
    const render::Camera camera = run.camera();
    const render::Scene scene = run.seen_by(camera);
    view.draw(scene, run.effects, false);
    if (options.hud) {
        draw_hud(gfx, scene, run.narrator.status(scene, {run.settings.bindings}),
                 {view.overview()});
    } else {
        ui::draw_signs(gfx, scene);
    }
    if (options.overlay) {
        run.overlay.draw(gfx, scene);
    }
    gfx.text_renderer.end_frame();
}

std::filesystem::path path_of_frame(const ShotOptions& options, int frame) {
    if (options.frames == 1) {
        return options.out;
    }
    return std::filesystem::path(options.out)
        .replace_filename(fmt::format("{}-{:04}{}", files::to_utf8(options.out.stem()), frame + 1,
                                      files::to_utf8(options.out.extension())));
}

}  // namespace

int shot_command(const formats::AssetDatabase& library, const ShotOptions& options) {
    files::Diagnostics diagnostics;
    const std::optional<formats::Scenario> scenario =
        load_as_scenario(library, options.file, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success || !scenario) {
        return exit_bad_input;
    }
    check_not_json(options.out, "a picture");
    files::check_writable(path_of_frame(options, 0));

    const platform::Offscreen offscreen(options.width, options.height);
    render::RenderContext gfx(offscreen.renderer(), platform::assets_folder());
    ScenarioRun run(*scenario, options, gfx.canvas.size());
    render::WorldView view(gfx, run.mission);
    for (int frame = 0; frame < options.frames; ++frame) {
        run.run_until(options.seconds + frame * options.seconds_between_frames);
        draw_frame(gfx, view, run, options);
        files::write_file(path_of_frame(options, frame),
                          platform::to_png(offscreen.picture().get()));
    }
    return exit_success;
}

}  // namespace nightjar::cli
