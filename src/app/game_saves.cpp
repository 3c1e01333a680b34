// The part of Game that saves and loads.

#include <utility>

#include <fmt/core.h>

#include "app/game.hpp"
#include "core/text.hpp"

namespace nightjar {

bool Game::save(SaveKind kind, const State& saved) {
    try {
        store_.save(kind, kind == SaveKind::named ? desk_.name : "", stage_->mission.level, saved);
    } catch (const SaveError& error) {
        desk_.fault = error.what();
        notify({"save", desk_.fault, false});
        speakers_.play("refused", {}, Priority::warning);
        return false;
    }
    saved_tick_ = saved.tick;
    notify({"save", kind == SaveKind::checkpoint ? "Checkpoint saved" : "Game saved"});
    if (kind != SaveKind::checkpoint) {
        speakers_.play("saved", {}, Priority::action);
    }
    return true;
}

void Game::quicksave() {
    // A save of a lost mission would only push a useful one out.
    if (state().outcome == Outcome::playing) {
        has_quicksaved_ = save(SaveKind::quick, stage_->session.state_to_save()) || has_quicksaved_;
    }
}

void Game::quickload() {
    Quickload found = store_.latest_quicksave();
    const bool is_of_another_mission = found.game && screen_ != Screen::title &&
                                       found.info.level_name != stage_->mission.level.name;
    if (!found.skipped.empty() || is_of_another_mission) {
        desk_ = {};
        if (is_of_another_mission) {
            desk_.fault = "The latest quicksave is of another mission. Loading it ends this one.";
        }
        desk_.saves = std::move(found.skipped);
        if (found.game) {
            desk_.saves.push_back(found.info);
        }
        show_over(Screen::offer);
    } else if (found.game) {
        resume(std::move(*found.game));
    } else if (screen_ == Screen::playing) {
        notify({"save", "There is no quicksave yet; F5 makes one", false});
    } else {
        open_desk(Screen::load);
    }
}

void Game::load(const SaveInfo& info) {
    try {
        resume(store_.load(info));
    } catch (const SaveError& error) {
        desk_.fault = error.what();
    }
}

void Game::resume(SavedGame saved) {
    // Keeping the painted scenery makes a quickload instant.
    if (saved.level.source != stage_->mission.level.source) {
        set_stage(saved.level);
    }
    stage_->session.load(std::move(saved.state));
    const bool was_paused = paused_;
    begin_attempt();
    paused_ = was_paused;
    show(Screen::playing);
    notify({"save", "Game loaded"});
}

void Game::open_desk(Screen screen) {
    desk_ = {};
    desk_.saves = store_.list();
    desk_.name = fmt::format("{} {}", stage_->mission.level.name, clock_text(state().tick));
    name_is_untouched_ = true;
    show_over(screen);
    if (screen == Screen::load) {
        const int whole = find_index(panel().choices, [this](const Panel::Choice& choice) {
            return choice.command == Command::load && desk_.saves[choice.number].fault.empty();
        });
        focus_ = std::max(whole, 0);
    }
}

void Game::type(std::string_view text) {
    constexpr std::size_t longest_name = 80;
    // Typing replaces the suggestion, as it would selected text.
    if (std::exchange(name_is_untouched_, false)) {
        desk_.name.clear();
    }
    if (desk_.name.size() + text.size() <= longest_name) {
        desk_.name += text;
    }
}

void Game::erase_character() {
    name_is_untouched_ = false;
    while (!desk_.name.empty() && continues_character(desk_.name.back())) {
        desk_.name.pop_back();
    }
    if (!desk_.name.empty()) {
        desk_.name.pop_back();
    }
}

void Game::delete_save(int index) {
    if (std::exchange(desk_.doomed, index) != index) {
        desk_.fault.clear();
        return;
    }
    try {
        SaveStore::remove(desk_.saves[index]);
        open_desk(Screen::load);
    } catch (const SaveError& error) {
        desk_.fault = error.what();
    }
}

}  // namespace nightjar
