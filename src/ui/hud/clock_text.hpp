#pragma once

#include <string>

#include "core/text.hpp"

namespace nightjar::ui {

/// A time in ticks as minutes and seconds, such as `2:05`.
std::string clock_text(int ticks);

}  // namespace nightjar::ui
