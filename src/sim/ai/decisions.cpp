#include "core/ticks.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace {

bool sees_operative(const Situation& situation) {
    return !situation.self().senses.seen.empty();
}

bool lost_target(const Situation& situation) {
    return !situation.self().senses.target_in_reach;
}

int ticks_until_elapsed(const Situation& situation) {
    return to_ticks(situation.number(0)) - situation.self().mind.ticks_in_state;
}

bool elapsed(const Situation& situation) {
    return ticks_until_elapsed(situation) <= 0;
}

}  // namespace

std::span<const DecisionRow> decision_table() {
    static const std::vector<DecisionRow> table{
        {"sees_operative", "An operative is in the cone.", {}, sees_operative},
        {"lost_target",
         "The target is dead, hidden, behind a wall or out of range. Being to one side of the cone "
         "does not count.",
         {},
         lost_target},
        {"elapsed",
         "The enemy has been in this state for this long.",
         {{"seconds"}},
         elapsed,
         ticks_until_elapsed},
    };
    return table;
}

}  // namespace nightjar
