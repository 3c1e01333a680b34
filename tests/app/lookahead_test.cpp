#include "app/play/lookahead.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "app/play/cursor_previewer.hpp"
#include "app/play/plan_tracker.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

constexpr auto locked_yard = R"("walls": [{"rect": [20, 0, 0.5, 14]}, {"rect": [20, 16, 0.5, 14]}],
    "things": [{"id": "door", "type": "door", "rect": [20, 14, 0.5, 2]}],
    "operatives": [{"id": "heron", "at": [19, 15]}])";
constexpr Order open_the_door{.kind = OrderKind::use, .target = Target::thing(0)};

TEST(Lookahead, BuildsTheNavmeshOfAnOpenDoorBeforeItOpens) {
    const Mission mission = mission_with(locked_yard);
    Session session(mission);
    session.give(open_the_door);
    Lookahead lookahead(mission);
    lookahead.update(session);
    lookahead.wait();

    // Meshes are numbered in the order that they are built.
    const Mission later = mission_with("");
    const std::uint64_t built_afterwards = later.starting_geometry().navmesh().serial();
    session.advance(2);
    const WorldGeometry geometry = geometry_of(mission, session.state());
    EXPECT_TRUE(geometry.navmesh().find_path({19, 15}, {22, 15}));
    EXPECT_LT(geometry.navmesh().serial(), built_afterwards);
}

TEST(PlanTracker, FollowsAnOperativeAndForgetsAFinishedPlan) {
    const Mission mission = mission_with(locked_yard, 2);
    State state = starting_state(mission);
    state.operatives[0].plan = {open_the_door};
    PlanTracker tracker(mission);
    const auto start_of_the_way = [&] { return tracker.plans()->at(0).at(0).way.at(0); };
    tracker.follow(state);
    EXPECT_EQ(start_of_the_way(), (Vec2{19, 15})) << "the first is known at once";

    state.operatives[0].at = {9, 9};
    for (int frame = 0; frame < 5000 && start_of_the_way() != Vec2{9, 9}; ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        tracker.follow(state);
    }
    EXPECT_EQ(start_of_the_way(), (Vec2{9, 9}));

    state.operatives[0].plan.clear();
    tracker.follow(state);
    EXPECT_THAT(*tracker.plans(), testing::IsEmpty());
}

TEST(CursorPreviewer, CatchesUpWithThePointerAndNeverShowsAnotherKindOfOrder) {
    const Mission mission = mission_with(locked_yard);
    State state = starting_state(mission);
    const Camera camera(mission.level.terrain.bounds(), {960, 540});
    CursorPreviewer cursor(mission);
    cursor.patience = {};
    const auto shown_for = [&](const Order& order) {
        return cursor
            .preview({.mission = mission, .state = state, .camera = camera, .intent = order})
            .order;
    };
    const auto comes_to_show = [&](const Order& order, const nav::Path& way) {
        for (int frame = 0; frame < 5000 && shown_for(order).approach != way; ++frame) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return shown_for(order).approach == way;
    };
    Order walk{.kind = OrderKind::move, .point = {10, 15}};
    EXPECT_TRUE(comes_to_show(walk, {{19, 15}, {10, 15}}));
    state.operatives[0].at = {12, 15};
    EXPECT_TRUE(comes_to_show(walk, {{12, 15}, {10, 15}}));
    walk.point = {8, 15};
    EXPECT_TRUE(comes_to_show(walk, {{12, 15}, {8, 15}}));
    EXPECT_THAT(shown_for(open_the_door).approach, testing::Not(testing::Contains(walk.point)));
}

}  // namespace
}  // namespace nightjar::test
