#include "sim/site/thing_rules.hpp"

namespace nightjar::sim {

/// A target is only there to be destroyed.
template <>
ThingRules thing_rules<level::ThingKind::target>() {
    return {};
}

}  // namespace nightjar::sim
