#pragma once

// For tests that run once for each mission.

#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace nightjar::test {

/// The levels directly in a folder of the checkout, as paths from `levels/`.
inline std::vector<std::string> missions_in(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& file : shipped_levels()) {
        if (file.parent_path() == source_path(folder)) {
            names.push_back(file.lexically_relative(source_path("levels")));
        }
    }
    return names;
}

inline std::vector<std::string> campaign_files() {
    return missions_in("levels/campaign");
}

inline std::vector<std::string> classic_files() {
    return missions_in("levels");
}

/// Such as `03`. It begins the names of the mission's scenarios too.
inline std::string number_of(const std::filesystem::path& mission) {
    return mission.filename().string().substr(0, 2);
}

/// Missions 1 and 2 teach the rules, so less is asked of them.
inline bool is_a_first_lesson(const std::string& mission) {
    return number_of(mission) < "03";
}

inline std::string number_of_mission(const testing::TestParamInfo<std::string>& file) {
    return number_of(file.param);
}

/// The files in a folder of `tests/scenarios` whose names begin with a prefix.
inline std::vector<std::filesystem::path> scenario_files(const std::string& folder,
                                                         const std::string& prefix) {
    auto files = files_under(source_path("tests/scenarios/" + folder), ".json");
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return !file.filename().string().starts_with(prefix);
    });
    return files;
}

}  // namespace nightjar::test
