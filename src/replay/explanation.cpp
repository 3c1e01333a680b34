#include "replay/explanation.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::replay {
namespace {

std::string_view posture_of(const sim::Operative& operative) {
    if (operative.is_aboard()) {
        return "riding";
    }
    if (operative.is_swimming()) {
        return "swimming";
    }
    return operative.crawling ? "crawling" : "upright";
}

constexpr int ticks_looked_back = 30 * ticks_per_second;
/// Sightings at most this many ticks apart count as one discovery.
constexpr int longest_lull = 10 * ticks_per_second;
constexpr int ticks_of_head_start = 2 * ticks_per_second;

/// The latest discovery of the squad and death of an operative. Null if there has been none.
struct Setbacks {
    const sim::Event* discovery = nullptr;
    const sim::Event* death = nullptr;
};

Setbacks setbacks_before(const History& history, int now) {
    Setbacks found;
    int last_sighting = 0;
    for (const sim::Event& event : history.milestones()) {
        if (event.tick >= now) {
            break;
        }
        if (event.is<sim::OperativeSeen>()) {
            if (found.discovery == nullptr || event.tick - last_sighting > longest_lull) {
                found.discovery = &event;
            }
            last_sighting = event.tick;
        } else if (const auto* died = event.as<sim::Died>();
                   died != nullptr && died->victim.is_operative()) {
            found.death = &event;
            // A blast long after a sighting has nothing to do with it.
            found.discovery = died->by.is_enemy() ? found.discovery : nullptr;
        }
    }
    return found;
}

/// Where an operative was, and the rule that gave them away at once. Nothing if the cone filled.
std::optional<std::pair<std::string_view, std::string_view>> giveaway(sim::OperativeSeen::How how) {
    switch (how) {
        case sim::OperativeSeen::How::aiming:
            return {{"in the cone with a gun out", "A guard notices that at once."}};
        case sim::OperativeSeen::How::charging:
            return {{"in the cone and running at him", "A guard notices that at once."}};
        case sim::OperativeSeen::How::attacking:
            return {{"in the cone during an attack", "A guard notices that at once."}};
        case sim::OperativeSeen::How::prodded:
            return {{"where he prodded", "Searchers try the bushes near the last known place."}};
        case sim::OperativeSeen::How::cone:
            break;
    }
    return std::nullopt;
}

std::string zone_of(const sim::Mission& mission, const sim::State& state,
                    const sim::OperativeSeen& seen) {
    const int watcher = seen.enemy.index;
    const int operative = seen.operative.index;
    const level::EnemyStats& stats = mission.stats_of(watcher);
    const sim::Operative& self = state.operatives[operative];
    const std::string name = title_of(mission.level, level::Target::operative(operative));
    const float metres = distance(self.at, state.enemies[watcher].at);
    const auto sentence = [&](std::string_view place, std::string_view lesson) {
        return fmt::format("{} was {} {}, {:.0f} m away. {}", name, posture_of(self), place, metres,
                           lesson);
    };
    if (const auto rule = giveaway(seen.how)) {
        return sentence(rule->first, rule->second);
    }
    if (keeps_sight_of(mission, state, watcher, operative)) {
        return sentence("and already marked", "Only a wall or distance shakes off an attacker.");
    }
    if (self.is_aboard()) {
        return mission.level.things[self.vehicle].floats()
                   ? sentence("in an open boat", "A boat is seen like someone standing.")
                   : sentence("in a lorry", "It is noticed whenever its engine runs.");
    }
    if (self.is_swimming()) {
        return sentence("in view", self.is_under_water()
                                       ? "A searchlight shines through water."
                                       : "A swimmer is seen like a crawler. Dive to pass.");
    }
    if (stats.smells > 0) {
        return sentence("within its circle", "No bush or uniform fools a nose.");
    }
    if (mission.type_of(watcher).movement == level::Movement::fly) {
        return sentence("in its spotlight", "Only a net or a roof hides from a flyer.");
    }
    if (self.climb.is_under_way()) {
        return sentence("and climbing", "Nobody can crawl on the way up, down or through.");
    }
    if (mission.storey_at(self.at) > mission.storey_at(state.enemies[watcher].at)) {
        return sentence("near the edge above him", "Crawl there, or keep 2 m back from the edge.");
    }
    if (!self.crawling && !sees_low(mission, state, moving_cover(mission, state), watcher, self.at,
                                    sim::Look::all_round)) {
        return sentence("in the hatched part of the cone",
                        !self.has_hands_full() ? "Crawling there would have been safe."
                                               : "Nobody can crawl with a load.");
    }
    if (metres > near_zone_of(mission, state, watcher).range && is_lit(mission, state, self.at)) {
        return sentence("in lamplight", "Crawling hides you only in the dark. Put the lamp out.");
    }
    if (state.enemies[watcher].is_wary && metres > stats.range * stats.near_zone) {
        return sentence("in the solid part of the cone", "It is longer now that he is wary.");
    }
    return sentence("in the solid part of the cone", "Not even crawling hides anyone there.");
}

}  // namespace

int Explanation::tick_to_rewind_to() const {
    return chain.front().tick - ticks_of_head_start;
}

bool can_explain(const History& history, int now) {
    const Setbacks found = setbacks_before(history, now);
    return found.discovery != nullptr || found.death != nullptr;
}

std::optional<Explanation> explain(const History& history, int now, CauseTracker::Namer name) {
    const sim::Mission& mission = history.mission();
    const level::Level& level = mission.level;
    const auto title = [&](level::Target target) { return name(level, target); };
    const auto [discovery, death] = setbacks_before(history, now);
    const sim::Event* subject = discovery != nullptr ? discovery : death;
    if (subject == nullptr) {
        return std::nullopt;
    }

    Explanation explanation;
    sim::State& state = explanation.moment = history.state_at(subject->tick - ticks_looked_back);
    CauseTracker causes(level, name);
    while (state.tick < subject->tick) {
        sim::Events events;
        history.replay(state, events);
        causes.observe(state, events);
    }
    // The tick itself is left out, since by its end the watcher has swung round and changed colour.
    if (discovery != nullptr) {
        const sim::OperativeSeen& seen = *discovery->as<sim::OperativeSeen>();
        explanation.watcher = seen.enemy.index;
        explanation.operative = seen.operative.index;
        explanation.zone = zone_of(mission, state, seen);
        explanation.chain = causes.chain_behind(seen.enemy);
        explanation.chain.push_back(
            {state.tick, fmt::format("{} saw {}", title(seen.enemy), title(seen.operative)),
             state.operatives[explanation.operative].at});
    } else {
        explanation.operative = subject->as<sim::Died>()->victim.index;
    }
    if (death != nullptr) {
        const sim::Died& died = *death->as<sim::Died>();
        const std::string how = discovery == nullptr ? "in a blast" : "by " + title(died.by);
        explanation.chain.push_back(
            {death->tick, fmt::format("{} was killed {}", title(died.victim), how), died.at});
    }
    return explanation;
}

}  // namespace nightjar::replay
