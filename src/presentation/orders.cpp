#include "presentation/orders.hpp"

#include <cassert>

#include "sim/abilities/decoy.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::presentation {
namespace {

bool is_carrying(const sim::State& state, int operative) {
    return state.operatives[operative].carrying != none;
}

bool has_placed_decoy(const sim::State& state, int operative) {
    return decoy_of(state, operative) != none;
}

bool is_playing_decoy(const sim::State& state, int operative) {
    return state.gadgets[decoy_of(state, operative)].ticks_left > 0;
}

bool owns_uniform(const sim::State& state, int operative) {
    return state.operatives[operative].supplies.uniforms != 0;
}

bool is_disguised(const sim::State& state, int operative) {
    return state.operatives[operative].disguised;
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
            return {.meaning = "Goes to a place, or as near as they can."};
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
            return {.meaning = "Uses a door, switch, pickup or hideout.",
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
            return {.meaning = "Picks up a body.",
                    .icon = "carry",
                    .label = "Carry",
                    .action = "Pick up the body",
                    .prompt = "Point at a body",
                    .sound = "cloth",
                    .is_on_key = negation_of<is_carrying>};
        case level::OrderKind::drop:
            return {.meaning = "Puts the body down.",
                    .icon = "drop",
                    .label = "Drop",
                    .action = "Put the body down",
                    .sound = "body_drop",
                    .is_on_key = is_carrying};
        case level::OrderKind::decoy:
            return {.meaning = "Puts the decoy down.",
                    .icon = "decoy",
                    .label = "Decoy",
                    .action = "Place the decoy",
                    .sound = "charge_set",
                    .noise_cause = "played the decoy",
                    .is_on_key = negation_of<has_placed_decoy>};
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
            return {.meaning = "Picks the decoy up.",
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
                    .is_on_key = negation_of<owns_uniform>};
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
    }
    return {};
}

level::OrderKind task_of(level::Ability ability, const sim::State& state, int operative) {
    const auto* task =
        std::ranges::find_if(enum_values<level::OrderKind>, [&](level::OrderKind kind) {
            const OrderPresentation::Test is_on_key = presentation_of(kind).is_on_key;
            return is_task(kind) && sim::rules_of(kind).ability == ability &&
                   (is_on_key == nullptr || is_on_key(state, operative));
        });
    assert(task != enum_values<level::OrderKind>.end());
    return *task;
}

GadgetPresentation presentation_of(sim::Gadget::Kind kind) {
    switch (kind) {
        case sim::Gadget::Kind::flying_stone:
            return {.sprite = "items/stone", .is_in_flight = true};
        case sim::Gadget::Kind::flying_grain:
            return {.sprite = "items/grain", .is_in_flight = true};
        case sim::Gadget::Kind::grain:
            return {.sprite = "effects/grain",
                    .height = 0,
                    .scale = 1.3F,
                    .timer_icon = "grain",
                    .timer_tone = Tone::bird};
        case sim::Gadget::Kind::decoy:
            return {.sprite = "items/decoy", .timer_icon = "radio", .timer_tone = Tone::friendly};
        case sim::Gadget::Kind::charge:
            return {.sprite = "items/charge",
                    .timer_icon = "charge",
                    .timer_tone = Tone::danger,
                    .ticking = "tick",
                    .blast_radius = &level::OperativeStats::blast_radius};
    }
    return {};
}

std::string_view describe(level::Refusal refusal) {
    using enum level::Refusal;
    constexpr auto texts = std::to_array<std::pair<level::Refusal, std::string_view>>({
        {tied_up, "still tied up"},
        {plan_is_full, "too much is planned already"},
        {lacks_ability, "not one of their skills"},
        {hands_full, "hands are full"},
        {no_path, "no way there"},
        {out_of_range, "out of range"},
        {no_clear_shot, "no clear shot"},
        {too_near_blast, "no clear shot from outside the blast"},
        {not_on_ground, "no open ground there"},
        {watched, "being watched"},
        {thing_is_gone, "already gone"},
        {enemy_is_dead, "already dead"},
        {enemy_is_indoors, "indoors"},
        {not_an_enemy, "not an enemy"},
        {no_rounds, "no rounds left"},
        {no_rifle_rounds, "no rifle rounds left"},
        {no_grain, "no grain left"},
        {no_charges, "no charges left"},
        {bulletproof, "bullets will not harm it"},
        {knifeproof, "a knife will not harm it"},
        {no_body, "no body there"},
        {body_is_carried, "it is being carried"},
        {not_carrying, "not carrying anything"},
        {has_uniform, "already has a uniform"},
        {body_has_no_uniform, "it has no uniform"},
        {no_uniform, "no uniform yet"},
        {decoy_is_placed, "the decoy is already placed"},
        {decoy_not_placed, "the decoy is not placed"},
        {cannot_take_charge, "a charge cannot be fixed to that"},
        {no_fence, "no fence there"},
        {not_a_captive, "not a captive"},
        {nothing_to_use, "nothing to use"},
        {door_is_powered, "worked by a switch"},
        {door_is_locked, "locked"},
        {door_needs_key, "locked; find the key"},
        {doorway_occupied, "someone is in the doorway"},
        {for_another_operative, "someone else needs that"},
        {not_hurt, "not hurt"},
        {needs_bullet_or_charge, "shoot it or blow it up"},
        {needs_charge, "needs a charge"},
    });
    static_assert(std::ranges::is_permutation(texts, enum_values<level::Refusal>, {},
                                              [](auto row) { return row.first; }),
                  "each Refusal needs one text");
    return std::ranges::find(texts, refusal, [](auto row) { return row.first; })->second;
}

}  // namespace nightjar::presentation
