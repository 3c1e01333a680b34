// Whole frames of the real game, against presenting one texture that fills the window.

#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "benchmarks.hpp"
#include "core/ticks.hpp"
#include "files/file_writing.hpp"
#include "sites.hpp"
#include "timed_game.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr int frames_in_a_pan = 400;

/// Each frame's milliseconds.
using FrameTimes = std::vector<double>;

void print_times(const FrameTimes& frames) {
    const double median = percentile(frames, 0.5);
    const auto worst = std::ranges::max_element(frames);
    fmt::print("{:.1f} ms a frame; {} of {} over twice that; the worst {:.1f} times, in frame {}",
               median,
               std::ranges::count_if(frames, [median](double one) { return one > 2 * median; }),
               frames.size(), *worst / median, worst - frames.begin());
}

/// Pans to the middle of the map and stays there, so that some frames need new scenery.
FrameTimes time_a_pan(TimedGame& game) {
    FrameTimes times;
    while (count_of(times) < frames_in_a_pan) {
        const Vec2 way = game.play().level().terrain.size / 2 - game.play().world.camera.centre();
        for (const auto& [key, metres] :
             {std::pair(SDL_SCANCODE_RIGHT, way.x), std::pair(SDL_SCANCODE_LEFT, -way.x),
              std::pair(SDL_SCANCODE_DOWN, way.y), std::pair(SDL_SCANCODE_UP, -way.y)}) {
            TimedGame::send_key(key, metres > 3 ? SDL_KEYDOWN : SDL_KEYUP);
        }
        times.push_back(game.frame());
    }
    return times;
}

/// Sweeps the mouse about the middle of the map, so that each frame asks for another long route.
FrameTimes time_pointing(TimedGame& game) {
    time_a_pan(game);
    Random random{1};
    FrameTimes times;
    while (count_of(times) < frames_in_a_pan) {
        const Vec2 pixel = game.play().world.camera.screen() / 2 + random.in_disc(250);
        SDL_Event event{};
        event.type = SDL_MOUSEMOTION;
        event.motion.x = static_cast<int>(pixel.x);
        event.motion.y = static_cast<int>(pixel.y);
        SDL_PushEvent(&event);
        times.push_back(game.frame());
    }
    return times;
}

/// Gives a scenario's orders as a player would, with the camera on whoever was last given one, and
/// a quicksave every 20 s.
FrameTimes time_a_scenario(TimedGame& game, const Scenario& scenario) {
    constexpr int ticks_between_saves = 20 * ticks_per_second;
    Session& session = game.play().world.session;
    session.restart();
    FrameTimes times;
    int followed = 0;
    for (int given = none; !game.play().has_ended() && session.state().tick < scenario.ticks;) {
        if (const int tick = session.state().tick; std::exchange(given, tick) != tick) {
            session.set_difficulty(scenario.difficulty_at(tick));
            for (const Order& order : orders_at(scenario.orders, tick)) {
                session.give(order);
                followed = order.who;
            }
            if (tick % ticks_between_saves == ticks_between_saves - 1) {
                TimedGame::press(SDL_SCANCODE_F5);
            }
        }
        // No faster than the keys would pan.
        constexpr float metres_a_frame = 0.5F;
        Camera& camera = game.play().world.camera;
        const Vec2 wanted = camera.framing_of(session.state().operatives[followed].at);
        camera.look_at(camera.centre() + limited(wanted - camera.centre(), metres_a_frame));
        times.push_back(game.frame());
    }
    return times;
}

/// The game runs in a process of its own, so that its memory can be told. The baseline comes after.
void report(const std::string& title, const AssetDatabase& library,
            const std::filesystem::path& level, std::string_view quality,
            const std::function<FrameTimes(TimedGame&)>& time) {
    cost_apart([&] {
        double median = 0;
        {
            TimedGame game(library, level, quality);
            fmt::print("{}: loads in {:.0f} ms; ", title, game.loading_milliseconds());
            const FrameTimes times = time(game);
            print_times(times);
            median = percentile(times, 0.5);
        }
        fmt::print("; {:.0f} MB", peak_megabytes());
        fmt::print("; {:.1f} times one texture\n", median / milliseconds_to_present_a_texture());
    });
}

}  // namespace

void measure_frames(const AssetDatabase& library) {
    const test::Scratch folder;
    const std::filesystem::path usual = folder.path() / "usual.json";
    write_file(usual, site_json({}));
    const std::filesystem::path largest = levels_folder() / "campaign/08-lighthouse.json";
    report("Lighthouse, high quality", library, largest, "high", time_a_pan);
    report("Lighthouse, low quality", library, largest, "low", time_a_pan);
    report("Usual, high quality", library, usual, "high", time_a_pan);
    report("Rookery, pointing far away", library, levels_folder() / "campaign/05-rookery.json",
           "high", time_pointing);
}

void measure_frames_of(const AssetDatabase& library, const std::filesystem::path& file) {
    const Scenario scenario = scenario_in(file, library);
    report(file.stem().string(), library, scenario.level_file, "high",
           [&](TimedGame& game) { return time_a_scenario(game, scenario); });
}

void measure_hitches(const AssetDatabase& library) {
    measure_frames_of(library, scenarios_folder() / "campaign/08-win-after-an-alarm.json");
}

void measure_editor(const AssetDatabase& library) {
    const test::Scratch folder;
    const std::filesystem::path large = folder.path() / "large.json";
    write_file(large, site_json(ten_times_the_usual));
    cost_apart([&] {
        TimedGame game(library, large);
        const double playing = percentile(time_a_pan(game), 0.5);
        AppContext& context = game.app().context();
        Camera camera = game.play().world.camera;
        game.app().go(edit_level(context, context.current_entry));
        // The first frames share the machine with the check of the level.
        for (int frame = 0; frame < frames_in_a_pan && context.editor->is_animating(); ++frame) {
            game.frame();
        }
        const auto time_the_editor = [&](std::string_view doing, const Work& before_a_frame) {
            FrameTimes times;
            while (count_of(times) < frames_in_a_pan) {
                before_a_frame();
                times.push_back(game.frame());
            }
            const double median = percentile(times, 0.5);
            fmt::print("The editor, {}: {:.1f} ms a frame, {:.2f} times play's\n", doing, median,
                       median / playing);
        };
        const auto pan = [&, way = 2.0F]() mutable {
            way = -way;
            camera.look_at(camera.centre() + Vec2{way / camera.pixels_per_metre(), 0});
            context.editor->match_camera(camera);
        };
        time_the_editor("showing the whole map", [] {});
        time_the_editor("panning at play's zoom", pan);
        camera.show_whole_map();
        time_the_editor("panning the whole map", pan);
    });
}

}  // namespace nightjar::benchmarks
