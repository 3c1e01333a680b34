// The campaign and the Classic missions, as the menu offers them.

#include <gmock/gmock.h>

#include "end_to_end/player.hpp"
#include "ui/menus/navigation.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

TEST(CampaignPlay, TheTitleScreenLeadsToItAndOldProgressStaysUnderClassic) {
    const Scratch home;
    copy_file(source_path("tests/fixtures/format-1/progress.json"),
              Player::paths_in(home).progress);
    Player player(source_path("levels"), StartAt::title, &home);
    player.click_text("Missions");
    EXPECT_THAT(player.words(), HasSubstr("Campaign\nPractice\nExamples\nPacks\nClassic\n"));
    EXPECT_THAT(player.words(), HasSubstr("0 of 8 won"));
    EXPECT_EQ(player.game().focus().line, first_line_below_tabs);

    player.click_text("Classic");
    EXPECT_THAT(player.words(), HasSubstr("1 of 8 won"));
    EXPECT_THAT(player.words(), HasSubstr("Won in 1:58"));

    player.click_text("Campaign");
    player.choose("Fence Line");
    const Level first = level_at(source_path("levels/campaign/01-fence-line.json"));
    ASSERT_EQ(player.game().screen(), "BriefingScreen");
    EXPECT_EQ(player.game().state().enemies.size(), first.enemies.size());
    EXPECT_THAT(player.words(), HasSubstr(first.objectives.front().text));
}

}  // namespace
}  // namespace nightjar::test
