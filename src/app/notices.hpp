#pragma once

#include <optional>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "view/hud/hud.hpp"

namespace nightjar {

/// The few words that the HUD has for an event, if it has any.
std::optional<Notice> notice_of(const Level& level, const Event& event);

}  // namespace nightjar
