#include "cli/junit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/characters.hpp"

namespace nightjar {
namespace {

std::string as_xml(const std::string& raw) {
    std::string xml;
    for (const char letter : safe_to_print(raw)) {
        if (std::string_view("<>&\"").find(letter) != std::string_view::npos) {
            xml += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            xml += letter;
        }
    }
    return xml;
}

}  // namespace

std::string junit_text(const std::vector<TestResult>& results) {
    const auto count = [&](TestResult::Verdict verdict) {
        return std::ranges::count(results, verdict, &TestResult::verdict);
    };
    std::string text = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"nightjar\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
        results.size(), count(TestResult::Verdict::failed), count(TestResult::Verdict::not_loaded));
    for (const TestResult& result : results) {
        text += fmt::format(R"(    <testcase classname="scenarios" name="{}" time="{:.3f}">)",
                            as_xml(result.file), result.seconds);
        if (result.verdict != TestResult::Verdict::passed) {
            const bool has_run = result.verdict == TestResult::Verdict::failed;
            text += fmt::format(R"(<{0} message="{1}">{2}</{0}>)", has_run ? "failure" : "error",
                                has_run ? "An expectation was not met" : "It could not be loaded",
                                as_xml(result.details));
        }
        text += "</testcase>\n";
    }
    return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace nightjar
