#pragma once

// For tests that run once for each mission.

#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace nightjar::test {

inline std::vector<std::string> campaign_files() {
    std::vector<std::string> names;
    for (const auto& file : files_under(source_path("levels"), ".json")) {
        if (file.parent_path() == source_path("levels")) {
            names.push_back(file.filename());
        }
    }
    return names;
}

inline std::string number_of_mission(const testing::TestParamInfo<std::string>& file) {
    return file.param.substr(0, 2);
}

}  // namespace nightjar::test
