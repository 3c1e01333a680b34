#pragma once

#include "solver/grid/stamp_store.hpp"
#include "solver/grid/walk_grid.hpp"
#include "vision/sight.hpp"

namespace nightjar::solver {

/// Turns enemies' cones into cells. Patrols repeat, so it rounds each pose a little and remembers
/// the result, which depends on nothing else that it has been asked. Each thread needs its own.
class ConeStamps {
public:
    /// Each cone is widened by `room` metres on every side. All who share a store must agree on it.
    ConeStamps(const sim::Mission& mission, const Site& site, StampStore& store, float room);

    /// Calls `visit(enemy, cells)` for each enemy who can see. The cells stay valid until `trim`.
    template <class Visit>
    void for_each_cone(const sim::State& state, Visit visit) {
        const Surroundings surroundings = surroundings_in(state);
        for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
            if (const SeenCells* cells = cells_seen_by(state, surroundings, enemy)) {
                visit(enemy, *cells);
            }
        }
    }

    /// Forgets everything, if too much has been remembered.
    void trim();

private:
    /// All that changes what can be seen from a place.
    struct Surroundings {
        std::vector<Alteration> obstacles;
        std::vector<Alteration> dark_lamps;
        std::vector<Segment> cover;
    };

    [[nodiscard]] Surroundings surroundings_in(const sim::State& state) const;
    const SeenCells* cells_seen_by(const sim::State& state, const Surroundings& surroundings,
                                   int enemy);
    /// As if the enemy looked every way at once, and all the ground were lit.
    [[nodiscard]] SeenCells all_round_view(const sim::State& state, int enemy,
                                           const vision::Cone& cone,
                                           std::span<const Segment> cover) const;
    [[nodiscard]] CellSet sector_of(const vision::Cone& cone) const;
    [[nodiscard]] CellSet lit_cells(const sim::State& state, const Surroundings& surroundings,
                                    Rect area);

    const sim::Mission& mission_;
    const Site& site_;
    StampStore& store_;
    float room_;
    /// A door this many metres out of range can still let a lamp's light into it.
    float reach_of_light_ = 0;
    /// The cones that this thread has met, which it can look up without a lock.
    std::unordered_map<std::uint64_t, StampStore::Handle> known_;
};

}  // namespace nightjar::solver
