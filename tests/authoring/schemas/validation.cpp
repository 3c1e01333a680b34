#include "authoring/schemas/validation.hpp"

#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "core/enum.hpp"
#include "formats/definitions.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/scenarios/scenario.hpp"
#include "support/levels.hpp"
#include "support/packs.hpp"

namespace nightjar::test {
namespace {

bool loads(const SampleFile& document) {
    Diagnostics diagnostics;
    const auto parsed = parse_json(document.text, "test.json", diagnostics);
    if (!parsed) {
        throw std::invalid_argument("a test's own JSON is broken: " + document.text);
    }
    if (document.kind == FileKind::level) {
        (void)read_level(Value(*parsed), library());
    } else if (const std::string_view folder = folder_of(document.kind); !folder.empty()) {
        AssetDatabase with_it = library();
        add_definition(with_it, folder, *parsed);
    } else if (document.kind == FileKind::pack) {
        const Scratch scratch;
        (void)load_pack(write_folder(scratch, "pack", {{"pack.json", document.text}}), diagnostics);
    } else {
        (void)read_scenario(*parsed, library());
    }
    return diagnostics.error_count() == 0;
}

/// The validator takes no comments or trailing commas.
std::string strict_json(Value value) {
    if (!value.is_list() && !value.is_object()) {
        return value.source_text();
    }
    std::string text;
    bool is_after_key = false;
    for (const Value child : value.children()) {
        text += text.empty() ? "" : (is_after_key ? ":" : ",");
        text += strict_json(child);
        is_after_key = value.is_object() && !is_after_key;
    }
    return value.is_list() ? '[' + text + ']' : '{' + text + '}';
}

}  // namespace

std::string kind_name(FileKind kind) {
    return std::string(name_of(kind));
}

std::filesystem::path schema_path_for(FileKind kind) {
    return source_path("assets/schemas/" + kind_name(kind) + ".schema.json");
}

std::vector<std::string> validated(const std::vector<SampleFile>& documents) {
    // The validator is slow to start, so all go in one list, with a schema for each place in it.
    std::vector<std::string> references;
    std::vector<std::string> texts;
    for (const SampleFile& document : documents) {
        Diagnostics diagnostics;
        references.push_back(
            fmt::format(R"({{"$ref": "file://{}"}})", schema_path_for(document.kind).string()));
        texts.push_back(strict_json(Value(*parse_json(document.text, "test.json", diagnostics))));
    }
    const Scratch scratch;
    const std::string schema_file = scratch.write(
        "schema.json", fmt::format(R"({{"items": [{}]}})", fmt::join(references, ",")));
    const std::string list_file =
        scratch.write("list.json", fmt::format("[{}]", fmt::join(texts, ",")));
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
        EXPECT_TRUE(loads(documents[index])) << "the loader refuses " << documents[index].text;
        EXPECT_EQ(complaints[index], "") << "the schema refuses " << documents[index].text;
    }
}

void expect_both_refuse(const std::vector<SampleFile>& documents) {
    const std::vector<std::string> complaints = validated(documents);
    for (std::size_t index = 0; index < documents.size(); ++index) {
        EXPECT_FALSE(loads(documents[index])) << "the loader accepts " << documents[index].text;
        EXPECT_NE(complaints[index], "") << "the schema accepts " << documents[index].text;
    }
}

}  // namespace nightjar::test
