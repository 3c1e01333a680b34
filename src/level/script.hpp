#pragma once

// Conditions and actions, the language that brains and triggers share.

#include <optional>
#include <string>
#include <vector>

#include "level/shape.hpp"
#include "level/target.hpp"

namespace nightjar::level {

/// The value of one parameter. Its `sim::Parameter::Kind` says which members are used.
struct Argument {
    float number = 0;
    /// A row of `enemy_stat_table()` whose value replaces `number`, or `none`.
    int stat = none;
    bool flag = false;
    std::string word = {};
    /// Where the word names a countdown, an index into `Brain::countdowns`.
    int countdown = none;

    /// Names of parts of the level. A brain may be read before any level, so they are looked up
    /// later, and `offset` is the byte of its file at which to report one that is wrong.
    std::vector<std::string> names = {};
    std::size_t offset = 0;

    std::vector<Target> targets = {};
    /// Indices into the level's objectives, triggers, circuits or routes.
    std::vector<int> indices = {};
    std::optional<Vec2> point = {};
    std::optional<Shape> area = {};

    /// The only target, or nothing if none was named.
    [[nodiscard]] Target target() const { return targets.empty() ? Target{} : targets.front(); }
};

/// A call of an action or a decision, with its arguments.
struct Call {
    /// A row of `action_table()` or `decision_table()`.
    int row = none;
    /// One argument for each of the row's parameters, in order.
    std::vector<Argument> arguments;
};

struct Condition {
    enum class Kind { decision, all, any, negation };

    Kind kind = Kind::decision;
    Call decision;
    std::vector<Condition> parts;
};

/// Calls `visit(call)` for each decision in a condition, in the order that they are written.
template <class MaybeConstCondition, class Visit>
void for_each_decision(MaybeConstCondition& condition, const Visit& visit) {
    if (condition.kind == Condition::Kind::decision) {
        visit(condition.decision);
    }
    for (auto& part : condition.parts) {
        for_each_decision(part, visit);
    }
}

}  // namespace nightjar::level
