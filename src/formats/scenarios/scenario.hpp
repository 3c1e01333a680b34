#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"
#include "formats/file_kind.hpp"
#include "formats/scenarios/written_order.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {

/// `Script::orders` lacks the orders that wait, until `replay::schedule_orders` has timed them.
struct Scenario : Script {
    /// The file that it was read from, for messages.
    std::string file;
    level::Level level;
    /// Empty if the level is written in the scenario.
    std::filesystem::path level_file;
    int ticks = 0;
    /// In the order of the file. Empty for a recording that has not been through a file.
    WrittenOrders written_orders;
    /// Whether a test that cannot fail is an error, and not just worth a warning.
    bool is_strict = false;
    std::vector<Expectation> expectations;
    /// As told by a hash that it expects.
    bool is_from_another_release = false;
    /// What the level's text hashed to when a replay was recorded. May be empty.
    std::string level_hash;
    /// Where a replay begins, if it was played on from a save whose past was not known.
    std::optional<sim::State> start;

    [[nodiscard]] bool has_level_changed() const;
    [[nodiscard]] bool has_waiting_orders() const;
};

std::string hash_text_of(const level::Level& level);
std::string hash_text_of(const std::string& level_text);

/// Gives nothing if the scenario or its level has an error. A level from a saved game takes the
/// place of the scenario's own, and then the expectations, which are about a whole run, are left
/// out.
std::optional<Scenario> read_scenario(const json::JsonDocument& document,
                                      const AssetDatabase& library,
                                      const level::Level* saved_level = nullptr);

std::optional<Scenario> load_scenario(const std::filesystem::path& path,
                                      const AssetDatabase& library,
                                      files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
