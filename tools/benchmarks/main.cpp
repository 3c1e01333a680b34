#include <array>
#include <iostream>

#include "benchmarks.hpp"
#include "platform/paths.hpp"

namespace nightjar::benchmarks {
namespace {

struct Suite {
    std::string_view name;
    void (*measure)(const AssetDatabase&);
};

/// Those that measure memory come first, while this process is still small.
constexpr std::array suites{Suite{"missions", measure_missions}, Suite{"limits", measure_limits},
                            Suite{"doors", measure_doors},       Suite{"cones", measure_cones},
                            Suite{"paths", measure_paths},       Suite{"birds", measure_birds},
                            Suite{"frames", measure_frames}};

int run(const std::vector<std::string_view>& names) {
    if (names.size() == 3 && names[0] == "maze") {
        measure_maze(names[1], names[2]);
        return 0;
    }
    const auto is_known = [](std::string_view name) {
        return std::ranges::count(suites, name, &Suite::name) > 0;
    };
    if (!std::ranges::all_of(names, is_known)) {
        std::cerr
            << "usage: nightjar_benchmarks [missions|limits|doors|cones|paths|birds|frames]...\n"
               "       nightjar_benchmarks maze MAP PROBLEMS\n";
        return 2;
    }
    Diagnostics diagnostics;
    const AssetDatabase library = load_asset_database(assets_folder(), diagnostics);
    for (const Suite& suite : suites) {
        if (names.empty() || std::ranges::count(names, suite.name) > 0) {
            std::cout << "\n# " << suite.name << '\n' << std::flush;
            suite.measure(library);
        }
    }
    return 0;
}

}  // namespace
}  // namespace nightjar::benchmarks

int main(int argument_count, char** argument_values) {
    try {
        return nightjar::benchmarks::run({argument_values + 1, argument_values + argument_count});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
