#include "presentation/orders.hpp"

namespace nightjar::presentation {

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
        {enemy_is_down, "already down"},
        {enemy_is_ready, "not from the front while he attacks"},
        {not_from_behind, "only from behind"},
        {too_hard_to_stun, "a blow will not harm it"},
        {not_unconscious, "only someone knocked out can be tied"},
        {not_in_uniform, "only in uniform"},
        {not_fooled, "would not be fooled"},
        {enemy_is_roused, "in no mood to talk"},
        {no_traps, "no traps left"},
        {decoy_is_taken, "a guard has taken the decoy"},
    });
    static_assert(std::ranges::is_permutation(texts, enum_values<level::Refusal>, {},
                                              [](auto row) { return row.first; }),
                  "each Refusal needs one text");
    return std::ranges::find(texts, refusal, [](auto row) { return row.first; })->second;
}

}  // namespace nightjar::presentation
