#include "ui/hud/clock_text.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"

namespace nightjar::ui {

std::string clock_text(int ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string countdown_text(double seconds) {
    return fmt::format("{:.0f} s", std::ceil(seconds));
}

}  // namespace nightjar::ui
