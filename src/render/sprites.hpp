#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "formats/poses.hpp"
#include "level/pack.hpp"
#include "render/canvas.hpp"
#include "render/sprite_prefetcher.hpp"

namespace nightjar::render {

/// Where and how to draw a sprite, whose pivot is its centre.
struct SpritePose {
    Vec2 at;
    float pixels_per_metre = 100;
    float heading = 0;
    Color tint = {};
    /// Scales the sprite's width, as when a bird banks.
    float squeeze = 1;
    /// Above 0, a white silhouette that is this many centimetres larger is drawn instead.
    int rim = 0;
};

/// The pictures of `assets/sprites/`, and of one pack. Each is rasterised into an atlas when it is
/// first drawn, and again for each doubling of size, so that it is sharp at any zoom.
class Sprites {
public:
    Sprites(Canvas& canvas, std::filesystem::path folder);

    /// Adds a pack's pictures, in place of the last pack's. They hide any of the game's that have
    /// the same names. `pack` may be null.
    void use_pack(const std::shared_ptr<const level::Pack>& pack);

    /// Takes the pictures of a later version of the pack in use, for as long as that is in use.
    void update_pack(std::shared_ptr<const level::Pack> later);

    /// From now on, drawing a figure has its other poses made ready on another thread.
    void start_prefetching() { prefetcher_ = std::make_unique<SpritePrefetcher>(); }

    /// A name is a path without its extension, such as `heron/stand`.
    [[nodiscard]] bool has(const std::string& name) const { return files_.contains(name); }

    /// Whether a pose, such as `heron/walk`, has any frames.
    [[nodiscard]] bool has_pose(const std::string& pose) const { return frames_.contains(pose); }

    /// One of a pose's frames, for a phase that repeats every 1.
    [[nodiscard]] std::string frame_of(const std::string& pose, float phase) const;

    /// `stand_in`, if the folder has no pictures, as when its pack has gone.
    [[nodiscard]] std::string folder_or(const std::string& folder, std::string_view stand_in) const;

    /// Another picture stands in for one that is missing or broken, with a warning on stderr. A
    /// blank name draws nothing.
    void draw(const std::string& name, const SpritePose& pose);

    /// The width and length of a sprite in metres, or of whatever stands in for it.
    [[nodiscard]] Vec2 size_of(const std::string& name);

    /// Draws a sprite that is 100 units across, such as an icon, `pixels` across.
    void draw_icon(const std::string& name, Vec2 centre, float pixels, Color tint) {
        draw(name, {.at = centre, .pixels_per_metre = pixels, .tint = tint});
    }

private:
    struct Entry {
        /// The atlas page. Null if there is nothing to draw.
        platform::Texture* page = nullptr;
        /// The sprite's texture coordinates in the page, from 0 to 1.
        Rect source;
        Vec2 metres;
    };

    void list_files();
    /// A sprite's picture, or null if its file is missing or broken.
    const SpriteImage* load(const std::string& name);
    /// A sprite's picture, or else a stand-in. Null only if every stand-in fails too.
    const SpriteImage* picture_for(const std::string& name);
    void prefetch_folder_of(const std::string& name, int pixels_per_metre);
    /// Makes a prefetched picture `last_raster_`, if there is one.
    void take_prefetched(const std::string& name, int pixels_per_metre);
    Entry rasterise(const std::string& name, int pixels_per_metre, int rim);
    SDL_Rect make_room(int width, int height);

    Canvas& canvas_;
    std::filesystem::path folder_;
    formats::FramesByPose frames_;
    std::map<std::string, std::variant<std::filesystem::path, formats::PackFile>> files_;
    /// The pack that was last asked for, and the version of it whose pictures are drawn.
    std::shared_ptr<const level::Pack> chosen_pack_;
    std::shared_ptr<const level::Pack> pack_;
    std::map<std::string, std::optional<SpriteImage>> images_;
    /// The missing poses that have been warned of, so that each warns only once.
    std::set<std::string> missing_poses_;
    std::map<std::tuple<std::string, int, int>, Entry> entries_;
    std::vector<platform::TexturePtr> pages_;
    /// Where the next sprite goes in the last page, which fills in rows from the top.
    SDL_Point cursor_{};
    int row_height_ = 0;
    /// A figure's rims are made from the same pixels, one after the other.
    struct Raster {
        const SpriteImage* image = nullptr;
        int width = 0;
        platform::SurfacePtr pixels;
    } last_raster_;
    std::unique_ptr<SpritePrefetcher> prefetcher_;
    /// The pixels a metre at which each folder was last prefetched.
    std::map<std::string, int> prefetched_scales_;
};

}  // namespace nightjar::render
