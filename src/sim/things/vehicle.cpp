#include "sim/movables/crew.hpp"
#include "sim/site/thing_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_seats(const OrderContext& request, int thing) {
    const Movable& body =
        request.state.movables[request.mission.movable_of(level::Target::thing(thing))];
    return refusal_if(static_cast<float>(body.crew.size() + 1) >
                          request.mission.level.things[thing].type.stats.seats,
                      level::Refusal::vehicle_is_full);
}

}  // namespace

/// Driving is in `sim/movables/`. A vehicle is `on` once its brake has been let off.
template <>
ThingRules thing_rules<level::ThingKind::vehicle>() {
    return {.check_use = check_seats,
            .use = board,
            .turned_on = ThingChange::released,
            .turned_off = ThingChange::released};
}

}  // namespace nightjar::sim
