#include "timed_game.hpp"

#include <thread>

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "files/file_writing.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr int screen_width = 1280;
constexpr int screen_height = 720;

/// By the clock, because without a graphics card the drawing is shared among threads.
double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

Window& made_ready(Window& window) {
    SDL_SetWindowSize(window.handle(), screen_width, screen_height);
    return window;
}

UserPaths paths_in(const std::filesystem::path& home, std::string_view quality) {
    write_file(home / "settings.json",
               fmt::format(R"({{"format": 1, "quality": "{}", "edge_panning": false, )"
                           R"("pause_when_unfocused": false}})",
                           quality));
    return {home / "saves", home / "progress.json", home / "settings.json", home / "replays"};
}

LevelList list_with(const std::filesystem::path& level, const AssetDatabase& library) {
    Diagnostics diagnostics;
    std::optional<LevelList> levels = load_level_list(levels_folder(), level, library, diagnostics);
    if (!levels) {
        throw std::runtime_error(diagnostics.first_message());
    }
    return std::move(*levels);
}

}  // namespace

TimedGame::TimedGame(const AssetDatabase& library, const std::filesystem::path& level,
                     std::string_view quality)
    : window_(screen_width, screen_height),
      audio_device_(assets_folder() / "sounds"),
      app_(made_ready(window_), audio_device_, library, paths_in(home_.path(), quality),
           list_with(level, library)) {
    while (app_.screen().is_loading()) {
        loading_milliseconds_ += frame();
    }
    while (!app_.screen().is_gameplay()) {
        press(SDL_SCANCODE_RETURN);
        frame();
    }
    // This stands for the opening scene, in which the first sprites are made.
    for (int opening = 0; opening < 2 * ticks_per_second; ++opening) {
        frame();
    }
}

void TimedGame::send_key(SDL_Scancode code, Uint32 type) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = code;
    SDL_PushEvent(&event);
}

void TimedGame::press(SDL_Scancode code) {
    send_key(code, SDL_KEYDOWN);
    send_key(code, SDL_KEYUP);
}

double TimedGame::frame() {
    std::this_thread::sleep_until(next_frame_);
    next_frame_ =
        std::chrono::steady_clock::now() + std::chrono::microseconds(1'000'000 / ticks_per_second);
    return milliseconds_of([this] {
        app_.take_input();
        app_.update(1.0 / ticks_per_second);
        app_.draw();
    });
}

double milliseconds_to_present_a_texture() {
    const Subsystem video(SDL_INIT_VIDEO);
    const Owned<SDL_Window, SDL_DestroyWindow> window(
        checked(SDL_CreateWindow("", 0, 0, screen_width, screen_height, 0), "open a window"));
    const Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(
        checked(SDL_CreateRenderer(window.get(), -1, 0), "start drawing"));
    SDL_Texture* picture = SDL_CreateTexture(renderer.get(), pixel_format, SDL_TEXTUREACCESS_STATIC,
                                             screen_width, screen_height);
    std::vector<double> times(200);
    std::ranges::generate(times, [&] {
        return milliseconds_of([&] {
            SDL_RenderCopy(renderer.get(), picture, nullptr, nullptr);
            SDL_RenderPresent(renderer.get());
        });
    });
    return percentile(times, 0.5);
}

}  // namespace nightjar::benchmarks
