#include "level/ability_stats.hpp"

namespace nightjar {
namespace {

using StatList = std::vector<float OperativeStats::*>;

/// Supplies are among them, since the ability is no use without.
StatList stats_for(Ability ability) {
    using Stats = OperativeStats;
    switch (ability) {
        case Ability::knife:
            return {&Stats::knife_damage, &Stats::knife_noise, &Stats::knife_cooldown};
        case Ability::carry:
            return {&Stats::carry_speed};
        case Ability::decoy:
            return {&Stats::decoy_noise, &Stats::decoy_time};
        case Ability::stone:
            return {&Stats::stone_range, &Stats::stone_noise, &Stats::stone_cooldown};
        case Ability::grain:
            return {&Stats::grain, &Stats::grain_range, &Stats::grain_reach, &Stats::grain_time};
        case Ability::cut:
            return {&Stats::cutting_noise};
        case Ability::charge:
            return {&Stats::charges, &Stats::fuse_time, &Stats::blast_radius};
        case Ability::rifle:
            return {&Stats::rifle_rounds, &Stats::rifle_damage, &Stats::rifle_range,
                    &Stats::rifle_noise, &Stats::rifle_cooldown};
        case Ability::disguise:
            break;
    }
    return {};
}

void borrow_if_blank(OperativeStats& stats, const OperativeStats& lender, const StatList& list) {
    constexpr OperativeStats blank;
    if (std::ranges::all_of(list, [&](auto stat) { return stats.*stat == blank.*stat; })) {
        for (const auto stat : list) {
            stats.*stat = lender.*stat;
        }
    }
}

}  // namespace

void borrow_missing_stats(OperativeType& borrower, const OperativeType& lender) {
    for (const Ability ability : borrower.abilities) {
        if (lender.has(ability)) {
            borrow_if_blank(borrower.stats, lender.stats, stats_for(ability));
        }
    }
    // Anyone can pick up rounds, though not everyone starts with any.
    using Stats = OperativeStats;
    borrow_if_blank(borrower.stats, lender.stats,
                    {&Stats::pistol_damage, &Stats::pistol_range, &Stats::pistol_noise,
                     &Stats::pistol_cooldown});
}

}  // namespace nightjar
