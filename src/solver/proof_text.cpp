#include "solver/proof_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/story/triggers.hpp"
#include "solver/search/goals.hpp"

namespace nightjar::solver {
namespace {

std::string sighting_text(const VerificationRun& run) {
    return fmt::format("{} sees {} at {}, {:.1f} s in", run.enemy, run.operative,
                       place_text(run.at), to_seconds(run.tick));
}

void add_task_lines(const level::Level& level, std::span<const formats::TimedOrder> orders,
                    std::vector<std::string>& lines) {
    for (const auto& [tick, order] : orders) {
        if (is_more_than_a_move(level, order)) {
            const std::string aim = order.point == Vec2{} ? "" : " at " + place_text(order.point);
            lines.push_back(
                fmt::format("{:7.1f} s  {}: {}{}", to_seconds(tick), level.operatives[order.who].id,
                            name_of(order.kind),
                            order.target.is_nothing() ? aim : " " + id_of(level, order.target)));
        }
    }
}

std::vector<std::string> proof_lines(const level::Level& level, const Problem& problem,
                                     const Proof& proof) {
    const std::optional<VerificationRun>& failure = proof.margin.failure;
    const std::size_t orders = problem.opening.orders.size() + proof.orders.size();
    std::vector<std::string> lines{
        fmt::format("Proof found: won unseen in {:.1f} s, with {} order{}.",
                    to_seconds(proof.winning_tick), orders, orders == 1 ? "" : "s"),
        fmt::format("Tightest margin: {:.1f} s{}", to_seconds(proof.margin.ticks),
                    failure ? ". " + verification_text(*failure) : " or more.")};
    add_task_lines(level, proof.orders, lines);
    return lines;
}

template <class Item>
std::string ids_text(const std::vector<Item>& items, std::span<const int> indices) {
    std::vector<std::string> ids;
    for (const int index : indices) {
        ids.push_back(items[index].id);
    }
    return fmt::format("{}", fmt::join(ids, ", "));
}

std::string progress_text(const level::Level& level, const Problem& problem,
                          const Attempt& attempt) {
    std::string text = fmt::format("Furthest: {} of {} objectives", attempt.objectives.size(),
                                   needed_objectives(level).size());
    if (!attempt.objectives.empty()) {
        text += fmt::format(" ({})", ids_text(level.objectives, attempt.objectives));
    }
    if (!problem.steps.empty()) {
        text += fmt::format(", and {} of the plan's {} steps", attempt.steps_done,
                            problem.steps.size());
    }
    return fmt::format("{}, unseen for {:.1f} s.", text, to_seconds(attempt.last_tick));
}

std::string obstruction_text(const level::Level& level, const Attempt& attempt) {
    const std::string opening = "It found no way for " + attempt.goal;
    if (attempt.operative == none) {
        return opening + ": the way seems to be shut.";
    }
    return fmt::format("{}: {} got to {}, {}.", opening, level.operatives[attempt.operative].id,
                       place_text(attempt.stopped_at),
                       attempt.enemies.empty() ? "where no enemy is watching"
                                               : "where the way on is watched by " +
                                                     ids_text(level.enemies, attempt.enemies));
}

}  // namespace

std::string place_text(Vec2 place) {
    return fmt::format("[{:.1f}, {:.1f}]", place.x, place.y);
}

std::string verification_text(const VerificationRun& run) {
    const std::string timing =
        run.shift_ticks == 0 ? "on time"
                             : fmt::format("{:.1f} s {}", to_seconds(std::abs(run.shift_ticks)),
                                           run.shift_ticks < 0 ? "early" : "late");
    return fmt::format("With every order {}, {}.", timing,
                       run.enemy.empty() ? "the mission is not won" : sighting_text(run));
}

std::vector<std::string> verdict_lines(const level::Level& level, const Problem& problem,
                                       const ProofResult& result) {
    if (result.proof) {
        return proof_lines(level, problem, *result.proof);
    }
    if (const std::optional<VerificationRun>& failure = result.failed_opening) {
        return {"No proof found: before the search can begin, " +
                (failure->enemy.empty() ? "the mission is lost, or a restriction is broken"
                                        : sighting_text(*failure)) +
                "."};
    }
    if (needed_objectives(level).empty() && sim::trigger_calls(level, "win").empty()) {
        return {"No proof found: the level has no required objective to win by."};
    }
    std::vector<std::string> lines{
        fmt::format("No proof found{}. The level may still be winnable unseen.",
                    result.is_out_of_budget ? " within the budget" : "")};
    if (!result.attempt) {
        if (!result.is_out_of_budget) {
            lines.emplace_back("It found no way to keep the squad unseen from where they start.");
        }
        return lines;
    }
    lines.push_back(progress_text(level, problem, *result.attempt));
    add_task_lines(level, result.attempt->orders, lines);
    lines.push_back(result.attempt->goal.empty()
                        ? "It has nothing to aim for there: no objective is open, and no area wins."
                        : obstruction_text(level, *result.attempt));
    return lines;
}

}  // namespace nightjar::solver
