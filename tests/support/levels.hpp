#pragma once

// Small levels for tests.

#include <filesystem>
#include <string>
#include <vector>

#include "formats/scenarios/scenario.hpp"
#include "sim/tick.hpp"
#include "support/scratch.hpp"

namespace nightjar::test {

const AssetDatabase& library();

/// A file in the checkout.
std::filesystem::path source_path(const std::string& relative);

/// Every level that comes with the game.
std::vector<std::filesystem::path> shipped_levels();

/// A save, the settings or the like, which no author writes and `check` does not read as a level.
bool is_a_players_file(const std::filesystem::path& file);

std::string contents_of(const std::filesystem::path& file);

/// These throw on any error in the text.
Level parse_level(const std::string& json);
Level level_at(const std::filesystem::path& file);
Scenario scenario_at(const std::filesystem::path& file);

/// A 40x30 level with the given keys, such as `"walls": [...]`.
std::string level_json(const std::string& keys, int format = 1);
Mission mission_with(const std::string& keys, int format = 1);

/// The errors and warnings that `nightjar check` would print for a file named `test.json`.
std::vector<std::string> complaints_about(const std::string& json);

}  // namespace nightjar::test
