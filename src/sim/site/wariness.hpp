#pragma once

// Zones that stay wary for the rest of a mission, once an alarm has rung or a body has been found.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Makes wary the zone of each alarm that covers a place, or the whole of a site with no alarms.
/// Does nothing in a level whose enemies have no `wariness` and no wary route.
void make_wary(const World& world, Vec2 place);

/// The same for one alarm's zone.
void make_zone_wary(const World& world, int alarm);

/// Makes each enemy in a wary zone wary for good.
void spread_wariness(const World& world);

}  // namespace nightjar::sim
