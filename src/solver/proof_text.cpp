#include "solver/proof_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/story/triggers.hpp"

namespace nightjar::solver {
namespace {

std::string place_text(Vec2 place) {
    return fmt::format("[{:.1f}, {:.1f}]", place.x, place.y);
}

std::vector<std::string> proof_lines(const Proof& proof) {
    const std::optional<VerificationRun>& failure = proof.margin.failure;
    return {fmt::format("Proof found: won unseen in {:.1f} s, with {} order{}.",
                        to_seconds(proof.winning_tick), proof.orders.size(),
                        proof.orders.size() == 1 ? "" : "s"),
            fmt::format("Tightest margin: {:.1f} s{}", to_seconds(proof.margin.ticks),
                        failure ? ". " + verification_text(*failure) : " or more.")};
}

std::string progress_text(const level::Level& level, const SearchProgress& furthest, int needed) {
    const std::string count =
        fmt::format("Furthest: {} of {} objectives", furthest.objectives.size(), needed);
    if (furthest.objectives.empty()) {
        return count + ".";
    }
    std::vector<std::string> ids;
    ids.reserve(furthest.objectives.size());
    for (const int objective : furthest.objectives) {
        ids.push_back(level.objectives[objective].id);
    }
    return fmt::format("{} ({}), {:.1f} s in.", count, fmt::join(ids, ", "),
                       to_seconds(furthest.tick));
}

}  // namespace

std::string verification_text(const VerificationRun& run) {
    const std::string timing =
        run.shift_ticks == 0 ? "on time"
                             : fmt::format("{:.1f} s {}", to_seconds(std::abs(run.shift_ticks)),
                                           run.shift_ticks < 0 ? "early" : "late");
    if (run.enemy.empty()) {
        return fmt::format("With every order {}, the mission is not won.", timing);
    }
    return fmt::format("With every order {}, {} sees {} at {}, {:.1f} s in.", timing, run.enemy,
                       run.operative, place_text(run.at), to_seconds(run.tick));
}

std::string failure_text(const level::Level& level, const Subgoal& subgoal,
                         const PlanResult& result) {
    const std::string opening = "It found no way for " + describe(level, subgoal);
    if (result.stuck == none) {
        return opening + ": none of its plans worked out.";
    }
    const std::string& who = level.operatives[result.stuck].id;
    const auto& [at, metres_short] = result.closest;
    if (metres_short == no_path) {
        const bool has_climbs = std::ranges::any_of(
            level.terrain.links,
            [](const level::Link& link) { return link.type != level::LinkType::stairs; });
        const auto moves = [](const level::ThingSetup& one) {
            return one.hull() && !one.is_portable();
        };
        const bool has_other_ways =
            squad_has(level, level::Ability::dive) || std::ranges::any_of(level.things, moves);
        return fmt::format(
            "{}: the way from {} seems to be shut.{}{}", opening, place_text(at),
            has_climbs ? " It takes stairs, but no ladder, ivy, drop or window." : "",
            has_other_ways ? " It does not swim, row, drive or push." : "");
    }
    if (metres_short == 0) {
        return fmt::format("{}: {} could not stay hidden near {}.", opening, who, place_text(at));
    }
    return fmt::format("{}: {} got to {}, {:.1f} m short.", opening, who, place_text(at),
                       metres_short);
}

std::vector<std::string> verdict_lines(const level::Level& level, const ProofResult& result) {
    if (result.proof) {
        return proof_lines(*result.proof);
    }
    const std::vector<int> needed = needed_objectives(level);
    if (needed.empty() && !sim::trigger_calls(level, "win").empty()) {
        return {
            "No proof found: only a trigger wins this level, and the prover plans only for "
            "objectives. The level may still be winnable unseen."};
    }
    if (needed.empty()) {
        return {"No proof found: the level has no required objective to win by."};
    }
    std::vector<std::string> lines{
        fmt::format("No proof found{}. The level may still be winnable unseen.",
                    result.is_out_of_budget ? " within the budget" : ""),
        progress_text(level, result.furthest, count_of(needed))};
    if (!result.furthest.failure_reason.empty()) {
        lines.push_back(result.furthest.failure_reason);
    }
    const auto has_action = [&](std::string_view action) {
        return !sim::trigger_calls(level, action).empty();
    };
    if (std::ranges::any_of(std::array{"set", "unlock", "spawn", "set_route", "win", "lose"},
                            has_action)) {
        lines.emplace_back(
            "Triggers run in every plan, but the prover does not try to set one off or to avoid "
            "one.");
    }
    for (const int index : needed) {
        const level::Objective& objective = level.objectives[index];
        if (needs_force(objective)) {
            lines.push_back(fmt::format(
                R"(The objective "{}" needs {}, which the prover does not try.)", objective.id,
                objective.kind == level::ObjectiveKind::destroy ? "a blast or gunfire" : "a kill"));
        }
    }
    return lines;
}

}  // namespace nightjar::solver
