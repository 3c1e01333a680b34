// The banner of errors over the last good version of a level.

#include <fmt/format.h>

#include "ui/hud/hud.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float banner_text_size = 14;
constexpr float banner_padding = 16;
constexpr float space_between_errors = 8;
constexpr float quoted_line_indent = 20;
constexpr float caret_size = 5;
/// The most of the screen's width and height that the text may take.
constexpr Vec2 banner_share{0.85F, 0.7F};

/// One error, measured. The letters are not all one width, so the caret is drawn and not typed.
class BannerEntry {
public:
    BannerEntry(render::RenderContext& gfx, const files::Diagnostic& error, float width)
        : gfx_(&gfx),
          style_{banner_text_size * gfx.scale(), platform::Weight::regular, render::palette::text,
                 width},
          message_(to_text(error)) {
        const std::size_t start = std::min(error.quoted_line.find_first_not_of(' '), error.caret);
        quoted_line_ = error.quoted_line.substr(start);
        before_caret_ = quoted_line_.substr(0, error.caret - start);
    }

    [[nodiscard]] float height() const {
        const float below = quoted_line_.empty() ? 0 : 2 * caret_size * gfx_->scale();
        return gfx_->text_renderer.measure(message_, style_).y +
               space_between_errors * gfx_->scale() +
               gfx_->text_renderer.measure(quoted_line_, quoted_line_style()).y + below;
    }

    void draw(Vec2 at) const {
        const Rect message = gfx_->text_renderer.draw(message_, at, style_);
        if (quoted_line_.empty()) {
            return;
        }
        const Vec2 corner{at.x + quoted_line_indent * gfx_->scale(), message.high.y};
        const Rect line = gfx_->text_renderer.draw(quoted_line_, corner, quoted_line_style());
        const float size = caret_size * gfx_->scale();
        const float across = gfx_->text_renderer.measure(before_caret_, quoted_line_style()).x;
        const Vec2 tip{corner.x + across + size / 2, line.high.y};
        const std::array triangle{tip, tip + Vec2{size, size}, tip + Vec2{-size, size}};
        gfx_->canvas.fill_convex(triangle, render::palette::danger);
    }

private:
    [[nodiscard]] render::TextStyle quoted_line_style() const {
        render::TextStyle style = style_;
        style.weight = platform::Weight::bold;
        style.width -= quoted_line_indent * gfx_->scale();
        style.overflow = platform::Overflow::cut_end;
        return style;
    }

    render::RenderContext* gfx_;
    render::TextStyle style_;
    std::string message_;
    std::string quoted_line_;
    std::string before_caret_;
};

}  // namespace

void draw_errors(render::RenderContext& gfx, const std::vector<files::Diagnostic>& errors) {
    const Vec2 screen = gfx.canvas.size();
    const float width = banner_share.x * screen.x;
    std::vector<BannerEntry> entries;
    float height = 0;
    for (const files::Diagnostic& error : errors) {
        const BannerEntry entry(gfx, error, width);
        if (!entries.empty() && height + entry.height() > banner_share.y * screen.y) {
            break;
        }
        height += entry.height();
        entries.push_back(entry);
    }
    const std::string heading =
        entries.size() == errors.size()
            ? "The level was not reloaded:"
            : fmt::format("The level was not reloaded. The first {} of {} errors:", entries.size(),
                          errors.size());
    const render::TextStyle style{banner_text_size * gfx.scale(), platform::Weight::bold,
                                  render::palette::text};
    const float heading_height =
        gfx.text_renderer.measure(heading, style).y + space_between_errors * gfx.scale();

    const Vec2 size{width, heading_height + height};
    Vec2 at = (screen - size) / 2;
    draw_panel(gfx, grown(rect_at(at, size), banner_padding * gfx.scale()),
               render::palette::danger);
    gfx.text_renderer.draw(heading, at, style);
    at.y += heading_height;
    for (const BannerEntry& entry : entries) {
        entry.draw(at);
        at.y += entry.height();
    }
}

}  // namespace nightjar::ui
