#include <set>

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "solver/grid/cell_grid.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

template <class Cells>
std::set<int> members_of(const Cells& cells) {
    std::set<int> members;
    cells.for_each([&](int cell) { members.insert(cell); });
    return members;
}

TEST(CellSet, FindsTheSameNeighboursAsALoopOverCells) {
    constexpr int cells = 500;
    Random random{7};
    for (const int offset : {1, 63, 64, 65, 128, 191, 499}) {
        CellSet from(cells);
        CellSet edges(cells);
        for (int count = 0; count < cells / 2; ++count) {
            from.insert(random.below(cells));
            edges.insert(random.below(cells - offset));
        }
        std::set<int> expected;
        edges.for_each([&](int cell) {
            if (from.contains(cell)) {
                expected.insert(cell + offset);
            }
            if (from.contains(cell + offset)) {
                expected.insert(cell);
            }
        });
        CellSet found(cells);
        found.add_neighbours(from, edges, offset);
        EXPECT_EQ(members_of(found), expected) << offset;
    }
}

TEST(CellGrid, ShapesCoverTheCellsWhoseCentresTheyHold) {
    const CellGrid grid({40, 30}, 0.45F);
    const std::vector<Polygon> frame{{{-3, 2}, {37, 5}, {45, 33}, {6, 21}},
                                     {{10, 10}, {12, 16}, {20, 11}}};
    std::set<int> in_frame;
    std::set<int> in_disc;
    for (int cell = 0; cell < grid.count(); ++cell) {
        const Vec2 centre = grid.centre_of(cell);
        if (contains(frame[0], centre) && !contains(frame[1], centre)) {
            in_frame.insert(cell);
        }
        if (distance(centre, {38, 1}) < 7.3F) {
            in_disc.insert(cell);
        }
    }
    EXPECT_EQ(members_of(grid.cells_inside(frame)), in_frame);
    EXPECT_EQ(members_of(grid.cells_within({38, 1}, 7.3F)), in_disc);
}

}  // namespace
}  // namespace nightjar::test
