#include "app/context.hpp"

#include <algorithm>
#include <utility>

#include "app/own_levels.hpp"
#include "app/packs/pack_store.hpp"
#include "files/files.hpp"

namespace nightjar::app {

Graphics::Graphics(platform::Renderer& renderer)
    : gfx(renderer, platform::assets_folder()), pictures(renderer) {
    gfx.sprites.start_prefetching();
}

ui::Prompts AppContext::prompts() const {
    return {settings().bindings, devices.is_using_gamepad(), devices.mouse().has_value()};
}

const ui::Hotspot* AppContext::hotspot_under_mouse() const {
    const std::optional<Vec2> mouse = devices.mouse();
    return mouse ? ui::hotspot_at(hotspots, *mouse) : nullptr;
}

void AppContext::change_settings(const Settings& changed) {
    profile.change(changed);
    window.set_fullscreen(changed.fullscreen);
    audio_device.set_volumes(changed.volumes);
    gfx().user_scale = sim::from_percent(changed.interface_scale);
    gfx().canvas.set_colour_blind(changed.colour_blind);
    graphics->render_scaler.set_quality(changed.quality);
}

void AppContext::toggle_fullscreen() {
    Settings changed = settings();
    changed.fullscreen = !changed.fullscreen;
    change_settings(changed);
}

void AppContext::rebuild_graphics() {
    // The views of levels refer to the old graphics until they are rebuilt.
    const auto lost = std::exchange(graphics, std::make_unique<Graphics>(window.renderer()));
    change_settings(settings());
    if (editor) {
        editor->change_kit(gfx());
    }
    if (title_scene) {
        title_scene->rebuild_view(gfx());
    }
    if (play) {
        play->world.rebuild_view(gfx());
    }
}

void AppContext::refresh_own_levels() {
    std::vector<std::filesystem::path> found = own_level_files(paths.levels, paths.known_levels);
    std::ranges::copy(packs_in(paths.packs), std::back_inserter(found));
    levels.update_own_levels(found, library);
}

void AppContext::open_level(const level::Level& level, int entry, const formats::Scenario* replay) {
    const bool is_replay = replay != nullptr;
    // A replay names the level's file, unless a save has brought back an older version of it.
    std::filesystem::path file;
    if (entry != none && levels.level(entry).source.text == level.source.text) {
        file = absolute(levels.entries[entry].file.path()).lexically_normal();
    } else if (is_replay && !replay->level_file.empty()) {
        file = files::full_name_of(replay->level_file);
    }
    // The old scenery goes first, so that two are never in memory at once.
    play.reset();
    audio_device.use_pack(level.source.pack);
    play = std::make_unique<Gameplay>(gfx(), level, settings(), devices, audio_device, soundscape,
                                      replay::Recorder(is_replay ? "" : paths.replays, file));
    play->is_replay = is_replay;
    current_entry = entry;
    window.set_title("Nightjar: " + level.name);
}

}  // namespace nightjar::app
