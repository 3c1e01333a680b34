// What the subcommands share, and `nightjar schema` and `nightjar query`.

#include "cli/commands.hpp"

#include <iostream>

#include <fmt/format.h>

#include "app/packs/pack_store.hpp"
#include "authoring/schema/schemas.hpp"
#include "core/text.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/packs/pack_library.hpp"
#include "formats/query.hpp"
#include "json/text.hpp"
#include "solver/budget.hpp"

namespace nightjar::cli {

int print_diagnostics(const files::Diagnostics& diagnostics) {
    diagnostics.print();
    return diagnostics.error_count() > 0 ? exit_bad_input : exit_success;
}

std::ostream& status_stream(std::initializer_list<OptionalPath> outputs) {
    const auto is_stdout = [](const OptionalPath& output) {
        return output && files::is_standard_output(*output);
    };
    return std::ranges::any_of(outputs, is_stdout) ? std::cerr : std::cout;
}

std::function<void(const std::string&)> progress_printer() {
    return [stopwatch = solver::WorkMeter()](const std::string& line) {
        std::cerr << fmt::format("[{:5.1f} s] {}\n", stopwatch.seconds(),
                                 files::safe_to_print(line));
    };
}

void check_not_json(const std::filesystem::path& output, std::string_view wanted) {
    if (same_word(files::to_utf8(output.extension()), ".json")) {
        throw files::WriteError(output,
                                fmt::format("expected the name of {}, not of a JSON file", wanted));
    }
}

void warn_if_pack_has_gone(const level::Level& level, const std::filesystem::path& save,
                           files::Diagnostics& diagnostics) {
    if (const auto& pack = level.source.pack;
        pack && !app::is_pack_at_hand(*pack, platform::user_paths())) {
        diagnostics.add({.severity = files::Severity::warning,
                         .file = files::to_utf8(save),
                         .message = app::missing_pack_text(*pack)});
    }
}

int schema_command(const formats::AssetDatabase& library, const std::string& kind,
                   const OptionalPath& pack) {
    files::Diagnostics diagnostics;
    const formats::SharedLibrary own =
        pack ? formats::with_pack(
                   formats::load_pack(formats::pack_named_by(*pack).value_or(*pack), diagnostics),
                   library, diagnostics)
             : nullptr;
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    std::cout << authoring::schema_named(kind, own ? *own : library);
    return exit_success;
}

int query_command(const formats::AssetDatabase& library, const std::filesystem::path& level) {
    files::Diagnostics diagnostics;
    std::optional<level::Level> loaded = load_level(level, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const sim::Mission mission(std::move(*loaded));
    int status = exit_success;
    std::string line;
    for (int number = 1; std::getline(std::cin, line); ++number) {
        if (trimmed(line).empty()) {
            continue;
        }
        files::Diagnostics faults;
        const auto question = json::parse_json(line, "stdin", faults, number);
        const auto answer = question ? formats::answer_query(*question, mission) : std::nullopt;
        status = std::max(status, print_diagnostics(faults));
        // Even a bad question gets a line, so that a script stays in step.
        std::cout << (answer ? *answer
                             : fmt::format(R"({{"error": {}}})", json::to_json(faults.lines()[0])))
                  << '\n'
                  << std::flush;
    }
    return status;
}

}  // namespace nightjar::cli
