#pragma once

#include <string>

#include "ui/hud/hud.hpp"

namespace nightjar::ui {

/// A message, measured: its icon or its speaker's portrait and name, and its words.
class MessagePanel {
public:
    /// `gfx` must outlive the panel. `widest` is in pixels, and `skip_key` may be empty.
    MessagePanel(render::RenderContext& gfx, const level::Level& level, Message message,
                 float widest, std::string skip_key = {});

    [[nodiscard]] Vec2 size() const { return size_; }
    void draw(Vec2 corner) const;

private:
    render::RenderContext& gfx_;
    Message message_;
    std::string skip_key_;
    std::string name_;
    /// Empty unless the speaker has one.
    std::string portrait_;
    render::TextStyle name_style_;
    render::TextStyle style_;
    /// The pixels from the left edge to the words.
    float indent_ = 0;
    float text_height_ = 0;
    Vec2 size_;
};

/// The colour of the bands, which a scene also fades to.
constexpr Color cutscene_black = rgb(0x020409);

/// Darkens a band along the top and the bottom of the screen, as for a scene that plays by itself.
/// The bottom one has the caption, if any, and says how to skip.
void draw_letterbox(render::RenderContext& gfx, const level::Level& level,
                    const std::optional<Message>& caption, const std::string& title,
                    const std::string& how_to_skip);

}  // namespace nightjar::ui
