#include <cstdlib>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "authoring/schema/stats_schema.hpp"
#include "authoring/schema/word_meanings.hpp"
#include "authoring/schemas/judges.hpp"
#include "files/files.hpp"
#include "formats/save_envelope.hpp"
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
        JsonTree schema = schema_for(kind);
        EXPECT_EQ(schema["$schema"], text_tree("http://json-schema.org/draft-07/schema#"));
        schema["$schema"] = {};
        EXPECT_EQ(on_one_line(schema).find("://"), std::string::npos);
    }
}

TEST(SchemaFiles, EveryShippedFileAndFormatFixtureIsValid) {
    std::vector<std::filesystem::path> files;
    std::vector<SampleFile> documents;
    for (const char* folder :
         {"levels", "assets/brains", "docs", "tests/scenarios", "tests/fixtures"}) {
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

TEST(SchemaFiles, EveryOrderAndEventIsExplained) {
    for (const std::string_view order : order_names) {
        EXPECT_NE(schemas::meaning_of_order(order), "") << order;
    }
    for (const EventRow& event : event_table()) {
        EXPECT_NE(schemas::meaning_of_event(event.name), "") << event.name;
    }
}

TEST(SchemaFiles, AStatSaysWhatItIsInEachType) {
    std::vector<Named<EnemyType>> types{{"dog", {}}, {"cat", {}}, {"owl", {}}};
    EXPECT_EQ(schemas::defaults_by_type(types, &EnemyStats::fov), "");
    types[0].value.stats.fov = 120;
    types[1].value.stats.fov = 120;
    EXPECT_EQ(schemas::defaults_by_type(types, &EnemyStats::fov),
              "Default: 120 for dog, cat; otherwise 60.");
    types[2].value.stats.fov = 110.5;
    EXPECT_EQ(schemas::defaults_by_type(types, &EnemyStats::fov),
              "Default: 110.5 for owl; 120 for dog, cat.");
}

}  // namespace
}  // namespace nightjar::test
