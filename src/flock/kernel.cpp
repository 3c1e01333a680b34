// The kernel is written once, on the compiler's own vector types, and compiled twice. Each lane
// does the same sums in the same order either way, which is why the results are the same.

#include "flock/kernel.hpp"

#include <array>
#include <cstring>

#include "core/index.hpp"

namespace nightjar::flock {
namespace {

constexpr int lanes = NeighbourGrid::lanes;
constexpr int most_per_cell = NeighbourGrid::most_per_cell;

// Everything must be inlined into the two entry points, to be compiled for each one's processor.
#define NIGHTJAR_INLINE [[gnu::always_inline]] inline

/// SIMD types of four lanes, which every processor has, and of eight. A comparison gives all ones,
/// which is -1, in each lane where it holds.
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

/// How a run of slots is added.
enum class Run {
    /// Every bird, for a species whose alignment and cohesion have one radius.
    plain,
    /// Every bird.
    whole,
    /// Only the birds before the run's end, and not the one that is looking.
    sample
};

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
    Ints alignment_count{};
    Ints cohesion_count{};

    NIGHTJAR_INLINE static void load(Floats& into, const std::vector<float>& array, int slot) {
        std::memcpy(&into, &array[slot], sizeof(into));
    }

    NIGHTJAR_INLINE static void keep_where(const Ints& mask, Floats& value) {
        value = reinterpret_cast<Floats>(reinterpret_cast<Ints>(value) & mask);
    }

    NIGHTJAR_INLINE static void add_where(const Ints& mask, const Floats& value, Floats& sum) {
        Floats kept = value;
        keep_where(mask, kept);
        sum += kept;
    }

    /// Adds one vector of birds from slot `start`.
    template <Run Kind>
    NIGHTJAR_INLINE void add(const NeighbourGrid& grid, const Radii& radii, int self, int start,
                             int end) {
        const Ints slots = start + Vector::steps;
        const Ints is_other = Kind == Run::sample ? (slots < end) & (slots != self) : ~Ints{};
        Floats x;
        Floats y;
        load(x, grid.x, start);
        load(y, grid.y, start);
        x -= grid.x[self];
        y -= grid.y[self];
        const Floats gap_squared = x * x + y * y;

        // Masking before the division leaves fewer instructions waiting for it.
        Floats strength = Floats{} - 1;
        keep_where(is_other & (gap_squared < radii.separation_squared), strength);
        strength /= gap_squared + softening;
        push_x += x * strength;
        push_y += y * strength;

        const Ints coheres = is_other & (gap_squared < radii.cohesion_squared);
        add_where(coheres, x, offset_x);
        add_where(coheres, y, offset_y);
        cohesion_count -= coheres;

        const Ints aligns =
            Kind == Run::plain ? coheres : is_other & (gap_squared < radii.alignment_squared);
        load(x, grid.direction_x, start);
        load(y, grid.direction_y, start);
        add_where(aligns, x, direction_x);
        add_where(aligns, y, direction_y);
        alignment_count = Kind == Run::plain ? cohesion_count : alignment_count - aligns;
    }
};

/// One wide set of sums, or two narrow ones side by side.
template <class Vector>
using AllLanes = std::array<Sums<Vector>, lanes / Vector::width>;

/// Folds the eight lanes of one sum into four, the same way for either width.
template <class Vector, class Member>
NIGHTJAR_INLINE Narrow::Floats folded(const AllLanes<Vector>& sums, Member member) {
    constexpr int last = Vector::width - 1;
    const auto& low = sums.front().*member;
    const auto& high = sums.back().*member;
    const auto halves = __builtin_shufflevector(low, low, 0, 1, 2, 3) +
                        __builtin_shufflevector(high, high, last - 3, last - 2, last - 1, last);
    return __builtin_convertvector(halves, Narrow::Floats);
}

/// The totals of four sums, worked out side by side.
template <class Vector, class... Members>
NIGHTJAR_INLINE Narrow::Floats totals_of(const AllLanes<Vector>& sums, Members... members) {
    const Narrow::Floats parts[]{folded<Vector>(sums, members)...};
    const auto front = __builtin_shufflevector(parts[0], parts[1], 0, 4, 1, 5) +
                       __builtin_shufflevector(parts[0], parts[1], 2, 6, 3, 7);
    const auto back = __builtin_shufflevector(parts[2], parts[3], 0, 4, 1, 5) +
                      __builtin_shufflevector(parts[2], parts[3], 2, 6, 3, 7);
    return __builtin_shufflevector(front, back, 0, 1, 4, 5) +
           __builtin_shufflevector(front, back, 2, 3, 6, 7);
}

template <class Vector, Run Kind>
NIGHTJAR_INLINE void add_step(const NeighbourGrid& grid, const Radii& radii, int self, int start,
                              int end, AllLanes<Vector>& sums) {
    sums.front().template add<Kind>(grid, radii, self, start, end);
    if constexpr (Vector::width < lanes) {
        sums.back().template add<Kind>(grid, radii, self, start + Vector::width, end);
    }
}

template <class Vector, Run Kind>
NIGHTJAR_INLINE void add_run(const NeighbourGrid& grid, const Radii& radii, int self, int first,
                             int end, AllLanes<Vector>& sums) {
    // Most runs take two steps. Always taking two is cheaper than a branch that is hard to guess.
    add_step<Vector, Kind>(grid, radii, self, first, end, sums);
    int start = first + lanes;
    do {
        add_step<Vector, Kind>(grid, radii, self, start, end, sums);
        start += lanes;
    } while (start < end);
}

/// Adds three adjacent cells. Returns whether every bird was added, which includes `self` if it is
/// there, or only a sample.
template <class Vector, Run Kind>
NIGHTJAR_INLINE bool add_row(const NeighbourGrid& grid, const Radii& radii, int self, int middle,
                             AllLanes<Vector>& sums) {
    const std::vector<int>& starts = grid.cell_starts;
    if (Kind == Run::plain || starts[middle + 2] - starts[middle - 1] <= 3 * most_per_cell) {
        add_run<Vector, Kind>(grid, radii, self, starts[middle - 1], starts[middle + 2], sums);
        return true;
    }
    for (int cell = middle - 1; cell <= middle + 1; ++cell) {
        // Each bird starts its sample somewhere else, so that none is ignored by all.
        const int spare = std::max(starts[cell + 1] - starts[cell] - most_per_cell, 0);
        const int first = starts[cell] + self % (spare + 1);
        add_run<Vector, Run::sample>(grid, radii, self, first,
                                     std::min(first + most_per_cell, starts[cell + 1]), sums);
    }
    return false;
}

template <class Vector, Run Kind>
NIGHTJAR_INLINE void sum_each(const NeighbourGrid& grid, const Radii& radii,
                              std::span<const int> slots, std::span<Neighbourhood> results) {
    using Sum = Sums<Vector>;
    for (int index = 0; index < count_of(slots); ++index) {
        const int self = slots[index];
        AllLanes<Vector> sums;
        add_row<Vector, Kind>(grid, radii, self, grid.cells[self] - grid.columns, sums);
        const bool has_itself = add_row<Vector, Kind>(grid, radii, self, grid.cells[self], sums);
        add_row<Vector, Kind>(grid, radii, self, grid.cells[self] + grid.columns, sums);

        const auto first =
            totals_of<Vector>(sums, &Sum::push_x, &Sum::push_y, &Sum::offset_x, &Sum::offset_y);
        auto second = totals_of<Vector>(sums, &Sum::direction_x, &Sum::direction_y,
                                        &Sum::alignment_count, &Sum::cohesion_count);
        if (has_itself) {
            second -= Narrow::Floats{grid.direction_x[self], grid.direction_y[self], 1, 1};
        }
        results[index] = {{first[0], first[1]},
                          {first[2], first[3]},
                          {second[0], second[1]},
                          second[2],
                          second[3]};
    }
}

/// The usual flock is not crowded and has one radius, and gets a loop that need not check either.
template <class Vector>
NIGHTJAR_INLINE void sum_all(const NeighbourGrid& grid, const Radii& radii,
                             std::span<const int> slots, std::span<Neighbourhood> results) {
    if (!grid.is_crowded && radii.alignment_squared == radii.cohesion_squared) {
        sum_each<Vector, Run::plain>(grid, radii, slots, results);
    } else {
        sum_each<Vector, Run::whole>(grid, radii, slots, results);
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

void sum_neighbours(const NeighbourGrid& grid, const level::BirdStats& stats,
                    std::span<const int> slots, std::span<Neighbourhood> results, Kernel kernel) {
    const Radii radii{stats.separation_radius * stats.separation_radius,
                      stats.alignment_radius * stats.alignment_radius,
                      stats.cohesion_radius * stats.cohesion_radius};
    if (kernel == Kernel::avx2) {
        sum_all_with_avx2(grid, radii, slots, results);
    } else {
        sum_all<Narrow>(grid, radii, slots, results);
    }
}

}  // namespace nightjar::flock
