#include "sim/birds/influence.hpp"

#include "sim/movables/crew.hpp"
#include "sim/senses/clues.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/senses/noise.hpp"

namespace nightjar::sim {
namespace {

/// The index of the nearest place within `reach`, or `none`. `place_of` gives nothing to skip one.
template <class PlaceOf>
int nearest_of(int count, Vec2 from, float reach, PlaceOf place_of) {
    int nearest = none;
    for (int index = 0; index < count; ++index) {
        if (const std::optional<Vec2> place = place_of(index);
            place && distance(from, *place) < reach) {
            reach = distance(from, *place);
            nearest = index;
        }
    }
    return nearest;
}

/// Roughly how many metres flying birds spread from the flock's centre.
float spread_of(const level::FlockSetup& setup) {
    return setup.species.stats.separation_radius * std::sqrt(static_cast<float>(setup.count)) / 4;
}

bool is_undiscovered(const State& state, int body) {
    return std::ranges::none_of(
        state.enemies, [body](const Enemy& enemy) { return enemy.knowledge.knows_of_body(body); });
}

bool comes_to_carrion(const level::FlockSetup& setup) {
    return setup.species.stats.carrion_range != 0 && affects_play(setup);
}

}  // namespace

float perching_radius(const level::FlockSetup& setup) {
    constexpr float tightest = 0.2F;
    return std::max(setup.radius, tightest * std::sqrt(static_cast<float>(setup.count)));
}

float lead_of(const level::FlockSetup& setup) {
    constexpr float ahead_of_the_first_bird = 2.5F;
    return spread_of(setup) + ahead_of_the_first_bird;
}

float flock_radius(const Mission& mission, const State& state, int flock) {
    const level::FlockSetup& setup = mission.level.flocks[flock];
    if (state.flocks[flock].is_down_or_landing()) {
        return perching_radius(setup) + setup.species.stats.wary_distance;
    }
    return lead_of(setup);
}

bool is_startled_by(const Mission& mission, const State& state, int flock, const Noise& noise) {
    if (noise.kind == Noise::Kind::call || noise.flock != none ||
        noise.radius < mission.level.flocks[flock].species.stats.startling_noise) {
        return false;
    }
    const Vec2 centre = state.flocks[flock].centre;
    const Vec2 rim = centre + limited(noise.at - centre, flock_radius(mission, state, flock));
    return reaches(geometry_of(mission, state), noise.at, noise.radius, rim);
}

int intruder_in(const Mission& mission, const State& state, int flock) {
    return nearest_of(
        count_of(state.operatives), state.flocks[flock].centre, flock_radius(mission, state, flock),
        [&](int index) {
            const Operative& one = state.operatives[index];
            return one.is_at_large() && (!one.crawling || one.swim.depth == Swim::Depth::surface) &&
                           !is_enclosed(mission, state, index) &&
                           !is_under_roof(mission.level.terrain, one.at)
                       ? std::optional(one.at)
                       : std::nullopt;
        });
}

int flock_blinding(const Mission& mission, const State& state, int enemy) {
    if (mission.type_of(enemy).movement != level::Movement::fly) {
        return none;
    }
    for (int index = 0; index < count_of(state.flocks); ++index) {
        const Flock& flock = state.flocks[index];
        if (affects_play(mission.level.flocks[index]) && !flock.is_down() &&
            distance(flock.centre, state.enemies[enemy].at) < flock_radius(mission, state, index)) {
            return index;
        }
    }
    return none;
}

int flyer_mobbed_by(const Mission& mission, const State& state, int flock) {
    if (state.flocks[flock].wary_ticks == 0) {
        return none;
    }
    const int nearest =
        nearest_of(count_of(mission.flyers), state.flocks[flock].centre,
                   mission.level.flocks[flock].species.stats.mobbing_range, [&](int index) {
                       const Enemy& one = state.enemies[mission.flyers[index]];
                       return one.is_active() ? std::optional(one.at) : std::nullopt;
                   });
    return nearest == none ? none : mission.flyers[nearest];
}

int grain_for(const Mission& mission, const State& state, int flock) {
    if (!affects_play(mission.level.flocks[flock])) {
        return none;
    }
    for (int index = count_of(state.gadgets) - 1; index >= 0; --index) {
        const Gadget& gadget = state.gadgets[index];
        const Flock& self = state.flocks[flock];
        const float reach = mission.operative_stats(gadget.owner).grain_reach;
        if (gadget.kind == Gadget::Kind::grain &&
            !is_under_roof(mission.level.terrain, gadget.at) &&
            (self.site == gadget.at || distance(gadget.at, self.centre) <= reach)) {
            return index;
        }
    }
    return none;
}

std::vector<int> carrion_in(const Mission& mission, const State& state) {
    std::vector<int> carrion;
    if (std::ranges::none_of(mission.level.flocks, comes_to_carrion)) {
        return carrion;
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        if (!enemy.alive() && is_body_on_ground(mission, state, index) &&
            !mission.thickets.contains(enemy.at) &&
            !is_sheltered(mission.level.terrain, enemy.at) && is_undiscovered(state, index)) {
            carrion.push_back(index);
        }
    }
    return carrion;
}

int carrion_for(const Mission& mission, const State& state, int flock) {
    return comes_to_carrion(mission.level.flocks[flock])
               ? carrion_for(mission, state, flock, carrion_in(mission, state))
               : none;
}

bool is_over_carrion(const Mission& mission, const State& state, int flock) {
    return state.flocks[flock].mood == Mood::circle &&
           comes_to_carrion(mission.level.flocks[flock]) &&
           is_over_carrion(mission, state, flock, carrion_in(mission, state));
}

int carrion_for(const Mission& mission, const State& state, int flock,
                std::span<const int> carrion) {
    const level::FlockSetup& setup = mission.level.flocks[flock];
    if (!comes_to_carrion(setup)) {
        return none;
    }
    const int nearest =
        nearest_of(count_of(carrion), state.flocks[flock].centre, setup.species.stats.carrion_range,
                   [&](int index) { return std::optional(state.enemies[carrion[index]].at); });
    return nearest == none ? none : carrion[nearest];
}

bool is_over_carrion(const Mission& mission, const State& state, int flock,
                     std::span<const int> carrion) {
    const Flock& self = state.flocks[flock];
    const int body = self.mood == Mood::circle ? carrion_for(mission, state, flock, carrion) : none;
    return body != none && self.site == state.enemies[body].at;
}

}  // namespace nightjar::sim
