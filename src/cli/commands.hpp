#pragma once

// The subcommands. Each returns the program's exit status.

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "core/parallel.hpp"
#include "core/vec2.hpp"
#include "formats/asset_database.hpp"

namespace nightjar::cli {

constexpr int exit_success = 0;
constexpr int exit_expectation_failed = 1;
constexpr int exit_bad_input = 2;

using OptionalPath = std::optional<std::filesystem::path>;
using Paths = std::vector<std::filesystem::path>;

struct RunOptions {
    std::filesystem::path scenario;
    /// Ticks between lines of trace, or zero for none.
    int trace_ticks = 0;
    OptionalPath load;
    OptionalPath save;
    double save_seconds = 0;
};

struct TestOptions {
    bool coverage = false;
    bool update = false;
    /// How many files to run at once.
    int jobs = core_count();
    OptionalPath junit;
    /// A scenario that each tested run must equal, tick for tick.
    OptionalPath against;
};

struct ShotOptions {
    std::filesystem::path file;
    std::filesystem::path out;
    double seconds = 0;
    /// If there is more than one picture, their files are numbered.
    int frames = 1;
    double seconds_between_frames = 0.1;
    int width = 1280;
    int height = 720;
    /// With neither a centre nor a zoom, the picture shows the whole map.
    std::optional<Vec2> centre = {};
    std::optional<float> zoom = {};
    bool hud = false;
    bool overlay = false;
};

struct ProveOptions {
    std::filesystem::path file;
    OptionalPath out;
    OptionalPath attempt;
    OptionalPath heat_map;
    std::optional<double> budget_seconds;
    std::optional<std::int64_t> work;
    std::vector<std::string> avoid;
    std::vector<std::string> without;
};

struct RepairOptions {
    std::filesystem::path scenario;
    std::filesystem::path out;
    double budget_seconds = 240;
    bool needs_margin = false;
};

struct WatchOptions {
    std::filesystem::path scenario;
    /// Where to start, paused. With none, it plays from the beginning.
    std::optional<double> seconds;
};

struct UpgradeOptions {
    std::filesystem::path level;
    std::filesystem::path out;
};

struct PackOptions {
    std::filesystem::path folder;
    std::filesystem::path out;
};

struct ImportOptions {
    std::filesystem::path map;
    std::filesystem::path out;
    std::optional<double> metres_per_tile;
    std::optional<int> format;
};

/// `level` may be a pack. With none, opens the title screen.
int play_command(const formats::AssetDatabase& library,
                 const std::optional<std::filesystem::path>& level);
int edit_command(const formats::AssetDatabase& library, const std::filesystem::path& level);
int new_command(const std::filesystem::path& file);
int check_command(const formats::AssetDatabase& library, const Paths& files);
int run_command(const formats::AssetDatabase& library, const RunOptions& options);
int watch_command(const formats::AssetDatabase& library, const WatchOptions& options);
int test_command(const formats::AssetDatabase& library, const Paths& paths,
                 const TestOptions& options);
int shot_command(const formats::AssetDatabase& library, const ShotOptions& options);
int prove_command(const formats::AssetDatabase& library, const ProveOptions& options);
int repair_command(const formats::AssetDatabase& library, const RepairOptions& options);
int import_command(const formats::AssetDatabase& library, const ImportOptions& options);
int upgrade_command(const formats::AssetDatabase& library, const UpgradeOptions& options);
int pack_command(const formats::AssetDatabase& library, const PackOptions& options);
/// With a `pack`, the schema also knows that pack's own names.
int schema_command(const formats::AssetDatabase& library, const std::string& kind,
                   const OptionalPath& pack);
int query_command(const formats::AssetDatabase& library, const std::filesystem::path& level);

/// Throws for an output that is named like a level or a scenario. With its name forgotten,
/// `--out *.json` would take the first of those, which the command has not read.
void check_not_json(const std::filesystem::path& output, std::string_view wanted);

/// For the level of a saved game.
void warn_if_pack_has_gone(const level::Level& level, const std::filesystem::path& save,
                           files::Diagnostics& diagnostics);

/// Where a command says what it has done: stdout, unless one of its outputs goes there.
std::ostream& status_stream(std::initializer_list<OptionalPath> outputs);

/// Prints each line that it is given to stderr, after the seconds since it was made.
std::function<void(const std::string&)> progress_printer();

/// Prints the diagnostics to stderr, and returns the exit status that they call for.
int print_diagnostics(const files::Diagnostics& diagnostics);

}  // namespace nightjar::cli
