#include "bots/cover.hpp"

#include "sim/senses/eyesight.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::bots {
namespace {

/// How many metres inside a bush's edge to lie.
constexpr float depth_in_bush = 0.8F;
/// Someone whose bush is already taken lies down within this many metres of it.
constexpr float beside_bush = 2;

Vec2 place_in_bush(const Polygon& outline, Vec2 from) {
    Vec2 nearest = outline.front();
    for (const Segment& edge : edges_of(outline)) {
        const Vec2 point = nearest_point(edge, from);
        nearest = distance(point, from) < distance(nearest, from) ? point : nearest;
    }
    return nearest + limited(bounds_of(outline).centre() - nearest, depth_in_bush);
}

std::vector<Cover> cover_around(const Turn& turn, Vec2 from, float radius) {
    std::vector<Cover> found;
    for (const Polygon& outline : turn.mission.thicket_outlines) {
        if (overlap(bounds_of(outline), square_around(from, radius))) {
            const Vec2 place = place_in_bush(outline, from);
            if (turn.mission.thickets.contains(place)) {
                found.push_back({place});
            }
        }
    }
    for (int index = 0; index < count_of(turn.state.things); ++index) {
        const level::ThingSetup& thing = turn.mission.level.things[index];
        if (thing.is(level::ThingKind::hideout)) {
            found.push_back({thing.at, index});
        }
    }
    return found;
}

void take_cover(Turn& turn, int who, const Cover& cover, Pace pace) {
    const sim::Operative& self = turn.state.operatives[who];
    if (self.hideout != none) {
        turn.hold(who);
    } else if (cover.hideout != none) {
        turn.command({.who = who,
                      .kind = level::OrderKind::use,
                      .target = level::Target::thing(cover.hideout)},
                     pace);
    } else if (sim::is_idle(self) && distance(self.at, cover.at) < beside_bush &&
               (turn.was_sent_to(who, cover.at) || turn.mission.thickets.contains(self.at))) {
        turn.lie_low(who);
    } else {
        turn.send(who, cover.at, pace);
    }
}

}  // namespace

std::optional<Cover> nearest_cover(const Turn& turn, Vec2 from, float longest_walk) {
    if (turn.mission.thickets.contains(from)) {
        return Cover{from};
    }
    std::optional<Cover> nearest;
    for (const Cover& cover : cover_around(turn, from, longest_walk)) {
        if (distance(from, cover.at) >= longest_walk) {
            continue;
        }
        const nav::Path path = turn.geometry.navmesh().path_towards(from, cover.at);
        if (!path.empty() && distance(path.back(), cover.at) < depth_in_bush &&
            length_of(path) < longest_walk) {
            nearest = cover;
            longest_walk = length_of(path);
        }
    }
    return nearest;
}

Camp camp_within(const Turn& turn, float longest_walk) {
    Camp camp;
    for (const sim::Operative& operative : turn.state.operatives) {
        camp.push_back(nearest_cover(turn, operative.at, longest_walk));
    }
    return camp;
}

void lie_in_wait(Turn& turn, const Camp& camp, Pace pace) {
    for (const int who : turn.unclaimed()) {
        if (camp[who]) {
            take_cover(turn, who, *camp[who], pace);
        } else if (!sim::is_watched(turn.state, who)) {
            turn.lie_low(who);
        }
    }
}

}  // namespace nightjar::bots
