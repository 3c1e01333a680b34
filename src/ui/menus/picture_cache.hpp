#pragma once

#include <future>
#include <map>
#include <string>

#include "level/level.hpp"
#include "render/canvas.hpp"
#include "scenery/painter.hpp"

namespace nightjar::ui {

/// The maps and thumbnails that menus show. Each is made when it is first asked for.
class PictureCache {
public:
    explicit PictureCache(platform::Renderer& renderer) : renderer_(renderer) {}

    /// Null until another thread has painted the map, so that browsing never stalls.
    platform::Texture* map_of(const level::Level& level);

    /// Null if the text is not a thumbnail.
    platform::Texture* thumbnail(const std::string& text);

    /// Frees the textures that `thumbnail` has returned, so call it only between frames.
    void forget_thumbnails() { thumbnails_.clear(); }

private:
    platform::Renderer& renderer_;
    /// Keyed by the hash of the text that each texture was made from.
    std::map<std::size_t, platform::TexturePtr> maps_;
    std::map<std::size_t, platform::TexturePtr> thumbnails_;
    std::future<scenery::Picture> painting_;
    std::size_t painted_key_ = 0;
};

}  // namespace nightjar::ui
