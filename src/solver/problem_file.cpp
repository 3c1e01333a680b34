#include "solver/problem_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/saves/save_format.hpp"
#include "formats/scenarios/scenario.hpp"
#include "json/document.hpp"
#include "json/text.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

ProblemFile problem_of(std::string name, formats::SavedGame game) {
    Problem problem{.opening = {game.state.difficulty}};
    for (const sim::Order& order : game.pending) {
        problem.opening.orders.push_back({game.state.tick, order});
    }
    problem.start = std::move(game.state);
    return {std::move(name), std::move(game.level), {}, std::move(problem)};
}

ProblemFile problem_of(formats::Scenario scenario, files::Diagnostics& diagnostics) {
    Problem problem{std::move(scenario.start), scenario};
    for (const formats::WrittenOrder& written : scenario.written_orders) {
        const level::OrderKind kind = written.order.kind;
        const bool is_a_step = written.cue != formats::Cue::time;
        if (kind == level::OrderKind::place || (is_a_step && kind == level::OrderKind::steer)) {
            diagnostics.add(
                {.severity = files::Severity::error,
                 .file = scenario.file,
                 .line = written.line,
                 .column = 1,
                 .message = kind == level::OrderKind::place
                                ? R"(a proof cannot use "place", which no player can do)"
                                : R"(a step cannot be "steer"; use "move")"});
        } else if (is_a_step && !sim::is_posture(kind)) {
            // The prover chooses the stance and the pace.
            problem.steps.push_back(
                {written.order.who, kind, written.order.point, false, written.order.target});
        }
    }
    return {scenario.file, std::move(scenario.level), scenario.level_file, std::move(problem)};
}

}  // namespace

std::optional<ProblemFile> load_problem(const std::filesystem::path& path,
                                        const formats::AssetDatabase& library,
                                        files::Diagnostics& diagnostics) {
    files::Diagnostics found;
    const formats::OpenedFile file = open_file(path, library, found);
    const formats::FileKind kind =
        file.document ? formats::kind_of(json::Value(*file.document)) : formats::FileKind::level;
    const std::string name = files::to_utf8(path);
    if (kind == formats::FileKind::save) {
        std::optional<formats::SavedGame> game = load_save(path, library, diagnostics);
        return game ? std::optional(problem_of(name, std::move(*game))) : std::nullopt;
    }
    if (kind == formats::FileKind::scenario) {
        std::optional<formats::Scenario> scenario = load_scenario(path, library, diagnostics);
        return scenario ? std::optional(problem_of(std::move(*scenario), diagnostics))
                        : std::nullopt;
    }
    std::optional<ProblemFile> problem;
    if (file.document) {
        problem = {name, read_level(json::Value(*file.document), *file.library), path, {}};
    }
    diagnostics.add_all(found);
    return found.error_count() == 0 ? problem : std::nullopt;
}

std::vector<std::string> avoidable_words() {
    std::vector<std::string> words{"kills", "pistol"};
    for (const level::OrderKind kind : enum_values<level::OrderKind>) {
        if (is_task(kind)) {
            words.emplace_back(name_of(kind));
        }
    }
    return words;
}

void restrict(ProblemFile& file, std::span<const std::string> avoided,
              std::span<const std::string> passengers, files::Diagnostics& diagnostics) {
    const auto report = [&](std::string message) {
        diagnostics.add(
            {.severity = files::Severity::error, .file = file.name, .message = std::move(message)});
    };
    Restrictions& restrictions = file.problem.restrictions;
    for (const std::string& word : avoided) {
        restrictions.no_kills = restrictions.no_kills || word == "kills";
        for (const level::OrderKind kind : enum_values<level::OrderKind>) {
            if (word == name_of(kind) || (word == "pistol" && kind == level::OrderKind::shoot)) {
                restrictions.tasks.push_back(kind);
            }
        }
    }
    const std::vector<level::OperativeSetup>& squad = file.level.operatives;
    for (const std::string& id : passengers) {
        if (const int who = index_of_id(squad, id); who != none) {
            restrictions.passengers.push_back(who);
            continue;
        }
        std::vector<std::string> ids;
        std::ranges::transform(squad, std::back_inserter(ids), &level::OperativeSetup::id);
        report(fmt::format(R"(there is no operative "{}" to do without; the level has {})",
                           json::excerpt(id), fmt::join(ids, ", ")));
    }
    std::vector<sim::Order> own = file.problem.steps;
    std::ranges::transform(file.problem.opening.orders, std::back_inserter(own),
                           &formats::TimedOrder::order);
    if (const auto broken = std::ranges::find_if_not(
            own, [&](const sim::Order& order) { return restrictions.allow(order); });
        broken != own.end()) {
        report(fmt::format(R"(its order for {} to "{}" is one that the proof must do without)",
                           squad[broken->who].id, name_of(broken->kind)));
    }
}

}  // namespace nightjar::solver
