// What is solid of a thing that moves is what the real renderer draws of it.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

TEST(Movables, APictureFillsItsHullAtAnySizeWhereverItHasMoved) {
    const auto yard = [](const std::string& things) {
        return mission_with(
            fmt::format(R"("time": "day", "ground": "snow", "things": [{}])", things), 2);
    };
    const Mission bare = yard("");
    const Photograph empty(bare, starting_state(bare));
    for (const char* type : {"lorry", "crate"}) {
        SCOPED_TRACE(type);
        const Mission mission = yard(fmt::format(
            R"({{"id": "it", "type": "{}", "at": [8, 8], "stats": {{"width": 4, "length": 10}}}})",
            type));
        State state = starting_state(mission);
        state.movables[0].pose = {{25, 20}, 90};
        state.movables[0].wake();
        const Photograph moved(mission, state);
        EXPECT_GT(moved.changed_from(empty, {{20.7F, 18.15F}, {29.3F, 21.85F}}), 0.98F);
        // The shadow falls to the south-east.
        EXPECT_EQ(moved.changed_from(empty, {{19, 17}, {26, 17.85F}}), 0);
        EXPECT_EQ(moved.changed_from(empty, {{19, 17}, {19.85F, 22}}), 0);
        EXPECT_EQ(moved.changed_from(empty, {{6, 3}, {10, 11}}), 0);
    }
}

}  // namespace
}  // namespace nightjar::test
