#include "ui/input/bindings.hpp"

#include <algorithm>

namespace nightjar::ui {
namespace {

constexpr auto on_key = Input::key;
constexpr auto pad = Input::button;
constexpr auto axis = Input::axis;
constexpr Input unbound;

// clang-format off
constexpr auto action_rows = std::to_array<BindableAction>({
    {Action::point, "point", "Walk, use or select at the mouse",
     {Input::mouse(SDL_BUTTON_LEFT)}, "Orders"},
    {Action::confirm, "confirm", "The same at the crosshair",
     {on_key(SDL_SCANCODE_RETURN), on_key(SDL_SCANCODE_KP_ENTER), pad(SDL_CONTROLLER_BUTTON_A)}},
    {Action::study, "study", "Study an enemy or spot; cancel",
     {Input::mouse(SDL_BUTTON_RIGHT), on_key(SDL_SCANCODE_X), pad(SDL_CONTROLLER_BUTTON_B)}},
    {Action::steer_up, "steer_up", "Steer north",
     {on_key(SDL_SCANCODE_W), unbound, axis(SDL_CONTROLLER_AXIS_LEFTY, -1)}},
    {Action::steer_left, "steer_left", "Steer west",
     {on_key(SDL_SCANCODE_A), unbound, axis(SDL_CONTROLLER_AXIS_LEFTX, -1)}},
    {Action::steer_down, "steer_down", "Steer south",
     {on_key(SDL_SCANCODE_S), unbound, axis(SDL_CONTROLLER_AXIS_LEFTY, 1)}},
    {Action::steer_right, "steer_right", "Steer east",
     {on_key(SDL_SCANCODE_D), unbound, axis(SDL_CONTROLLER_AXIS_LEFTX, 1)}},
    {Action::run, "run", "Run (held)",
     {on_key(SDL_SCANCODE_LSHIFT), on_key(SDL_SCANCODE_RSHIFT), axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1)}},
    {Action::crawl, "crawl", "Crawl, stand or get out",
     {on_key(SDL_SCANCODE_C), unbound, pad(SDL_CONTROLLER_BUTTON_X)}},
    {Action::ability_1, "ability_1", "First ability",
     {on_key(SDL_SCANCODE_Q), unbound, pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)}},
    {Action::ability_2, "ability_2", "Second ability",
     {on_key(SDL_SCANCODE_E), unbound, pad(SDL_CONTROLLER_BUTTON_DPAD_UP)}},
    {Action::ability_3, "ability_3", "Third ability",
     {on_key(SDL_SCANCODE_F), unbound, pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)}},
    {Action::ability_4, "ability_4", "Fourth ability", {on_key(SDL_SCANCODE_T)}},
    {Action::ability_5, "ability_5", "Fifth ability", {on_key(SDL_SCANCODE_N)}},
    {Action::pistol, "pistol", "Pistol",
     {on_key(SDL_SCANCODE_G), unbound, pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)}},
    {Action::knock_out, "knock_out", "Knock out", {on_key(SDL_SCANCODE_H)}},
    {Action::drag, "drag", "Drag or drop", {on_key(SDL_SCANCODE_B)}},
    {Action::aim_up, "aim_up", "Crosshair up",
     {on_key(SDL_SCANCODE_I), unbound, axis(SDL_CONTROLLER_AXIS_RIGHTY, -1)}, "Pointing without a mouse"},
    {Action::aim_left, "aim_left", "Crosshair left",
     {on_key(SDL_SCANCODE_J), unbound, axis(SDL_CONTROLLER_AXIS_RIGHTX, -1)}},
    {Action::aim_down, "aim_down", "Crosshair down",
     {on_key(SDL_SCANCODE_K), unbound, axis(SDL_CONTROLLER_AXIS_RIGHTY, 1)}},
    {Action::aim_right, "aim_right", "Crosshair right",
     {on_key(SDL_SCANCODE_L), unbound, axis(SDL_CONTROLLER_AXIS_RIGHTX, 1)}},
    {Action::next_operative, "next_operative", "Next operative",
     {on_key(SDL_SCANCODE_V), unbound, pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}, "Squad"},
    {Action::operative_1, "operative_1", "Operative 1", {on_key(SDL_SCANCODE_1)}},
    {Action::operative_2, "operative_2", "Operative 2", {on_key(SDL_SCANCODE_2)}},
    {Action::operative_3, "operative_3", "Operative 3", {on_key(SDL_SCANCODE_3)}},
    {Action::operative_4, "operative_4", "Operative 4", {on_key(SDL_SCANCODE_4)}},
    {Action::operative_5, "operative_5", "Operative 5", {on_key(SDL_SCANCODE_5)}},
    {Action::operative_6, "operative_6", "Operative 6", {on_key(SDL_SCANCODE_6)}},
    {Action::whole_squad, "whole_squad", "Whole squad",
     {on_key(SDL_SCANCODE_0), on_key(SDL_SCANCODE_GRAVE), pad(SDL_CONTROLLER_BUTTON_LEFTSTICK)}},
    {Action::add_to_group, "add_to_group", "Add to the group (held)",
     {on_key(SDL_SCANCODE_LCTRL), on_key(SDL_SCANCODE_RCTRL)}},
    {Action::pan_up, "pan_up", "Pan up", {on_key(SDL_SCANCODE_UP)}, "Camera"},
    {Action::pan_left, "pan_left", "Pan left", {on_key(SDL_SCANCODE_LEFT)}},
    {Action::pan_down, "pan_down", "Pan down", {on_key(SDL_SCANCODE_DOWN)}},
    {Action::pan_right, "pan_right", "Pan right", {on_key(SDL_SCANCODE_RIGHT)}},
    {Action::drag_map, "drag_map", "Drag the map (held)", {Input::mouse(SDL_BUTTON_MIDDLE)}},
    {Action::zoom_in, "zoom_in", "Zoom in", {on_key(SDL_SCANCODE_EQUALS), on_key(SDL_SCANCODE_KP_PLUS)}},
    {Action::zoom_out, "zoom_out", "Zoom out",
     {on_key(SDL_SCANCODE_MINUS), on_key(SDL_SCANCODE_KP_MINUS)}},
    {Action::zoom_step, "zoom_step", "Next of three zooms",
     {on_key(SDL_SCANCODE_Z), unbound, pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK)}},
    {Action::highlight, "highlight", "Highlight what can be used",
     {on_key(SDL_SCANCODE_U)}, "The HUD", Action::zoom_step},
    {Action::pin_view, "pin_view", "Watch someone in a second view",
     {on_key(SDL_SCANCODE_P)}, "", Action::study},
    {Action::fold_objectives, "fold_objectives", "Fold the objectives",
     {on_key(SDL_SCANCODE_O)}, "", Action::whole_squad},
    {Action::tip, "tip", "Ask for a tip", {on_key(SDL_SCANCODE_F4)}, "", Action::quicksave},
    {Action::next_move, "next_move", "Show the next move", {on_key(SDL_SCANCODE_F7)}, "", Action::pause},
    {Action::skip, "skip", "Skip a message", {on_key(SDL_SCANCODE_M)}, "", Action::next_operative},
    {Action::pause, "pause", "Pause and plan",
     {on_key(SDL_SCANCODE_SPACE), unbound, pad(SDL_CONTROLLER_BUTTON_Y)}, "Game"},
    {Action::fast_forward, "fast_forward", "Fast-forward (held)",
     {on_key(SDL_SCANCODE_TAB), unbound, pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)}},
    {Action::rewind, "rewind", "Undo a step, or rewind (held)",
     {on_key(SDL_SCANCODE_R), unbound, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1)}},
    {Action::explain, "explain", "Why was I seen?", {on_key(SDL_SCANCODE_Y)}},
    {Action::export_test, "export_test", "Export the attempt as a test", {on_key(SDL_SCANCODE_F6)}},
    {Action::quicksave, "quicksave", "Quicksave",
     {on_key(SDL_SCANCODE_F5), unbound, pad(SDL_CONTROLLER_BUTTON_BACK)}},
    {Action::quickload, "quickload", "Quickload", {on_key(SDL_SCANCODE_F9)}},
    {Action::retry, "retry", "Retry from the checkpoint", {on_key(SDL_SCANCODE_BACKSPACE)}},
    {Action::menu, "menu", "Menu",
     {on_key(SDL_SCANCODE_ESCAPE), unbound, pad(SDL_CONTROLLER_BUTTON_START)}},
    {Action::help, "help", "Help", {on_key(SDL_SCANCODE_F1)}},
    {Action::edit, "edit", "Level editor", {on_key(SDL_SCANCODE_F2)}},
    {Action::overlay, "overlay", "Show what enemies think", {on_key(SDL_SCANCODE_F3)}},
    {Action::fullscreen, "fullscreen", "Fullscreen", {on_key(SDL_SCANCODE_F11)}},
});
// clang-format on

}  // namespace

std::span<const BindableAction> bindable_actions() {
    return action_rows;
}

const BindableAction& row_of(Action action) {
    return action_rows.at(std::ranges::find(action_rows, action, &BindableAction::action) -
                          action_rows.begin());
}

Bindings::Bindings() {
    for (const BindableAction& row : bindable_actions()) {
        slots_[row.action] = row.defaults;
    }
}

std::optional<Action> Bindings::action_of(Input input) const {
    for (const BindableAction& row : bindable_actions()) {
        if (!input.is_nothing() && std::ranges::count(of(row.action), input) > 0) {
            return row.action;
        }
    }
    return std::nullopt;
}

std::optional<Action> Bindings::shifted_action_of(Input input) const {
    for (const BindableAction& row : bindable_actions()) {
        if (row.shift_of && of(row.action)[gamepad_slot].is_nothing() &&
            of(*row.shift_of)[gamepad_slot] == input) {
            return row.action;
        }
    }
    return action_of(input);
}

Input* Bindings::slot_holding(Input input) {
    const std::optional<Action> owner = action_of(input);
    return owner ? std::ranges::find(slots_.at(*owner), input) : nullptr;
}

void Bindings::bind(Action action, int slot, Input input) {
    if (Input* old_place = slot_holding(input)) {
        *old_place = {};
    }
    slots_.at(action)[slot] = input;
}

std::optional<Action> Bindings::swap_in(Action action, int slot, Input input) {
    const std::optional<Action> owner = action_of(input);
    Input& place = slots_.at(action)[slot];
    if (Input* old_place = slot_holding(input)) {
        *old_place = place;
    }
    place = input;
    return owner == action ? std::nullopt : owner;
}

}  // namespace nightjar::ui
