#include "cli/options.hpp"

#include <fmt/format.h>

#include "authoring/schema/schemas.hpp"
#include "authoring/tiled/import.hpp"
#include "solver/problem_file.hpp"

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

}  // namespace

void add_paths(CLI::App& command, const char* name, Paths& paths, const char* meaning) {
    // In a list, CLI11 would take the name `[a,b]` for two items, so only the first is an option.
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
    prove.add_option("FILE", options.file, "A level; or a save or a partial plan, to go on from")
        ->required();
    prove.add_option("--out", options.out, "Write the proof to this file")->type_name("SCENARIO");
    prove
        .add_option("--attempt", options.attempt,
                    "With no proof, write the best attempt here (default: beside --out)")
        ->type_name("SCENARIO");
    prove.add_option("--avoid", options.avoid, "Do without kills, the pistol, or a kind of order")
        ->check(CLI::IsMember(solver::avoidable_words()).description(""))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("WHAT,...");
    prove.add_option("--without", options.without, "Give this operative nothing to do but keep up")
        ->allow_extra_args(false)
        ->type_name("ID");
    prove
        .add_option("--work", options.work, "Give up after this many ticks of search, not by time")
        ->transform(between(1, 1e15))
        ->type_name("TICKS");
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

void add_pack_options(CLI::App& command, PackOptions& options) {
    command.add_option("FOLDER", options.folder, "A folder with a pack.json")->required();
    command.add_option("--out", options.out, "The zip to write")->required()->type_name("FILE.zip");
}

void add_schema_options(CLI::App& command, Arguments& arguments) {
    command.add_option("KIND", arguments.word, "Which kind")
        ->check(CLI::IsMember(std::vector<std::string>(authoring::schema_kinds.begin(),
                                                       authoring::schema_kinds.end())))
        ->required();
    command.add_option("--pack", arguments.schema_pack, "Offer this pack's own names too")
        ->type_name("PACK");
}

}  // namespace nightjar::cli
