#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "editor/preview/heat_map.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "platform/offscreen.hpp"
#include "platform/paths.hpp"
#include "solver/problem_file.hpp"
#include "solver/proof_scenario.hpp"
#include "solver/proof_text.hpp"
#include "solver/prover.hpp"

namespace nightjar::cli {
namespace {

constexpr int heat_map_width = 1600;
constexpr int heat_map_height = 1000;
constexpr double usual_seconds_for_a_proof = 60;

/// An attempt never takes the proof's name, so that a failure cannot overwrite an earlier proof.
OptionalPath attempt_file_of(const ProveOptions& options) {
    if (options.attempt || !options.out || files::is_standard_output(*options.out) ||
        std::filesystem::is_other(*options.out)) {
        return options.attempt;
    }
    return std::filesystem::path(*options.out).replace_extension(".attempt.json");
}

/// Throws before the search, so that a slip in a name does not waste it.
void check_destinations(const ProveOptions& options) {
    for (const OptionalPath& scenario : {options.out, options.attempt}) {
        if (!scenario) {
            continue;
        }
        files::check_writable(*scenario);
        if (options.heat_map &&
            files::full_name_of(*scenario) == files::full_name_of(*options.heat_map)) {
            throw files::WriteError(*options.heat_map, "that is the scenario");
        }
    }
    if (options.heat_map) {
        check_not_json(*options.heat_map, "a picture");
        files::check_writable(*options.heat_map);
    }
}

void write_heat_map(const sim::Mission& mission, const std::filesystem::path& file) {
    auto exposure = std::async(std::launch::async,
                               [twin = mission.twin()] { return solver::measure_exposure(*twin); });
    const platform::Offscreen offscreen(heat_map_width, heat_map_height);
    render::RenderContext gfx(offscreen.renderer(), platform::assets_folder());
    editor::draw_heat_map(gfx, mission, [&] { return exposure.get(); });
    files::write_file(file, platform::to_png(offscreen.picture().get()));
}

}  // namespace

int prove_command(const formats::AssetDatabase& library, const ProveOptions& options) {
    files::Diagnostics diagnostics;
    std::optional<solver::ProblemFile> file =
        solver::load_problem(options.file, library, diagnostics);
    if (file) {
        solver::restrict(*file, options.avoid, options.without, diagnostics);
    }
    if (print_diagnostics(diagnostics) != exit_success || !file) {
        return exit_bad_input;
    }
    check_destinations(options);
    const sim::Mission mission(std::move(file->level));
    const auto show_progress = progress_printer();
    if (options.heat_map) {
        write_heat_map(mission, *options.heat_map);
        show_progress("wrote the heat map");
    }
    solver::SearchBudget budget{options.budget_seconds, options.work};
    if (!budget.seconds && !budget.work) {
        budget.seconds = usual_seconds_for_a_proof;
    }
    const solver::ProofResult result = solver::prove(mission, file->problem, budget, show_progress);
    if (!result.is_out_of_budget) {
        show_progress(fmt::format("the search took --work {}", result.work));
    }
    const std::vector<std::string> verdict = verdict_lines(mission.level, file->problem, result);
    std::ostream& status = status_stream({options.out, options.attempt, options.heat_map});
    status << files::safe_to_print(fmt::format("{}\n", fmt::join(verdict, "\n"))) << std::flush;

    const OptionalPath out = result.proof ? options.out : attempt_file_of(options);
    if (out && (result.proof || result.attempt)) {
        const std::string note =
            fmt::format("{} {}", verdict.front(), result.proof ? verdict[1] : verdict.back());
        files::write_file(*out, scenario_text(scenario_of(mission.level, file->problem, result),
                                              file->level_file.empty()
                                                  ? file->level_file
                                                  : formats::path_from(*out, file->level_file),
                                              note));
        if (!result.proof) {
            status << "Wrote the best attempt to " << files::safe_to_print(files::to_utf8(*out))
                   << '\n';
        }
    }
    return result.proof ? exit_success : exit_expectation_failed;
}

}  // namespace nightjar::cli
