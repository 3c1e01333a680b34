#pragma once

#include <vector>

#include "vision/bearing.hpp"

namespace nightjar::vision {

/// An edge as the eye sees it: a line, between two bearings.
struct Blocker {
    /// The line is the points whose dot product with this is 1. The product with a ray is therefore
    /// larger for a nearer line, and comparing two needs no division.
    LocalPoint line;
    double first_bearing = 0;
    double last_bearing = 0;
};

/// A line infinitely far away, which any other hides.
constexpr LocalPoint no_line{};

/// The nearest blocker at every bearing from 0 to a last one. Blockers must not cross. They may
/// come in any order, but the nearest first is quickest, since a hidden one changes nothing.
class Horizon {
public:
    explicit Horizon(double last_bearing);

    /// The blocker may straddle bearing 0, and may run on past the last bearing.
    void add(const Blocker& blocker);

    /// Calls `visit(blocker)` in order for each part of a line that shows, and with `no_line` for
    /// each gap.
    template <class Visit>
    void visit_stretches(Visit visit) const {
        double first_bearing = 0;
        for (auto piece = pieces_.begin(); piece != pieces_.end(); ++piece) {
            if (const auto next = piece + 1; next == pieces_.end() || next->line != piece->line) {
                visit(Blocker{piece->line, first_bearing, piece->last_bearing});
                first_bearing = piece->last_bearing;
            }
        }
    }

private:
    /// Each piece begins where the one before it ends. Neighbours may have the same line.
    struct Piece {
        LocalPoint line;
        double last_bearing;
    };

    void add_between(LocalPoint line, double first_bearing, double last_bearing);
    [[nodiscard]] std::size_t piece_at(double bearing) const;

    std::vector<Piece> pieces_;
};

}  // namespace nightjar::vision
