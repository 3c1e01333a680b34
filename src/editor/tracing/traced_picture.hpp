#pragma once

#include "editor/tracing/tracing.hpp"
#include "render/camera.hpp"
#include "render/canvas.hpp"

namespace nightjar::editor {

/// The picture that lies over the map, for the author to trace.
class TracedPicture {
public:
    /// Loads a picture. The first is fitted to the map, and a later one takes the old one's corner
    /// and width. On failure this returns false, sets `problem` and changes nothing else.
    bool open(const std::filesystem::path& file, Rect map);
    /// Takes up a remembered tracing. If its picture has gone, it is kept and `problem` says so.
    void restore(const Tracing& remembered);
    /// Makes the picture as large as fits in the map, in its own proportions.
    void fit_to(Rect map);

    [[nodiscard]] bool has_picture() const { return pixels_ != nullptr; }
    void draw(render::Canvas& canvas, const render::Camera& camera);
    /// Call after the graphics card has lost its textures.
    void forget_texture() { texture_.reset(); }

    Tracing settings;
    /// Why the last picture could not be loaded. Empty if it could.
    std::string problem;

private:
    bool load(const std::filesystem::path& file);
    /// The picture's shape, for a width of 1.
    [[nodiscard]] Vec2 proportions() const;

    platform::SurfacePtr pixels_;
    platform::TexturePtr texture_;
};

}  // namespace nightjar::editor
