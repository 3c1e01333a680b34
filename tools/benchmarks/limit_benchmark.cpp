// What it costs to refuse a level just over each limit, and to run one that is at it.

#include <fmt/core.h>

#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "formats/files.hpp"
#include "formats/level_format.hpp"
#include "measuring.hpp"
#include "sim/tick.hpp"
#include "sites.hpp"
#include "support/scratch.hpp"

namespace nightjar::benchmarks {
namespace {

struct Limit {
    std::string_view name;
    /// The text of a level that is this far over it.
    std::function<std::string(int)> json;
};

std::vector<Limit> limits() {
    constexpr Vec2 largest{512, 512};
    const auto padded = [](int excess) {
        std::string json = site_json({});
        json.resize(bytes_in_megabytes(16) + excess, ' ');
        return json;
    };
    const auto nested = [](int excess) {
        return R"({"format": 1, "size": [9, 9], "note": )" + std::string(63 + excess, '[') +
               std::string(63 + excess, ']') + "}";
    };
    return {
        {"16 MB", padded},
        {"Nesting 64", nested},
        {"512 m", [](int over) { return site_json({{512 + static_cast<float>(over), 512}}); }},
        {"20,000 walls", [=](int over) { return site_json({largest, 20'000 + over}); }},
        {"2,000 enemies", [=](int over) { return site_json({largest, 300, 2'000 + over}); }},
        {"100,000 birds", [=](int over) { return site_json({largest, 300, 40, 100'000 + over}); }}};
}

void expect_refusal(const Diagnostics& diagnostics) {
    if (diagnostics.error_count() == 0) {
        throw std::runtime_error("a file over a limit was accepted");
    }
}

void run_for_a_second(const std::filesystem::path& file, const Library& library) {
    Diagnostics diagnostics;
    const std::optional<Level> level = load_level(file, library, diagnostics);
    if (!level) {
        throw std::runtime_error(diagnostics.first_message());
    }
    const Mission mission(*level);
    State state = starting_state(mission);
    for (Events events; state.tick < ticks_per_second; events.clear()) {
        tick(mission, state, {}, events);
    }
}

/// The most values that fit in a file, which is the dearest thing to parse.
std::string densest_json() {
    std::string json = R"({"format": 1, "size": [9, 9], "walls": [)";
    while (json.size() < bytes_in_megabytes(16) - 8) {
        json += "0,";
    }
    return json + "0]}";
}

}  // namespace

void measure_limits(const Library& library) {
    const test::Scratch folder;
    const std::filesystem::path file = folder.path() / "level.json";
    const auto refuse = [&] {
        Diagnostics diagnostics;
        (void)load_level(file, library, diagnostics);
        expect_refusal(diagnostics);
    };
    for (const Limit& limit : limits()) {
        cost_apart([&] { write_file(file, limit.json(1)); });
        const Cost over = cost_apart(refuse);
        cost_apart([&] { write_file(file, limit.json(0)); });
        const Cost at = cost_apart([&] { run_for_a_second(file, library); });
        fmt::print(
            "{:<14} refused in {:.2f} s and {:.0f} MB; at it, loaded and run for a second in "
            "{:.2f} s and {:.0f} MB\n",
            limit.name, over.seconds, over.megabytes, at.seconds, at.megabytes);
    }
    cost_apart([&] { write_file(file, densest_json()); });
    const Cost dense = cost_apart(refuse);
    fmt::print("8 million walls refused in {:.2f} s and {:.0f} MB\n", dense.seconds,
               dense.megabytes);
}

}  // namespace nightjar::benchmarks
