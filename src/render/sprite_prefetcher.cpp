#include "render/sprite_prefetcher.hpp"

#include "platform/process.hpp"

namespace nightjar::render {

void SpritePrefetcher::add(std::vector<std::filesystem::path> files, int pixels_per_metre) {
    // Closer in, the pictures would take hundreds of megabytes.
    constexpr int finest_scale = 128;
    if (pixels_per_metre > finest_scale) {
        return;
    }
    const auto work = [this, pixels_per_metre](const std::vector<std::filesystem::path>& wanted,
                                               std::future<void> earlier) {
        platform::yield_to_frames();
        if (earlier.valid()) {
            earlier.get();
        }
        for (const std::filesystem::path& file : wanted) {
            if (!stop_.stop_requested()) {
                prefetch(file, pixels_per_metre);
            }
        }
    };
    job_ = std::async(std::launch::async, work, std::move(files), std::move(job_));
}

void SpritePrefetcher::prefetch(const std::filesystem::path& file, int pixels_per_metre) {
    files::Diagnostics faults;
    std::optional<SpriteImage> image = SpriteImage::load(file, faults);
    if (image && faults.lines().empty()) {
        platform::SurfacePtr pixels =
            image->rasterise(image->width_at(static_cast<float>(pixels_per_metre)));
        const std::scoped_lock lock(mutex_);
        ready_.insert_or_assign(file,
                                Ready{pixels_per_metre, {std::move(*image), std::move(pixels)}});
    }
}

std::optional<SpritePrefetcher::Picture> SpritePrefetcher::take(const std::filesystem::path& file,
                                                                int pixels_per_metre) {
    const std::scoped_lock lock(mutex_);
    const auto found = ready_.find(file);
    if (found == ready_.end() || found->second.pixels_per_metre != pixels_per_metre) {
        return std::nullopt;
    }
    return std::move(ready_.extract(found).mapped().picture);
}

}  // namespace nightjar::render
