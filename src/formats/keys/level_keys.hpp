#pragma once

// The keys of a level, and of each kind of object in it.

#include <array>

#include "formats/keys/key_row.hpp"

namespace nightjar {

constexpr Range side_range{1, 512};
constexpr Range extent_range{0.001, 4096};
constexpr Range thickness_range{0.001, 512};
constexpr Range circle_radius_range{0.001, 1024};
constexpr Range prop_scale_range{0.1, 10};
constexpr Range lamp_radius_range{0.5, 50};
constexpr Range roaming_range{0, 1000};
constexpr Range bird_count_range{0, 100'000};
constexpr Range par_range{1, time_range.highest};
/// Up to here, every whole number survives being read as a double.
constexpr Range seed_range{-9e15, 9e15};

constexpr std::array<std::string_view, 2> power_condition_names{"powered", "unpowered"};

/// Of the disc that a flock starts in.
inline float usual_flock_radius(int birds) {
    return 0.5F * std::sqrt(static_cast<float>(birds));
}

const KeyRows& level_keys();

// terrain_keys.cpp
const KeyRows& shape_keys();
/// The keys of a shape, and then these.
KeyRows with_shape(const KeyRows& others);
const KeyRows& wall_keys();
const KeyRows& patch_keys();
const KeyRows& prop_keys();
const KeyRows& lamp_keys();

// cast_keys.cpp
const KeyRows& operative_keys();
const KeyRows& enemy_keys();
const KeyRows& flock_keys();
const KeyRows& thing_keys();
const KeyRows& unit_keys();

// story_keys.cpp
const KeyRows& objective_keys();
const KeyRows& hint_keys();
const KeyRows& trigger_keys();

}  // namespace nightjar
