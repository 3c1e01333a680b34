#pragma once

#include <map>
#include <set>
#include <string>

#include "json/value.hpp"
#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar::app {

/// The best of all of a player's wins of one mission.
struct BestResult {
    int ticks = 0;
    /// The `Badge::id` of each badge earned.
    std::set<std::string> badges;

    bool operator==(const BestResult&) const = default;
};

/// The missions that a player has won, each by its `ListedLevel::key`.
struct PlayerProgress {
    std::map<std::string, BestResult> missions;

    /// Null if that mission has never been won.
    [[nodiscard]] const BestResult* best_of(const std::string& key) const;

    void merge(const PlayerProgress& other);
};

BestResult result_of(const level::Level& level, const sim::State& won);

PlayerProgress read_progress(json::Value root);
std::string to_json(const PlayerProgress& progress);

}  // namespace nightjar::app
