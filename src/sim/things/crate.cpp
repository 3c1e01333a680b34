#include "sim/site/thing_rules.hpp"

namespace nightjar::sim {

/// A crate is only there to be pushed: see `sim/abilities/push.cpp`.
template <>
ThingRules thing_rules<level::ThingKind::crate>() {
    return {};
}

}  // namespace nightjar::sim
