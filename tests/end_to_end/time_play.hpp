#pragma once

// A yard with one gun, for tests of planning, the forecast, rewinding and replays.

#include <thread>

#include <gtest/gtest.h>

#include "end_to_end/player.hpp"
#include "files/files.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"

namespace nightjar::test {

constexpr const char* gun_yard = R"({"format": 1, "name": "Gun yard", "size": [40, 22],
    "operatives": [{"id": "heron", "at": [8, 10]}, {"id": "wren", "type": "scout", "at": [8, 14]}],
    "enemies": [{"id": "gun", "type": "turret", "at": [26, 10], "facing": 270, "arc": [265, 275]}],
    "flocks": [{"id": "gulls", "count": 8, "at": [30, 4]}],
    "objectives": [{"id": "out", "type": "reach", "rect": [0, 0, 3, 22]}]})";

class TimePlay : public testing::Test {
protected:
    TimePlay() { launch(StartAt::briefing).choose("Begin"); }

    Player& launch(StartAt screen) {
        player_.reset();
        player_ = std::make_unique<Player>(level, screen, &home);
        return *player_;
    }

    Player& player() { return *player_; }
    const State& state() { return player_->game().state(); }

    void hold(SDL_Scancode key, double seconds) {
        Player::key(key, true);
        player().wait(seconds);
        Player::key(key, false);
        player().settle();
    }

    /// Other threads do some of the work, however long they take.
    void wait_until(const std::function<bool()>& is_done) {
        for (int tries = 0; tries < 6000 && !is_done(); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            player().wait(0.02);
        }
    }

    std::vector<std::filesystem::path> files_in(const std::string& folder) const {
        return files_under(home.path() / folder, ".json");
    }

    static std::string failures_of(const Scenario& scenario) {
        const EventLog events = run_scenario(Mission(scenario.level), scenario);
        std::string failures = scenario.expectations.empty() ? "it expects nothing" : "";
        for (const Expectation& expectation : scenario.expectations) {
            failures += find_failure(expectation, events).value_or("");
        }
        return failures;
    }

    Scratch home;
    std::string level = home.write("level.json", gun_yard);

private:
    std::unique_ptr<Player> player_;
};

}  // namespace nightjar::test
