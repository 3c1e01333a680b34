#pragma once

#include <memory>

#include "app/idle_timer.hpp"
#include "app/level_list.hpp"
#include "app/play/gameplay.hpp"
#include "app/profile/profile.hpp"
#include "app/save_queue.hpp"
#include "editor/editor.hpp"
#include "render/render_scaler.hpp"
#include "ui/menus/picture_cache.hpp"

namespace nightjar::app {

/// All that holds textures, and so is made again if the graphics card loses them.
struct Graphics {
    explicit Graphics(platform::Renderer& renderer);

    render::RenderContext gfx;
    render::RenderScaler render_scaler{gfx};
    ui::PictureCache pictures;
};

/// What screens share: the devices, the player's files, and whatever outlives any one screen.
struct AppContext {
    [[nodiscard]] const Settings& settings() const { return profile.settings(); }
    [[nodiscard]] render::RenderContext& gfx() const { return graphics->gfx; }
    [[nodiscard]] ui::Prompts prompts() const;
    /// Null if there is none, or the mouse is not in use.
    [[nodiscard]] const ui::Hotspot* hotspot_under_mouse() const;

    /// Saves the settings, and puts them into effect.
    void change_settings(const Settings& changed);
    void toggle_fullscreen();
    void rebuild_graphics();
    void refresh_own_levels();

    /// Replaces `play`. `entry` may be `none`. `replay` is the scenario to be watched, if any.
    void open_level(const level::Level& level, int entry,
                    const formats::Scenario* replay = nullptr);
    /// True a few times a second.
    bool is_time_to_check_files();
    /// Looks at the file of the level in play, a few times a second. If it has been saved, starts
    /// `play` afresh and returns true. A pack's pictures and sounds are swapped as play goes on.
    bool reload_level_if_saved();

    platform::Window& window;
    audio::AudioDevice& audio_device;
    const formats::AssetDatabase& library;
    platform::UserPaths paths;
    LevelList levels;
    audio::Soundscape soundscape{audio_device};
    Profile profile{paths};
    SaveQueue saves{{paths.saves, library}};
    ui::Devices devices{window, settings().bindings};
    std::unique_ptr<Graphics> graphics = std::make_unique<Graphics>(window.renderer());

    /// The level that runs behind the title screen. Null until that is first shown.
    std::unique_ptr<GameWorld> title_scene = {};
    /// The mission that is open. Null on the title screen.
    std::unique_ptr<Gameplay> play = {};
    /// The entry in `levels` of the level last opened, or `none`.
    int current_entry = none;
    /// The pack in `levels` that the list of missions is next to open at, or `none`.
    int pack_to_show = none;

    /// Null unless the editor is open: on the screen, or behind a playtest of its level.
    std::unique_ptr<editor::Editor> editor = {};
    std::filesystem::path edited_file = {};
    /// The editor was opened from a mission, which `play` still holds.
    bool is_mission_suspended = false;

    /// What can be clicked in the frame last drawn.
    ui::Hotspots hotspots = {};
    IdleTimer idle = {};
    /// Real seconds since the window opened.
    double clock = 0;
    /// When, on `clock`, to look for saved files again.
    double next_file_check = 0;
    bool has_quit = false;
};

}  // namespace nightjar::app
