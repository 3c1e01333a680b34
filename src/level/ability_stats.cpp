#include "level/ability_stats.hpp"

namespace nightjar::level {
namespace {

using StatList = std::vector<float OperativeStats::*>;

StatList stats_for(Ability ability) {
    StatList list;
    for (const OperativeStatRow& row : operative_stat_table()) {
        if (row.ability == ability) {
            list.push_back(row.member);
        }
    }
    return list;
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

}  // namespace nightjar::level
