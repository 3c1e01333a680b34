#include <utility>

#include "sim/senses/eyesight.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/squad/reach.hpp"

namespace nightjar::sim {
namespace {

/// Being watched is judged at the door, since a runner may have shaken off the watcher by then.
std::optional<level::Refusal> check_hideout(const OrderContext& request, int /*thing*/) {
    if (request.self().load != none) {
        return level::Refusal::hands_full;
    }
    const bool is_at_the_door = is_in_reach(request, request.self().at, 0);
    return refusal_if(is_at_the_door && is_watched(request.state, request.order.who),
                      level::Refusal::watched);
}

void hide(const World& world, int operative, int hideout) {
    Operative& self = world.state.operatives[operative];
    self.hideout = hideout;
    self.steering = {};
    if (self.carrying != none) {
        const int body = std::exchange(self.carrying, none);
        world.state.enemies[body].remains = Remains::hidden;
        world.state.enemies[body].at = world.mission.level.things[hideout].at;
        world.report(BodyHidden{level::Target::enemy(body), level::Target::operative(operative)});
    }
}

}  // namespace

template <>
ThingRules thing_rules<level::ThingKind::hideout>() {
    return {.check_use = check_hideout, .use = hide};
}

}  // namespace nightjar::sim
