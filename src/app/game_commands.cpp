// The part of Game that carries out what keys and buttons ask for.

#include <fmt/format.h>

#include "app/game.hpp"
#include "app/profile/options.hpp"
#include "core/ticks.hpp"
#include "ui/hud/slots.hpp"

namespace nightjar {

void Game::run(const Choice& choice) {
    const int number = choice.number;
    switch (choice.command) {
        case MenuCommand::open:
            open_screen(static_cast<Screen>(number));
            break;
        case MenuCommand::back:
            go_back();
            break;
        case MenuCommand::tab:
            turn_to_tab(menus_.back(), number);
            rebinding_remark_.clear();
            break;
        case MenuCommand::scroll:
            menus_.back().scroll.offset += static_cast<float>(number) * scroll_page;
            break;
        case MenuCommand::open_mission:
            catalogue_.listings[number].file.reload_if_saved();
            start_loading({.level = catalogue_.level(number), .listing = number});
            break;
        case MenuCommand::edit:
            open_editor(number);
            break;
        case MenuCommand::resume:
            show(Screen::playing);
            break;
        case MenuCommand::retry:
            if (may_leave(choice, "Retry")) {
                replay(true);
            }
            break;
        case MenuCommand::restart:
            if (may_leave(choice, "Restart")) {
                replay(false);
            }
            break;
        case MenuCommand::title:
            if (may_leave(choice, "Go to the title screen")) {
                show_title(false);
            }
            break;
        case MenuCommand::missions:
            if (may_leave(choice, "Go to the missions")) {
                show_title(true);
            }
            break;
        case MenuCommand::quit:
            if (may_leave(choice, "Quit")) {
                quit();
            }
            break;
        case MenuCommand::explain:
            explain_discovery();
            break;
        case MenuCommand::rewind_to:
            rewind_to(number);
            break;
        case MenuCommand::watch:
            open(Screen::watching);
            viewer_.emplace(play_->stage, settings(), devices_, soundscape_, "");
            break;
        case MenuCommand::quickload:
            quickload();
            break;
        case MenuCommand::load_latest:
            if (latest_save_) {
                load(*latest_save_);
            }
            break;
        case MenuCommand::save:
            if (save(SaveKind::named, play_->stage.session.moment_to_save())) {
                show(Screen::playing);
            }
            break;
        case MenuCommand::load:
            load(desk_.saves[number]);
            break;
        case MenuCommand::delete_save:
            ask({"Delete this save?",
                 fmt::format("{}\n{}\n\nIt will be gone for good.", label_of(desk_.saves[number]),
                             detail_of(desk_.saves[number])),
                 {{"Keep it", MenuCommand::back},
                  {"Delete it", MenuCommand::delete_save_now, number}}});
            break;
        case MenuCommand::delete_save_now:
            delete_save(number);
            break;
        case MenuCommand::choose_difficulty:
            open(Screen::settings, static_cast<int>(SettingsTab::difficulty));
            break;
        case MenuCommand::set_option:
            set_option(number, choice.value);
            break;
        case MenuCommand::rebind:
            rebinding_ = {static_cast<Action>(number / slot_count), number % slot_count};
            open(Screen::rebinding);
            break;
        case MenuCommand::unbind:
            rebind({});
            break;
        case MenuCommand::reset_bindings:
            reset_bindings(number == confirmed);
            break;
    }
}

void Game::run_in_play(Action action, int clicks) {
    switch (action) {
        case Action::menu:
            if (!play_->hands.commander().disarm()) {
                open(Screen::menu);
            }
            break;
        case Action::help:
            open(Screen::help);
            break;
        case Action::explain:
            explain_discovery();
            break;
        case Action::quicksave:
            quicksave();
            break;
        case Action::retry:
            run({MenuCommand::retry});
            break;
        default:
            if (action == Action::confirm && state().outcome == Outcome::lost) {
                play_->has_quicksaved ? quickload() : replay(true);
            } else {
                play_->press(action, clicks);
            }
            break;
    }
}

void Game::open_screen(Screen screen) {
    if (screen == Screen::save || screen == Screen::load) {
        open_desk(screen);
    } else {
        open(screen);
    }
}

void Game::go_back() {
    if (menus_.size() > 1) {
        close();
    } else if (screen() == Screen::lost) {
        open(Screen::menu);
    } else if (screen() != Screen::title) {
        show_title(true);
    }
}

bool Game::may_leave(const Choice& choice, const std::string& answer) {
    constexpr int ticks_worth_asking_about = 60 * ticks_per_second;
    if (choice.number == confirmed || !is_in_mission() || viewer_ || play_->has_ended()) {
        return true;
    }
    const int unsaved = state().tick - play_->saved_tick;
    if (unsaved >= ticks_worth_asking_about) {
        ask({"Lose this play?",
             fmt::format("The last {} of play has not been saved.", clock_text(unsaved)),
             {back_button(), {answer, choice.command, confirmed}}});
    }
    return unsaved < ticks_worth_asking_about;
}

void Game::replay(bool from_checkpoint) {
    Session& session = play_->stage.session;
    play_->recorder.finish(session);
    from_checkpoint ? session.retry() : session.restart();
    play_->begin_attempt();
    show(Screen::playing);
}

}  // namespace nightjar
