#pragma once

#include <string>

#include "core/text.hpp"

namespace nightjar {

/// Minutes and seconds of play.
std::string clock_text(int ticks);

}  // namespace nightjar
