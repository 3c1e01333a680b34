#include "ui/hud/plan_preview.hpp"

#include <gtest/gtest.h>

#include "replay/session.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(Outlook, APlanIsDrawnThroughTheHolesAndDoorsThatItOpens) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "shrike", "type": "sapper", "at": [5, 15]}],
        "walls": [{"rect": [10, 0, 0.2, 30], "type": "fence"}, {"rect": [20, 0, 1, 14]},
                  {"rect": [20, 16, 1, 14]}],
        "things": [{"id": "door", "type": "door", "rect": [20, 14, 1, 2]}])");
    Session session(mission);
    session.give({0, OrderKind::cut, {10, 15}});
    session.give({0, OrderKind::use, {}, false, Target::thing(0), true});
    session.give({0, OrderKind::move, {30, 15}, false, {}, true});
    State drawn = session.shown_state();
    EXPECT_EQ(walk_through_plan(mission, drawn, 0).size(), 3);
    session.advance(20);
    EXPECT_LT(distance(drawn.operatives[0].at, {30, 15}), 0.1F);
    EXPECT_LT(distance(session.state().operatives[0].at, {30, 15}), 0.1F);
}

TEST(Outlook, AThrowUnderWayIsDrawnFromWhereItWillBeMade) {
    const Mission mission =
        mission_with(R"("operatives": [{"id": "wren", "type": "scout", "at": [2, 15]}])");
    Session session(mission);
    session.give({0, OrderKind::stone, {35, 15}});
    session.advance(0.5);
    State drawn = session.shown_state();
    walk_through_plan(mission, drawn, 0);
    session.advance(20);
    EXPECT_LT(distance(drawn.operatives[0].at, session.state().operatives[0].at), 0.3F);
}

}  // namespace
}  // namespace nightjar::test
