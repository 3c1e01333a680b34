#include "solver/search/watches.hpp"

namespace nightjar::solver {
namespace {

constexpr int steps_between_counts = 3;
/// What a metre costs where someone standing, or crawling, is always seen. Ground that is watched
/// only now and then is far cheaper, so the last of these goes by the square of the time.
constexpr float cost_of_far_zone = 1.2F;
constexpr float cost_of_near_zone = 2;
constexpr float cost_of_a_stare = 10;

}  // namespace

std::vector<Watch> watches_in(const sim::Mission& mission, const Site& site,
                              const Timeline& timeline) {
    std::vector<std::vector<Mark>> cones(mission.level.enemies.size());
    float counts = 0;
    for (int step = 0; step <= timeline.last_step(); step += steps_between_counts, ++counts) {
        for (const Mark& mark : timeline.scenes[step]) {
            if (mark.is_sight()) {
                cones[mark.enemy].push_back(mark);
            }
        }
    }
    std::vector<Watch> watches;
    std::vector<float> standing(site.grid.count());
    std::vector<float> crawling(site.grid.count());
    for (const std::vector<Mark>& marks : cones) {
        CellSet watched = site.no_cells();
        for (const Mark& mark : marks) {
            std::vector<float>& shares =
                mark.kind == Mark::Kind::seen_standing ? standing : crawling;
            mark.cells->for_each([&](int cell) { shares[cell] += 1 / counts; });
            watched |= *mark.cells;
        }
        Watch& watch = watches.emplace_back();
        watched.for_each([&](int cell) {
            const float high = std::exchange(standing[cell], 0);
            const float low = std::exchange(crawling[cell], 0);
            watch.emplace_back(
                cell, cost_of_far_zone * high + (cost_of_near_zone + cost_of_a_stare * low) * low);
        });
    }
    return watches;
}

}  // namespace nightjar::solver
