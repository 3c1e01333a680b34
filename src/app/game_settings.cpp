// The part of Game that changes settings, and puts them into effect.

#include <fmt/format.h>

#include "app/game.hpp"
#include "app/profile/options.hpp"

namespace nightjar {

Settings Game::settings_in_force() const {
    Settings in_force = settings();
    if (is_in_mission()) {
        in_force.difficulty = play_->stage.session.difficulty();
    }
    return in_force;
}

void Game::change_settings(const Settings& changed) {
    profile_.change(changed);
    apply_settings();
}

void Game::apply_settings() {
    window_.set_fullscreen(settings().fullscreen);
    speakers_.set_volumes(settings().volumes);
    graphics_->kit.magnification = from_percent(settings().interface_scale);
    graphics_->kit.canvas.set_colour_blind(settings().colour_blind);
    graphics_->projector.set_quality(settings().quality);
}

void Game::set_option(int index, int value) {
    const Option& option = options()[index];
    // A loaded save's difficulty becomes the player's own only if they change it.
    const bool is_difficulty = option.tab == SettingsTab::difficulty;
    Settings changed = is_difficulty ? settings_in_force() : settings();
    option.set(changed, value);
    change_settings(changed);
    if (is_difficulty && is_in_mission()) {
        play_->stage.session.set_difficulty(changed.difficulty);
    }
}

void Game::rebind(Input input) {
    Settings changed = settings();
    const Input replaced = changed.bindings.of(rebinding_.action)[rebinding_.slot];
    rebinding_remark_.clear();
    if (const auto other = changed.bindings.swap_in(rebinding_.action, rebinding_.slot, input)) {
        rebinding_remark_ = fmt::format(
            R"({} was taken from "{}"{})", label_of(input), row_of(*other).label,
            replaced.is_nothing() ? "" : fmt::format(", which now has {}", label_of(replaced)));
    }
    change_settings(changed);
    close();
}

void Game::reset_bindings(bool is_confirmed) {
    if (!is_confirmed) {
        ask({"Reset the controls?",
             "Every key and button goes back to what it did at first.",
             {back_button(), {"Reset them", MenuCommand::reset_bindings, confirmed}}});
        return;
    }
    Settings changed = settings();
    changed.bindings = {};
    change_settings(changed);
    rebinding_remark_.clear();
    close();
}

}  // namespace nightjar
