#pragma once

#include <future>
#include <map>
#include <mutex>
#include <vector>

#include "render/sprite_image.hpp"

namespace nightjar::render {

/// Rasterises pictures on another thread before they are needed. One takes a few milliseconds, and
/// a squad that starts to run needs four new ones in each of several frames.
class SpritePrefetcher {
public:
    struct Picture {
        SpriteImage image;
        platform::SurfacePtr pixels;
    };

    ~SpritePrefetcher() { stop_.request_stop(); }

    /// Starts on these SVG files, after any that are waiting.
    void add(std::vector<std::filesystem::path> files, int pixels_per_metre);

    /// Nothing if the file is not ready at that scale, or has a fault for the caller to report.
    std::optional<Picture> take(const std::filesystem::path& file, int pixels_per_metre);

private:
    struct Ready {
        int pixels_per_metre = 0;
        Picture picture;
    };

    void prefetch(const std::filesystem::path& file, int pixels_per_metre);

    /// SDL's surfaces share one record of each format, under a lock that ThreadSanitizer cannot
    /// see. Holding the two that are used keeps either from being made on one thread and freed on
    /// another.
    using Format = platform::Owned<SDL_PixelFormat, SDL_FreeFormat>;
    Format loaded_format_{SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32)};
    Format drawn_format_{SDL_AllocFormat(platform::pixel_format)};

    std::mutex mutex_;
    /// Each file is kept at the scale last asked for.
    std::map<std::filesystem::path, Ready> ready_;
    std::stop_source stop_;
    /// The last job, which waits for the one before. Declared last, so that it ends first.
    std::future<void> job_;
};

}  // namespace nightjar::render
