#pragma once

// The arguments and options of each subcommand.

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace nightjar::cli {

/// All that the command line may give.
struct Arguments {
    std::filesystem::path file;
    Paths files;
    std::string word;
    TestOptions test;
    RunOptions run;
    ShotOptions shot;
    ProveOptions prove;
    RepairOptions repair;
    WatchOptions watch;
    ImportOptions tiled;
    UpgradeOptions upgrade;
    PackOptions pack;
    OptionalPath schema_pack;
};

/// For a command that takes one or more paths.
void add_paths(CLI::App& command, const char* name, Paths& paths, const char* meaning);

void add_run_options(CLI::App& run, RunOptions& options);
void add_test_options(CLI::App& test, Arguments& arguments);
void add_shot_options(CLI::App& shot, ShotOptions& options);
void add_prove_options(CLI::App& prove, ProveOptions& options);
void add_repair_options(CLI::App& repair, RepairOptions& options);
void add_watch_options(CLI::App& watch, WatchOptions& options);
void add_import_options(CLI::App& command, ImportOptions& options);
void add_upgrade_options(CLI::App& command, UpgradeOptions& options);
void add_pack_options(CLI::App& command, PackOptions& options);
void add_schema_options(CLI::App& command, Arguments& arguments);

}  // namespace nightjar::cli
