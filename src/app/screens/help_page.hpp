#pragma once

#include "app/screens/menu.hpp"
#include "ui/input/bindings.hpp"

namespace nightjar {

/// The controls as they are now bound, and what the marks in the world mean.
Page help_page(const Bindings& bindings, int tab);

}  // namespace nightjar
