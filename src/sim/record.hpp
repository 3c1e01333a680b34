#pragma once

// Trails and statistics of an attempt so far, for the debrief. No rule reads them. They are in the
// State so that a save or a checkpoint carries its own past.

#include <vector>

#include "core/fields.hpp"

namespace nightjar::sim {

/// Where one operative has been.
struct Trail {
    std::vector<Vec2> points;
    /// The least metres between points, which doubles whenever there are too many points.
    float spacing = 1;
    float metres = 0;
};

constexpr auto fields_of(const Trail* /*tag*/) {
    return std::tuple{Field{"points", &Trail::points}, Field{"spacing", &Trail::spacing},
                      Field{"metres", &Trail::metres}};
}

struct Incident {
    enum class Kind { spotted, kill };

    Kind kind = Kind::spotted;
    Vec2 at;
};

constexpr auto fields_of(const Incident* /*tag*/) {
    return std::tuple{Field{"kind", &Incident::kind}, Field{"at", &Incident::at}};
}

struct AttemptRecord {
    /// One trail for each operative, once a tick has run.
    std::vector<Trail> trails;
    std::vector<Incident> incidents;
    int shots = 0;
    float damage_taken = 0;
};

constexpr auto fields_of(const AttemptRecord* /*tag*/) {
    return std::tuple{
        Field{"trails", &AttemptRecord::trails},
        Field{"incidents", &AttemptRecord::incidents},
        Field{"shots", &AttemptRecord::shots},
        Field{"damage_taken", &AttemptRecord::damage_taken},
    };
}

/// These caps bound the size of a save, however long the attempt.
constexpr int most_trail_points = 1000;
constexpr int most_incidents = 500;

void extend(Trail& trail, Vec2 at);
void note(AttemptRecord& record, Incident incident);

}  // namespace nightjar::sim
