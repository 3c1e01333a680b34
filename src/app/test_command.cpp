#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "formats/files.hpp"
#include "timeline/coverage.hpp"
#include "timeline/expectations.hpp"
#include "timeline/playback.hpp"

namespace nightjar {
namespace {

/// Levels and brains often share a folder with their scenarios. A broken file might be a scenario.
bool might_be_scenario(const std::filesystem::path& file) {
    Diagnostics ignored;
    const auto document = load_json(file, ignored);
    return !document || !(Value(*document).peek("size") || Value(*document).peek("states"));
}

Paths scenarios_in(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
        return {path};
    }
    Paths files;
    std::ranges::copy_if(files_under(path, ".json"), std::back_inserter(files), might_be_scenario);
    return files;
}

int test_file(const Library& library, const std::filesystem::path& file, Coverage& coverage) {
    Diagnostics diagnostics;
    const std::optional<Scenario> scenario = load_scenario(file, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        std::cout << "FAIL " << file.string() << "\n  it could not be loaded\n";
        return exit_bad_input;
    }
    const Events events = run_scenario(Mission(scenario->level), *scenario);
    std::string failures;
    for (const Expectation& expectation : scenario->expectations) {
        failures += find_failure(expectation, events).value_or("");
    }
    std::cout << (failures.empty() ? "PASS " : "FAIL ") << file.string()
              << (scenario->expectations.empty() ? " (it expects nothing)\n" : "\n") << failures;
    if (!failures.empty()) {
        return exit_expectation_failed;
    }
    if (!scenario->expectations.empty()) {
        coverage.add_run(scenario->level, events);
    }
    return exit_success;
}

}  // namespace

int test_command(const Library& library, const Paths& paths, bool with_coverage) {
    Coverage coverage(library);
    int status = exit_success;
    int passed = 0;
    int failed = 0;
    for (const std::filesystem::path& path : paths) {
        const Paths files = scenarios_in(path);
        if (files.empty()) {
            std::cerr << path.string() << ": error: there is no scenario in this folder\n";
            status = exit_bad_input;
        }
        for (const std::filesystem::path& file : files) {
            const int result = test_file(library, file, coverage);
            ++(result == exit_success ? passed : failed);
            status = std::max(status, result);
        }
    }
    if (with_coverage) {
        std::cout << coverage.report();
        status = std::max(status, coverage.is_complete() ? exit_success : exit_expectation_failed);
    }
    std::cout << fmt::format("{} passed, {} failed\n", passed, failed);
    return status;
}

}  // namespace nightjar
