#include "sim/squad/swimming.hpp"

#include "core/ticks.hpp"
#include "sim/senses/noise.hpp"

namespace nightjar::sim {
namespace {

/// Breath comes back this many times as fast as it goes.
constexpr int recovery_rate = 2;

int ticks_of_breath(const Mission& mission, int operative) {
    return std::max(to_ticks(mission.operative_stats(operative).breath), 1);
}

void enter_water(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    self.swim.depth = Swim::Depth::surface;
    self.swim.ends_crawling = self.crawling;
    if (!self.crawling) {
        const level::Target who = level::Target::operative(index);
        world.report(SoundPlayed{who, "splash", self.at});
        make_noise(world, {who, self.at, world.mission.operative_stats(index).splash_noise,
                           NoiseMade::Cause::splash});
    }
}

void breathe(const World& world, int index) {
    Operative& self = world.state.operatives[index];
    Swim& swim = self.swim;
    swim.breath_used = self.is_under_water() ? swim.breath_used + 1
                                             : std::max(swim.breath_used - recovery_rate, 0);
    if (self.is_under_water() && swim.breath_used >= ticks_of_breath(world.mission, index)) {
        const level::Target who = level::Target::operative(index);
        swim.depth = Swim::Depth::surface;
        world.report(SoundPlayed{who, "gasp", self.at});
        make_noise(world, {who, self.at, world.mission.operative_stats(index).gasp_noise,
                           NoiseMade::Cause::gasp});
    }
}

}  // namespace

Medium medium_of(const Mission& mission, const State& state, int operative) {
    return mission.has_deep_water() &&
                   mission.level.operatives[operative].type.has(level::Ability::dive) &&
                   !state.operatives[operative].has_hands_full()
               ? Medium::amphibious
               : Medium::land;
}

float breath_left(const Mission& mission, const State& state, int operative) {
    return 1 - static_cast<float>(state.operatives[operative].swim.breath_used) /
                   static_cast<float>(ticks_of_breath(mission, operative));
}

void come_up(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    if (self.is_under_water()) {
        self.swim.depth = Swim::Depth::surface;
        world.report(SoundPlayed{level::Target::operative(operative), "surface", self.at});
    }
}

void update_swimmers(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& self = world.state.operatives[index];
        const bool is_in_water =
            medium_of(world.mission, world.state, index) == Medium::amphibious &&
            !self.is_aboard() && !self.climb.is_under_way() && world.mission.is_deep_water(self.at);
        if (is_in_water && !self.is_swimming()) {
            enter_water(world, index);
        } else if (!is_in_water && self.is_swimming()) {
            come_up(world, index);
            self.swim.depth = Swim::Depth::dry;
            self.crawling = self.swim.ends_crawling && !self.climb.is_under_way();
        }
        self.crawling = self.crawling || is_in_water;
        breathe(world, index);
    }
}

}  // namespace nightjar::sim
