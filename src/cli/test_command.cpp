#include <chrono>
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/test_result.hpp"
#include "core/ticks.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/scenarios/scenario_editing.hpp"
#include "json/text.hpp"
#include "replay/divergence.hpp"
#include "replay/testing/coverage.hpp"
#include "replay/testing/failure_report.hpp"
#include "replay/testing/scheduler.hpp"
#include "replay/testing/time_update.hpp"

namespace nightjar::cli {
namespace {

/// Levels and brains often share a folder with their scenarios. A broken file might be a scenario.
bool might_be_scenario(const std::filesystem::path& file) {
    files::Diagnostics ignored;
    const auto document = json::load_json(file, ignored);
    if (!document) {
        return true;
    }
    const json::Value root(*document);
    const formats::FileKind kind = formats::kind_of(root);
    return kind == formats::FileKind::scenario ||
           (kind == formats::FileKind::level && !root.peek("size"));
}

Paths scenarios_in(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
        return {path};
    }
    Paths files;
    std::ranges::copy_if(files::files_under(path, ".json"), std::back_inserter(files),
                         might_be_scenario);
    return files;
}

/// Empty if the runs are the same.
std::string differences_between(const formats::Scenario& scenario, const formats::Scenario& other) {
    const std::optional<replay::Divergence> found = replay::find_divergence(scenario, other);
    if (!found) {
        return {};
    }
    return fmt::format(
        "  the runs first differ at tick {} ({} s), in {}\n"
        "    this one:  {}\n    the other: {}\n",
        found->tick, json::to_json(to_seconds(found->tick)), found->field, found->first,
        found->second);
}

/// One file's test. Files run on threads of their own, so nothing is printed or written until the
/// main thread takes this.
struct FileRun {
    TestResult result;
    files::Diagnostics diagnostics = {};
    /// What follows the file's name, on its line.
    std::string remark = {};
    /// For `--update`: the file's new text, or empty.
    std::string new_text = {};
    /// For `--coverage`: only runs that pass and expect something count.
    std::optional<level::Level> level = {};
    sim::Events events = {};
};

void try_update(const json::JsonDocument& document, const sim::Mission& mission,
                const formats::Scenario& scenario, FileRun& run) {
    const replay::TimeUpdate update = replay::update_times(mission, scenario);
    if (!update.scenario) {
        run.result.details +=
            fmt::format("  not updated, because the story has changed: {}\n", update.refusal);
        return;
    }
    run.new_text = retimed_text(document, scenario, *update.scenario);
    run.remark = " (updated)";
    run.result.details = fmt::format(
        "  {}\n", fmt::join(replay::describe_new_times(scenario, *update.scenario), "\n  "));
    run.result.status = exit_success;
}

void note_empty_test(const formats::Scenario& scenario, FileRun& run) {
    if (scenario.is_from_another_release) {
        run.remark = " (it runs, but nothing in it can be checked)";
    } else if (scenario.is_strict) {
        run.result.details = "  it expects nothing, so it cannot fail\n";
    } else {
        run.remark = " (it expects nothing)";
    }
}

FileRun test_file(const formats::AssetDatabase& library, const std::filesystem::path& file,
                  const TestOptions& options, const std::optional<formats::Scenario>& against) {
    FileRun run{{file}};
    const auto document = json::load_json(file, run.diagnostics);
    std::optional<formats::Scenario> scenario =
        document ? read_scenario(*document, library) : std::nullopt;
    if (!scenario || run.diagnostics.error_count() > 0) {
        run.result = {file, exit_bad_input,
                      fmt::format("{}", fmt::join(run.diagnostics.lines(), "\n"))};
        return run;
    }
    replay::schedule_orders(*scenario, run.diagnostics);
    const sim::Mission mission(scenario->level);
    replay::Verdict verdict = replay::judge(mission, *scenario);
    for (const files::Diagnostic& warning : verdict.warnings) {
        run.diagnostics.add(warning);
    }
    if (against) {
        run.result.details = differences_between(*scenario, *against);
    } else if (scenario->expectations.empty()) {
        note_empty_test(*scenario, run);
    }
    if (!verdict.unmet.empty()) {
        run.result.details += report_failure(mission, *scenario, verdict);
    }
    if (!run.result.details.empty()) {
        run.result.status = exit_expectation_failed;
    } else if (options.coverage && !scenario->expectations.empty()) {
        run.level = scenario->level;
        run.events = std::move(verdict.events);
    }
    if (options.update && !verdict.unmet.empty()) {
        try_update(*document, mission, *scenario, run);
    }
    return run;
}

/// Writes any update, and prints how the file fared.
void finish_file(FileRun& run) {
    TestResult& result = run.result;
    if (!run.new_text.empty()) {
        try {
            files::write_file(result.file, run.new_text, files::Inputs::replace);
        } catch (const files::WriteError& error) {
            result = {result.file, exit_expectation_failed,
                      fmt::format("  not updated: {}\n", error.reason())};
            run.remark.clear();
        }
    }
    run.diagnostics.print();
    std::cout << files::safe_to_print(
                     fmt::format("{} {}{}\n{}", result.status == exit_success ? "PASS" : "FAIL",
                                 files::to_utf8(result.file), run.remark,
                                 result.status == exit_bad_input ? "  it could not be loaded\n"
                                                                 : result.details))
              << std::flush;
}

}  // namespace

int test_command(const formats::AssetDatabase& library, const Paths& paths,
                 const TestOptions& options) {
    if (options.junit) {
        check_not_json(*options.junit, "an XML file");
        files::check_writable(*options.junit);
    }
    files::Diagnostics diagnostics;
    const std::optional<formats::Scenario> against =
        options.against ? replay::load_scheduled(*options.against, library, diagnostics)
                        : std::nullopt;
    int status = print_diagnostics(diagnostics);
    if (status != exit_success) {
        return status;
    }
    Paths scenarios;
    for (const std::filesystem::path& path : paths) {
        const Paths found = scenarios_in(path);
        if (found.empty()) {
            std::cerr << files::safe_to_print(files::to_utf8(path))
                      << ": error: there is no scenario in this folder\n";
            status = exit_bad_input;
        }
        scenarios.insert(scenarios.end(), found.begin(), found.end());
    }
    replay::Coverage coverage(library);
    std::vector<TestResult> results;
    const auto run_file = [&](int index) {
        const auto start = std::chrono::steady_clock::now();
        FileRun run = test_file(library, scenarios[index], options, against);
        run.result.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return run;
    };
    map_in_parallel(count_of(scenarios), options.jobs, run_file, [&](FileRun run) {
        finish_file(run);
        if (run.level) {
            coverage.add_run(*run.level, run.events);
        }
        status = std::max(status, run.result.status);
        results.push_back(std::move(run.result));
    });
    if (options.coverage) {
        std::cout << files::safe_to_print(coverage.report());
        status = std::max(status, coverage.is_complete() ? exit_success : exit_expectation_failed);
    }
    const auto passed = count_with(exit_success, results);
    std::cout << fmt::format("{} passed, {} failed\n", passed, std::ssize(results) - passed);
    if (options.junit) {
        files::write_file(*options.junit, junit_text(results));
    }
    return status;
}

}  // namespace nightjar::cli
