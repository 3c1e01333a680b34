#include "timed_game.hpp"

#include <chrono>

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
    SDL_SetWindowSize(SDL_RenderGetWindow(window.renderer()), screen_width, screen_height);
    SDL_RenderSetVSync(window.renderer(), 0);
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
           list_with(level, library)),
      picture_(SDL_CreateTexture(window_.renderer(), SDL_PIXELFORMAT_ARGB8888,
                                 SDL_TEXTUREACCESS_STATIC, screen_width, screen_height)) {
    while (app_.screen().is_loading()) {
        loading_milliseconds_ += frame();
    }
    while (!app_.screen().is_gameplay()) {
        press(SDL_SCANCODE_RETURN);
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
    return milliseconds_of([this] {
        app_.take_input();
        app_.update(1.0 / ticks_per_second);
        app_.draw();
    });
}

double TimedGame::present_one_texture() {
    return milliseconds_of([this] {
        SDL_RenderCopy(window_.renderer(), picture_.get(), nullptr, nullptr);
        SDL_RenderPresent(window_.renderer());
    });
}

}  // namespace nightjar::benchmarks
