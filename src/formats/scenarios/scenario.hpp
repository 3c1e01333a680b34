#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"
#include "formats/file_kind.hpp"
#include "formats/scenarios/event_record.hpp"
#include "formats/scenarios/script.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {

struct Expectation {
    struct Field {
        std::string_view name;
        FieldValue value;
    };

    std::optional<EventKind> kind;
    std::vector<Field> fields;
    /// In seconds, both ends included.
    std::optional<json::Range> between;
    /// How far a number or a point may be from the one given.
    float within = 0;
    /// Exactly this many events must match, or at least one if it is not given.
    std::optional<int> count;
};

struct Scenario : Script {
    level::Level level;
    int ticks = 0;
    std::vector<Expectation> expectations;
    /// As told by a hash that it expects.
    bool is_from_another_release = false;
    /// What the level's text hashed to when a replay was recorded. May be empty.
    std::string level_hash;
    /// Where a replay begins, if it was played on from a save whose past was not known.
    std::optional<sim::State> start;

    [[nodiscard]] bool has_level_changed() const;
};

std::string hash_text_of(const level::Level& level);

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
