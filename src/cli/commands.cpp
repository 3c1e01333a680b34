// What the subcommands share, and `nightjar query`.

#include "cli/commands.hpp"

#include <iostream>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/query.hpp"
#include "json/text.hpp"

namespace nightjar {

int print_diagnostics(const Diagnostics& diagnostics) {
    diagnostics.print();
    return diagnostics.error_count() > 0 ? exit_bad_input : exit_success;
}

std::ostream& status_stream(std::initializer_list<OptionalPath> outputs) {
    const auto is_stdout = [](const OptionalPath& output) {
        return output && is_standard_output(*output);
    };
    return std::ranges::any_of(outputs, is_stdout) ? std::cerr : std::cout;
}

void check_not_json(const std::filesystem::path& output, std::string_view wanted) {
    if (same_word(to_utf8(output.extension()), ".json")) {
        throw WriteError(output,
                         fmt::format("expected the name of {}, not of a JSON file", wanted));
    }
}

int query_command(const AssetDatabase& library, const std::filesystem::path& level) {
    Diagnostics diagnostics;
    std::optional<Level> loaded = load_level(level, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const Mission mission(std::move(*loaded));
    int status = exit_success;
    std::string line;
    for (int number = 1; std::getline(std::cin, line); ++number) {
        if (trimmed(line).empty()) {
            continue;
        }
        Diagnostics faults;
        const auto question = parse_json(line, "stdin", faults, number);
        const auto answer = question ? answer_query(*question, mission) : std::nullopt;
        status = std::max(status, print_diagnostics(faults));
        // Even a bad question gets a line, so that a script stays in step.
        std::cout << (answer ? *answer
                             : fmt::format(R"({{"error": {}}})", to_json(faults.lines()[0])))
                  << '\n'
                  << std::flush;
    }
    return status;
}

}  // namespace nightjar
