#pragma once

// The ways from one screen to another. Each screen's class is private to its own file.
// `show_` closes every other screen, and `open_` goes over the present one.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "ui/menus/page.hpp"
#include "ui/screen.hpp"

namespace nightjar::app {

/// The shape of most functions here, so that a button can name one.
using Opener = ui::NextScreen (*)(AppContext&);

// While the editor is open these three lead to it instead, as it may hold work that is not saved.
ui::NextScreen show_title(AppContext& context);
ui::NextScreen show_missions(AppContext& context);
ui::NextScreen quit(AppContext& context);

ui::NextScreen open_missions(AppContext& context);
/// `pack` and `entry` are indices into the level list. The focus starts on `entry`, unless `none`.
ui::NextScreen open_pack(AppContext& context, int pack, int entry = none);
ui::NextScreen open_help(AppContext& context);
ui::NextScreen open_settings(AppContext& context);
ui::NextScreen open_difficulty_settings(AppContext& context);
ui::NextScreen open_load_menu(AppContext& context);

/// Something to read, and a few answers to it.
ui::NextScreen ask(AppContext& context, std::string title, std::string body,
                   std::vector<ui::Control> answers = {ui::back_button()});

// These load a level first.
ui::NextScreen start_mission(AppContext& context, int entry);
ui::NextScreen start_playtest(AppContext& context, level::Level level);
/// With a `tick`, the replay opens paused there.
ui::NextScreen start_replay(AppContext& context, formats::Scenario replay,
                            std::optional<int> tick = {});
ui::NextScreen start_saved_game(AppContext& context, const formats::SavedGame& saved);
ui::NextScreen load_title_scene(AppContext& context, Opener next);
ui::NextScreen load_save(AppContext& context, const replay::SaveInfo& info);
/// `from` is the screen that asks.
ui::NextScreen quickload(AppContext& context, const ui::Screen& from);

// These need `context.play`.
ui::NextScreen show_briefing(AppContext& context);
ui::NextScreen show_play(AppContext& context);
/// These two go straight on to play and to the debrief, if there is no such scene to show.
ui::NextScreen show_opening(AppContext& context);
ui::NextScreen show_escape(AppContext& context);
ui::NextScreen show_debrief(AppContext& context);
/// `warning` says why the replay may not play out as it was recorded. It may be empty.
ui::NextScreen show_replay(AppContext& context, std::string warning, std::optional<int> tick);
ui::NextScreen open_replay(AppContext& context);
ui::NextScreen open_pause_menu(AppContext& context);
ui::NextScreen open_save_menu(AppContext& context);
ui::NextScreen open_explanation(AppContext& context);
/// Writes the attempt as a test, says where, and offers to write it as a plan too.
ui::NextScreen export_test(AppContext& context);
ui::NextScreen open_epilogue(AppContext& context);
/// A level's own epilogue, and then the ending of any pack that it is the last level of.
std::string epilogue_of(const level::Level& level);
ui::NextScreen retry(AppContext& context);
ui::NextScreen restart(AppContext& context);
ui::NextScreen rewind_to(AppContext& context, int tick);
/// Goes on to `leave`, but first asks if that would throw away more than a little play.
ui::NextScreen confirm_leaving(AppContext& context, const std::string& answer, Opener leave);

/// An editor that is open already keeps its level. Throws if the level cannot be edited.
ui::NextScreen show_editor(AppContext& context, const editor::LevelToOpen& opening = {});
/// The same, but a failure is shown to the player. `entry` is `none` for a new level.
ui::NextScreen edit_level(AppContext& context, int entry, bool is_from_play = false);

}  // namespace nightjar::app
