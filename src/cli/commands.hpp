#pragma once

// The subcommands. Each returns the program's exit status.

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"
#include "formats/library.hpp"

namespace nightjar {

constexpr int exit_success = 0;
constexpr int exit_expectation_failed = 1;
constexpr int exit_bad_input = 2;

using Paths = std::vector<std::filesystem::path>;

struct RunOptions {
    std::string scenario;
    /// Zero for no trace.
    int trace_ticks = 0;
    std::optional<std::string> load;
    std::optional<std::string> save;
    double save_seconds = 0;
};

struct TestOptions {
    bool coverage = false;
    std::optional<std::string> junit;
    /// A scenario whose run each must equal.
    std::optional<std::string> against;
};

struct ShotOptions {
    std::filesystem::path file;
    std::filesystem::path out;
    double seconds = 0;
    /// More than one are numbered.
    int frames = 1;
    double seconds_between_frames = 0.1;
    int width = 1280;
    int height = 720;
    /// Without either of these, the picture shows the whole map.
    std::optional<Vec2> centre = {};
    std::optional<float> zoom = {};
    bool hud = false;
    bool overlay = false;
};

struct ProveOptions {
    std::string level;
    std::optional<std::string> out;
    std::optional<std::string> heat_map;
    double budget_seconds = 60;
};

struct ImportOptions {
    std::string map;
    std::string out;
    std::optional<double> metres_per_tile;
};

/// With no level, it opens the title screen.
int play_command(const Library& library, const std::optional<std::filesystem::path>& level);
int edit_command(const Library& library, const std::filesystem::path& level);
int new_command(const std::filesystem::path& file);
int check_command(const Library& library, const Paths& files);
int run_command(const Library& library, const RunOptions& options);
int watch_command(const Library& library, const std::filesystem::path& scenario);
int test_command(const Library& library, const Paths& paths, const TestOptions& options);
int shot_command(const Library& library, const ShotOptions& options);
int prove_command(const Library& library, const ProveOptions& options);
int import_command(const Library& library, const ImportOptions& options);
int query_command(const Library& library, const std::filesystem::path& level);

/// Throws for an output that is named like a level or a scenario. With its name forgotten,
/// `--out *.json` would take the first of those, which the command has not read.
void check_not_json(const std::filesystem::path& output, std::string_view wanted);

/// Where a command says what it has done: stdout, unless one of its outputs goes there.
std::ostream& status_stream(std::initializer_list<std::optional<std::string>> outputs);

/// Prints to stderr, and returns the exit status that they call for.
int print_diagnostics(const Diagnostics& diagnostics);

}  // namespace nightjar
