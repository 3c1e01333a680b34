#pragma once

// Finds the patterns that no run of a level can match. A `never` of one would pass for ever.

#include "formats/asset_database.hpp"
#include "formats/scenarios/expectation.hpp"

namespace nightjar::formats {

struct Impossibility {
    /// The field at fault. Empty if it is the pattern as a whole.
    std::string_view field = {};
    /// Empty for a misspelt name, which has a `noun` and the names that are `known` instead.
    std::string reason = {};
    std::string_view noun = {};
    std::vector<std::string> known = {};
    /// Whether format 1 also refuses this misspelling, inside a `never`.
    bool is_error_in_any_never = false;
};

std::optional<Impossibility> find_impossibility(const Expectation& pattern,
                                                const level::Level& level,
                                                const AssetDatabase& library);

}  // namespace nightjar::formats
