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

namespace nightjar {

/// The shape of most functions here, so that a button can name one.
using Opener = NextScreen (*)(AppContext&);

// While the editor is open these three lead to it instead, as it may hold work that is not saved.
NextScreen show_title(AppContext& context);
NextScreen show_missions(AppContext& context);
NextScreen quit(AppContext& context);

NextScreen open_missions(AppContext& context);
NextScreen open_help(AppContext& context);
NextScreen open_settings(AppContext& context);
NextScreen open_difficulty_settings(AppContext& context);
NextScreen open_load_menu(AppContext& context);

/// Something to read, and a few answers to it.
NextScreen ask(AppContext& context, std::string title, std::string body,
               std::vector<Control> answers = {back_button()});

// These load a level first.
NextScreen start_mission(AppContext& context, int entry);
NextScreen start_playtest(AppContext& context, Level level);
NextScreen start_replay(AppContext& context, Scenario replay);
NextScreen start_saved_game(AppContext& context, const SavedGame& saved, bool is_paused);
NextScreen load_title_scene(AppContext& context, Opener next);
NextScreen load_save(AppContext& context, const SaveInfo& info);
/// `from` is the screen that asks.
NextScreen quickload(AppContext& context, const Screen& from);

// These need `context.play`.
NextScreen show_briefing(AppContext& context);
NextScreen show_play(AppContext& context);
NextScreen show_debrief(AppContext& context);
/// `warning` says why the replay may not play out as it was recorded. It may be empty.
NextScreen show_replay(AppContext& context, std::string warning);
NextScreen open_replay(AppContext& context);
NextScreen open_pause_menu(AppContext& context);
NextScreen open_save_menu(AppContext& context);
NextScreen open_explanation(AppContext& context);
NextScreen open_epilogue(AppContext& context);
NextScreen retry(AppContext& context);
NextScreen restart(AppContext& context);
NextScreen rewind_to(AppContext& context, int tick);
/// Goes on to `leave`, but first asks if that would throw away more than a little play.
NextScreen confirm_leaving(AppContext& context, const std::string& answer, Opener leave);

/// An editor that is open already keeps its level. Throws if the level cannot be edited.
NextScreen show_editor(AppContext& context, const LevelToOpen& opening = {});
/// The same, but a failure is shown to the player. `entry` is `none` for a new level.
NextScreen edit_level(AppContext& context, int entry, bool is_from_play = false);

}  // namespace nightjar
