#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace nightjar {

struct TestResult {
    enum class Verdict { passed, failed, not_loaded };

    std::filesystem::path file;
    Verdict verdict = Verdict::passed;
    /// What went wrong.
    std::string details = {};
    double seconds = 0;
};

/// The results in the JUnit XML that CI services read.
std::string junit_text(const std::vector<TestResult>& results);

}  // namespace nightjar
