#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "formats/definitions.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

std::uint64_t hash_a_second_later(SavedGame game) {
    const Mission mission(game.level);
    Events events;
    for (int step = 0; step < 60; ++step) {
        tick(mission, game.state, {}, events);
    }
    return hash_of(game.state);
}

/// The shipped definitions, were a turret's brain to have a new first state and nothing else.
AssetDatabase with_another_turret() {
    std::vector<Definition> definitions = library().definitions;
    for (Definition& definition : definitions) {
        if (definition.folder == "brains" &&
            (definition.name == "turret" || definition.name == "searchlight")) {
            definition.text = R"({"format": 1, "start": "sleep", "states": {"sleep": {}}})";
        }
    }
    Diagnostics diagnostics;
    AssetDatabase changed = with_definitions(library(), definitions, diagnostics);
    EXPECT_EQ(diagnostics.first_message(), "");
    return changed;
}

TEST(SaveFormat, ALoadedGameSavesToTheSameText) {
    const std::string text = text_of(played_for(40));
    EXPECT_EQ(text_of(parse_save(text)), text);
}

TEST(SaveFormat, CarriesALevelAsItWasWritten) {
    const std::string level =
        "{\"format\": 1, // }\r\n\t\"name\": \"夜 \\\"}\", \"size\": [9, 9],}";
    const Scratch scratch;
    const std::string scenario = R"({"format": 1, "level": )" + level + R"(, "seconds": 1})";
    const Level in_scenario = scenario_at(scratch.write("inline.json", scenario)).level;
    const State state = starting_state(Mission(in_scenario));
    EXPECT_EQ(parse_save(text_of({{state}, in_scenario})).level.source.text, level);
}

TEST(SaveFormat, KeepsItsOwnBrainsWhenTheShippedOnesChange) {
    const SavedGame game = played_for(40);
    const AssetDatabase later_release = with_another_turret();
    const SavedGame loaded = parse_save(text_of(game), later_release);
    EXPECT_EQ(hash_a_second_later(loaded), hash_a_second_later(game));
    const SavedGame saved_again = parse_save(text_of(loaded), later_release);
    EXPECT_EQ(hash_a_second_later(saved_again), hash_a_second_later(game));
}

TEST(SaveFormat, RefusesEveryTruncation) {
    const std::string text = text_of(played_for(40));
    for (std::size_t length = 0; length < text.size(); ++length) {
        ASSERT_THAT(fault_in_save(text.substr(0, length)), StartsWith("test.json: error: "))
            << length;
    }
}

TEST(SaveFormat, RefusesFlippedBits) {
    const std::string text = text_of(played_for(40));
    Random random{1};
    for (int count = 0; count < 3000; ++count) {
        std::string damaged = text;
        // The header is read before the checksum is, so it gets half of the blows.
        const int place = random.below(count % 2 == 0 ? count_of(text) : 130);
        damaged[place] = static_cast<char>(damaged[place] ^ (1 << random.below(8)));
        ASSERT_THAT(fault_in_save(damaged), StartsWith("test.json: error: ")) << place;
    }
}

TEST(SaveFormat, SaysWhatIsWrong) {
    const std::string text = text_of(played_for(40));
    const auto fault_after = [&](const std::string& before, const std::string& after) {
        return fault_in_save(resealed(replaced(text, before, after)));
    };
    EXPECT_THAT(fault_in_save(skirmish_json()), HasSubstr("not a saved game"));
    EXPECT_THAT(fault_in_save(text + "x"), HasSubstr("damaged"));
    EXPECT_THAT(fault_after("3,", "4,"), HasSubstr("newer version"));
    EXPECT_THAT(fault_after("\"tick\":40", "\"tick\":[]"), HasSubstr("(at /state/tick)"));
    EXPECT_THAT(fault_after("[40, 30]", "[40]"), HasSubstr("level in this save cannot be read"));
    EXPECT_THAT(fault_after("\"brains\"", "\"hats\""), HasSubstr("not a brain"));
    EXPECT_THAT(complaints_about(text).at(0), HasSubstr("this is a saved game"));
}

TEST(SaveFormat, ALevelAtTheLimitsLoadsAgain) {
    std::string level = level_json(R"("flocks": [{"id": "a", "count": 100000, "at": [5, 5]}])");
    // Each line break takes two bytes in a save.
    level.resize(16 << 20, '\n');
    const SavedGame game = played_for(0, level);
    const Scratch scratch;
    write_save(scratch.path() / "large.json", {}, game.level, game, library());
    Diagnostics diagnostics;
    const auto loaded = load_save(scratch.path() / "large.json", library(), diagnostics);
    ASSERT_TRUE(loaded) << diagnostics.first_message();
    EXPECT_EQ(hash_of(loaded->state), hash_of(game.state));
}

TEST(SaveFormat, RefusesToWriteWhatWouldNotLoad) {
    const Scratch scratch;
    const std::string path = scratch.write("save.json", "earlier");
    SavedGame game = played_for(0);
    const auto write = [&] { write_save(path, {}, game.level, game, library()); };
    // Each control character takes six bytes in a save.
    game.level.source.text += fmt::format("/*{}*/", std::string(11 << 20, '\x01'));
    EXPECT_THAT(write, ThrowsMessage<SaveError>(HasSubstr("limit of 64 MB")));
    game.level.source = {};
    EXPECT_THAT(write, ThrowsMessage<SaveError>(AllOf(StartsWith("Not saved"), HasSubstr("load"))));
    EXPECT_EQ(contents_of(path), "earlier");
}

}  // namespace
}  // namespace nightjar::test
