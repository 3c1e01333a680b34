#include <gmock/gmock.h>

#include "formats/level_format.hpp"
#include "formats/shipped_staging.hpp"
#include "presentation/idling.hpp"
#include "presentation/staging.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

std::string staged_level(const std::string& keys) {
    return level_json(R"("operatives": [{"id": "heron", "at": [5, 5]}],
        "things": [{"id": "key", "type": "key", "at": [7, 5]}],
        "enemies": [{"id": "a", "type": "guard", "at": [30, 5]},
                    {"id": "b", "type": "guard", "at": [30, 20]}],
        "objectives": [{"id": "out", "type": "reach", "rect": [1, 20, 4, 4], "text": "Leave"},
            {"id": "twist", "type": "reach", "rect": [9, 20, 4, 4], "after": "out", "hidden": true}],
        )" + keys,
                      2);
}

TEST(StagingFormat, MistakesAreNamed) {
    const std::vector<std::pair<const char*, const char*>> mistakes{
        {R"("barks": [{"on": "suspicous", "sprite": "guard"}])", R"("suspicious")"},
        {R"("barks": [{"on": "idle", "text": "Hm"}])", "a bark needs a speaker"},
        {R"("barks": [{"on": "idle", "who": "a", "sprite": "guard"}])", "not both"},
        {R"("barks": [{"on": "idle", "who": "a", "reply": "No"}])", "goes only with"},
        {R"("opening_shots": [{"at": [3, 3], "who": "key"}])", "a thing cannot speak"},
        {R"("opening_shots": [{"text": "Where?"}])", R"("at")"},
        {R"("escapes": [{"at": [3, 3], "sound": "no_such_sound"}])", "no_such_sound"},
        {R"("beats": [{"on": "blast", "slow_motion": 9}])", "3"},
        {R"("triggers": [{"when": {"overheard": {"who": "heron"}}, "text": "x"}])", "enemy"},
    };
    for (const auto& [keys, words] : mistakes) {
        EXPECT_THAT(complaints_about(staged_level(keys)),
                    testing::Contains(testing::AllOf(testing::StartsWith("test.json:"),
                                                     testing::HasSubstr("error"),
                                                     testing::HasSubstr(words))))
            << keys;
    }
}

TEST(StagingFormat, WhatCanNeverPlayIsAWarning) {
    for (const char* keys : {R"("barks": [{"on": "order", "who": "a"}])",
                             R"("barks": [{"on": "idle", "who": "heron"}])",
                             R"("barks": [{"on": "idle", "sprite": "officer"}])",
                             R"("beats": [{"on": "opening", "slow_motion": 1}])"}) {
        EXPECT_THAT(complaints_about(staged_level(keys)),
                    testing::ElementsAre(testing::HasSubstr("warning")))
            << keys;
    }
    EXPECT_THAT(complaints_about(staged_level(
                    R"("barks": [{"on": "hurt", "sprite": "heron"}, {"on": "hurt", "who": "a"}])")),
                testing::IsEmpty());
}

TEST(StagingFormat, SmallTalkIsOpenedByWhicheverOfAPairItIsGivenTo) {
    const Mission mission = mission_with(R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5]},
            {"id": "b", "type": "guard", "at": [8, 5]}],
        "barks": [{"on": "small_talk", "who": "b", "text": "Well?"}])",
                                         2);
    State state = starting_state(mission);
    std::set<int> openers;
    for (state.tick = 0; state.tick < 3600; state.tick += 60) {
        for (const int enemy : {0, 1}) {
            if (idling_of(mission, state, enemy).says == Idling::Says::opener) {
                openers.insert(enemy);
            }
        }
    }
    EXPECT_THAT(openers, testing::ElementsAre(1));
}

TEST(StagingFormat, ALevelsOwnLineBeatsTheGamesAndOnePersonsBeatsBoth) {
    const Level level = parse_level(staged_level(R"("barks": [
        {"on": "attack", "sprite": "guard", "text": "Theirs"},
        {"on": "attack", "who": "b", "text": "His"}])"));
    const auto line = [&](int enemy, const char* cue) {
        const Bark* bark = bark_for(level, Target::enemy(enemy), cue, 0);
        return bark == nullptr ? "" : bark->text;
    };
    EXPECT_EQ(line(0, "attack"), "Theirs");
    EXPECT_EQ(line(1, "attack"), "His");
    EXPECT_EQ(line(1, "suspicious"), "Who's there?");
}

TEST(StagingFormat, TheUsualOpeningLeavesOutHiddenObjectives) {
    Level level = parse_level(staged_level(R"("name": "A")"));
    const std::vector<CameraShot> shots = opening_of(level);
    ASSERT_EQ(shots.size(), 1U);
    EXPECT_EQ(shots[0].at, (Vec2{3, 22}));
    level.objectives[1].is_hidden = false;
    EXPECT_EQ(opening_of(level).size(), 2U);
    EXPECT_THAT(opening_of(parse_level(staged_level(R"("opening_shots": [])"))),
                testing::IsEmpty());
}

TEST(StagingFormat, EveryReleasedMissionHasFaultlessStaging) {
    for (const std::string& file : classic_files()) {
        const std::string text = contents_of(source_path("levels/" + file));
        const auto found = library().staging->by_level_hash.find(hash_text_of(text));
        ASSERT_NE(found, library().staging->by_level_hash.end()) << file;
        Diagnostics diagnostics;
        // With one more space the level has another hash, and comes with no staging.
        const auto level_document = parse_json("{ " + text.substr(1), file, diagnostics);
        const auto staging_document = parse_json(found->second, file, diagnostics);
        if (!level_document || !staging_document) {
            FAIL() << file;
        }
        LoadContext context{library()};
        context.level = read_level(Value(*level_document), library());
        read_restaging(Value(*staging_document), context);
        EXPECT_THAT(diagnostics.lines(), testing::IsEmpty());

        const Level level = parse_level(text);
        EXPECT_FALSE(level.tips.empty() || level.staging.escapes.empty()) << file;
        EXPECT_GE(opening_of(level).size(), 2U) << file;
    }
}

}  // namespace
}  // namespace nightjar::test
