#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"

namespace nightjar::formats {

/// Each id in use, and where in the file it is first given.
using UsedIds = std::map<std::string, json::Value>;

/// What the parts of one brain share while it is read.
struct BrainContext {
    struct Countdown {
        std::string name;
        json::Value first_use;
        bool is_started = false;
    };

    std::string name = {};
    json::Words state_names = {};
    std::vector<Countdown> countdowns = {};
    int transition_count = 0;
};

/// All that has been read so far, for later keys to refer to.
struct LoadContext {
    AssetDatabase library = {};
    level::Level level = {};
    /// Operatives, enemies, things, flocks and places share one set of ids. Objectives and triggers
    /// each have their own.
    UsedIds ids = {};
    UsedIds objective_ids = {};
    UsedIds trigger_ids = {};
    int bird_count = 0;
    BrainContext brain = {};
};

}  // namespace nightjar::formats
