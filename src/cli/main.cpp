#include <functional>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "authoring/reference.hpp"
#include "authoring/schema/schemas.hpp"
#include "authoring/tiled/import.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"
#include "files/characters.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"

namespace nightjar::cli {
namespace {

/// Unlike CLI11's own range check, this refuses "nan". It also writes the number again in its plain
/// form, since CLI11 would read "010" as octal.
CLI::Validator between(double lowest, double highest) {
    const auto check = [=](std::string& text) -> std::string {
        char* end = nullptr;
        const double number = std::strtod(text.c_str(), &end);
        if (end != text.c_str() && *end == '\0' && number >= lowest && number <= highest) {
            text = fmt::format("{}", number);
            return {};
        }
        return fmt::format("expected a number from {} to {}, found \"{}\"", lowest, highest, text);
    };
    return {check, ""};
}

/// For a command that takes one or more paths. In a list, CLI11 would take the name `[a,b]` for two
/// items, so only the first is an option of its own.
void add_paths(CLI::App& command, const char* name, Paths& paths, const char* meaning) {
    const auto take_first = [&paths](const std::string& path) { paths = {path}; };
    command.add_option_function<std::string>(name, take_first, meaning)
        ->required()
        ->option_text("...");
    command.allow_extras()->final_callback([&command, &paths] {
        bool are_options_over = false;
        for (const std::string& word : command.remaining()) {
            if (are_options_over || word.size() < 2 || word[0] != '-') {
                paths.emplace_back(word);
            } else if (word == "--") {
                are_options_over = true;
            } else {
                throw CLI::ExtrasError({word});
            }
        }
    });
}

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
};

void add_run_options(CLI::App& run, RunOptions& options) {
    run.add_option("SCENARIO", options.scenario, "A scenario file")->required();
    run.add_option("--trace", options.trace_ticks, "Also print all positions every N ticks")
        ->transform(between(1, 1e9))
        ->type_name("N");
    CLI::Option* save =
        run.add_option("--save", options.save, "Save the game to this file")->type_name("FILE");
    CLI::Option* save_at = run.add_option("--save-at", options.save_seconds, "When, in seconds")
                               ->transform(between(0, 1e6))
                               ->type_name("T");
    save->needs(save_at);
    save_at->needs(save);
    run.add_option("--load", options.load, "Resume from this save, with the remaining orders")
        ->type_name("FILE");
}

void add_test_options(CLI::App& test, Arguments& arguments) {
    add_paths(test, "PATH", arguments.files, "Scenario files, or folders of them");
    test.add_flag("--coverage", arguments.test.coverage,
                  "Also require every transition of every shipped brain to be taken");
    test.add_option("--junit", arguments.test.junit, "Also write the results as JUnit XML")
        ->type_name("FILE");
    test.add_option("--jobs", arguments.test.jobs,
                    "Run this many files at once (default: one for each core)")
        ->transform(between(1, 1024))
        ->type_name("N");
    CLI::Option* update = test.add_flag(
        "--update", arguments.test.update,
        "Rewrite the expected times in each file that fails, unless its story has changed");
    test.add_option("--against", arguments.test.against,
                    "Compare each run with this one, and report the first tick and field to differ")
        ->excludes(update)
        ->type_name("SCENARIO");
}

void add_shot_options(CLI::App& shot, ShotOptions& options) {
    const auto set_size = [&options](const std::vector<int>& size) {
        options.width = size[0];
        options.height = size[1];
    };
    const auto set_centre = [&options](const std::vector<float>& centre) {
        options.centre = Vec2{centre[0], centre[1]};
    };
    shot.add_option("FILE", options.file, "A level or a scenario")->required();
    shot.add_option("--out", options.out, "The picture to write")->required()->type_name("PNG");
    shot.add_option("--at", options.seconds, "Seconds to simulate first (default 0)")
        ->transform(between(0, 1e6))
        ->type_name("T");
    shot.add_option("--frames", options.frames, "Write this many numbered pictures")
        ->transform(between(1, 9999))
        ->type_name("N");
    shot.add_option("--every", options.seconds_between_frames,
                    "Seconds from one picture to the next (default 0.1)")
        ->transform(between(0.01, 100))
        ->type_name("T");
    shot.add_option_function<std::vector<int>>("--size", set_size,
                                               "Size in pixels (default 1280x720)")
        ->delimiter('x')
        ->expected(2)
        ->transform(between(16, 8192))
        ->option_text("WxH");
    shot.add_option_function<std::vector<float>>("--centre", set_centre,
                                                 "Look at this point, not at the whole map")
        ->delimiter(',')
        ->expected(2)
        ->transform(between(-2048, 2048))
        ->option_text("X,Y");
    shot.add_option("--zoom", options.zoom, "Magnification, where 1 is the game's usual view")
        ->transform(between(0.05, 8));
    shot.add_flag("--overlay", options.overlay, "Show the AI overlay, as F3 does");
    shot.add_flag("--hud", options.hud, "Show what the player would see, with the HUD");
}

void add_prove_options(CLI::App& prove, ProveOptions& options) {
    prove.add_option("LEVEL", options.level, "A level file")->required();
    prove.add_option("--out", options.out, "Write the proof to this file")->type_name("SCENARIO");
    prove.add_option("--budget", options.budget_seconds, "Give up after this long (default 60)")
        ->transform(between(0.001, 1e6))
        ->type_name("SECONDS");
    prove.add_option("--heat-map", options.heat_map, "Draw how much each spot is watched")
        ->type_name("PNG");
    prove.footer("Exit status: 0 proof found, 1 no proof found, 2 bad input or usage.");
}

void add_repair_options(CLI::App& repair, RepairOptions& options) {
    repair.add_option("SCENARIO", options.scenario, "A scenario that fails")->required();
    repair.add_option("--out", options.out, "The scenario to write")->required()->type_name("FILE");
    repair.add_option("--budget", options.budget_seconds, "Give up after this long (default 240)")
        ->transform(between(0.001, 1e6))
        ->type_name("SECONDS");
    repair.add_flag("--margin", options.needs_margin,
                    "It must also work with each order up to 0.2 s early or late");
    repair.footer("Exit status: 0 repaired, 1 no repair found, 2 bad input or usage.");
}

void add_watch_options(CLI::App& watch, WatchOptions& options) {
    watch.add_option("SCENARIO", options.scenario, "A scenario file")->required();
    watch.add_option("--at", options.seconds, "Start paused, this many seconds in")
        ->transform(between(0, 1e6))
        ->type_name("T");
}

void add_import_options(CLI::App& command, ImportOptions& options) {
    command.add_option("MAP", options.map, "A Tiled map: .tmx, .tmj or .json")->required();
    command.add_option("--out", options.out, "The level to write")->required()->type_name("LEVEL");
    command
        .add_option("--metres-per-tile", options.metres_per_tile,
                    "The width of a tile (default: the map's metres_per_tile, or 1)")
        ->transform(between(authoring::tiled::metres_per_tile_range.lowest,
                            authoring::tiled::metres_per_tile_range.highest))
        ->type_name("M");
    command
        .add_option("--format", options.format,
                    "The level format to write (default: the map's format, or 1)")
        ->check(CLI::Range(1, formats::newest_level_format))
        ->type_name("N");
}

void add_upgrade_options(CLI::App& command, UpgradeOptions& options) {
    command.add_option("LEVEL", options.level, "A level in format 1")->required();
    command.add_option("--out", options.out, "The level to write")->required()->type_name("FILE");
}

int print(const std::string& text) {
    std::cout << text;
    return exit_success;
}

/// The code of a subcommand, which returns the exit status.
using Handler = std::function<int(const formats::AssetDatabase&)>;

/// Declares the subcommands. Parsing fills in `given`, and sets `chosen` to the one to run.
void add_subcommands(CLI::App& app, Arguments& given, Handler& chosen) {
    const auto add = [&](const char* name, const char* meaning, const Handler& handler) {
        return app.add_subcommand(name, meaning)->preparse_callback([&chosen, handler](auto) {
            chosen = handler;
        });
    };
    chosen = [&](const formats::AssetDatabase& library) {
        return play_command(library, given.file.empty() ? std::nullopt : std::optional(given.file));
    };
    add("play", "Play one level, reloading it whenever its file is saved", chosen)
        ->add_option("LEVEL", given.file, "A level file; with none, the menu opens");
    add("edit", "Open the level editor", [&](auto& library) {
        return edit_command(library, given.file);
    })->add_option("LEVEL", given.file, "A level file, which need not exist yet");
    add("new", "Write a small playable level to start from",
        [&](auto&) { return new_command(given.file); })
        ->add_option("FILE", given.file, "The file to write")
        ->required();
    add_paths(*add("check", "Report the errors in levels and the game's other files",
                   [&](auto& library) { return check_command(library, given.files); }),
              "FILE", given.files, "The files to check");
    add_run_options(*add("run", "Simulate a scenario, printing events as JSON Lines",
                         [&](auto& library) { return run_command(library, given.run); }),
                    given.run);
    add_test_options(
        *add("test", "Run scenarios and check what they expect",
             [&](auto& library) { return test_command(library, given.files, given.test); }),
        given);
    add_repair_options(*add("repair", "Retime a scenario's orders until it passes again",
                            [&](auto& library) { return repair_command(library, given.repair); }),
                       given.repair);
    add_watch_options(*add("watch", "Play a scenario or a replay in the window",
                           [&](auto& library) { return watch_command(library, given.watch); }),
                      given.watch);
    add_shot_options(*add("shot", "Draw a level or a scenario to a PNG file",
                          [&](auto& library) { return shot_command(library, given.shot); }),
                     given.shot);
    add_prove_options(*add("prove", "Search a level for a win without being seen",
                           [&](auto& library) { return prove_command(library, given.prove); }),
                      given.prove);
    add_import_options(*add("import", "Convert a Tiled map to a level",
                            [&](auto& library) { return import_command(library, given.tiled); }),
                       given.tiled);
    add_upgrade_options(
        *add("upgrade", "Write a level in format 2, and say what will play differently",
             [&](auto& library) { return upgrade_command(library, given.upgrade); }),
        given.upgrade);
    add("reference", "Print the reference section of a page of the manual",
        [&](auto& library) {
            return print(given.word == "brains" ? authoring::brain_reference(library)
                                                : authoring::level_reference(library));
        })
        ->add_option("PAGE", given.word, "Which page")
        ->check(CLI::IsMember({"brains", "levels"}))
        ->required();
    add("schema", "Print the JSON Schema of a kind of file, for text editors",
        [&](auto& library) { return print(authoring::schema_named(given.word, library)); })
        ->add_option("KIND", given.word, "Which kind")
        ->check(CLI::IsMember({"level", "brain", "scenario"}))
        ->required();
    add("query", "Answer cone, sees and path questions, a JSON line each on stdin",
        [&](auto& library) { return query_command(library, given.file); })
        ->add_option("LEVEL", given.file, "A level file")
        ->required();
}

int run_program(int argument_count, char** argument_values) {
    CLI::App app("Nightjar, a stealth game. With no subcommand, it opens the menu.", "nightjar");
    app.set_version_flag("--version", "nightjar " NIGHTJAR_VERSION);
    app.footer(
        "Exit status: 0 success, 1 an expectation failed or no proof or repair was found, 2 bad "
        "input or "
        "usage.");
    app.require_subcommand(0, 1);
    Arguments arguments;
    Handler handler;
    add_subcommands(app, arguments, handler);
    try {
        app.parse(argument_count, argument_values);
    } catch (const CLI::ParseError& error) {
        std::ostringstream complaint;
        const int status = app.exit(error, std::cout, complaint);
        std::cerr << files::safe_to_print(complaint.str());
        return status == 0 ? exit_success : exit_bad_input;
    }
    files::Diagnostics diagnostics;
    const formats::AssetDatabase library =
        formats::load_asset_database(platform::assets_folder(), diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const int status = handler(library);
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write the output");
    }
    return status;
}

}  // namespace
}  // namespace nightjar::cli

int main(int argument_count, char** argument_values) {
    nightjar::platform::prepare_process();
    try {
        return nightjar::cli::run_program(argument_count, argument_values);
    } catch (const std::exception& error) {
        std::cerr << "nightjar: error: " << nightjar::files::safe_to_print(error.what()) << '\n';
        return nightjar::cli::exit_bad_input;
    }
}
