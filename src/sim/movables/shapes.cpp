#include "sim/movables/shapes.hpp"

namespace nightjar::sim {

int movable_at(const Mission& mission, const State& state, Vec2 place, float margin) {
    for (int index = 0; index < count_of(state.movables); ++index) {
        const Movable& body = state.movables[index];
        if (body.is_solid() &&
            distance(body.pose.at, place) < mission.movables[index].hull().reach() + margin &&
            hull_now(mission, state, index).gap_to(place) < margin) {
            return index;
        }
    }
    return none;
}

Vec2 side_of_thing(const Mission& mission, const State& state, int thing, Vec2 from) {
    const int movable = mission.movable_of(level::Target::thing(thing));
    return movable == none ? mission.level.things[thing].side_facing(from)
                           : hull_now(mission, state, movable).nearest_to(from, level::standoff);
}

void add_loose_cover(const Mission& mission, const State& state, std::vector<Segment>& sides) {
    for (int index = 0; index < count_of(state.movables); ++index) {
        if (state.movables[index].is_loose() && mission.movables[index].blocks_sight) {
            // The visibility polygon needs edges that never cross.
            const Polygon corners =
                hull_now(mission, state, index).outline(-physics::deepest_overlap);
            for (std::size_t side = 0; side < corners.size(); ++side) {
                sides.push_back({edge_of(corners, side).to, edge_of(corners, side).from});
            }
        }
    }
}

void add_loose_discs(const Mission& mission, const State& state,
                     std::vector<physics::Body>& discs) {
    for (int index = 0; index < count_of(state.movables); ++index) {
        const Movable& body = state.movables[index];
        if (!body.is_loose()) {
            continue;
        }
        const Vec2 half = mission.movables[index].hull().half_size;
        const float radius = std::min(half.x, half.y);
        const Frame frame(body.pose);
        const Vec2 end = half - Vec2{radius, radius};
        const int gaps = static_cast<int>(std::ceil(length(end) / radius));
        for (int disc = 0; disc <= gaps; ++disc) {
            const float share = gaps == 0 ? 0 : static_cast<float>(disc) / static_cast<float>(gaps);
            discs.push_back({frame.to_map(lerp(-end, end, share)), body.velocity, radius,
                             physics::Body::Kind::crowd});
        }
    }
}

}  // namespace nightjar::sim
