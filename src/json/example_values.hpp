#pragma once

#include <string_view>

namespace nightjar {

/// A value, as JSON, to show an author who has left out a required key. Empty if there is none.
std::string_view example_value_of(std::string_view key);

}  // namespace nightjar
