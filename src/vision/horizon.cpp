#include "vision/horizon.hpp"

#include <algorithm>

namespace nightjar::vision {

Horizon::Horizon(double last_bearing) {
    constexpr int usual_count = 40;
    pieces_.reserve(usual_count);
    pieces_.push_back({no_line, last_bearing});
}

void Horizon::add(const Blocker& blocker) {
    const double end = pieces_.back().last_bearing;
    double first_bearing = blocker.first_bearing;
    // No edge covers half a turn, so a large step back means it straddles bearing 0.
    if (first_bearing - blocker.last_bearing > 1) {
        add_between(blocker.line, first_bearing, end);
        first_bearing = 0;
    }
    add_between(blocker.line, first_bearing, std::min(blocker.last_bearing, end));
}

void Horizon::add_between(LocalPoint line, double first_bearing, double last_bearing) {
    std::size_t index = piece_at(first_bearing);
    for (double from = first_bearing; from < last_bearing; ++index) {
        const Piece old = pieces_[index];
        const double to = std::min(old.last_bearing, last_bearing);
        // Blockers never cross, so one ray decides which is nearer over all that they share.
        const LocalPoint ray = ray_at((from + to) / 2);
        if (dot(ray, line) > dot(ray, old.line)) {
            const double old_first_bearing = index == 0 ? 0 : pieces_[index - 1].last_bearing;
            if (old_first_bearing < from) {
                pieces_.insert(pieces_.begin() + index, {old.line, from});
                ++index;
            }
            if (to < old.last_bearing) {
                pieces_.insert(pieces_.begin() + index, {line, to});
            } else {
                pieces_[index].line = line;
            }
        }
        from = to;
    }
}

/// A binary search. Unlike `std::upper_bound`, it has no branch on the data to guess wrong.
std::size_t Horizon::piece_at(double bearing) const {
    std::size_t index = 0;
    for (std::size_t count = pieces_.size(); count > 1; count -= count / 2) {
        const std::size_t half = count / 2;
        index += pieces_[index + half - 1].last_bearing <= bearing ? half : 0;
    }
    return index;
}

}  // namespace nightjar::vision
