#include <chrono>
#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "cli/commands.hpp"
#include "core/ticks.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "json/text.hpp"
#include "replay/coverage.hpp"
#include "replay/divergence.hpp"
#include "replay/expectations.hpp"
#include "replay/playback.hpp"

namespace nightjar::cli {
namespace {

struct TestResult {
    std::filesystem::path file;
    /// The exit status that this file alone would give.
    int status = exit_success;
    /// What went wrong.
    std::string details = {};
    double seconds = 0;
};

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

TestResult test_file(const formats::AssetDatabase& library, const std::filesystem::path& file,
                     const std::optional<formats::Scenario>& against, replay::Coverage& coverage) {
    files::Diagnostics diagnostics;
    const std::optional<formats::Scenario> scenario = load_scenario(file, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success || !scenario) {
        std::cout << "FAIL " << files::safe_to_print(files::to_utf8(file))
                  << "\n  it could not be loaded\n";
        return {file, exit_bad_input, fmt::format("{}", fmt::join(diagnostics.lines(), "\n"))};
    }
    const sim::Mission mission(scenario->level);
    sim::Events events;
    const formats::EventLog log = replay::run_scenario(mission, *scenario, &events);
    std::string failures = against ? differences_between(*scenario, *against) : "";
    for (const formats::Expectation& expectation : scenario->expectations) {
        failures += replay::find_failure(expectation, log).value_or("");
    }
    const bool is_idle_test = scenario->expectations.empty() && !against;
    const char* idle_remark = scenario->is_from_another_release
                                  ? " (it runs, but nothing in it can be checked)\n"
                                  : " (it expects nothing)\n";
    std::cout << (failures.empty() ? "PASS " : "FAIL ")
              << files::safe_to_print(files::to_utf8(file)) << (is_idle_test ? idle_remark : "\n")
              << files::safe_to_print(failures);
    if (!failures.empty()) {
        return {file, exit_expectation_failed, failures};
    }
    if (!scenario->expectations.empty()) {
        coverage.add_run(scenario->level, events);
    }
    return {file};
}

std::ptrdiff_t count_with(int status, const std::vector<TestResult>& results) {
    return std::ranges::count(results, status, &TestResult::status);
}

/// The results in the JUnit XML that CI services read.
std::string junit_text(const std::vector<TestResult>& results) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = "nightjar";
    suite.append_attribute("tests") = results.size();
    suite.append_attribute("failures") = count_with(exit_expectation_failed, results);
    suite.append_attribute("errors") = count_with(exit_bad_input, results);
    for (const TestResult& result : results) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = "scenarios";
        test.append_attribute("name") = files::safe_to_print(files::to_utf8(result.file)).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (result.status != exit_success) {
            const bool has_run = result.status == exit_expectation_failed;
            pugi::xml_node fault = test.append_child(has_run ? "failure" : "error");
            fault.append_attribute("message") =
                has_run ? "An expectation was not met" : "It could not be loaded";
            fault.text() = files::safe_to_print(result.details).c_str();
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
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
        options.against ? load_scenario(*options.against, library, diagnostics) : std::nullopt;
    int status = print_diagnostics(diagnostics);
    if (status != exit_success) {
        return status;
    }
    replay::Coverage coverage(library);
    std::vector<TestResult> results;
    for (const std::filesystem::path& path : paths) {
        const Paths files = scenarios_in(path);
        if (files.empty()) {
            std::cerr << files::safe_to_print(files::to_utf8(path))
                      << ": error: there is no scenario in this folder\n";
            status = exit_bad_input;
        }
        for (const std::filesystem::path& file : files) {
            const auto start = std::chrono::steady_clock::now();
            results.push_back(test_file(library, file, against, coverage));
            results.back().seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            status = std::max(status, results.back().status);
        }
    }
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
