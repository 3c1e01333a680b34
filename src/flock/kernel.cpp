// The kernel is written once, on the compiler's own vector types, and compiled twice. Each lane
// does the same sums in the same order either way, which is why the results are the same.

#include "flock/kernel.hpp"

#include <array>
#include <cstring>

#include "core/index.hpp"

namespace nightjar {
namespace {

constexpr int lanes = NeighbourGrid::lanes;
constexpr int most_per_cell = NeighbourGrid::most_per_cell;

// Everything must be inlined into the two entry points, to be compiled for each one's processor.
#define NIGHTJAR_INLINE [[gnu::always_inline]] inline

/// Vectors of half of the lanes, which every processor has, and of all of them. A comparison gives
/// all ones in each lane where it holds.
struct Narrow {
    static constexpr int width = lanes / 2;
    using Floats [[gnu::vector_size(width * sizeof(float))]] = float;
    using Ints [[gnu::vector_size(width * sizeof(int))]] = int;
    static constexpr Ints steps{0, 1, 2, 3};
};

struct Wide {
    static constexpr int width = lanes;
    using Floats [[gnu::vector_size(width * sizeof(float))]] = float;
    using Ints [[gnu::vector_size(width * sizeof(int))]] = int;
    static constexpr Ints steps{0, 1, 2, 3, 4, 5, 6, 7};
};

struct Radii {
    float separation_squared;
    float alignment_squared;
    float cohesion_squared;
};

constexpr int byte_values = 256;
static_assert(9 * most_per_cell < byte_values);

template <class Vector>
struct Sums {
    using Floats = typename Vector::Floats;
    using Ints = typename Vector::Ints;

    Floats push_x{};
    Floats push_y{};
    Floats direction_x{};
    Floats direction_y{};
    Floats offset_x{};
    Floats offset_y{};
    /// Three counts, a byte each, so that they take one register and one final sum.
    Ints counts{};

    NIGHTJAR_INLINE static void load(Floats& into, const std::vector<float>& array, int slot) {
        std::memcpy(&into, &array[slot], sizeof(into));
    }

    NIGHTJAR_INLINE static void add_where(const Ints& mask, const Floats& value, Floats& sum) {
        sum += reinterpret_cast<Floats>(reinterpret_cast<Ints>(value) & mask);
    }

    /// Adds one vector of birds from slot `start`, leaving out `self` and any from `end` on.
    NIGHTJAR_INLINE void add(const NeighbourGrid& grid, const Radii& radii, int self, int start,
                             int end) {
        const Ints slots = start + Vector::steps;
        const Ints is_other = (slots < end) & (slots != self);
        Floats x;
        Floats y;
        load(x, grid.x, start);
        load(y, grid.y, start);
        x -= grid.x[self];
        y -= grid.y[self];
        const Floats gap_squared = x * x + y * y;

        const Ints touches = is_other & (gap_squared < touching_distance * touching_distance);
        const Ints pushes = is_other & ~touches & (gap_squared < radii.separation_squared);
        const Floats strength = -1 / gap_squared;
        add_where(pushes, x * strength, push_x);
        add_where(pushes, y * strength, push_y);

        const Ints draws = is_other & (gap_squared < radii.cohesion_squared);
        add_where(draws, x, offset_x);
        add_where(draws, y, offset_y);

        const Ints aligns = is_other & (gap_squared < radii.alignment_squared);
        load(x, grid.direction_x, start);
        load(y, grid.direction_y, start);
        add_where(aligns, x, direction_x);
        add_where(aligns, y, direction_y);

        counts += (aligns & 1) + (draws & byte_values) + (touches & (byte_values * byte_values));
    }
};

/// One wide set of sums, or two narrow ones side by side.
template <class Vector>
using AllLanes = std::array<Sums<Vector>, lanes / Vector::width>;

template <class Vector, class Member>
NIGHTJAR_INLINE auto total_of(const AllLanes<Vector>& sums, Member member) {
    // Lanes 0 to 3 of the first, and the last four lanes of the last, whichever the width.
    constexpr int last = Vector::width - 1;
    const auto& low = sums.front().*member;
    const auto& high = sums.back().*member;
    const auto halves = __builtin_shufflevector(low, low, 0, 1, 2, 3) +
                        __builtin_shufflevector(high, high, last - 3, last - 2, last - 1, last);
    const auto quarters = halves + __builtin_shufflevector(halves, halves, 2, 3, 2, 3);
    return quarters[0] + quarters[1];
}

template <class Vector>
NIGHTJAR_INLINE void add_run(const NeighbourGrid& grid, const Radii& radii, int self, int first,
                             int end, AllLanes<Vector>& sums) {
    // Most runs take two steps. Always taking two is cheaper than a branch that is hard to guess.
    for (int start = first; start < std::max(end, first + 2 * lanes); start += lanes) {
        sums.front().add(grid, radii, self, start, end);
        if constexpr (Vector::width < lanes) {
            sums.back().add(grid, radii, self, start + Vector::width, end);
        }
    }
}

template <class Vector>
NIGHTJAR_INLINE void add_row(const NeighbourGrid& grid, const Radii& radii, int self, int middle,
                             AllLanes<Vector>& sums) {
    const std::vector<int>& starts = grid.cell_starts;
    if (starts[middle + 2] - starts[middle - 1] <= 3 * most_per_cell) {
        add_run<Vector>(grid, radii, self, starts[middle - 1], starts[middle + 2], sums);
        return;
    }
    for (int cell = middle - 1; cell <= middle + 1; ++cell) {
        // Each bird starts its sample somewhere else, so that none is ignored by all.
        const int spare = std::max(starts[cell + 1] - starts[cell] - most_per_cell, 0);
        const int first = starts[cell] + self % (spare + 1);
        add_run<Vector>(grid, radii, self, first, std::min(first + most_per_cell, starts[cell + 1]),
                        sums);
    }
}

template <class Vector>
NIGHTJAR_INLINE void sum_all(const NeighbourGrid& grid, const Radii& radii,
                             std::span<const int> slots, std::span<Neighbourhood> results) {
    using Sum = Sums<Vector>;
    for (int index = 0; index < count_of(slots); ++index) {
        const int self = slots[index];
        AllLanes<Vector> sums;
        for (int row = -1; row <= 1; ++row) {
            add_row<Vector>(grid, radii, self, grid.cells[self] + row * grid.columns, sums);
        }
        const int counts = total_of<Vector>(sums, &Sum::counts);
        results[index] = {
            .push = {total_of<Vector>(sums, &Sum::push_x), total_of<Vector>(sums, &Sum::push_y)},
            .touching = counts / (byte_values * byte_values),
            .directions = {total_of<Vector>(sums, &Sum::direction_x),
                           total_of<Vector>(sums, &Sum::direction_y)},
            .aligned_with = counts % byte_values,
            .offsets = {total_of<Vector>(sums, &Sum::offset_x),
                        total_of<Vector>(sums, &Sum::offset_y)},
            .drawn_to = counts / byte_values % byte_values};
    }
}

#if defined(__x86_64__)
[[gnu::target("avx2")]]
#endif
void sum_all_with_avx2(const NeighbourGrid& grid, const Radii& radii, std::span<const int> slots,
                       std::span<Neighbourhood> results) {
    sum_all<Wide>(grid, radii, slots, results);
}

}  // namespace

Kernel best_kernel() {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") ? Kernel::avx2 : Kernel::portable;
#else
    return Kernel::portable;
#endif
}

void sum_neighbours(const NeighbourGrid& grid, const BirdStats& stats, std::span<const int> slots,
                    std::span<Neighbourhood> results, Kernel kernel) {
    const Radii radii{stats.separation_radius * stats.separation_radius,
                      stats.alignment_radius * stats.alignment_radius,
                      stats.cohesion_radius * stats.cohesion_radius};
    if (kernel == Kernel::avx2) {
        sum_all_with_avx2(grid, radii, slots, results);
    } else {
        sum_all<Narrow>(grid, radii, slots, results);
    }
}

}  // namespace nightjar
