// Whether an edge is in a cone is as good as random, and a branch that the processor guesses wrong
// costs more than the whole test. So these loops use arithmetic where `if` would be natural.

#include "vision/shortlist.hpp"

#include <array>
#include <numeric>

#include "core/angle.hpp"

namespace nightjar::vision {
namespace {

/// Edges are sorted only into rings round the eye, numbered from 1, which needs no comparisons.
constexpr int last_ring = 32;
constexpr int no_ring = 0;
/// Edges are tested this many at a time, since the compiler vectorises a loop of fixed length.
constexpr int batch_size = 4;

/// Quick tests against a cone, which err only by letting something through.
class Sieve {
public:
    explicit Sieve(const Cone& cone) : eye_(cone.eye), range_squared_(cone.range * cone.range) {
        if (cone.fov < half_turn) {
            first_inwards_ = right_of(direction_of(cone.facing - cone.fov / 2));
            last_inwards_ = -right_of(direction_of(cone.facing + cone.fov / 2));
        }
    }

    [[nodiscard]] bool passes(Rect area) const {
        const Vec2 low = area.low - eye_;
        const Vec2 high = area.high - eye_;
        const auto furthest_along = [&](Vec2 way) {
            return std::max(low.x * way.x, high.x * way.x) +
                   std::max(low.y * way.y, high.y * way.y);
        };
        const Vec2 gap{std::max({low.x, -high.x, 0.0F}), std::max({low.y, -high.y, 0.0F})};
        const float in_range = range_squared_ - length_squared(gap);
        return std::min({furthest_along(first_inwards_), furthest_along(last_inwards_), in_range}) >
               -slack_for(length_squared(low) + length_squared(high));
    }

    /// The ring of an edge's nearer end, or `no_ring` if it faces away or is outside the cone.
    [[nodiscard]] int ring_of(Segment edge) const {
        const Vec2 from = edge.from - eye_;
        const Vec2 to = edge.to - eye_;
        const auto furthest_along = [&](Vec2 way) {
            return std::max(dot(from, way), dot(to, way));
        };
        const float in_wedge =
            std::min(furthest_along(first_inwards_), furthest_along(last_inwards_));
        // By Pythagoras, no point of an edge has a squared distance less than its nearer end's
        // by more than this.
        const float bulge = length_squared(to - from) / 4;
        const float nearer_end = std::min(length_squared(from), length_squared(to));
        const float in_range = range_squared_ + bulge - nearer_end;
        const float facing = cross(from, to);
        const bool is_passed = std::min(in_wedge, std::min(in_range, facing)) >
                               -slack_for(length_squared(from) + length_squared(to));
        // This rises with distance from 0 towards 1, however near or far the edge is.
        const float farness = nearer_end / (nearer_end + range_squared_ + 1);
        return static_cast<int>(is_passed) * (1 + static_cast<int>(farness * (last_ring - 1)));
    }

private:
    /// Far more than the rounding error in any of the tests, for points at this squared distance.
    static float slack_for(float distance_squared) {
        constexpr float relative_slack = 1e-5F;
        return relative_slack * (1 + distance_squared);
    }

    Vec2 eye_;
    float range_squared_;
    /// At right angles to the cone's sides. Zero, which passes everything, for a half turn or more.
    Vec2 first_inwards_;
    Vec2 last_inwards_;
};

/// An edge that has passed the sieve.
struct Candidate {
    int index;
    int ring;
};

/// Pads `edges`, so that the last batch is full.
std::vector<Candidate> sift(std::vector<Segment>& edges, const Sieve& sieve) {
    const int count = count_of(edges);
    edges.resize(count + batch_size);
    std::vector<Candidate> candidates(edges.size());
    int kept = 0;
    for (int first = 0; first < count; first += batch_size) {
        const std::span batch(&edges[first], batch_size);
        std::array<int, batch_size> rings{};
        for (int lane = 0; lane < batch_size; ++lane) {
            rings[lane] = sieve.ring_of(batch[lane]);
        }
        // Every edge is written, and the next overwrites it unless it has passed.
#pragma GCC unroll batch_size
        for (int lane = 0; lane < batch_size; ++lane) {
            const int index = first + lane;
            candidates[kept] = {index, rings[lane]};
            kept += static_cast<int>(rings[lane] != no_ring) * static_cast<int>(index < count);
        }
    }
    candidates.resize(kept);
    return candidates;
}

/// A counting sort.
std::vector<Segment> sorted_by_ring(std::span<const Candidate> candidates,
                                    std::span<const Segment> edges) {
    std::array<int, last_ring + 1> places{};
    for (const Candidate candidate : candidates) {
        ++places[candidate.ring];
    }
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0);
    std::vector<Segment> sorted(candidates.size());
    for (const Candidate candidate : candidates) {
        sorted[places[candidate.ring]++] = edges[candidate.index];
    }
    return sorted;
}

}  // namespace

std::vector<Segment> shortlist_edges(const Region& open, const Cone& cone,
                                     std::span<const Segment> cover) {
    constexpr int usual_count = 384;
    const Sieve sieve(cone);
    std::vector<Segment> edges;
    edges.reserve(usual_count);
    open.gather_edges_in(bounds_of(cone), [&](Rect tile) { return sieve.passes(tile); }, edges);
    edges.insert(edges.end(), cover.begin(), cover.end());
    const std::vector<Candidate> candidates = sift(edges, sieve);
    return sorted_by_ring(candidates, edges);
}

}  // namespace nightjar::vision
