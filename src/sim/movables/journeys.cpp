#include "sim/movables/journeys.hpp"

namespace nightjar::sim {
namespace {

/// Metres from a landmark within which a lorry is sent.
constexpr float near_a_landmark = 6;
constexpr int most_tries_for_a_bank = 200;
/// Metres from a bank at which a boat's middle lies.
constexpr float off_the_bank = 1.3F;

Vec2 some_bank(const Mission& mission, Random& random) {
    const level::Terrain& terrain = mission.level.terrain;
    const Region& land = mission.starting_geometry().floor();
    Vec2 place;
    for (int tries = 0; tries < most_tries_for_a_bank; ++tries) {
        place.x = random.between(0, terrain.size.x);
        place.y = random.between(0, terrain.size.y);
        const auto bank =
            mission.is_deep_water(place) ? land.nearest_edge(place, near_a_landmark) : std::nullopt;
        if (bank) {
            const Vec2 edge = nearest_point(*bank, place);
            return edge + normalised(place - edge) * off_the_bank;
        }
    }
    return place;
}

Vec2 some_landmark(const Mission& mission, Random& random) {
    const level::Level& level = mission.level;
    std::vector<Vec2> places;
    for (const level::ThingSetup& thing : level.things) {
        if (!thing.is(level::ThingKind::lamp)) {
            places.push_back(thing.at);
        }
    }
    for (const level::Objective& objective : level.objectives) {
        if (objective.area) {
            places.push_back(objective.area->centre());
        }
    }
    const Vec2 landmark = places[random.below(count_of(places))];
    return nearest_point(level.terrain.bounds(), landmark + random.in_disc(near_a_landmark));
}

}  // namespace

void follow_with_journey(Use& use, const Mission& mission, int vehicle, std::span<const int> crew,
                         Random& random) {
    const Vec2 place = mission.level.things[vehicle].floats() ? some_bank(mission, random)
                                                              : some_landmark(mission, random);
    use.orders.push_back({.who = crew.front(),
                          .kind = level::OrderKind::move,
                          .point = place,
                          .is_queued = !use.orders.empty()});
    for (const int who : crew) {
        use.orders.push_back({.who = who, .kind = level::OrderKind::leave, .is_queued = true});
    }
}

}  // namespace nightjar::sim
