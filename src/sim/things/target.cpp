#include "sim/site/thing_rules.hpp"

namespace nightjar {

/// A target is only there to be destroyed.
template <>
ThingRules thing_rules<ThingKind::target>() {
    return {};
}

}  // namespace nightjar
