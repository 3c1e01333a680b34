#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "cli/test_result.hpp"
#include "files/characters.hpp"
#include "files/files.hpp"

namespace nightjar::cli {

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

}  // namespace nightjar::cli
