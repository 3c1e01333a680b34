#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "editor/preview/heat_map.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "platform/offscreen.hpp"
#include "platform/paths.hpp"
#include "solver/proof_text.hpp"

namespace nightjar::cli {
namespace {

constexpr int heat_map_width = 1600;
constexpr int heat_map_height = 1000;

/// Throws before the search, so that a slip in a name does not waste it.
void check_destinations(const ProveOptions& options) {
    if (options.out) {
        files::check_writable(*options.out);
    }
    if (options.heat_map) {
        check_not_json(*options.heat_map, "a picture");
        files::check_writable(*options.heat_map);
    }
    if (options.out && options.heat_map &&
        files::full_name_of(*options.out) == files::full_name_of(*options.heat_map)) {
        throw files::WriteError(*options.heat_map, "that is the scenario");
    }
}

void write_heat_map(const sim::Mission& mission, const std::filesystem::path& file) {
    const platform::Offscreen offscreen(heat_map_width, heat_map_height);
    render::RenderContext gfx(offscreen.renderer(), platform::assets_folder());
    editor::draw_heat_map(gfx, mission, solver::measure_exposure(mission));
    files::write_file(file, platform::to_png(offscreen.picture().get()));
}

void write_proof(const level::Level& level, const solver::Proof& proof, const ProveOptions& options,
                 const std::string& note) {
    const std::filesystem::path level_path = formats::path_from(*options.out, options.level);
    files::write_file(*options.out, scenario_text(scenario_of(level, proof), level_path, note));
}

}  // namespace

int prove_command(const formats::AssetDatabase& library, const ProveOptions& options) {
    files::Diagnostics diagnostics;
    std::optional<level::Level> loaded = load_level(options.level, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    check_destinations(options);
    const sim::Mission mission(std::move(*loaded));
    const auto show_progress = progress_printer();
    const solver::ProofResult result =
        solver::prove(mission, {.seconds = options.budget_seconds}, show_progress);
    const std::vector<std::string> verdict = verdict_lines(mission.level, result);
    status_stream({options.out, options.heat_map})
        << files::safe_to_print(fmt::format("{}\n", fmt::join(verdict, "\n"))) << std::flush;
    if (result.proof && options.out) {
        write_proof(mission.level, *result.proof, options,
                    fmt::format("{}", fmt::join(verdict, " ")));
    }
    if (options.heat_map) {
        show_progress("drawing the heat map");
        write_heat_map(mission, *options.heat_map);
    }
    return result.proof ? exit_success : exit_expectation_failed;
}

}  // namespace nightjar::cli
