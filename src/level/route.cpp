#include "level/route.hpp"

#include <algorithm>

#include "core/index.hpp"

namespace nightjar::level {

int Route::wrapped(int step) const {
    const int last = count_of(points) - 1;
    switch (mode) {
        case RouteMode::back_and_forth:
            return step % std::max(2 * last, 1);
        case RouteMode::once:
            return std::min(step, last);
        case RouteMode::loop:
            break;
    }
    return step % count_of(points);
}

const Waypoint& Route::waypoint(int step) const {
    const int last = count_of(points) - 1;
    const int index = wrapped(step);
    return points[index <= last ? index : 2 * last - index];
}

std::vector<Segment> Route::legs() const {
    std::vector<Segment> legs;
    for (int index = 1; index < count_of(points); ++index) {
        legs.push_back({points[index - 1].at, points[index].at});
    }
    if (mode == RouteMode::loop && points.size() > 2) {
        legs.push_back({points.back().at, points.front().at});
    }
    return legs;
}

}  // namespace nightjar::level
