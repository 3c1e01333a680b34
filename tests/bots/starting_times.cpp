#include "bots/starting_times.hpp"

#include <deque>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "bots/bot.hpp"
#include "core/enum.hpp"

namespace nightjar::bots {

void expect_every_bot_to_die(std::span<const formats::Scenario> wins) {
    constexpr int starting_times = 12;
    // Together they span about as long as a patrol's round.
    constexpr double seconds_between_starts = 3.1;

    const std::deque<Course> courses(wins.begin(), wins.end());
    for (int start = 0; start < starting_times; ++start) {
        const Course& course = courses.at(start % count_of(courses));
        for (const Style style : enum_values<Style>) {
            const BotRun run = run_bot(style, course, start * seconds_between_starts);
            const std::string name =
                fmt::format("{}-{}-{}", std::filesystem::path(course.win.file).stem().string(),
                            name_of(style), start);
            EXPECT_TRUE(run.ending == Ending::lost) << how_to_watch(run, name);
        }
    }
}

}  // namespace nightjar::bots
