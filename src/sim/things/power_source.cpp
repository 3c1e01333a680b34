#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"

namespace nightjar {

/// `update_circuits` reads whether each source is on.
template <>
ThingRules thing_rules<ThingKind::power_source>() {
    return {.use = toggle_thing};
}

}  // namespace nightjar
