#include <cstdlib>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "authoring/schema/schemas.hpp"
#include "authoring/schemas/validation.hpp"
#include "files/files.hpp"
#include "formats/saves/save_header.hpp"
#include "formats/scenarios/scenario.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(SchemaFiles, TheyAreWhatTheProgramPrints) {
    const Scratch scratch;
    for (const FileKind kind : file_kinds) {
        const std::string printed = scratch.write("printed.json", "");
        const std::string command =
            fmt::format("'{}' schema {} >'{}'", NIGHTJAR_PROGRAM, kind_name(kind), printed);
        EXPECT_EQ(std::system(command.c_str()), 0);
        EXPECT_TRUE(contents_of(printed) == contents_of(schema_path_for(kind)))
            << schema_path_for(kind) << " is out of date; run tools/update-docs.sh";
    }
}

TEST(SchemaFiles, TheyAreValidDraft7) {
    // The validator checks the schema that it is given, but not those that it refers to.
    const Scratch scratch;
    const std::string nothing = scratch.write("nothing.json", "null");
    const std::string report = scratch.write("report", "");
    for (const FileKind kind : file_kinds) {
        const std::string command =
            fmt::format("{} --output pretty -i '{}' '{}' 2>'{}'", validator_program, nothing,
                        schema_path_for(kind).string(), report);
        EXPECT_NE(std::system(command.c_str()), 0);
        EXPECT_THAT(contents_of(report), testing::StartsWith("===[ValidationError]"));
    }
}

TEST(SchemaFiles, TheyNeedNothingFromTheWeb) {
    for (const FileKind kind : file_kinds) {
        const std::string schema = contents_of(schema_path_for(kind));
        EXPECT_THAT(schema,
                    testing::HasSubstr(R"("$schema": "http://json-schema.org/draft-07/schema#")"));
        EXPECT_EQ(schema.find("://"), schema.rfind("://"));
    }
}

TEST(SchemaFiles, EveryShippedFileAndFormatFixtureIsValid) {
    std::vector<std::filesystem::path> files;
    std::vector<SampleFile> documents;
    for (const char* folder :
         {"levels", "assets/brains", "assets/units", "assets/operatives", "assets/things",
          "assets/species", "tests/scenarios", "tests/fixtures"}) {
        for (const auto& file : files_under(source_path(folder), ".json")) {
            if (is_a_players_file(file)) {
                continue;
            }
            Diagnostics diagnostics;
            const auto document = load_json(file, diagnostics);
            ASSERT_NE(document, nullptr) << file;
            files.push_back(file);
            documents.push_back({kind_of(Value(*document)), document->source});
        }
    }
    ASSERT_GT(files.size(), 100);
    const std::vector<std::string> complaints = validated(documents);
    for (std::size_t index = 0; index < files.size(); ++index) {
        EXPECT_EQ(complaints[index], "") << files[index];
    }
}

TEST(SchemaFiles, TheyAgreeWithTheLoaderOnTheFilesOfAPack) {
    expect_both_accept({
        {FileKind::pack, R"({"format": 1, "name": "A", "author": "B", "levels": ["a.json"]})"},
        {FileKind::unit, R"({"format": 1, "like": "guard", "stats": {"range": 3}})"},
    });
    expect_both_refuse({
        {FileKind::pack, R"({"format": 1, "levels": ["a.json"]})"},
        {FileKind::pack, R"({"format": 1, "name": "A", "levels": []})"},
        {FileKind::pack, R"({"format": 1, "name": "A", "levels": ["../a.json"]})"},
        {FileKind::pack, R"({"format": 1, "name": "A", "levels": ["a.json"], "autor": "B"})"},
        {FileKind::unit, R"({"like": "guard"})"},
        {FileKind::unit, R"({"format": 1, "brain": "guard"})"},
        {FileKind::thing, R"({"format": 1, "kind": "tree", "title": "a", "sprite": "a"})"},
        {FileKind::species, R"({"format": 1, "sprite": "gull", "stats": {"mas": 1}})"},
        {FileKind::operative, R"({"format": 1, "sprite": "wren", "stats": {}})"},
    });
}

TEST(SchemaFiles, EveryKeyOrderAndEventIsExplained) {
    for (const FileKind kind : file_kinds) {
        EXPECT_THAT(schema_named(kind_name(kind), library()),
                    testing::Not(testing::ContainsRegex(R"([[ ]""|"description": " )")));
    }
}

TEST(SchemaFiles, AStatSaysWhatItIsInEachType) {
    AssetDatabase animals = library();
    animals.species = {{"owl", {}}, {"jay", {}}, {"tit", {}}};
    const auto expect_height = [&](const std::string& words) {
        EXPECT_THAT(level_schema(animals),
                    testing::HasSubstr("above the ground, in metres. " + words));
    };
    expect_height("Default: 5.");
    animals.species[0].value.stats.height = 12;
    animals.species[1].value.stats.height = 12;
    expect_height("Default: 12 for owl, jay; otherwise 5.");
    animals.species[2].value.stats.height = 2.5;
    expect_height("Default: 2.5 for tit; 12 for owl, jay.");
}

}  // namespace
}  // namespace nightjar::test
