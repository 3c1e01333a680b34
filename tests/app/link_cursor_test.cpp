// What pointing, or a gamepad's guess, offers on a map with links and lamps.

#include <gmock/gmock.h>

#include "app/play/picking.hpp"
#include "presentation/links.hpp"
#include "support/levels.hpp"
#include "ui/hud/order_preview.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class LinkCursor : public testing::Test {
protected:
    static constexpr int heron = 0;
    static constexpr int wren = 1;
    static constexpr int shrike = 2;

    [[nodiscard]] OrderPreview advice(const PlayerSelection& selection, Vec2 place) const {
        const Camera camera(mission.level.terrain.bounds(), {1280, 720});
        return preview_order({mission, state, camera, selection, place,
                              intent_at(mission, state, selection, place, false)});
    }

    Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [15, 15]},
                       {"id": "wren", "type": "scout", "at": [5, 15], "facing": 10},
                       {"id": "shrike", "type": "sapper", "at": [15, 17]}],
        "enemies": [{"id": "guard", "type": "sergeant", "at": [29.4, 15], "facing": 90}],
        "platforms": [{"rect": [20, 10, 8, 10]}],
        "links": [{"type": "ivy", "from": [19.3, 15], "to": [20.7, 15]},
                  {"type": "drop", "from": [27.3, 15], "to": [29, 15]}],
        "walls": [{"line": [[10, 0], [10, 14]]}, {"line": [[10, 14], [10, 16]], "type": "window"},
                  {"line": [[10, 16], [10, 30]]}],
        "lamps": [{"at": [5, 8]}])",
                                   2);
    State state = starting_state(mission);
};

TEST_F(LinkCursor, ItNamesTheLinkOrSaysWhoCannotTakeIt) {
    EXPECT_THAT(advice({{heron}}, {24, 12}).text, HasSubstr("ivy"));
    EXPECT_EQ(advice({{shrike}}, {24, 12}).text, "No way up for Shrike");
    state.operatives[heron].at = {24, 15};
    EXPECT_THAT(advice({{heron}}, {29, 15}).text, HasSubstr("Lands on the sergeant"));
}

TEST_F(LinkCursor, AClickOnALinkLeadsToItsOtherSide) {
    const auto goal = [&](Vec2 place) {
        return intent_at(mission, state, {{heron}}, place, false)->point;
    };
    EXPECT_EQ(goal({19.8F, 15}), (Vec2{20.7F, 15}));
    EXPECT_EQ(goal({19.3F, 15}), (Vec2{19.3F, 15})) << "the foot is a place to wait";
    EXPECT_EQ(goal(badge_place(mission.floors(), mission.level.terrain.links[0])),
              (Vec2{20.7F, 15}));
    EXPECT_LT(goal({10.1F, 15.5F}).x, 9.5F);
    state.operatives[heron].at = {24, 15};
    EXPECT_EQ(goal({20.2F, 15}), (Vec2{19.3F, 15}));
    EXPECT_EQ(goal({27.8F, 15}), (Vec2{29, 15}));
}

TEST_F(LinkCursor, ItSaysWhoCannotTakeTheLinkThatIsPointedAt) {
    state.operatives[shrike].at = {24, 15};
    EXPECT_EQ(advice({{shrike}}, {20, 15}).text, "Shrike cannot take the ivy, and would go round");
}

TEST_F(LinkCursor, ItWarnsOfAShutWindowUntilThatIsForced) {
    EXPECT_EQ(advice({{heron}}, {7, 18}).noise, 10);
    state.forced_windows = {2};
    EXPECT_EQ(advice({{heron}}, {7, 18}).noise, 0);
    EXPECT_THAT(advice({{heron}}, {7, 18}).text, HasSubstr("open window"));
}

TEST_F(LinkCursor, ALampIsOfferedToTheHandTheStoneAndTheGun) {
    EXPECT_EQ(advice({{wren}}, {5, 8}).text, "Put out the lamp");
    EXPECT_THAT(advice({{wren}, OrderKind::stone}, {5.3F, 8}).text, HasSubstr("puts out the lamp"));
    EXPECT_THAT(advice({{wren}, OrderKind::shoot}, {5, 8}).text, HasSubstr("for good"));
    EXPECT_EQ(likely_place(mission, state, {{wren}, OrderKind::stone}), (Vec2{5, 8}));
}

}  // namespace
}  // namespace nightjar::test
