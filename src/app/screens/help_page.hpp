#pragma once

#include "app/input/bindings.hpp"
#include "app/screens/menu.hpp"

namespace nightjar {

/// The controls as they are now bound, and what the marks in the world mean.
Page help_page(const Bindings& bindings, int tab);

}  // namespace nightjar
