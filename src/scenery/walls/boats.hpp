#pragma once

#include "level/shape.hpp"

namespace nightjar::scenery {

/// The outline of a boat that fills a rect, with a pointed bow at one end.
Shape hull_within(const Shape& rect);

}  // namespace nightjar::scenery
