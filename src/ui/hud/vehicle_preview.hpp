#pragma once

#include "ui/hud/order_preview.hpp"

namespace nightjar::ui {

/// Previews a `move` that is given to a driver.
OrderPreview preview_drive(const render::Scene& scene, const sim::Order& order);

/// Adds to a preview what is particular to pushing a crate, boarding and carrying a barrel.
void describe_movable(const render::Scene& scene, const sim::Order& order, OrderPreview& preview);

}  // namespace nightjar::ui
