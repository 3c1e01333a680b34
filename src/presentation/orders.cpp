#include "presentation/orders.hpp"

#include "sim/abilities/decoy.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::presentation {
namespace {

bool is_carrying(const sim::State& state, int operative) {
    return state.operatives[operative].has_hands_full();
}

bool has_placed_decoy(const sim::State& state, int operative) {
    return decoy_of(state, operative) != none;
}

bool is_playing_decoy(const sim::State& state, int operative) {
    const int decoy = decoy_of(state, operative);
    return decoy != none && state.gadgets[decoy].ticks_left > 0;
}

bool owns_uniform(const sim::State& state, int operative) {
    return state.operatives[operative].supplies.uniforms != 0;
}

bool is_disguised(const sim::State& state, int operative) {
    return state.operatives[operative].disguised;
}

bool is_chatting(const sim::State& state, int operative) {
    return state.operatives[operative].listener != none;
}

bool is_under_water(const sim::State& state, int operative) {
    return state.operatives[operative].is_under_water();
}

bool never(const sim::State& /*state*/, int /*operative*/) {
    return false;
}

template <OrderPresentation::Test Test>
bool negation_of(const sim::State& state, int operative) {
    return !Test(state, operative);
}

}  // namespace

OrderPresentation presentation_of(level::OrderKind kind) {
    switch (kind) {
        case level::OrderKind::move:
            return {
                .meaning =
                    "Goes to a place, or as near as they can. The first aboard drives or rows."};
        case level::OrderKind::steer:
            return {.meaning = "Keeps going in a direction."};
        case level::OrderKind::crawl:
            return {.meaning = "Lies down."};
        case level::OrderKind::stand:
            return {.meaning = "Stands up."};
        case level::OrderKind::place:
            return {.meaning = "Teleports. It is for tests, and never for a mission's solution."};
        case level::OrderKind::shoot:
            return {.meaning = "Fires the pistol.",
                    .icon = "pistol",
                    .label = "Pistol",
                    .action = "Shoot",
                    .prompt = "Point at an enemy or a barrel",
                    .pose = "aim",
                    .noise_cause = "fired the pistol"};
        case level::OrderKind::use:
            return {
                .meaning =
                    "Uses a door, switch, lamp, pickup, hideout or hazard, or boards a vehicle.",
                .icon = "hand",
                .label = "Use",
                .action = "Use"};
        case level::OrderKind::free:
            return {.meaning = "Unties a captive.",
                    .icon = "rope",
                    .label = "Free",
                    .action = "Untie",
                    .sound = "cloth"};
        case level::OrderKind::knife:
            return {.meaning = "Knifes an enemy.",
                    .icon = "knife",
                    .label = "Knife",
                    .action = "Knife",
                    .prompt = "Point at a guard",
                    .sound = "knife",
                    .pose = "strike",
                    .noise_cause = "used the knife"};
        case level::OrderKind::carry:
            return {.meaning = "Picks up a body or a barrel, or starts to drag it.",
                    .icon = "carry",
                    .label = "Carry",
                    .action = "Pick it up",
                    .prompt = "Point at a body or a barrel",
                    .sound = "cloth",
                    .is_on_key = negation_of<is_carrying>,
                    .next_on_key = level::OrderKind::drop};
        case level::OrderKind::drop:
            return {.meaning = "Puts the body or the barrel down.",
                    .icon = "drop",
                    .label = "Drop",
                    .action = "Put it down",
                    .sound = "body_drop",
                    .is_on_key = is_carrying,
                    .next_on_key = level::OrderKind::carry};
        case level::OrderKind::decoy:
            return {.meaning = "Puts the decoy down.",
                    .icon = "decoy",
                    .label = "Decoy",
                    .action = "Place the decoy",
                    .sound = "charge_set",
                    .noise_cause = "played the decoy",
                    .is_on_key = negation_of<has_placed_decoy>,
                    .next_on_key = level::OrderKind::radio};
        case level::OrderKind::radio:
            return {.meaning = "Plays or stops the decoy.",
                    .icon = "radio",
                    .label = "Play",
                    .action = "Play or stop the decoy",
                    .sound = "click",
                    .is_on_key = has_placed_decoy,
                    .is_lit = is_playing_decoy,
                    .lit_label = "Stop"};
        case level::OrderKind::fetch:
            return {.meaning = "Picks up the harpoon, or else the decoy.",
                    .icon = "decoy",
                    .label = "Fetch",
                    .action = "Pick up the decoy",
                    .sound = "pickup",
                    .is_on_key = never};
        case level::OrderKind::stone:
            return {.meaning = "Throws a stone.",
                    .icon = "stone",
                    .label = "Stone",
                    .action = "Throw a stone",
                    .sound = "throw",
                    .pose = "throw",
                    .noise_cause = "threw a stone"};
        case level::OrderKind::grain:
            return {.meaning = "Throws grain.",
                    .icon = "grain",
                    .label = "Grain",
                    .action = "Scatter grain for birds",
                    .sound = "throw",
                    .pose = "throw",
                    .lure_radius = &level::OperativeStats::grain_reach};
        case level::OrderKind::steal:
            return {.meaning = "Takes the uniform from a body.",
                    .icon = "uniform",
                    .label = "Steal",
                    .action = "Take his uniform",
                    .prompt = "Point at a guard's body",
                    .sound = "cloth",
                    .is_on_key = negation_of<owns_uniform>,
                    .next_on_key = level::OrderKind::disguise};
        case level::OrderKind::disguise:
            return {.meaning = "Puts the uniform on, or takes it off.",
                    .icon = "uniform",
                    .label = "Uniform",
                    .action = "Change clothes",
                    .sound = "cloth",
                    .is_on_key = owns_uniform,
                    .is_lit = is_disguised};
        case level::OrderKind::cut:
            return {.meaning = "Cuts a fence.",
                    .icon = "cutters",
                    .label = "Cut",
                    .action = "Cut the fence",
                    .sound = "cutters",
                    .noise_cause = "cut the fence"};
        case level::OrderKind::charge:
            return {.meaning = "Sets a charge at a place, or on a thing.",
                    .icon = "charge",
                    .label = "Charge",
                    .action = "Set a charge",
                    .sound = "charge_set",
                    .blast_radius = &level::OperativeStats::blast_radius};
        case level::OrderKind::rifle:
            return {.meaning = "Fires the rifle.",
                    .icon = "rifle",
                    .label = "Rifle",
                    .action = "Shoot",
                    .prompt = "Point at an enemy or a barrel",
                    .pose = "rifle",
                    .noise_cause = "fired the rifle"};
        case level::OrderKind::knock_out:
            return {.meaning = "Knocks an enemy out from behind.",
                    .icon = "fist",
                    .label = "Knock out",
                    .action = "Knock out",
                    .prompt = "Point at a guard, to take him from behind",
                    .sound = "knock_out",
                    .pose = "strike",
                    .noise_cause = "knocked someone out"};
        case level::OrderKind::tie:
            return {.meaning = "Ties up an enemy who is knocked out.",
                    .icon = "rope",
                    .label = "Tie",
                    .action = "Tie him up",
                    .sound = "cloth"};
        case level::OrderKind::chat:
            return {.meaning = "Keeps a guard talking, until the next order.",
                    .icon = "chat",
                    .label = "Chat",
                    .action = "Keep him talking",
                    .prompt = "In uniform, point at a guard",
                    .pose = "stand",
                    .is_lit = is_chatting};
        case level::OrderKind::trap:
            return {.meaning = "Sets a trap.",
                    .icon = "trap",
                    .label = "Trap",
                    .action = "Set a trap",
                    .sound = "trap_set"};
        case level::OrderKind::dive:
            return {.meaning = "Goes under, in deep water.",
                    .icon = "dive",
                    .label = "Dive",
                    .action = "Dive",
                    .sound = "dive",
                    .is_on_key = negation_of<is_under_water>,
                    .next_on_key = level::OrderKind::surface};
        case level::OrderKind::surface:
            return {.meaning = "Comes up for air.",
                    .icon = "surface",
                    .label = "Surface",
                    .action = "Come up",
                    .is_on_key = is_under_water,
                    .next_on_key = level::OrderKind::dive,
                    .is_lit = is_under_water};
        case level::OrderKind::harpoon:
            return {.meaning = "Fires the harpoon.",
                    .icon = "harpoon",
                    .label = "Harpoon",
                    .action = "Harpoon",
                    .prompt = "Point at a guard",
                    .pose = "harpoon"};
        case level::OrderKind::leave:
            return {.meaning = "Gets out of a vehicle.",
                    .icon = "leave",
                    .label = "Get out",
                    .action = "Get out",
                    .pose = "stand"};
        case level::OrderKind::push:
            return {
                .meaning =
                    "Pushes a crate in a straight line, or pulls it if there is no room behind.",
                .icon = "push",
                .label = "Push",
                .action = "Push it here",
                .pose = "stand"};
        case level::OrderKind::release:
            return {.meaning = "Lets go a hanging load, a stack of logs or a lorry's brake.",
                    .icon = "release",
                    .label = "Let go",
                    .action = "Let off the brake: it will look like an accident"};
    }
    return {};
}

OrderPresentation presentation_of(level::OrderKind kind, const level::OperativeType& type) {
    OrderPresentation look = presentation_of(kind);
    if (kind == level::OrderKind::carry && type.drags()) {
        look.icon = "drag";
        look.label = "Drag";
        look.action = "Drag it";
    } else if (kind == level::OrderKind::fetch && type.has(level::Ability::harpoon)) {
        look.icon = "harpoon";
        look.action = "Pick it up";
    }
    return look;
}

}  // namespace nightjar::presentation
