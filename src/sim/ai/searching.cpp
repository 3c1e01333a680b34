#include "sim/ai/catalogue.hpp"
#include "sim/geometry/sightlines.hpp"

namespace nightjar::sim::actions {
namespace {

constexpr float glance_degrees = 70;
/// Longer than the gap between a decoy's bursts, so that a guard keeps his back turned for it.
constexpr float seconds_of_staring = 1.6F;
constexpr float seconds_at_each_spot = 1.2F;
constexpr int tries_for_a_hiding_place = 12;
/// A spot just through a fence can be a long walk. Skip any further than this many search radii.
constexpr float longest_detour = 3;

/// A place near `centre`, preferably one that is hidden from where the enemy stands.
Vec2 hiding_place(const ActionContext& agent, Vec2 centre, float radius) {
    const Enemy& self = agent.self();
    Vec2 fallback = self.at;
    for (int tries = 0; tries < tries_for_a_hiding_place; ++tries) {
        const nav::Path path = agent.path_to(centre + agent.memory.random.in_disc(radius));
        if (length_of(path) > longest_detour * radius || length_of(path) < radius / 4) {
            continue;
        }
        if (!is_in_sight(agent.geometry(), self.at, path.back(), Subject::crawling)) {
            return path.back();
        }
        fallback = path.back();
    }
    return fallback;
}

/// Bushes are prodded at the corners of a grid this many metres wide, which is less than a prod's
/// reach, so that no part of a bush is left out.
constexpr float prod_spacing = 1.2F;

/// The place itself if it is in a bush, or else the nearest edge of a bush that is close by.
std::optional<Vec2> bush_near(const Region& thickets, Vec2 place) {
    if (thickets.contains(place)) {
        return place;
    }
    const std::optional<Segment> edge = thickets.nearest_edge(place, prod_spacing * 0.75F);
    return edge ? std::optional(nearest_point(*edge, place)) : std::nullopt;
}

/// Searchers share out the bushes.
bool is_spoken_for(const State& state, Vec2 place) {
    const auto is_here = [place](Vec2 other) { return distance(place, other) < prod_spacing; };
    return std::ranges::any_of(state.enemies, [&](const Enemy& enemy) {
        return enemy.intent.prods && std::ranges::any_of(enemy.memory.prodded, is_here);
    });
}

/// The unprodded place in a bush that is nearest to `centre`, if any is within `radius` of it.
std::optional<Vec2> next_bush(const ActionContext& agent, Vec2 centre, float radius) {
    constexpr int most_steps = 20;
    const int steps = std::min(static_cast<int>(radius / prod_spacing), most_steps);
    std::vector<Vec2> places;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Vec2 offset = Vec2{static_cast<float>(column), static_cast<float>(row)};
            const auto place = bush_near(agent.mission.thickets, centre + offset * prod_spacing);
            if (place && distance(*place, centre) <= radius &&
                !is_spoken_for(agent.state, *place)) {
                places.push_back(*place);
            }
        }
    }
    // Counting the walk as well keeps a searcher from crossing back and forth over the centre.
    std::ranges::stable_sort(places, {}, [&](Vec2 place) {
        return distance(place, centre) + distance(place, agent.self().at) / 2;
    });
    const auto found = std::ranges::find_if(places, [&](Vec2 place) {
        const nav::Path path = agent.path_to(place);
        return distance(path.back(), place) < prod_spacing &&
               length_of(path) <= longest_detour * radius;
    });
    return found == places.end() ? std::nullopt : std::optional(*found);
}

/// The clue, or else the enemy's own post if the clue is beyond his leash, so that one siren does
/// not empty the site. A reserve is there to go wherever he is called.
Vec2 centre_of_search(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const Vec2 clue = self.knowledge.clue;
    const bool is_far =
        std::min(distance(self.memory.anchor, clue), distance(self.at, clue)) > agent.stats().leash;
    return is_far && agent.setup().reserve_of == none ? self.memory.anchor : clue;
}

bool has_fresh_clue(const ActionContext& agent) {
    const Senses& senses = agent.self().senses;
    return !agent.memory.has_spot || senses.heard || senses.called || senses.sees_footprints ||
           senses.glimpsed != none;
}

/// True once after each rest at the spot, so that a searcher with nowhere to go does not plan
/// dozens of paths in every tick.
bool is_due_to_move_on(const ActionContext& agent) {
    return agent.has_rested_at(agent.memory.spot, seconds_at_each_spot) &&
           agent.self().journey.resting_ticks % to_ticks(seconds_at_each_spot) == 0;
}

/// The enemy hurries to the clue, then searches round it at the given speed.
void go_to_spot(const ActionContext& agent) {
    const Enemy& self = agent.self();
    const Vec2 spot = agent.memory.spot;
    agent.go_to(spot, spot == self.knowledge.clue ? agent.stats().chase_speed : agent.number(1));
    glance_about(agent, self.journey.resting_heading, glance_degrees);
}

}  // namespace

void investigate(const ActionContext& agent) {
    agent.go_to(agent.self().knowledge.clue, agent.number(0));
    glance_about(agent, agent.self().journey.resting_heading, glance_degrees, seconds_of_staring);
}

void search(const ActionContext& agent) {
    if (has_fresh_clue(agent)) {
        agent.pick_spot(agent.self().knowledge.clue);
    } else if (agent.has_rested_at(agent.memory.spot, seconds_at_each_spot)) {
        agent.pick_spot(hiding_place(agent, agent.self().knowledge.clue, agent.number(0)));
    }
    go_to_spot(agent);
}

void search_bushes(const ActionContext& agent) {
    Memory& memory = agent.memory;
    const Vec2 centre = centre_of_search(agent);
    // This is set first so that the enemy's own prods count as spoken for.
    agent.intent.prods = true;
    if (has_fresh_clue(agent)) {
        agent.pick_spot(centre);
        memory.prodded.assign(agent.mission.thickets.contains(centre) ? 1 : 0, centre);
    } else if (is_due_to_move_on(agent)) {
        const std::optional<Vec2> bush = next_bush(agent, centre, agent.number(0));
        agent.pick_spot(bush ? *bush : hiding_place(agent, centre, agent.number(0)));
        if (bush) {
            memory.prodded.push_back(*bush);
        }
    }
    agent.intent.prods = !memory.prodded.empty() && memory.prodded.back() == memory.spot;
    if (agent.intent.prods && agent.has_rested_at(memory.spot, 0) &&
        agent.self().journey.resting_ticks == 1) {
        agent.play_sound("rustle");
    }
    go_to_spot(agent);
}

}  // namespace nightjar::sim::actions
