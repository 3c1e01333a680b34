#pragma once

// The keys of a level, and the limits and defaults that tools need by name.

#include <cmath>

#include "formats/keys/key_row.hpp"

namespace nightjar::formats {

constexpr json::Range side_range{1, 512};
constexpr json::Range thickness_range{0.001, 512};
constexpr json::Range roaming_range{0, 1000};
constexpr json::Range bird_count_range{0, 100'000};

/// The first format with height, rooms, and lamps that matter.
constexpr int format_with_floors = 2;

/// The first format with triggers that act, places, and routes that are more than a loop.
constexpr int format_with_scripts = 2;

constexpr int most_links = 500;

constexpr int most_flocks = 1000;
/// Format 1 was released without `most_flocks`, and its levels must go on loading.
constexpr int format_with_flock_limit = 2;

constexpr float default_thickness = 0.3F;
constexpr std::string_view default_operative_type = "commando";
constexpr std::string_view default_species = "gull";

/// The radius of the disc that a flock starts in, unless the level gives one.
inline float default_flock_radius(int birds) {
    return 0.5F * std::sqrt(static_cast<float>(birds));
}

/// The keys of each object in a level are the `members` of one of these rows.
const KeyRows& level_keys();

inline const KeyRows& objective_keys() {
    return row_named(level_keys(), "objectives")->members;
}

}  // namespace nightjar::formats
