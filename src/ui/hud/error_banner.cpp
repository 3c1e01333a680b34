// The banner of errors over the last good version of a level.

#include <fmt/format.h>

#include "ui/hud/hud.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float banner_text_size = 14;
constexpr float banner_padding = 16;
constexpr float space_between_errors = 8;
constexpr float quotation_indent = 20;
constexpr float caret_size = 5;
/// The most of the screen's width and height that the text may take.
constexpr Vec2 banner_share{0.85F, 0.7F};

/// One error, measured. The letters are not all one width, so the caret is drawn and not typed.
class BannerEntry {
public:
    BannerEntry(Kit& kit, const Diagnostic& error, float width)
        : kit_(&kit),
          style_{banner_text_size * kit.scale(), Weight::regular, palette::text, width},
          message_(to_text(error)) {
        const std::size_t start = std::min(error.quotation.find_first_not_of(' '), error.caret);
        quotation_ = error.quotation.substr(start);
        before_caret_ = quotation_.substr(0, error.caret - start);
    }

    [[nodiscard]] float height() const {
        const float below = quotation_.empty() ? 0 : 2 * caret_size * kit_->scale();
        return kit_->lettering.measure(message_, style_).y + space_between_errors * kit_->scale() +
               kit_->lettering.measure(quotation_, quotation_style()).y + below;
    }

    void draw(Vec2 at) const {
        const Rect message = kit_->lettering.draw(message_, at, style_);
        if (quotation_.empty()) {
            return;
        }
        const Vec2 corner{at.x + quotation_indent * kit_->scale(), message.high.y};
        const Rect line = kit_->lettering.draw(quotation_, corner, quotation_style());
        const float size = caret_size * kit_->scale();
        const float across = kit_->lettering.measure(before_caret_, quotation_style()).x;
        const Vec2 tip{corner.x + across + size / 2, line.high.y};
        const std::array triangle{tip, tip + Vec2{size, size}, tip + Vec2{-size, size}};
        kit_->canvas.fill_convex(triangle, palette::danger);
    }

private:
    [[nodiscard]] TextStyle quotation_style() const {
        TextStyle style = style_;
        style.weight = Weight::bold;
        style.width -= quotation_indent * kit_->scale();
        style.overflow = Overflow::cut_end;
        return style;
    }

    Kit* kit_;
    TextStyle style_;
    std::string message_;
    std::string quotation_;
    std::string before_caret_;
};

}  // namespace

void draw_errors(Kit& kit, const std::vector<Diagnostic>& errors) {
    const Vec2 screen = kit.canvas.size();
    const float width = banner_share.x * screen.x;
    std::vector<BannerEntry> entries;
    float height = 0;
    for (const Diagnostic& error : errors) {
        const BannerEntry entry(kit, error, width);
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
    const TextStyle style{banner_text_size * kit.scale(), Weight::bold, palette::text};
    const float heading_height =
        kit.lettering.measure(heading, style).y + space_between_errors * kit.scale();

    const Vec2 size{width, heading_height + height};
    Vec2 at = (screen - size) / 2;
    draw_plate(kit, grown(rect_at(at, size), banner_padding * kit.scale()), palette::danger);
    kit.lettering.draw(heading, at, style);
    at.y += heading_height;
    for (const BannerEntry& entry : entries) {
        entry.draw(at);
        at.y += entry.height();
    }
}

}  // namespace nightjar
