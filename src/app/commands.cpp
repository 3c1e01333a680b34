// The subcommands that only read and print text.

#include "app/commands.hpp"

#include <iostream>

#include <fmt/core.h>

#include "formats/check.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/query.hpp"
#include "formats/save_format.hpp"

namespace nightjar {

int print_diagnostics(const Diagnostics& diagnostics) {
    std::cout.flush();
    for (const std::string& line : diagnostics.quoted_lines()) {
        std::cerr << line << '\n';
    }
    return diagnostics.error_count() > 0 ? exit_bad_input : exit_success;
}

int check_command(const Library& library, const Paths& files) {
    int status = exit_success;
    for (const std::filesystem::path& file : files) {
        Diagnostics diagnostics;
        if (looks_like_save(file)) {
            (void)load_save(file, library, diagnostics);
        } else if (const auto document = load_json(file, diagnostics)) {
            check_document(*document, library);
        }
        if (print_diagnostics(diagnostics) == exit_success) {
            std::cout << file.string()
                      << (diagnostics.lines().empty() ? ": ok\n" : ": ok, with warnings\n");
        } else {
            status = exit_bad_input;
        }
    }
    return status;
}

int query_command(const Library& library, const std::filesystem::path& level) {
    Diagnostics diagnostics;
    std::optional<Level> loaded = load_level(level, library, diagnostics);
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const Mission mission(std::move(*loaded));
    int status = exit_success;
    std::string line;
    for (int number = 1; std::getline(std::cin, line); ++number) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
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
