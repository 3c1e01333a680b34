#pragma once

#include "core/enum.hpp"

namespace nightjar::render {

enum class Quality { low, medium, high };
constexpr auto quality_names = enum_names<Quality>;

}  // namespace nightjar::render
