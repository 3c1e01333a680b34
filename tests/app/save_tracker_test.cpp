#include "app/play/save_tracker.hpp"

#include <gtest/gtest.h>

#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

TEST(SaveTracker, OneSavesSuccessDoesNotCountForALaterOneThatFails) {
    SaveTracker saves;
    saves.expect(0, 100);
    saves.expect(1, 900);
    EXPECT_TRUE(saves.note({0, SaveKind::checkpoint, ""}));
    EXPECT_FALSE(saves.note({1, SaveKind::quick, "The disk is full."}));
    EXPECT_EQ(saves.saved_tick(), 100);
    EXPECT_FALSE(saves.has_quicksaved());
}

TEST(SaveTracker, ASaveOfTheMissionBeforeCountsForNothing) {
    SaveTracker saves;
    saves.expect(1, 50);
    EXPECT_FALSE(saves.note({0, SaveKind::quick, ""}));
    EXPECT_EQ(saves.saved_tick(), 0);
    EXPECT_FALSE(saves.has_quicksaved());
}

TEST(SaveTracker, ASaveThatEndsAfterARewindCoversOnlyWhatTheTwoGamesShare) {
    SaveTracker saves;
    saves.expect(0, 900);
    saves.rewind_to(300);
    EXPECT_TRUE(saves.note({0, SaveKind::quick, ""}));
    EXPECT_EQ(saves.saved_tick(), 300);
    EXPECT_TRUE(saves.has_quicksaved());
}

}  // namespace
}  // namespace nightjar::test
