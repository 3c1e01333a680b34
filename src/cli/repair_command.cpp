#include <iostream>

#include "cli/commands.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/scenarios/scenario_editing.hpp"
#include "replay/testing/scheduler.hpp"
#include "solver/repair/repair.hpp"

namespace nightjar::cli {

int repair_command(const formats::AssetDatabase& library, const RepairOptions& options) {
    files::Diagnostics diagnostics;
    const auto document = json::load_json(options.scenario, diagnostics);
    std::optional<formats::Scenario> broken =
        document ? read_scenario(*document, library) : std::nullopt;
    if (broken) {
        files::check_writable(options.out);
        replay::schedule_orders(*broken, diagnostics);
    }
    if (print_diagnostics(diagnostics) != exit_success || !broken) {
        return exit_bad_input;
    }
    const solver::RepairResult result = solver::repair(
        *broken, options.needs_margin, {.seconds = options.budget_seconds}, progress_printer());
    std::ostream& status = status_stream({options.out});
    for (const std::string& line : result.report) {
        status << files::safe_to_print(line) << '\n';
    }
    if (!result.scenario) {
        return exit_expectation_failed;
    }
    files::write_file(options.out, moved_text(retimed_text(*document, *broken, *result.scenario),
                                              *broken, options.out));
    status << "Wrote " << files::safe_to_print(files::to_utf8(options.out)) << '\n';
    return exit_success;
}

}  // namespace nightjar::cli
