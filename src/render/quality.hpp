#pragma once

#include <array>
#include <string_view>

namespace nightjar {

enum class Quality { low, medium, high };
constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

}  // namespace nightjar
