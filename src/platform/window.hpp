#pragma once

#include <string>

#include "core/geometry.hpp"
#include "platform/renderer.hpp"

namespace nightjar::platform {

class Window {
public:
    /// Throws if there is no display.
    Window(int width, int height);

    [[nodiscard]] Renderer& renderer() const { return *renderer_; }
    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

    /// Converts from the units of mouse events to pixels, which differ on a high-density screen.
    [[nodiscard]] Vec2 to_pixels(int x, int y) const;

    /// How often the screen that the window is on refreshes.
    [[nodiscard]] int frames_per_second() const;

    void set_title(const std::string& title);
    void set_fullscreen(bool is_fullscreen);

    /// Tells an input method where the text cursor is, so that its candidates appear beside it.
    void place_input_method(Rect pixels);
    /// The place last given to the input method, in the units of mouse events.
    [[nodiscard]] SDL_Rect input_method_area() const { return input_method_area_; }

    /// Holds off the screensaver, or lets it come.
    static void keep_screen_awake(bool is_awake);

private:
    [[nodiscard]] float pixels_per_unit() const;

    Subsystem video_{SDL_INIT_VIDEO};
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    std::unique_ptr<Renderer> renderer_;
    SDL_Rect input_method_area_{};
};

}  // namespace nightjar::platform
