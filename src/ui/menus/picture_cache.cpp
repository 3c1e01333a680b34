#include "ui/menus/picture_cache.hpp"

#include "core/parallel.hpp"
#include "platform/thumbnail.hpp"

namespace nightjar::ui {
namespace {

scenery::Picture paint_preview(const level::Terrain& terrain) {
    constexpr Vec2 largest{1120, 630};
    // Lighter than the night itself, since no lamp is lit in it.
    constexpr Color dusk{0.52F, 0.6F, 0.78F};
    const float detail = std::min({largest.x / terrain.size.x, largest.y / terrain.size.y, 64.0F});
    scenery::Picture picture = scenery::SceneryPainter(terrain).paint_map(detail);
    if (!terrain.is_dark()) {
        return picture;
    }
    for (std::uint32_t& pixel : picture.pixels) {
        const auto channel = [pixel](int shift, float light) {
            return static_cast<std::uint32_t>(static_cast<float>(pixel >> shift & 0xff) * light)
                   << shift;
        };
        pixel = 0xff000000 | channel(16, dusk.red) | channel(8, dusk.green) | channel(0, dusk.blue);
    }
    return picture;
}

}  // namespace

platform::Texture* PictureCache::map_of(const level::Level& level) {
    if (is_ready(painting_)) {
        const scenery::Picture picture = painting_.get();
        maps_[painted_key_] =
            renderer_.texture_of(picture.pixels.data(), picture.width, picture.height);
    }
    const std::size_t key = std::hash<std::string>{}(level.source.text);
    if (const auto found = maps_.find(key); found != maps_.end()) {
        return found->second.get();
    }
    if (!painting_.valid()) {
        painted_key_ = key;
        painting_ = std::async(std::launch::async, paint_preview, level.terrain);
    }
    return nullptr;
}

platform::Texture* PictureCache::thumbnail(const std::string& text) {
    const auto [found, is_new] = thumbnails_.try_emplace(std::hash<std::string>{}(text));
    if (const platform::SurfacePtr picture = is_new ? platform::decode_thumbnail(text) : nullptr) {
        found->second = renderer_.texture_of(*picture);
    }
    return found->second.get();
}

}  // namespace nightjar::ui
