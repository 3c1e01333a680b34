#include "authoring/schemas/judges.hpp"

#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "authoring/schemas/summaries.hpp"
#include "formats/brain_format.hpp"
#include "formats/level_format.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

std::string load_and_summarise(const SampleFile& document, Diagnostics& diagnostics) {
    const auto parsed = parse_json(document.text, "test.json", diagnostics);
    if (!parsed) {
        throw std::invalid_argument("a test's own JSON is broken: " + document.text);
    }
    const Value root(*parsed);
    if (document.kind == FileKind::level) {
        return summary_of(read_level(root, library()));
    }
    if (document.kind == FileKind::brain) {
        return check_format(root) ? summary_of(read_brain("test", root, library())) : "";
    }
    const std::optional<Scenario> scenario = read_scenario(*parsed, library());
    return scenario ? summary_of(*scenario) : "";
}

}  // namespace

std::string kind_name(FileKind kind) {
    constexpr std::array names{"level", "scenario", "brain"};
    return names[static_cast<int>(kind)];
}

std::filesystem::path schema_path_for(FileKind kind) {
    return source_path("assets/schemas/" + kind_name(kind) + ".schema.json");
}

const JsonTree& schema_for(FileKind kind) {
    const auto read = [](FileKind one) { return parse_tree(contents_of(schema_path_for(one))); };
    static const std::array trees{read(file_kinds[0]), read(file_kinds[1]), read(file_kinds[2])};
    return trees[static_cast<int>(kind)];
}

std::optional<std::string> loaded(const SampleFile& document) {
    Diagnostics diagnostics;
    const std::string summary = load_and_summarise(document, diagnostics);
    return diagnostics.error_count() == 0 ? std::optional(summary) : std::nullopt;
}

int loader_error_count(const SampleFile& document) {
    Diagnostics diagnostics;
    load_and_summarise(document, diagnostics);
    return diagnostics.error_count();
}

std::vector<std::string> validated(const std::vector<SampleFile>& documents) {
    // The validator is slow to start, so all go in one list, with a schema for each place in it.
    JsonTree schema;
    JsonTree list;
    for (const SampleFile& document : documents) {
        JsonTree reference;
        reference["$ref"] = text_tree("file://" + schema_path_for(document.kind).string());
        schema["items"].append(reference);
        list.append(parse_tree(document.text));
    }
    const Scratch scratch;
    const std::string schema_file = scratch.write("schema.json", on_one_line(schema));
    const std::string list_file = scratch.write("list.json", on_one_line(list));
    const std::string report_file = scratch.write("report", "");
    const int status = std::system(
        fmt::format("{} --validator Draft7Validator --error-format '{}' -i '{}' '{}' 2>'{}'",
                    validator_program, "{error.path[0]} {error.json_path}: {error.message:.200}\n",
                    list_file, schema_file, report_file)
            .c_str());

    const std::string report = contents_of(report_file);
    std::vector<std::string> complaints(documents.size());
    std::istringstream lines(report);
    std::size_t index = 0;
    for (std::string complaint; lines >> index && std::getline(lines, complaint);) {
        complaints.at(index) += complaint;
    }
    if (!lines.eof() || (status != 0 && report.empty())) {
        throw std::runtime_error("the validator failed; is python3-jsonschema installed?\n" +
                                 report);
    }
    return complaints;
}

void expect_both_accept(const std::vector<SampleFile>& documents) {
    const std::vector<std::string> complaints = validated(documents);
    for (std::size_t index = 0; index < documents.size(); ++index) {
        EXPECT_TRUE(loaded(documents[index])) << "the loader refuses " << documents[index].text;
        EXPECT_EQ(complaints[index], "") << "the schema refuses " << documents[index].text;
    }
}

void expect_both_refuse(const std::vector<SampleFile>& documents) {
    const std::vector<std::string> complaints = validated(documents);
    for (std::size_t index = 0; index < documents.size(); ++index) {
        EXPECT_FALSE(loaded(documents[index])) << "the loader accepts " << documents[index].text;
        EXPECT_NE(complaints[index], "") << "the schema accepts " << documents[index].text;
    }
}

}  // namespace nightjar::test
