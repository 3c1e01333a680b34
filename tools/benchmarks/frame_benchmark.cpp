// Whole frames of the real game, against presenting one texture that fills the window.

#include <chrono>

#include <fmt/format.h>

#include "app/app.hpp"
#include "benchmarks.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "measuring.hpp"
#include "sites.hpp"
#include "support/scratch.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr int screen_width = 1280;
constexpr int screen_height = 720;
constexpr double frame_seconds = 1.0 / 60;

/// By the clock, because without a graphics card the driver draws on threads of its own.
double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void send_key(SDL_Scancode code, Uint32 type) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = code;
    SDL_PushEvent(&event);
}

/// It pans to the middle of the map and stays there, so that some frames paint new scenery.
void steer_to_the_middle(const App& app, Vec2 size) {
    const Vec2 way = size / 2 - app.context().play->world.camera.centre();
    for (const auto& [key, metres] :
         {std::pair(SDL_SCANCODE_RIGHT, way.x), std::pair(SDL_SCANCODE_LEFT, -way.x),
          std::pair(SDL_SCANCODE_DOWN, way.y), std::pair(SDL_SCANCODE_UP, -way.y)}) {
        send_key(key, metres > 3 ? SDL_KEYDOWN : SDL_KEYUP);
    }
}

void time_frames(const AssetDatabase& library, const std::filesystem::path& level,
                 std::string_view quality, const std::filesystem::path& home) {
    write_file(home / "settings.json",
               fmt::format(R"({{"format": 1, "quality": "{}", "edge_panning": false, )"
                           R"("pause_when_unfocused": false}})",
                           quality));
    Window window(screen_width, screen_height);
    SDL_Renderer* renderer = window.renderer();
    SDL_SetWindowSize(SDL_RenderGetWindow(renderer), screen_width, screen_height);
    SDL_RenderSetVSync(renderer, 0);
    AudioDevice audio_device(assets_folder() / "sounds");
    Diagnostics diagnostics;
    std::optional<LevelList> levels = load_level_list(levels_folder(), level, library, diagnostics);
    if (!levels) {
        throw std::runtime_error(diagnostics.first_message());
    }
    const Vec2 size = levels->level(levels->requested).terrain.size;
    App app(window, audio_device, library,
            {home / "saves", home / "progress.json", home / "settings.json"}, std::move(*levels));
    const auto frame = [&] {
        app.take_input();
        app.update(frame_seconds);
        app.draw();
    };
    const double loading = milliseconds_of([&] {
        while (app.screen().is_loading()) {
            frame();
        }
    });
    send_key(SDL_SCANCODE_RETURN, SDL_KEYDOWN);
    frame();

    const Texture picture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, screen_width, screen_height));
    const auto present = [&] {
        SDL_RenderCopy(renderer, picture.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer);
    };
    std::vector<double> frames;
    std::vector<double> presents;
    while (frames.size() < 400) {
        steer_to_the_middle(app, size);
        frames.push_back(milliseconds_of(frame));
        presents.push_back(milliseconds_of(present));
    }
    const double median = percentile(frames, 0.5);
    fmt::print(
        "{}, {} quality: loads in {:.0f} ms; {:.1f} ms a frame, {:.1f} times one texture; "
        "the worst frame {:.1f} times the median",
        level.filename().string(), quality, loading, median, median / percentile(presents, 0.5),
        percentile(frames, 1) / median);
}

}  // namespace

void measure_frames(const AssetDatabase& library) {
    const test::Scratch home;
    write_file(home.path() / "usual.json", site_json({}));
    const std::filesystem::path largest = levels_folder() / "08-lighthouse.json";
    using Trial = std::pair<std::filesystem::path, std::string_view>;
    for (const Trial& trial : {Trial{largest, "high"}, Trial{largest, "low"},
                               Trial{home.path() / "usual.json", "high"}}) {
        const Cost cost =
            cost_apart([&] { time_frames(library, trial.first, trial.second, home.path()); });
        fmt::print("; {:.0f} MB\n", cost.megabytes);
    }
}

}  // namespace nightjar::benchmarks
