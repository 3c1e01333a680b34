// `nightjar run`: simulates a scenario, from its start or from a save, and prints its events.

#include <iostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/ticks.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/saves/save_format.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"
#include "replay/playback.hpp"
#include "replay/testing/scheduler.hpp"

namespace nightjar::cli {
namespace {

namespace fs = std::filesystem;

struct Run {
    formats::Scenario scenario;
    /// Nothing for a run from the beginning.
    std::optional<sim::State> saved_state;
    /// Every order from the first tick on. Nothing if those before a save or a `start` are not
    /// known.
    std::optional<formats::Script> past;
};

std::string seconds_text(int ticks) {
    return json::to_json(to_seconds(ticks)) + " s";
}

/// A level that has been edited keeps its name or its file's name, if not both.
bool is_same_level(const level::Level& first, const level::Level& second) {
    return first.name == second.name ||
           fs::path(first.source.file).filename() == fs::path(second.source.file).filename();
}

/// Reads the scenario's orders against the level in the save.
std::optional<Run> resume(const formats::AssetDatabase& library, const RunOptions& options,
                          files::Diagnostics& diagnostics) {
    const auto report = [&](files::Severity severity, std::string message) {
        diagnostics.add({.severity = severity,
                         .file = files::to_utf8(*options.load),
                         .message = std::move(message)});
        return std::nullopt;
    };
    std::optional<formats::SavedGame> game = load_save(*options.load, library, diagnostics);
    const auto document = json::load_json(options.scenario, diagnostics);
    if (!game || !document) {
        return std::nullopt;
    }

    // The scenario's own level is only for comparison, so it may be broken or gone.
    files::Diagnostics ignored;
    document->diagnostics = &ignored;
    const std::optional<formats::Scenario> on_disk = read_scenario(*document, library);
    document->diagnostics = &diagnostics;
    if (on_disk && !is_same_level(on_disk->level, game->level)) {
        return report(
            files::Severity::error,
            fmt::format(R"(this is a save of "{}", but the scenario's level is "{}")",
                        json::excerpt(game->level.name), json::excerpt(on_disk->level.name)));
    }

    std::optional<formats::Scenario> scenario = read_scenario(*document, library, &game->level);
    if (!scenario && on_disk) {
        return report(files::Severity::error,
                      "the scenario's orders name ids that the saved level lacks");
    }
    if (!scenario) {
        return std::nullopt;
    }
    if (game->state.tick > scenario->ticks) {
        return report(files::Severity::error,
                      fmt::format("this was saved at {}, after the scenario's end at {}",
                                  seconds_text(game->state.tick), seconds_text(scenario->ticks)));
    }
    if (!on_disk || !on_disk->level.source.pack) {
        warn_if_pack_has_gone(game->level, *options.load, diagnostics);
    }
    if (!on_disk || on_disk->level.source.text != game->level.source.text) {
        report(files::Severity::warning,
               "the scenario's level differs from the saved one, which is used");
    }
    replay::schedule_orders(*scenario, diagnostics);
    if (game->past) {
        game->past->continue_with(*scenario, game->state.tick);
    }
    return Run{std::move(*scenario), std::move(game->state), std::move(game->past)};
}

std::optional<Run> prepare(const formats::AssetDatabase& library, const RunOptions& options,
                           files::Diagnostics& diagnostics) {
    if (options.load) {
        return resume(library, options, diagnostics);
    }
    std::optional<formats::Scenario> scenario =
        replay::load_scheduled(options.scenario, library, diagnostics);
    if (!scenario) {
        return std::nullopt;
    }
    auto past = scenario->start ? std::nullopt : std::optional<formats::Script>(*scenario);
    return Run{std::move(*scenario), std::nullopt, std::move(past)};
}

/// `--load` and `--save` may name one save, which is then read in order to be brought up to date.
files::Inputs inputs_of(const RunOptions& options) {
    const auto tidied = [](const OptionalPath& name) {
        return name.value_or("").lexically_normal();
    };
    return tidied(options.load) == tidied(options.save) ? files::Inputs::replace
                                                        : files::Inputs::keep;
}

/// Finds the mistakes in `--save` and `--save-at` that show before the run.
void check_save_request(const Run& run, const RunOptions& options,
                        files::Diagnostics& diagnostics) {
    const int first_tick = run.saved_state ? run.saved_state->tick : 0;
    const int save_tick = to_ticks(options.save_seconds);
    if (save_tick < first_tick || save_tick > run.scenario.ticks) {
        diagnostics.add({.file = files::to_utf8(*options.save),
                         .message = fmt::format("cannot save at {}; the run is from {} to {}",
                                                seconds_text(save_tick), seconds_text(first_tick),
                                                seconds_text(run.scenario.ticks))});
    }
    try {
        check_writable(*options.save, inputs_of(options));
    } catch (const files::WriteError& error) {
        diagnostics.add(
            {.file = files::to_utf8(*options.save), .message = formats::SaveError(error).what()});
    }
}

void run_until(int last_tick, const sim::Mission& mission, const formats::Scenario& scenario,
               sim::State& state, int trace_ticks) {
    while (state.tick < last_tick && !replay::has_ended(scenario, state)) {
        sim::Events events;
        replay::tick_with(mission, state, scenario, events);
        for (const sim::Event& event : events) {
            std::cout << to_json(formats::record_of(mission.level, event)) << '\n';
        }
        if (trace_ticks > 0 && state.tick % trace_ticks == 0) {
            std::cout << formats::trace_json(mission, state) << '\n';
        }
    }
}

void save(const formats::AssetDatabase& library, const RunOptions& options, const Run& run,
          const sim::State& state, files::Diagnostics& diagnostics) {
    if (state.tick < to_ticks(options.save_seconds)) {
        diagnostics.add({.file = files::to_utf8(*options.save),
                         .message = fmt::format("not saved, because the mission ended at {}",
                                                seconds_text(state.tick))});
        return;
    }
    const level::Level& level = run.scenario.level;
    formats::SaveSnapshot snapshot{state, {}, run.past};
    if (snapshot.past) {
        snapshot.past->cut_at(state.tick);
    }
    try {
        const formats::SaveHeader header = header_for(formats::SaveKind::named, "", level, state);
        write_save(*options.save, header, level, snapshot, library, inputs_of(options));
    } catch (const formats::SaveError& error) {
        diagnostics.add({.file = files::to_utf8(*options.save), .message = error.what()});
    }
}

}  // namespace

int run_command(const formats::AssetDatabase& library, const RunOptions& options) {
    files::Diagnostics diagnostics;
    const std::optional<Run> run = prepare(library, options, diagnostics);
    if (run && options.save) {
        check_save_request(*run, options, diagnostics);
    }
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    const formats::Scenario& scenario = run->scenario;
    const sim::Mission mission(scenario.level);
    sim::State state =
        run->saved_state ? *run->saved_state : replay::starting_state(mission, scenario);
    files::Diagnostics save_faults;
    if (options.save) {
        run_until(to_ticks(options.save_seconds), mission, scenario, state, options.trace_ticks);
        save(library, options, *run, state, save_faults);
    }
    run_until(scenario.ticks, mission, scenario, state, options.trace_ticks);
    std::cout << to_json(replay::end_event(state)) << '\n';
    return print_diagnostics(save_faults);
}

}  // namespace nightjar::cli
