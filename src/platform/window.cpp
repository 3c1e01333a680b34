#include "platform/window.hpp"

#include <algorithm>
#include <string_view>

#include <SDL_image.h>

#include "files/files.hpp"
#include "platform/cpu_renderer.hpp"
#include "platform/gpu_renderer.hpp"
#include "platform/paths.hpp"

namespace nightjar::platform {
namespace {

constexpr int least_width = 640;
constexpr int least_height = 400;

/// With no display, SDL falls back on a driver that shows nothing, and the game would run unseen.
bool has_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool is_invisible = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    return !is_invisible || (asked_for != nullptr && driver == asked_for);
}

void set_icon_of(SDL_Window* window) {
    const std::filesystem::path logo = assets_folder() / "sprites/icons/logo.svg";
    if (const Owned<SDL_Surface, SDL_FreeSurface> icon(IMG_Load(files::to_utf8(logo).c_str()));
        icon) {
        SDL_SetWindowIcon(window, icon.get());
    }
}

}  // namespace

Window::Window(int width, int height) {
    if (!video_.running() || !has_display()) {
        throw std::runtime_error(
            "no display was found, so the game cannot open its window. Start it from a graphical "
            "desktop. Only play, edit, watch and the menu need one.");
    }
    // On a small screen, leave room for the title bar and the desktop's own panels.
    if (SDL_Rect usable{}; SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        width = std::min(width, usable.w * 19 / 20);
        height = std::min(height, usable.h * 9 / 10);
    }
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    keep_screen_awake(false);
    const bool has_gpu = should_draw_with_gpu();
    window_.reset(
        checked(SDL_CreateWindow("Nightjar", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                 height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                "open a window"));
    set_icon_of(window_.get());
    SDL_SetWindowMinimumSize(window_.get(), least_width, least_height);
    renderer_ = has_gpu ? make_gpu_renderer(window_.get()) : make_cpu_renderer(window_.get());
    // Otherwise an input method would take the keys for composing text.
    SDL_StopTextInput();
}

float Window::pixels_per_unit() const {
    int units_across = 1;
    SDL_GetWindowSize(window_.get(), &units_across, nullptr);
    return renderer_->size().x / static_cast<float>(units_across);
}

Vec2 Window::to_pixels(int x, int y) const {
    return Vec2{static_cast<float>(x), static_cast<float>(y)} * pixels_per_unit();
}

void Window::place_input_method(Rect pixels) {
    const Vec2 corner = pixels.low / pixels_per_unit();
    const Vec2 size = pixels.size() / pixels_per_unit();
    const SDL_Rect area{static_cast<int>(corner.x), static_cast<int>(corner.y),
                        std::max(static_cast<int>(size.x), 1), static_cast<int>(size.y)};
    // Each call is a message to the input method.
    if (SDL_RectEquals(&area, &input_method_area_) == SDL_FALSE) {
        input_method_area_ = area;
        SDL_SetTextInputRect(&area);
    }
}

void Window::keep_screen_awake(bool is_awake) {
    is_awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

int Window::frames_per_second() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_fullscreen(bool is_fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    // Otherwise panning at the edge would slip onto the next monitor. SDL lets go with the focus.
    SDL_SetWindowMouseGrab(window_.get(), is_fullscreen ? SDL_TRUE : SDL_FALSE);
}

}  // namespace nightjar::platform
