// Goes through every key that the committed schemas describe, and tries it on the loader.

#include <map>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "authoring/schemas/probes.hpp"
#include "authoring/schemas/specimens.hpp"
#include "files/files.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

/// Any key that the loader could know: those of the schemas, and each quoted word in its source.
std::set<std::string> possible_keys() {
    std::set<std::string> keys;
    for (const Specimen& specimen : specimens()) {
        for (const SchemaKey& key : specimen.keys) {
            keys.insert(key.name);
        }
    }
    for (const auto& file : files_under(source_path("src/formats"), ".cpp")) {
        std::istringstream source(contents_of(file));
        for (std::string piece; std::getline(source, piece, '"');) {
            if (!piece.empty() &&
                piece.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos) {
                keys.insert(piece);
            }
        }
    }
    return keys;
}

/// Calls `visit(specimen, key)` for each key of each specimen.
template <class Visit>
void for_each_schema_key(Visit visit) {
    for (const Specimen& specimen : specimens()) {
        for (const SchemaKey& key : specimen.keys) {
            visit(specimen, key);
        }
    }
}

bool changes_the_result(const Specimen& specimen, const SchemaKey& key) {
    std::vector<Probe> probes = probes_for(*key.schema, specimen.frame.kind).fitting;
    probes.push_back({key.schema, text_tree("Other text")});
    return std::ranges::any_of(probes, [&](const Probe& probe) {
        const auto result = loaded(specimen.with(key.name, probe.value));
        return result && result != loaded(specimen.whole());
    });
}

TEST(SchemaAgreement, BothAcceptEverySpecimenWithANote) {
    std::vector<SampleFile> documents;
    for (const Specimen& specimen : specimens()) {
        documents.push_back(specimen.with("note", parse_tree(R"(["any", "value"])")));
    }
    expect_both_accept(documents);
}

TEST(SchemaAgreement, BothRefuseEverySpecimenWithAnUnknownKey) {
    std::vector<SampleFile> documents;
    for (const Specimen& specimen : specimens()) {
        documents.push_back(specimen.with("no_such_key", number_tree(1)));
    }
    expect_both_refuse(documents);
}

TEST(SchemaAgreement, BothRequireTheSameKeys) {
    std::vector<SampleFile> accepted;
    std::vector<SampleFile> refused;
    for (const Specimen& specimen : specimens()) {
        for (int index = 0; index < count_of(specimen.object.keys); ++index) {
            Specimen lacking = specimen;
            lacking.object.keys.erase(lacking.object.keys.begin() + index);
            lacking.object.items.erase(lacking.object.items.begin() + index);
            (loaded(lacking.whole()) ? accepted : refused).push_back(lacking.whole());
        }
    }
    expect_both_accept(accepted);
    expect_both_refuse(refused);
}

TEST(SchemaAgreement, BothAcceptEachOptionalKeyAsNull) {
    std::vector<SampleFile> documents;
    for_each_schema_key([&](const Specimen& specimen, const SchemaKey& key) {
        if (specimen.object.find(key.name) != nullptr || specimen.is_rival(key.name)) {
            return;
        }
        const SampleFile document = specimen.with(key.name, parse_tree("null"));
        if (std::ranges::count(shape_kind_names, key.name) > 0) {
            // The schemas allow no null for a shape, but the loader must know the key.
            EXPECT_TRUE(loaded(document)) << document.text;
        } else {
            documents.push_back(document);
        }
    });
    expect_both_accept(documents);
}

/// A key that the loader does not know is an error even when it is null.
TEST(SchemaAgreement, TheLoaderKnowsNoKeyThatTheSchemasLack) {
    const JsonTree null = parse_tree("null");
    const std::set<std::string> keys = possible_keys();
    for (const Specimen& specimen : specimens()) {
        Specimen crowded = specimen;
        int strangers = 0;
        for (const std::string& key : keys) {
            const bool is_in_schema = std::ranges::count(specimen.keys, key, &SchemaKey::name) > 0;
            if (!is_in_schema && !specimen.is_rival(key)) {
                crowded.object[key] = null;
                ++strangers;
            }
        }
        EXPECT_EQ(loader_error_count(crowded.whole()), strangers)
            << "the loader knows a key that the schema lacks, in " << specimen.whole().text;
    }
}

TEST(SchemaAgreement, BothAcceptEachLimitAndEachWord) {
    // A value may need other keys beside it, so it is enough that one specimen takes it.
    std::map<std::pair<const JsonTree*, std::string>, bool> is_accepted;
    std::vector<SampleFile> documents;
    for_each_schema_key([&](const Specimen& specimen, const SchemaKey& key) {
        for (const Probe& probe : probes_for(*key.schema, specimen.frame.kind).fitting) {
            bool& is_done = is_accepted[{probe.source, on_one_line(probe.value)}];
            if (!is_done && loaded(specimen.with(key.name, probe.value))) {
                is_done = true;
                documents.push_back(specimen.with(key.name, probe.value));
            }
        }
    });
    for (const auto& [probe, is_done] : is_accepted) {
        EXPECT_TRUE(is_done) << "the loader never takes " << probe.second << " for "
                             << on_one_line(*probe.first);
    }
    EXPECT_GT(documents.size(), 500);
    expect_both_accept(documents);
}

TEST(SchemaAgreement, BothRefuseWhatIsJustBeyondEachLimitOrOfTheWrongType) {
    const JsonTree wrong_type = parse_tree(R"([[["wrong"]]])");
    std::set<const JsonTree*> done;
    std::vector<SampleFile> documents;
    for_each_schema_key([&](const Specimen& specimen, const SchemaKey& key) {
        const bool is_unread = key.name == "note" || key.name == "$schema" ||
                               (key.name == "format" && specimen.object.find("like") != nullptr);
        if (is_unread || done.contains(key.schema)) {
            return;
        }
        // A refusal shows nothing where the key itself is out of place.
        const Probes probes = probes_for(*key.schema, specimen.frame.kind);
        const auto is_taken = [&](const Probe& probe) {
            return loaded(specimen.with(key.name, probe.value)).has_value();
        };
        if (probes.fitting.empty() || std::ranges::any_of(probes.fitting, is_taken)) {
            done.insert(key.schema);
        }
        documents.push_back(specimen.with(key.name, wrong_type));
        for (const Probe& probe : probes.beyond) {
            documents.push_back(specimen.with(key.name, probe.value));
        }
    });
    EXPECT_GT(documents.size(), 500);
    expect_both_refuse(documents);
}

TEST(SchemaAgreement, EachDefaultIsTheSameAsLeavingTheKeyOut) {
    // Unless another value gives another result, the comparison could not have failed.
    std::map<const JsonTree*, bool> is_proved;
    for_each_schema_key([&](const Specimen& specimen, const SchemaKey& key) {
        const JsonTree* fallback = key.schema->find("default");
        if (fallback == nullptr || specimen.object.find(key.name) != nullptr) {
            return;
        }
        bool& is_done = is_proved[key.schema];
        const SampleFile stated = specimen.with(key.name, *fallback);
        if (const auto result = loaded(stated)) {
            EXPECT_EQ(result, loaded(specimen.whole())) << stated.text;
            is_done = is_done || changes_the_result(specimen, key);
        }
    });
    for (const auto& [schema, is_done] : is_proved) {
        EXPECT_TRUE(is_done) << "summaries.cpp shows no effect of " << on_one_line(*schema);
    }
    EXPECT_GT(is_proved.size(), 50);
}

TEST(SchemaAgreement, EveryKeyIsDescribed) {
    for_each_schema_key([](const Specimen& specimen, const SchemaKey& key) {
        const JsonTree* own = key.schema->find("description");
        const JsonTree* description =
            own != nullptr ? own : resolved(key.schema, specimen.frame.kind)->find("description");
        ASSERT_NE(description, nullptr) << key.name;
        EXPECT_THAT(description->literal, testing::MatchesRegex(R"("[^ ].*\.")")) << key.name;
    });
}

}  // namespace
}  // namespace nightjar::test
