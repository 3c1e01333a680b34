#pragma once

#include <map>
#include <set>
#include <string>

#include "json/value.hpp"
#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// The best of all of a player's wins of one mission.
struct Best {
    int ticks = 0;
    /// Each `Badge::id`.
    std::set<std::string> badges;

    bool operator==(const Best&) const = default;
};

/// The missions that a player has won, each by its `Listing::key`.
struct Career {
    std::map<std::string, Best> missions;

    /// Null if it has never been won.
    [[nodiscard]] const Best* best_of(const std::string& key) const;

    void merge(const Career& other);
};

Best result_of(const Level& level, const State& won);

Career read_career(Value root);
std::string to_json(const Career& career);

}  // namespace nightjar
