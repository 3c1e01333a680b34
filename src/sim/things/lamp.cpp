#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {

template <>
ThingRules thing_rules<level::ThingKind::lamp>() {
    return {.use = toggle_thing};
}

}  // namespace nightjar::sim
