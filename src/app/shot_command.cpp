#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "core/ticks.hpp"
#include "formats/files.hpp"
#include "formats/level_format.hpp"
#include "platform/offscreen.hpp"
#include "platform/paths.hpp"
#include "timeline/playback.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/labels.hpp"
#include "view/hud/overlay.hpp"
#include "view/world/world_view.hpp"

namespace nightjar {
namespace {

/// A level on its own is a scenario in which nobody is given an order.
std::optional<Scenario> load_subject(const Library& library, const std::filesystem::path& file,
                                     Diagnostics& diagnostics) {
    const auto document = load_json(file, diagnostics);
    if (!document) {
        return std::nullopt;
    }
    if (kind_of(Value(*document)) == FileKind::scenario) {
        return read_scenario(*document, library);
    }
    return Scenario{read_level(Value(*document), library), 0, {}, {}};
}

Camera aim_camera(const ShotOptions& options, const Mission& mission, const State& state,
                  Vec2 screen) {
    Camera camera(mission.level.terrain.bounds(), screen);
    if (!options.centre && !options.zoom && !options.hud) {
        camera.show_whole_map();
        return camera;
    }
    camera.set_zoom(Camera::usual_zoom * options.zoom.value_or(1));
    camera.look_at(options.centre.value_or(state.operatives.empty() ? camera.centre()
                                                                    : state.operatives[0].at));
    return camera;
}

}  // namespace

int shot_command(const Library& library, const ShotOptions& options) {
    Diagnostics diagnostics;
    const std::optional<Scenario> scenario = load_subject(library, options.file, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const Mission mission(scenario->level);
    State state = starting_state(mission);
    Effects effects;
    Overlay overlay;
    while (state.tick < to_ticks(options.seconds)) {
        Events events;
        tick_with(mission, state, scenario->orders, events);
        effects.age(seconds_per_tick);
        for (const Event& event : events) {
            effects.react(mission.level, event);
            overlay.react(event);
        }
    }

    const Offscreen offscreen(options.width, options.height);
    Kit kit(offscreen.renderer(), assets_folder());
    const Camera camera = aim_camera(options, mission, state, kit.canvas.size());
    Scene scene{mission, state, camera};
    if (!state.operatives.empty()) {
        scene.attention.group = {0};
    }
    WorldView view(kit, mission);
    view.draw(scene, effects, false);
    if (options.hud) {
        draw_hud(kit, scene, {.pain = effects.pain()}, view.overview());
    } else {
        draw_flock_labels(kit, scene);
        draw_enemy_labels(kit, scene);
    }
    if (options.overlay) {
        overlay.draw(kit, scene);
    }
    kit.canvas.flush();
    write_file(options.out, to_png(offscreen.picture().get()));
    return exit_success;
}

}  // namespace nightjar
