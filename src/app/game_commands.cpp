// The part of Game that carries out what keys and buttons ask for.

#include "app/game.hpp"

namespace nightjar {

void Game::run(Command command, int number) {
    switch (command) {
        case Command::open_mission:
            load_mission(number);
            show(Screen::briefing);
            break;
        case Command::retry:
        case Command::restart:
            command == Command::retry ? stage_->session.retry() : stage_->session.restart();
            begin_attempt();
            show(Screen::playing);
            break;
        case Command::resume:
            show(Screen::playing);
            break;
        case Command::menu:
            show(Screen::menu);
            break;
        case Command::help:
            show_over(Screen::help);
            break;
        case Command::back:
            show(screen_behind_);
            break;
        case Command::title:
            stage_->session.restart();
            begin_attempt();
            show(Screen::title);
            break;
        case Command::quit:
            has_quit_ = true;
            break;
        case Command::quicksave:
            quicksave();
            break;
        case Command::quickload:
            quickload();
            break;
        case Command::save_screen:
            open_desk(Screen::save);
            break;
        case Command::load_screen:
            open_desk(Screen::load);
            break;
        case Command::save:
            if (save(SaveKind::named, stage_->session.state_to_save())) {
                show(Screen::playing);
            }
            break;
        case Command::load:
            load(desk_.saves[number]);
            break;
        case Command::turn_page:
            desk_.page = number;
            show(Screen::load);
            break;
        default:
            run_in_play(command, number);
            break;
    }
}

void Game::run_in_play(Command command, int number) {
    Commander& commander = stage_->commander;
    switch (command) {
        case Command::select:
            commander.select(number, controls_.is_adding());
            controls_.follow();
            break;
        case Command::select_all:
            commander.select_within(stage_->mission.level.terrain.bounds(), false);
            break;
        case Command::crawl:
            commander.toggle_crawl();
            break;
        case Command::ability:
            commander.choose_ability(number);
            break;
        case Command::pistol:
            commander.choose_task(OrderKind::shoot);
            break;
        case Command::confirm:
            commander.confirm(controls_.is_running());
            break;
        case Command::overlay:
            shows_overlay_ = !shows_overlay_;
            break;
        case Command::pause:
            paused_ = !paused_;
            break;
        case Command::fast_forward:
            fast_by_button_ = !fast_by_button_;
            break;
        default:
            break;
    }
}

}  // namespace nightjar
