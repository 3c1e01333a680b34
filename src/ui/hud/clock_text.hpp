#pragma once

#include <string>

#include "core/text.hpp"

namespace nightjar::ui {

/// A time in ticks as minutes and seconds, such as `2:05`.
std::string clock_text(int ticks);

/// Whole seconds, rounded up: `3 s`.
std::string countdown_text(double seconds);

}  // namespace nightjar::ui
