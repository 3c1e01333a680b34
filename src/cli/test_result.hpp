#pragma once

#include "cli/commands.hpp"

namespace nightjar::cli {

/// How one file fared in `nightjar test`.
struct TestResult {
    std::filesystem::path file;
    /// The exit status that this file alone would give.
    int status = exit_success;
    /// What went wrong, or with `--update`, what was changed.
    std::string details = {};
    double seconds = 0;
};

inline std::ptrdiff_t count_with(int status, const std::vector<TestResult>& results) {
    return std::ranges::count(results, status, &TestResult::status);
}

/// The results in the JUnit XML that CI services read.
std::string junit_text(const std::vector<TestResult>& results);

}  // namespace nightjar::cli
