#include "ui/input/prompts.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace nightjar::ui {
namespace {

/// The word for a name between braces, or nothing if it is not one of ours.
std::optional<std::string> word_for(const Prompts& prompts, std::string_view name) {
    const bool clicks = !prompts.is_for_gamepad && prompts.of(Action::point) == "Click";
    if (name == "point") {
        const bool has_own_key = !prompts.of(Action::point).empty();
        const std::string label = prompts.of(has_own_key ? Action::point : Action::confirm);
        return clicks ? "click" : fmt::format("press {} on", label);
    }
    if (name == "hurry") {
        return clicks ? "double-click" : "hold " + prompts.of(Action::run);
    }
    if (name == "steer") {
        return prompts.of_group(steer_actions);
    }
    if (name == "look") {
        return prompts.of_group(prompts.is_for_gamepad ? aim_actions : pan_actions);
    }
    const auto row = std::ranges::find(bindable_actions(), name, &BindableAction::name);
    if (row == bindable_actions().end()) {
        return std::nullopt;
    }
    std::string word = prompts.of_tool(row->action);
    if (word.empty() && name.starts_with("operative_")) {
        word = prompts.of(Action::next_operative);
    }
    if (word.empty() && row->action == Action::explain) {
        word = "The menu";
    }
    if (word.empty()) {
        word = Prompts{prompts.bindings, !prompts.is_for_gamepad}.of(row->action);
    }
    return word.empty() ? "(unbound)" : word;
}

}  // namespace

std::string Prompts::of(Action action) const {
    const Slots& slots = bindings.of(action);
    if (is_for_gamepad) {
        const std::optional<Action> partner = row_of(action).shift_of;
        const bool is_shifted = partner && slots[gamepad_slot].is_nothing() &&
                                !of(*partner).empty() && !of(Action::run).empty();
        return is_shifted ? of(Action::run) + "+" + of(*partner) : label_of(slots[gamepad_slot]);
    }
    const bool is_out_of_reach =
        slots[0].is_nothing() || (!has_mouse && slots[0].kind == Input::Kind::mouse);
    return label_of(slots[is_out_of_reach ? 1 : 0]);
}

std::string Prompts::of_tool(Action action) const {
    const bool is_tool = action == Action::knock_out || action == Action::drag ||
                         index_in(ability_actions, action) != none;
    return is_tool && of(action).empty() && !of(Action::pistol).empty()
               ? of(Action::pistol) + ", repeated"
               : of(action);
}

std::string Prompts::of_group(std::span<const Action> actions) const {
    static const std::map<std::string, std::string> short_names{
        {"Up, Left, Down, Right", "Arrows"},
        {"L stick up, L stick left, L stick down, L stick right", "Left stick"},
        {"R stick up, R stick left, R stick down, R stick right", "Right stick"},
        {"Pad left, Pad up, Pad right", "Pad left, up, right"},
    };
    std::string listed;
    std::string spaced;
    bool are_all_letters = true;
    for (const Action action : actions) {
        if (const std::string label = of(action); !label.empty()) {
            listed += (listed.empty() ? "" : ", ") + label;
            spaced += (spaced.empty() ? "" : " ") + label;
            are_all_letters = are_all_letters && label.size() <= 2;
        }
    }
    if (const auto found = short_names.find(listed); found != short_names.end()) {
        return found->second;
    }
    return are_all_letters ? spaced : listed;
}

KeyLabels Prompts::all() const {
    KeyLabels keys;
    for (const BindableAction& row : bindable_actions()) {
        keys.labels[row.action] = of(row.action);
    }
    return keys;
}

std::string Prompts::fill_in(std::string text) const {
    constexpr std::size_t longest_name = 20;
    for (std::size_t open = text.find('{'); open != std::string::npos;
         open = text.find('{', open + 1)) {
        const std::string_view after = std::string_view(text).substr(open + 1, longest_name);
        const std::size_t length = after.find('}');
        if (length == std::string::npos) {
            continue;
        }
        if (const std::optional<std::string> word = word_for(*this, after.substr(0, length))) {
            text.replace(open, length + 2, *word);
        }
    }
    return text;
}

}  // namespace nightjar::ui
