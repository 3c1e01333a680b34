#include "app/profile/profile.hpp"

#include <gmock/gmock.h>

#include "app/profile/options.hpp"
#include "core/ticks.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Profiles : public testing::Test {
protected:
    [[nodiscard]] BestResult win_of(int seconds, int times_spotted) const {
        State state = starting_state(mission);
        state.outcome = Outcome::won;
        state.tick = seconds * ticks_per_second;
        state.times_spotted = times_spotted;
        return result_of(mission.level, state);
    }

    Scratch home;
    UserPaths paths{{}, home.path() / "progress.json", home.path() / "settings.json"};
    Mission mission = mission_with(R"("par": 60, "operatives": [{"id": "heron", "at": [5, 5]}],
        "enemies": [{"id": "gun", "type": "turret", "at": [30, 5]}],
        "objectives": [{"id": "out", "type": "reach", "rect": [9, 9, 2, 2]}])");
};

TEST_F(Profiles, EveryValueOfEveryOptionIsKept) {
    for (const Option& option : options()) {
        for (const int value : {0, option.choosable / 2, option.choosable - 1}) {
            Profile profile(paths);
            Settings changed = profile.settings();
            option.set(changed, value);
            profile.change(changed);
            const Settings reread = Profile(paths).settings();
            EXPECT_EQ(option.get(reread), value) << option.label;
            EXPECT_TRUE(reread == changed) << option.label;
        }
    }
}

TEST_F(Profiles, AnyBindingsAreKeptAndNoInputDoesTwoThings) {
    Random random{7};
    Settings settings;
    for (int round = 0; round < 400; ++round) {
        const Action action = bindable_actions()[random.below(count_of(bindable_actions()))].action;
        const int slot = random.below(slot_count);
        Input input{Input::Kind::key, 1 + random.below(SDL_NUM_SCANCODES - 1)};
        if (slot == gamepad_slot) {
            input = round % 2 == 0
                        ? Input{Input::Kind::button, random.below(SDL_CONTROLLER_BUTTON_MAX)}
                        : Input{Input::Kind::axis_up, random.below(6)};
        } else if (round % 5 == 0) {
            input = Input::mouse(1 + random.below(9));
        }
        settings.bindings.swap_in(action, slot, input);
        ASSERT_EQ(settings.bindings.action_of(input), action);
        if (round % 20 == 0) {
            Profile(paths).change(settings);
            ASSERT_TRUE(Profile(paths).settings() == settings) << contents_of(paths.settings);
        }
    }
}

TEST_F(Profiles, EachDamagedFileIsSetAsideWholeAndNoneOverwritesAnother) {
    const std::vector<std::string> texts{"", R"({"format": 1, "volum)", "[]",
                                         R"({"format": 1, "captions": true, "quality": "ultra"})",
                                         R"({"format": 1, "controls": {"crawl": ["C", "", "Q"]}})"};
    for (int index = 0; index < count_of(texts); ++index) {
        (void)home.write("settings.json", texts[index]);
        Profile profile(paths);
        const std::string aside = "settings.damaged-" + std::to_string(index + 1) + ".json";
        EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr(aside)));
        EXPECT_EQ(contents_of(home.path() / aside), texts[index]);
        const Settings readable{.captions = texts[index].find("captions") != std::string::npos};
        EXPECT_TRUE(profile.settings() == readable);
        EXPECT_TRUE(Profile(paths).settings() == readable);
        EXPECT_THAT(Profile(paths).take_problems(), IsEmpty());
    }
}

TEST_F(Profiles, FilesFromALaterVersionAreLeftAlone) {
    const std::string later = R"({"format": 2, "new": 1})";
    (void)home.write("settings.json", later);
    (void)home.write("progress.json", later);
    Profile profile(paths);
    profile.change({.captions = true});
    profile.add_win("yard", win_of(10, 0));
    EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("newer"), HasSubstr("newer")));
    EXPECT_TRUE(profile.settings().captions);
    EXPECT_EQ(contents_of(paths.settings), later);
    EXPECT_EQ(contents_of(paths.progress), later);
}

TEST_F(Profiles, AFailureToWriteIsReported) {
    paths.settings = std::filesystem::path(home.write("file", "")) / "settings.json";
    Profile profile(paths);
    profile.change({.captions = true});
    EXPECT_THAT(profile.take_problems(),
                ElementsAre(AllOf(HasSubstr("could not be saved"), HasSubstr("settings.json"))));
}

TEST_F(Profiles, WinsAddUpEvenFromTwoCopiesOfTheGame) {
    Profile first(paths);
    Profile second(paths);
    first.add_win("yard", win_of(60, 3));
    second.add_win("yard", win_of(61, 0));
    const Profile later(paths);
    const BestResult* best = later.progress().best_of("yard");
    ASSERT_NE(best, nullptr);
    EXPECT_EQ(best->ticks, 60 * ticks_per_second);
    EXPECT_THAT(best->badges, ElementsAre("par", "unseen"));
}

TEST(OldProfiles, TheFirstFormatOpensWhole) {
    const Scratch home;
    const auto copy = [&](const std::string& name) {
        return home.write(name, contents_of(source_path("tests/fixtures/format-1/" + name)));
    };
    Profile profile({{}, copy("progress.json"), copy("settings.json")});
    EXPECT_THAT(profile.take_problems(), IsEmpty());
    const Settings& settings = profile.settings();
    EXPECT_EQ(settings.interface_scale, 120);
    EXPECT_EQ(settings.quality, Quality::medium);
    EXPECT_EQ(settings.volumes.music, 40);
    EXPECT_EQ(label_of(settings.difficulty), "Easy");
    EXPECT_EQ(settings.bindings.action_of(Input::mouse(SDL_BUTTON_X1)), Action::crawl);
    EXPECT_EQ(profile.progress().missions.at("01-fence-line.json"),
              (BestResult{7080, {"par", "unseen"}}));
}

}  // namespace
}  // namespace nightjar::test
