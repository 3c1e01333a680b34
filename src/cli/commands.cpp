// What the subcommands share, and `nightjar query`.

#include "cli/commands.hpp"

#include <iostream>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/characters.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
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
