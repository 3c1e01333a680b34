#pragma once

#include <string>
#include <vector>

namespace nightjar {

struct TestResult {
    enum class Verdict { passed, failed, not_loaded };

    std::string file;
    Verdict verdict = Verdict::passed;
    /// What went wrong.
    std::string details = {};
    double seconds = 0;
};

/// In the JUnit XML that CI services read.
std::string junit_text(const std::vector<TestResult>& results);

}  // namespace nightjar
