#include "sim/record.hpp"

#include "core/index.hpp"

namespace nightjar::sim {
namespace {

void keep_every_other_point(Trail& trail) {
    const int kept = (count_of(trail.points) + 1) / 2;
    for (int index = 0; index < kept; ++index) {
        trail.points[index] = trail.points[index + index];
    }
    trail.points.resize(kept);
    trail.spacing *= 2;
}

}  // namespace

void extend(Trail& trail, Vec2 at) {
    if (!trail.points.empty()) {
        const float step = distance(trail.points.back(), at);
        if (step < trail.spacing) {
            return;
        }
        trail.metres += step;
    }
    if (count_of(trail.points) >= most_trail_points) {
        keep_every_other_point(trail);
    }
    trail.points.push_back(at);
}

void note(AttemptRecord& record, Incident incident) {
    if (count_of(record.incidents) < most_incidents) {
        record.incidents.push_back(incident);
    }
}

}  // namespace nightjar::sim
