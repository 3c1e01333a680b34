// Mutation testing of the shipped definitions: changes each number in turn, up and then down, and
// lists the changes that no scenario notices. Exits with 1 if there are any.
// Usage: nightjar_mutate ASSETS EXCEPTIONS SCENARIO_FOLDER... [--only REGEX]

#include <cmath>
#include <regex>

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"
#include "json/editing/splices.hpp"
#include "json/text.hpp"
#include "replay/testing/scheduler.hpp"
#include "replay/testing/verdict.hpp"

namespace nightjar::mutation {
namespace {

constexpr double relative_step = 0.05;
constexpr double step_from_zero = 0.1;

/// One number in one definition, changed.
struct Mutant {
    /// Such as `units/guard/stats/speed`.
    std::string name;
    int line = 0;
    double from = 0;
    double to = 0;
    json::Splice splice;
};

/// Patterns for the names of numbers, from `tests/mutation-exceptions.json`.
struct Exceptions {
    /// Counts and flags, which change by 1.
    std::vector<std::regex> whole;
    /// Numbers that cannot affect play. A name may end with ` up` or ` down`.
    std::vector<std::regex> harmless;
};

struct TestFile {
    std::filesystem::path path;
    level::Level level;
};

bool matches_any(const std::vector<std::regex>& patterns, const std::string& name) {
    return std::ranges::any_of(
        patterns, [&](const std::regex& pattern) { return std::regex_match(name, pattern); });
}

Exceptions load_exceptions(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    Exceptions exceptions;
    if (const auto document = json::load_json(file, diagnostics)) {
        const json::Object root = json::Value(*document).object({"whole", "harmless"});
        for (const json::Value pattern : root["whole"].items()) {
            exceptions.whole.emplace_back(pattern.text());
        }
        for (const json::Value item : root["harmless"].items()) {
            const json::Object entry = item.object({"numbers", "why"});
            (void)entry.required("why");
            exceptions.harmless.emplace_back(entry.required("numbers").text());
        }
    }
    return exceptions;
}

void add_mutants(json::Value value, const std::string& name, const Exceptions& exceptions,
                 std::vector<Mutant>& mutants) {
    if (value.is_object()) {
        for (const json::Member& member : value.members()) {
            if (member.name != "format") {
                add_mutants(member.value, fmt::format("{}/{}", name, member.name), exceptions,
                            mutants);
            }
        }
    } else if (value.is_list()) {
        for (int index = 0; const json::Value item : value.items()) {
            add_mutants(item, fmt::format("{}/{}", name, index++), exceptions, mutants);
        }
    } else if (value.is_number()) {
        const double from = value.precise_number({-1e9, 1e9});
        const double small_step = from == 0 ? step_from_zero : std::abs(from) * relative_step;
        const double step = matches_any(exceptions.whole, name) ? 1 : small_step;
        for (const double to : {from + step, from - step}) {
            mutants.push_back({name,
                               value.line(),
                               from,
                               to,
                               {value.begin_offset(), value.end_offset(), json::to_json(to)}});
        }
    }
}

/// A type is known by its sprite, since a loaded level does not keep the names of types.
bool uses(const level::Level& level, const level::Definition& definition) {
    files::Diagnostics ignored;
    const auto document = json::parse_json(definition.text, "", ignored);
    const std::string sprite = json::Value(*document).peek("sprite").text();
    const auto has_sprite = [&](const auto& setup) { return setup.type.sprite == sprite; };
    const auto has_brain = [&](const level::EnemySetup& enemy) {
        return level.brains[enemy.type.brain].name == definition.name;
    };
    if (definition.folder == "brains") {
        return std::ranges::any_of(level.enemies, has_brain);
    }
    return std::ranges::any_of(level.enemies, has_sprite) ||
           std::ranges::any_of(level.operatives, has_sprite) ||
           std::ranges::any_of(level.things, has_sprite) ||
           std::ranges::any_of(level.flocks, [&](const level::FlockSetup& flock) {
               return flock.species.sprite == sprite;
           });
}

bool passes(const std::filesystem::path& file, const formats::AssetDatabase& library) {
    files::Diagnostics ignored;
    const std::optional<formats::Scenario> scenario =
        replay::load_scheduled(file, library, ignored);
    return scenario && replay::judge(sim::Mission(scenario->level), *scenario).unmet.empty();
}

struct Tally {
    int tried = 0;
    int harmless = 0;
    std::vector<std::string> unnoticed;
};

/// `only`, if given, picks the numbers to change, harmless or not.
Tally try_definition(const formats::AssetDatabase& library, int index,
                     const std::vector<TestFile>& all_tests, const Exceptions& exceptions,
                     const std::optional<std::regex>& only) {
    const level::Definition& definition = library.definitions[index];
    std::vector<std::filesystem::path> tests;
    for (const TestFile& test : all_tests) {
        if (uses(test.level, definition)) {
            tests.push_back(test.path);
        }
    }
    files::Diagnostics ignored;
    const auto document = json::parse_json(definition.text, definition.name, ignored);
    const std::string file = definition.folder + "/" + definition.name;
    std::vector<Mutant> mutants;
    add_mutants(json::Value(*document), file, exceptions, mutants);

    Tally tally;
    for (const Mutant& mutant : mutants) {
        const std::string way = mutant.to > mutant.from ? " up" : " down";
        if (only && !std::regex_search(mutant.name, *only)) {
            continue;
        }
        if (!only && (matches_any(exceptions.harmless, mutant.name) ||
                      matches_any(exceptions.harmless, mutant.name + way))) {
            ++tally.harmless;
            continue;
        }
        std::vector<level::Definition> definitions = library.definitions;
        definitions[index].text = json::spliced(definition.text, {mutant.splice});
        files::Diagnostics faults;
        const formats::AssetDatabase changed = with_definitions(library, definitions, faults);
        // The game itself refuses a number that is out of range.
        if (faults.error_count() > 0) {
            continue;
        }
        ++tally.tried;
        const auto noticer =
            std::ranges::find_if(tests, [&](const auto& test) { return !passes(test, changed); });
        if (noticer == tests.end()) {
            tally.unnoticed.push_back(fmt::format("{}.json:{}: {}{}, from {} to {}", file,
                                                  mutant.line, mutant.name, way, mutant.from,
                                                  mutant.splice.text));
        } else {
            // A scenario that notices one number is likely to notice the next.
            std::rotate(tests.begin(), noticer, std::next(noticer));
        }
    }
    return tally;
}

/// A scenario that fails already would seem to notice every change, and so is an error. One whose
/// level is in format 1 is played with the current definitions, and is used if it still passes.
std::vector<TestFile> load_tests(std::span<const std::string> folders,
                                 const formats::AssetDatabase& library,
                                 files::Diagnostics& diagnostics) {
    const formats::AssetDatabase current =
        with_definitions(library, library.definitions, diagnostics);
    std::vector<TestFile> tests;
    for (const std::string& folder : folders) {
        for (const std::filesystem::path& file : files::files_under(folder, ".json")) {
            if (files::Diagnostics warnings; passes(file, current)) {
                tests.push_back({file, load_scenario(file, current, warnings)->level});
            } else if (!passes(file, library)) {
                diagnostics.add(
                    {.file = files::to_utf8(file), .message = "this fails with no number changed"});
            }
        }
    }
    return tests;
}

int run(std::vector<std::string> arguments) {
    std::optional<std::regex> only;
    if (arguments.size() > 2 && arguments.end()[-2] == "--only") {
        only.emplace(arguments.back());
        arguments.resize(arguments.size() - 2);
    }
    if (arguments.size() < 3) {
        fmt::print(stderr,
                   "Usage: nightjar_mutate ASSETS EXCEPTIONS SCENARIO_FOLDER... [--only REGEX]\n");
        return 2;
    }
    files::Diagnostics diagnostics;
    const formats::AssetDatabase library = formats::load_asset_database(arguments[0], diagnostics);
    const Exceptions exceptions = load_exceptions(arguments[1], diagnostics);
    const std::vector<TestFile> tests =
        load_tests(std::span(arguments).subspan(2), library, diagnostics);
    diagnostics.print();
    if (diagnostics.error_count() > 0) {
        return 2;
    }
    Tally total;
    map_in_parallel(
        count_of(library.definitions), core_count(),
        [&](int index) { return try_definition(library, index, tests, exceptions, only); },
        [&](const Tally& tally) {
            total.tried += tally.tried;
            total.harmless += tally.harmless;
            for (const std::string& line : tally.unnoticed) {
                fmt::print("{}\n", total.unnoticed.emplace_back(line));
            }
        });
    fmt::print("{} changes tried, {} unnoticed; {} more are listed as harmless\n", total.tried,
               total.unnoticed.size(), total.harmless);
    return total.unnoticed.empty() ? 0 : 1;
}

}  // namespace
}  // namespace nightjar::mutation

int main(int count, char** values) {
    try {
        return nightjar::mutation::run({values + 1, values + count});
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 2;
    }
}
