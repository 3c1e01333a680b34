// What it costs to refuse a level just over each limit, and to run one that is at it.

#include <fmt/format.h>
#include <glib.h>
#include <zstd.h>

#include "authoring/tiled/import.hpp"
#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "measuring.hpp"
#include "platform/sdl.hpp"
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

void print_refusal(std::string_view what, Cost cost) {
    fmt::print("{}: refused in {:.2f} s and {:.0f} MB\n", what, cost.seconds, cost.megabytes);
}

void run_for_a_second(const std::filesystem::path& file, const AssetDatabase& library) {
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

/// A level with as many walls as fit in so many megabytes.
std::string json_of_walls(int megabytes) {
    std::string json = R"({"format":1,"size":[9,9],"walls":[)";
    while (json.size() < bytes_in_megabytes(megabytes) - 32) {
        json += R"({"rect":[0,0,1,1]},)";
    }
    return json + "]}";
}

/// A small map whose one layer unpacks to half a gigabyte.
std::string compressed_bomb() {
    const std::string megabyte(bytes_in_megabytes(1), '\0');
    std::string frame(ZSTD_compressBound(megabyte.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), megabyte.data(), megabyte.size(), 1));
    std::vector<guchar> packed;
    for (int copy = 0; copy < 512; ++copy) {
        packed.insert(packed.end(), frame.begin(), frame.end());
    }
    const Owned<gchar, g_free> base64(g_base64_encode(packed.data(), packed.size()));
    return fmt::format(R"(<map width="512" height="512" tilewidth="8" tileheight="8">
        <layer name="Walls" width="512" height="512">
        <data encoding="base64" compression="zstd">{}</data></layer></map>)",
                       base64.get());
}

}  // namespace

void measure_limits(const AssetDatabase& library) {
    const test::Scratch folder;
    const std::filesystem::path file = folder.path() / "level.json";
    const auto refuse = [&] {
        Diagnostics diagnostics;
        (void)load_level(file, library, diagnostics);
        expect_refusal(diagnostics);
    };
    for (const Limit& limit : limits()) {
        cost_apart([&] { write_file(file, limit.json(1), Inputs::replace); });
        print_refusal(limit.name, cost_apart(refuse));
        cost_apart([&] { write_file(file, limit.json(0), Inputs::replace); });
        const Cost at = cost_apart([&] { run_for_a_second(file, library); });
        fmt::print("  at the limit, loaded and run for a second in {:.2f} s and {:.0f} MB\n",
                   at.seconds, at.megabytes);
    }
    // The first is just under the limit on values, where a file costs the most to parse.
    for (const int megabytes : {5, 16}) {
        cost_apart([&] { write_file(file, json_of_walls(megabytes), Inputs::replace); });
        print_refusal(fmt::format("{} MB of walls", megabytes), cost_apart(refuse));
    }
    write_file(file, compressed_bomb(), Inputs::replace);
    print_refusal("512 MB of compressed tiles", cost_apart([&] {
                      Diagnostics diagnostics;
                      (void)tiled::import_map(file, library, {}, diagnostics);
                      expect_refusal(diagnostics);
                  }));
}

}  // namespace nightjar::benchmarks
