#include <functional>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "authoring/reference.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "core/text.hpp"
#include "files/characters.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"

namespace nightjar::cli {
namespace {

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
    add("play", "Play a level or a pack, reloading it whenever a file is saved", chosen)
        ->add_option("LEVEL", given.file,
                     "A level file, or a pack's folder or zip; with none, the menu opens");
    add("edit", "Open the level editor", [&](auto& library) {
        return edit_command(library, given.file);
    })->add_option("LEVEL", given.file, "A level file, which need not exist yet");
    add("new", "Write a small playable level to start from",
        [&](auto&) { return new_command(given.file); })
        ->add_option("FILE", given.file, "The file to write")
        ->required();
    add_paths(*add("check", "Report the errors in levels, packs and the game's other files",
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
    add_pack_options(*add("pack", "Check a pack's folder, and zip it",
                          [&](auto& library) { return pack_command(library, given.pack); }),
                     given.pack);
    add_schema_options(
        *add("schema", "Print the JSON Schema of a kind of file, for text editors",
             [&](auto& library) { return schema_command(library, given.word, given.schema_pack); }),
        given);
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
