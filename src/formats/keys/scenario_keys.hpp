#pragma once

// The keys of a scenario and of its parts.

#include "formats/keys/key_table.hpp"
#include "formats/scenarios/script.hpp"
#include "formats/scenarios/written_order.hpp"

namespace nightjar::formats {

/// From this format on, an expectation that cannot match or cannot fail is an error.
constexpr int strict_scenario_format = 2;

constexpr json::Range event_number_range{-1e6, 1e6};
constexpr json::Range event_count_range{0, 1e9};
constexpr json::Range tolerance_range{0, 1e6};
constexpr float default_tolerance = 0.05F;

const KeyRows& scenario_keys();

/// The keys that every order has, and the keys that depend on its `do`.
const KeyRows& order_keys();
const KeyRows& order_parameter_keys();

/// The keys that an expectation may have, whatever its event.
const KeyRows& expectation_keys();
/// The fields of all events. `event_table()` says which event has which.
const KeyRows& event_field_keys();
/// The keys of an expectation that something does not happen.
const KeyRows& never_keys();

namespace as {

ValueFormat<sim::Difficulty> difficulty();
ValueFormat<std::vector<DifficultyChange>> difficulty_changes();

}  // namespace as
}  // namespace nightjar::formats
