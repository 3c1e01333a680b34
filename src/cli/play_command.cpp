#include <chrono>
#include <iostream>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/screens/screens.hpp"
#include "cli/commands.hpp"
#include "core/ticks.hpp"
#include "formats/packs/pack_files.hpp"
#include "json/text.hpp"
#include "platform/paths.hpp"
#include "replay/testing/scheduler.hpp"

namespace nightjar::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Vertical sync does not always block, so frames are paced here too. This is a little under a
/// second, to leave the pacing to vertical sync where it works.
constexpr std::chrono::microseconds paced_second{950'000};
/// After a stall the game slows down, because skipping ahead could get the player seen.
constexpr double longest_frame_seconds = 0.15;
/// An idle game still wakes this often, to see whether the level has been saved.
constexpr int longest_idle_milliseconds = 125;

void run(app::App& app, const platform::Window& window) {
    Clock::time_point last = Clock::now();
    while (!app.context().has_quit) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(last, now);
        app.take_input();
        app.update(std::min(passed.count(), longest_frame_seconds));
        if (!app.context().idle.is_idle()) {
            app.draw();
            std::this_thread::sleep_until(now + paced_second / window.frames_per_second());
        } else if (SDL_WaitEventTimeout(nullptr, longest_idle_milliseconds) != 0) {
            // The key may end a pause, and the wait is no part of the mission.
            last = Clock::now();
        }
    }
}

int open_game(const formats::AssetDatabase& library,
              const std::optional<std::filesystem::path>& level,
              const std::function<ui::NextScreen(app::AppContext&)>& first_screen = {}) {
    files::Diagnostics diagnostics;
    std::optional<app::LevelList> levels =
        app::load_level_list(platform::levels_folder(), level, library, diagnostics);
    print_diagnostics(diagnostics);
    if (!levels) {
        return exit_bad_input;
    }
    platform::Window window(1280, 720);
    audio::AudioDevice audio_device(platform::assets_folder() / "sounds");
    if (!audio_device.fault().empty()) {
        std::cerr << "nightjar: " << audio_device.fault() << "; playing silently\n";
    }
    app::App app(window, audio_device, library, platform::user_paths(), std::move(*levels));
    if (first_screen) {
        app.go(first_screen(app.context()));
    }
    run(app, window);
    return exit_success;
}

}  // namespace

int play_command(const formats::AssetDatabase& library,
                 const std::optional<std::filesystem::path>& level) {
    return open_game(library, level);
}

int edit_command(const formats::AssetDatabase& library, const std::filesystem::path& level) {
    if (std::error_code missing;
        formats::pack_named_by(level) ||
        (formats::pack_around(level) && is_regular_file(level.parent_path(), missing))) {
        throw std::runtime_error(
            "the editor opens one level of a pack's folder; unzip the pack if "
            "need be, and name a level beside its pack.json");
    }
    // The editor can mend any fault but broken JSON, which is best told of before a window opens.
    if (files::Diagnostics diagnostics; exists(level) && !json::load_json(level, diagnostics)) {
        return print_diagnostics(diagnostics);
    }
    return open_game(library, std::nullopt,
                     [&](app::AppContext& context) { return show_editor(context, {level}); });
}

int watch_command(const formats::AssetDatabase& library, const WatchOptions& options) {
    files::Diagnostics diagnostics;
    std::optional<formats::Scenario> replay =
        replay::load_scheduled(options.scenario, library, diagnostics);
    const std::optional<int> tick =
        options.seconds ? std::optional(to_ticks(*options.seconds)) : std::nullopt;
    if (replay && tick > replay->ticks) {
        diagnostics.add(
            {.file = replay->file,
             .message = fmt::format("cannot start at {} s; the run ends at {} s", *options.seconds,
                                    json::to_json(to_seconds(replay->ticks)))});
    }
    if (print_diagnostics(diagnostics) != exit_success) {
        return exit_bad_input;
    }
    return open_game(library, std::nullopt, [&](app::AppContext& context) {
        return start_replay(context, std::move(*replay), tick);
    });
}

}  // namespace nightjar::cli
