#pragma once

#include "editor/tools/palette_items.hpp"
#include "render/render_context.hpp"

namespace nightjar::editor {

/// Small pictures of palette items and prefabs. Each is the game's own drawing of a tiny level, so
/// any type has one. A picture is null until `paint_wanted` has had time for it.
class PiecePictures {
public:
    /// The width of a picture over its height.
    static constexpr float aspect = 1.5F;

    /// The library must outlive this.
    explicit PiecePictures(const formats::AssetDatabase& library) : library_(library) {}

    platform::Texture* of_item(const PaletteItem& item, const LevelSnapshot& level);
    platform::Texture* of_prefab(const json::EditableJson& prefab);

    /// Paints some of the pictures that have been asked for since the last call.
    void paint_wanted(render::RenderContext& gfx);
    [[nodiscard]] bool is_painting() const { return is_painting_; }

    /// Call after the graphics card has lost its textures.
    void forget() { pictures_.clear(); }

private:
    using Painter = std::function<platform::TexturePtr(render::RenderContext&)>;

    const formats::AssetDatabase& library_;
    /// By the text that decides each. Null for one that cannot be drawn.
    std::map<std::string, platform::TexturePtr> pictures_;
    std::vector<std::pair<std::string, Painter>> wanted_;
    bool is_painting_ = false;
};

}  // namespace nightjar::editor
