#pragma once

// Ownership and error checking for SDL's handles.

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

namespace nightjar::platform {

template <auto Destroy>
struct Destroyer {
    template <class Handle>
    void operator()(Handle* handle) const {
        Destroy(handle);
    }
};

template <class Handle, auto Destroy>
using Owned = std::unique_ptr<Handle, Destroyer<Destroy>>;

using SurfacePtr = Owned<SDL_Surface, SDL_FreeSurface>;

/// The format of every surface and texture.
constexpr Uint32 pixel_format = SDL_PIXELFORMAT_ARGB8888;

[[noreturn]] inline void throw_sdl_error(const std::string& task) {
    throw std::runtime_error("cannot " + task + ": " + SDL_GetError());
}

template <class Handle>
Handle* checked(Handle* handle, const std::string& task) {
    if (handle == nullptr) {
        throw_sdl_error(task);
    }
    return handle;
}

/// Keeps a part of SDL running for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}

    ~Subsystem() {
        if (running_) {
            SDL_QuitSubSystem(flag_);
        }
    }

    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    [[nodiscard]] bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

inline SurfacePtr make_surface(int width, int height) {
    return SurfacePtr(checked(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, pixel_format),
                              "allocate a picture"));
}

}  // namespace nightjar::platform
