#include "bots/blasts.hpp"

#include "core/angle.hpp"
#include "core/ticks.hpp"
#include "sim/paths.hpp"

namespace nightjar::bots {
namespace {

/// Until a fuse is this short, the squad carries on along the route, which usually leads away.
constexpr int ticks_to_get_clear = 3 * ticks_per_second;
constexpr float blast_margin = 1;
constexpr int directions_to_flee = 12;

struct Blast {
    Vec2 at;
    float radius = 0;
};

bool is_caught(std::span<const Blast> blasts, Vec2 place, float margin) {
    return std::ranges::any_of(blasts, [&](const Blast& blast) {
        return distance(blast.at, place) < blast.radius + margin;
    });
}

/// The blasts of short fuses, and of the things that those would set off.
std::vector<Blast> coming_blasts(const Turn& turn) {
    std::vector<Blast> blasts;
    for (const sim::Gadget& gadget : turn.state.gadgets) {
        if (gadget.kind == sim::Gadget::Kind::charge && gadget.ticks_left < ticks_to_get_clear) {
            blasts.push_back({gadget.at, turn.mission.operative_stats(gadget.owner).blast_radius});
        }
    }
    for (int index = 0; index < count_of(turn.state.things); ++index) {
        const level::ThingSetup& setup = turn.mission.level.things[index];
        const sim::Thing& thing = turn.state.things[index];
        if (setup.type.stats.blast_radius > 0 &&
            (thing.gone ? thing.ticks_left > 0
                        : is_caught(blasts, setup.at, setup.type.stats.body_radius))) {
            blasts.push_back({setup.at, setup.type.stats.blast_radius});
        }
    }
    return blasts;
}

/// The safe place that is the shortest run away, or where they stand if there is none.
Vec2 refuge_from(const Turn& turn, std::span<const Blast> blasts, int operative) {
    Vec2 refuge = turn.state.operatives[operative].at;
    float shortest = std::numeric_limits<float>::max();
    for (const Blast& blast : blasts) {
        for (int step = 0; step < directions_to_flee; ++step) {
            const Vec2 spoke =
                direction_of(full_turn * static_cast<float>(step) / directions_to_flee);
            const nav::Path path =
                sim::operative_path(turn.mission, turn.state, operative,
                                    blast.at + spoke * (blast.radius + 2 * blast_margin));
            if (!path.empty() && !is_caught(blasts, path.back(), blast_margin) &&
                length_of(path) < shortest) {
                refuge = path.back();
                shortest = length_of(path);
            }
        }
    }
    return refuge;
}

}  // namespace

bool has_live_charge(const sim::State& state) {
    return std::ranges::count(state.gadgets, sim::Gadget::Kind::charge, &sim::Gadget::kind) > 0;
}

void dodge_blasts(Turn& turn) {
    const std::vector<Blast> blasts = coming_blasts(turn);
    for (const int who : turn.unclaimed()) {
        const sim::Operative& self = turn.state.operatives[who];
        if (!is_caught(blasts, self.at, blast_margin)) {
            continue;
        }
        if (self.running && !self.path.empty() &&
            !is_caught(blasts, self.path.back(), blast_margin)) {
            turn.claim(who);
        } else {
            turn.send(who, refuge_from(turn, blasts, who), Pace::run);
        }
    }
}

}  // namespace nightjar::bots
