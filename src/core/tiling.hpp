#pragma once

#include <functional>
#include <memory>
#include <numeric>

#include "core/bytes.hpp"
#include "core/grid.hpp"
#include "core/index.hpp"
#include "core/portals.hpp"

namespace nightjar {

/// Gives the outlines of the part of an area that lies in one tile.
using TileCutter = std::function<std::vector<Polygon>(int tile)>;

/// An area cut into square tiles, so that a change to it costs only the tiles that it touches.
/// Tiles never change, and versions of the area share them. Each depends only on its own outlines
/// and its neighbours', so the order of changes leaves no trace.
///
/// A `Tile` is made from its number, its part of the bounds, its split outlines and its portals.
template <class Tile>
class Tiling {
public:
    Tiling(const Grid& grid, Rect bounds, const TileCutter& cut)
        : grid_(grid), bounds_(bounds), entries_(grid.count()) {
        std::vector<int> all(entries_.size());
        std::iota(all.begin(), all.end(), 0);
        replace(all, cut);
    }

    /// Another version, in which the given tiles are cut again.
    Tiling(Tiling earlier, std::span<const int> changed, const TileCutter& cut)
        : Tiling(std::move(earlier)) {
        replace(changed, cut);
    }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] const Tile& operator[](int tile) const { return entries_[tile]->tile; }

    /// The memory that this version may keep alive, beyond what the first version has.
    [[nodiscard]] std::size_t added_bytes() const { return bytes_in(entries_) + added_bytes_; }

private:
    struct Cut {
        std::vector<Polygon> outlines;
        SideIntervals openings;
    };

    struct Entry {
        std::shared_ptr<const Cut> cut;
        SideIntervals portals;
        Tile tile;
        /// Zero for a tile of the first version.
        std::size_t added_bytes = 0;
    };

    using Cuts = std::vector<std::shared_ptr<const Cut>>;

    void replace(std::span<const int> changed, const TileCutter& cut) {
        Cuts fresh(entries_.size());
        for (const int tile : changed) {
            std::vector<Polygon> outlines = cut(tile);
            SideIntervals openings = openings_of(outlines, grid_.bounds_of(tile));
            fresh[tile] = std::make_shared<Cut>(Cut{std::move(outlines), std::move(openings)});
        }
        for (const int tile : changed) {
            join(tile, fresh);
            for (int side = 0; side < tile_sides; ++side) {
                if (const int next = grid_.neighbour_of(tile, side); next != none && !fresh[next]) {
                    join(next, fresh);
                }
            }
        }
    }

    /// Builds a tile, unless neither its outlines nor its portals have changed.
    void join(int tile, const Cuts& fresh) {
        const auto cut_of = [&](int one) { return fresh[one] ? fresh[one] : entries_[one]->cut; };
        const std::shared_ptr<const Cut> cut = cut_of(tile);
        Portals portals{grid_.bounds_of(tile), {}};
        for (int side = 0; side < tile_sides; ++side) {
            if (const int next = grid_.neighbour_of(tile, side); next != none) {
                portals.sides[side] =
                    overlap_of(cut->openings[side], cut_of(next)->openings[opposite_side(side)]);
            }
        }
        const std::shared_ptr<const Entry> old = entries_[tile];
        if (old && old->cut == cut && old->portals == portals.sides) {
            return;
        }
        const Rect area = clipped(portals.tile, bounds_);
        Entry entry{cut, portals.sides, Tile(tile, area, portals.split(cut->outlines), portals)};
        if (old) {
            entry.added_bytes = sizeof(Entry) + bytes_in(cut->outlines) + entry.tile.bytes();
            added_bytes_ += entry.added_bytes - old->added_bytes;
        }
        entries_[tile] = std::make_shared<Entry>(std::move(entry));
    }

    Grid grid_;
    Rect bounds_;
    std::vector<std::shared_ptr<const Entry>> entries_;
    std::size_t added_bytes_ = 0;
};

}  // namespace nightjar
