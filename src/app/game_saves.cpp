// The part of Game that saves and loads.

#include <utility>

#include <fmt/format.h>

#include "app/game.hpp"
#include "app/profile/options.hpp"
#include "ui/hud/slots.hpp"

namespace nightjar {
namespace {

/// A save keeps only the name of its level's file.
bool is_same_but_for_its_folder(const LevelSource& first, const LevelSource& second) {
    return first.text == second.text && first.definitions == second.definitions;
}

}  // namespace

std::string Game::take_thumbnail() {
    return graphics_->projector.thumbnail(*play_->stage.view, play_->scene(false),
                                          play_->stage.effects);
}

bool Game::save(SaveKind kind, const Moment& saved) {
    try {
        store_.save(kind, kind == SaveKind::named ? desk_.name : "", play_->level(), saved,
                    take_thumbnail());
    } catch (const SaveError& error) {
        desk_.fault = error.what();
        play_->news.notify({"save", desk_.fault, false});
        speakers_.play("refused", {}, Priority::warning);
        return false;
    }
    play_->saved_tick = saved.state.tick;
    play_->news.notify({"save", kind == SaveKind::checkpoint ? "Checkpoint saved" : "Game saved"});
    if (kind != SaveKind::checkpoint) {
        speakers_.play("saved", {}, Priority::action);
    }
    return true;
}

void Game::quicksave() {
    // A save of a lost mission would only push a useful one out.
    if (!play_->has_ended() && save(SaveKind::quick, play_->stage.session.moment_to_save())) {
        play_->has_quicksaved = true;
    }
}

void Game::quickload() {
    Quickload found = store_.latest_quicksave();
    const bool is_of_another_mission =
        found.game && is_in_mission() && found.info.level_name != play_->level().name;
    if (found.game && found.skipped.empty() && !is_of_another_mission) {
        resume(*found.game, !is_in_mission() || play_->is_paused());
    } else if (found.game || !found.skipped.empty()) {
        // Any page that is open may be showing the desk.
        close_all_but_the_base();
        desk_ = {};
        if (is_of_another_mission) {
            desk_.fault = "The latest quicksave is of another mission. Loading it ends this one.";
        }
        desk_.saves = std::move(found.skipped);
        if (found.game) {
            desk_.saves.push_back(found.info);
        }
        open(Screen::offer);
    } else if (screen() == Screen::playing) {
        play_->news.notify({"save", "There is no quicksave yet; {quicksave} makes one", false});
    } else {
        close_all_but_the_base();
        open_desk(Screen::load);
    }
}

void Game::load(const SaveInfo& info) {
    try {
        // It may be days old, so the player gets time to find their bearings.
        resume(store_.load(info), true);
    } catch (const SaveError& error) {
        ask({"Cannot load this save", error.what(), {back_button()}});
    }
}

void Game::resume(const SavedGame& saved, bool is_paused) {
    // Keeping the painted scenery and the history makes a quickload instant.
    if (is_in_mission() && base_screen() != Screen::watching &&
        is_same_but_for_its_folder(saved.level.source, play_->level().source) &&
        (!saved.past || play_->stage.session.remembers(saved.state))) {
        take_up(saved);
        play_->set_paused(is_paused);
        show(Screen::playing);
        return;
    }
    const int listing = catalogue_.find(saved.level);
    start_loading({saved.level, Screen::playing, listing,
                   Moment{saved.state, saved.pending, saved.past}, is_paused});
}

void Game::take_up(const Moment& saved) {
    Session& session = play_->stage.session;
    play_->recorder.finish(session);
    session.load(saved);
    play_->begin_attempt();
    std::string text = "Game loaded";
    if (session.difficulty() != settings().difficulty) {
        text += fmt::format(", at the difficulty it was saved with ({})",
                            name_of(session.difficulty()));
    }
    play_->news.notify({"save", text});
}

void Game::open_desk(Screen screen) {
    graphics_->pictures.forget_thumbnails();
    desk_ = {};
    desk_.saves = store_.list();
    open(screen);
    if (screen == Screen::save) {
        desk_.name = fmt::format("{} {}", play_->level().name, clock_text(state().tick));
        desk_.thumbnail = take_thumbnail();
    } else {
        const auto is_whole = [](const SaveInfo& one) { return one.fault.empty(); };
        menus_.back().focus.line = std::max(find_index(desk_.saves, is_whole), 0);
    }
}

void Game::delete_save(int index) {
    close();
    try {
        SaveStore::remove(desk_.saves[index]);
        desk_.saves = store_.list();
        menus_.back().focus.column = 0;
    } catch (const SaveError& error) {
        ask({"Cannot delete this save", error.what(), {back_button()}});
    }
}

}  // namespace nightjar
