// Paths through a grid map, against the lengths that are published with it.

#include <fstream>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measuring.hpp"
#include "sim/mission.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr float maze_cell = 0.5F;

/// Each run of blocked cells in a row is a wall.
Level read_maze(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::string row;
    while (file >> row && row != "map") {
    }
    Level level;
    for (float top = 0; file >> row; top += maze_cell) {
        const auto metres = [](std::size_t cells) { return static_cast<float>(cells) * maze_cell; };
        for (std::size_t start = row.find_first_not_of('.'); start != std::string::npos;) {
            const std::size_t end = std::min(row.find('.', start), row.size());
            level.terrain.walls.push_back(
                {rect_shape({{metres(start), top}, {metres(end), top + maze_cell}})});
            start = row.find_first_not_of('.', end);
        }
        level.terrain.size = {metres(row.size()), top + maze_cell};
    }
    if (level.terrain.walls.empty()) {
        throw std::runtime_error("there is no map in " + path.string());
    }
    return level;
}

struct Problem {
    Vec2 from;
    Vec2 to;
    float listed_length = 0;
};

std::vector<Problem> read_problems(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::string ignored;
    std::getline(file, ignored);
    std::vector<Problem> problems;
    const auto centre_of = [](Vec2 cell) { return (cell + Vec2{0.5F, 0.5F}) * maze_cell; };
    for (Problem one; file >> ignored >> ignored >> ignored >> ignored >> one.from.x >>
                      one.from.y >> one.to.x >> one.to.y >> one.listed_length;) {
        problems.push_back({centre_of(one.from), centre_of(one.to), one.listed_length * maze_cell});
    }
    return problems;
}

}  // namespace

void measure_maze(const std::filesystem::path& map, const std::filesystem::path& problems) {
    const Mission mission(read_maze(map));
    const WorldGeometry& geometry = mission.starting_geometry();
    std::vector<Problem> fair = read_problems(problems);
    const std::size_t listed = fair.size();
    std::erase_if(fair, [&](const Problem& one) {
        return geometry.floor().nearest_edge(one.from, operative_radius) ||
               geometry.floor().nearest_edge(one.to, operative_radius);
    });
    std::vector<double> ratios;
    const double seconds = seconds_of([&] {
        for (const Problem& problem : fair) {
            if (const auto path = geometry.navmesh().find_path(problem.from, problem.to)) {
                ratios.push_back(length_of(*path) / problem.listed_length);
            }
        }
    });
    fmt::print("Of {} problems, an operative can stand on the ends of {}; {} solved in {:.1f} s\n",
               listed, fair.size(), ratios.size(), seconds);
    fmt::print("Length over that listed: {:.4f} at the median, {:.4f} at most\n",
               percentile(ratios, 0.5), percentile(ratios, 1));
}

}  // namespace nightjar::benchmarks
