#include "cli/junit.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "files/characters.hpp"
#include "files/files.hpp"

namespace nightjar {

std::string junit_text(const std::vector<TestResult>& results) {
    const auto count = [&](TestResult::Verdict verdict) {
        return std::ranges::count(results, verdict, &TestResult::verdict);
    };
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    suite.append_attribute("name") = "nightjar";
    suite.append_attribute("tests") = results.size();
    suite.append_attribute("failures") = count(TestResult::Verdict::failed);
    suite.append_attribute("errors") = count(TestResult::Verdict::not_loaded);
    for (const TestResult& result : results) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = "scenarios";
        test.append_attribute("name") = safe_to_print(to_utf8(result.file)).c_str();
        test.append_attribute("time") = fmt::format("{:.3f}", result.seconds).c_str();
        if (result.verdict != TestResult::Verdict::passed) {
            const bool has_run = result.verdict == TestResult::Verdict::failed;
            pugi::xml_node fault = test.append_child(has_run ? "failure" : "error");
            fault.append_attribute("message") =
                has_run ? "An expectation was not met" : "It could not be loaded";
            fault.text() = safe_to_print(result.details).c_str();
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace nightjar
