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
                            Suite{"frames", measure_frames},     Suite{"hitches", measure_hitches},
                            Suite{"editor", measure_editor},     Suite{"doors", measure_doors},
                            Suite{"cones", measure_cones},       Suite{"paths", measure_paths},
                            Suite{"birds", measure_birds},       Suite{"crowds", measure_crowds},
                            Suite{"wins", measure_wins},         Suite{"routes", measure_routes}};

int print_usage() {
    std::cerr << "usage: nightjar_benchmarks [SUITE]...\n"
                 "       nightjar_benchmarks ticks|play SCENARIO...\n"
                 "       nightjar_benchmarks maze MAP PROBLEMS\n"
                 "The suites are:";
    for (const Suite& suite : suites) {
        std::cerr << ' ' << suite.name;
    }
    std::cerr << '\n';
    return 2;
}

int run(const std::vector<std::string_view>& names) {
    if (names.size() == 3 && names[0] == "maze") {
        measure_maze(names[1], names[2]);
        return 0;
    }
    Diagnostics diagnostics;
    const AssetDatabase library = load_asset_database(assets_folder(), diagnostics);
    if (names.size() > 1 && (names[0] == "ticks" || names[0] == "play")) {
        for (const std::string_view file : std::span(names).subspan(1)) {
            (names[0] == "ticks" ? measure_ticks_of : measure_frames_of)(library, file);
        }
        return 0;
    }
    const auto is_known = [](std::string_view name) {
        return std::ranges::count(suites, name, &Suite::name) > 0;
    };
    if (!std::ranges::all_of(names, is_known)) {
        return print_usage();
    }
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
