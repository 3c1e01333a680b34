#pragma once

// The keys of a scenario and of its parts.

#include "formats/keys/key_row.hpp"

namespace nightjar {

const KeyRows& scenario_keys();
const KeyRows& difficulty_keys();
const KeyRows& difficulty_change_keys();

/// Those that every order has.
const KeyRows& order_keys();
/// Those that depend on its `do`.
const KeyRows& order_parameter_keys();

/// Those that an expectation may have, whatever its event.
const KeyRows& expectation_keys();
/// The fields of all events. `event_table()` says which event has which.
const KeyRows& event_field_keys();
/// Those of an expectation that something does not happen.
const KeyRows& never_keys();

}  // namespace nightjar
