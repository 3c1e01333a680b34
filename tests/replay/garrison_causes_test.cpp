// Each of the garrison's reactions shows in the forecast, and in "Why was I seen?".

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/ticks.hpp"
#include "replay/explanation.hpp"
#include "replay/forecast.hpp"
#include "replay/session.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Order on_enemy(OrderKind kind, int enemy, int who = 0) {
    return {.who = who, .kind = kind, .target = Target::enemy(enemy), .is_queued = true};
}

Order at_place(OrderKind kind, Vec2 place, bool run = false) {
    return {.kind = kind, .point = place, .run = run, .is_queued = true};
}

class GarrisonWhy : public testing::Test {
protected:
    /// The chain of causes behind the first discovery, joined by commas.
    std::string story_of(const std::string& keys, const std::vector<Order>& orders) {
        const Mission mission = mission_with(keys, 2);
        Session session(mission);
        for (const Order& order : orders) {
            session.give(order);
        }
        while (!can_explain(session.history(), session.state().tick) &&
               session.state().tick < to_ticks(90)) {
            session.advance(0.25);
        }
        const Explanation explanation =
            explain(session.history(), session.state().tick, id_of).value_or(Explanation{});
        lesson = explanation.zone;
        std::string story;
        for (const CausalLink& link : explanation.chain) {
            story += (story.empty() ? "" : ", ") + link.text;
        }
        return story;
    }

    std::string lesson;
};

TEST_F(GarrisonWhy, AGunOutOrACharge) {
    const std::string keys = R"("operatives": [{"id": "heron", "at": [3, 15]}],
        "enemies": [{"id": "a", "type": "guard", "at": [20, 15], "facing": 270}])";
    EXPECT_EQ(story_of(keys, {on_enemy(OrderKind::shoot, 0)}), "a saw heron");
    EXPECT_THAT(lesson, HasSubstr("gun out"));
    EXPECT_EQ(story_of(keys, {at_place(OrderKind::move, {18, 15}, true)}), "a saw heron");
    EXPECT_THAT(lesson, HasSubstr("running at him"));
}

TEST_F(GarrisonWhy, AFallInTheFarZone) {
    EXPECT_EQ(story_of(R"("operatives": [{"id": "shrike", "type": "sapper", "at": [14, 15]}],
        "enemies": [{"id": "a", "type": "guard", "at": [20, 15], "facing": 90},
                    {"id": "b", "type": "guard", "at": [30, 15], "facing": 270}])",
                       {on_enemy(OrderKind::rifle, 0)}),
              "a was killed, b saw him fall, b saw shrike");
}

TEST_F(GarrisonWhy, AMissedPartner) {
    EXPECT_EQ(story_of(R"("operatives": [{"id": "heron", "at": [9, 15]}],
        "enemies": [{"id": "a", "type": "guard", "at": [10, 15], "facing": 90, "partner": "b"},
                    {"id": "b", "type": "guard", "at": [30, 15], "facing": 90}])",
                       {on_enemy(OrderKind::knife, 0)}),
              "a was killed, b missed a, b saw heron");
}

TEST_F(GarrisonWhy, ASleeperWoke) {
    EXPECT_EQ(
        story_of(R"("operatives": [{"id": "heron", "at": [9, 15], "stats": {"knockout_time": 9}}],
        "enemies": [{"id": "a", "type": "guard", "at": [10, 15], "facing": 90}])",
                 {on_enemy(OrderKind::knock_out, 0), at_place(OrderKind::move, {14, 15})}),
        "a was knocked out, a got up, a saw heron");
}

TEST_F(GarrisonWhy, AStoppedGenerator) {
    EXPECT_EQ(story_of(R"("operatives": [{"id": "heron", "at": [15, 15]}],
        "things": [{"id": "dynamo", "type": "generator", "at": [17, 15]}],
        "enemies": [{"id": "a", "type": "guard", "at": [24, 15], "facing": 90}])",
                       {{.kind = OrderKind::use, .target = Target::thing(0)}}),
              "dynamo stopped, a noticed the power go, a saw heron");
}

TEST_F(GarrisonWhy, OneStoneTooMany) {
    const Order stone = at_place(OrderKind::stone, {22, 15});
    EXPECT_THAT(story_of(R"("operatives": [{"id": "wren", "type": "scout", "at": [12, 15]}],
        "enemies": [{"id": "a", "type": "guard", "at": [18, 15], "facing": 90,
                     "stats": {"glance": 0}}])",
                         {stone, stone, stone}),
                HasSubstr("wren threw a stone, a had heard one stone too many"));
}

TEST_F(GarrisonWhy, ADogFollowedTheTrail) {
    EXPECT_EQ(story_of(R"("operatives": [{"id": "heron", "at": [10, 15]}],
        "enemies": [{"id": "rex", "type": "dog", "at": [10, 3], "route": [[10, 3], [10, 25]]}])",
                       {at_place(OrderKind::move, {25, 15})}),
              "rex picked up the trail, rex saw heron");
    EXPECT_THAT(lesson, HasSubstr("nose"));
}

TEST_F(GarrisonWhy, AProddedBush) {
    (void)story_of(R"("operatives": [{"id": "shrike", "type": "sapper", "at": [2, 2]},
                                     {"id": "heron", "at": [20.5, 19]}],
        "bushes": [{"circle": [20, 18, 1.5]}],
        "enemies": [{"id": "a", "type": "guard", "at": [20, 14]},
                    {"id": "b", "type": "guard", "at": [30, 14], "facing": 270}])",
                   {{.who = 1, .kind = OrderKind::crawl}, on_enemy(OrderKind::rifle, 0)});
    EXPECT_THAT(lesson, HasSubstr("prodded"));
}

std::vector<std::string> reactions_to(const std::string& keys, const Order& order) {
    const Mission mission = mission_with(keys, 2);
    std::vector<std::string> words;
    for (const Reaction& reaction :
         forecast(mission, starting_state(mission), std::array{order}).reactions) {
        words.push_back(fmt::format(
            "{} {}", mission.level.enemies[reaction.enemy].id,
            reaction.state == none ? "alarm"
                                   : mission.brain_of(reaction.enemy).states[reaction.state].name));
    }
    return words;
}

TEST(GarrisonForecast, AShotNamesWhoFightsWhoComesAndWhoRingsTheSiren) {
    const std::string keys =
        R"("operatives": [{"id": "heron", "at": [12, 12], "stats": {"health": 999}}],
        "things": [{"id": "siren", "type": "alarm", "at": [30, 20]}],
        "enemies": [{"id": "a", "type": "guard", "at": [12, 5]},
                    {"id": "b", "type": "guard", "at": [26, 18], "facing": 90},
                    {"id": "far", "type": "guard", "at": [39, 1]}])";
    EXPECT_THAT(reactions_to(keys, on_enemy(OrderKind::shoot, 0)),
                ElementsAre("a search", "b warn", "b alarm", "far search"));
    EXPECT_THAT(reactions_to(keys, at_place(OrderKind::move, {5, 20})), IsEmpty());
}

}  // namespace
}  // namespace nightjar::test
