#include "ui/hud/message_panel.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "presentation/sentences.hpp"
#include "presentation/staging.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float widest_message = 620;
constexpr Vec2 message_padding{12, 8};
constexpr float message_portrait = 52;
constexpr float skip_key_room = 46;
/// A longer text is set smaller, so that no message can fill the screen.
constexpr float tallest_share_of_screen = 0.3F;

}  // namespace

MessagePanel::MessagePanel(render::RenderContext& gfx, const level::Level& level, Message message,
                           float widest, std::string skip_key)
    : gfx_(gfx),
      message_(std::move(message)),
      skip_key_(std::move(skip_key)),
      name_(presentation::name_of_speaker(level, message_.speaker)) {
    const float unit = gfx.scale();
    if (const std::string portrait = sprite_of(level, message_.speaker) + "/portrait";
        gfx.sprites.has(portrait)) {
        portrait_ = portrait;
    }
    if (const auto quoted = presentation::quotations_in(message_.text);
        name_.empty() && quoted.size() == 1) {
        // The name may go on, as in "Wren, by radio".
        const std::string person = quoted[0].name.substr(0, quoted[0].name.find(','));
        if (const std::string portrait = lower_case(person) + "/portrait";
            gfx.sprites.has(portrait)) {
            portrait_ = portrait;
            name_ = quoted[0].name;
            message_.text = quoted[0].words;
        }
    }
    const float icon_room = message_.icon.empty() ? 0 : 25;
    indent_ = (message_padding.x + (portrait_.empty() ? icon_room : message_portrait)) * unit;
    const float tail = (message_padding.x + (skip_key_.empty() ? 0 : skip_key_room)) * unit;
    const float width = std::min(widest, widest_message * unit) - indent_ - tail;
    name_style_ = {12.5F * unit, platform::Weight::bold, message_.color, width,
                   platform::Overflow::cut_end};
    style_ = {15 * unit, platform::Weight::regular, render::palette::text, width};
    if (gfx.text_renderer.measure(message_.text, style_).y >
        tallest_share_of_screen * gfx.canvas.size().y) {
        style_.pixels = 12 * unit;
    }
    const Vec2 name = name_.empty() ? Vec2{} : gfx.text_renderer.measure(name_, name_style_);
    const Vec2 words = gfx.text_renderer.measure(message_.text, style_);
    text_height_ = name.y + words.y;
    size_ = {indent_ + std::max(name.x, words.x) + tail,
             std::max(text_height_ + 2 * message_padding.y * unit,
                      portrait_.empty() ? 0 : (message_portrait + 4) * unit)};
}

void MessagePanel::draw(Vec2 corner) const {
    const float unit = gfx_.scale();
    const Rect plate = rect_at(corner, size_);
    draw_panel(gfx_, plate, faded(message_.color, 0.8F));
    const Vec2 badge{corner.x + indent_ / 2, plate.centre().y};
    if (!portrait_.empty()) {
        gfx_.sprites.draw_icon(portrait_, badge, message_portrait * unit, {});
    } else {
        gfx_.sprites.draw_icon("icons/" + message_.icon, badge + Vec2{unit, 0}, 17 * unit,
                               message_.color);
    }
    Vec2 at{corner.x + indent_, plate.centre().y - text_height_ / 2};
    if (!name_.empty()) {
        at.y = gfx_.text_renderer.draw(name_, at, name_style_).high.y;
    }
    gfx_.text_renderer.draw(message_.text, at, style_);
    draw_key(gfx_, skip_key_, {plate.high.x - 30 * unit, plate.centre().y}, skip_key_room * unit);
}

void draw_letterbox(render::RenderContext& gfx, const level::Level& level,
                    const std::optional<Message>& caption, const std::string& title,
                    const std::string& how_to_skip) {
    const float unit = gfx.scale();
    const Vec2 screen = gfx.canvas.size();
    const float top = 48 * unit;
    const float bottom = 84 * unit;
    gfx.canvas.fill({{}, {screen.x, top}}, cutscene_black);
    gfx.canvas.fill({{0, screen.y - bottom}, screen}, cutscene_black);
    gfx.text_renderer.draw(title, {2 * hud_margin * unit, top / 2},
                           {18 * unit, platform::Weight::bold, render::palette::accent,
                            screen.x / 2, platform::Overflow::cut_end},
                           {0, 0.5F});
    gfx.text_renderer.draw(how_to_skip, {screen.x - 2 * hud_margin * unit, top / 2},
                           {13 * unit, platform::Weight::regular, render::palette::quiet_text},
                           {1, 0.5F});
    if (caption) {
        const MessagePanel panel(gfx, level, *caption, screen.x);
        const float middle = std::max(bottom, panel.size().y + hud_margin * unit) / 2;
        panel.draw(Vec2{screen.x / 2, screen.y - middle} - panel.size() / 2);
    }
}

}  // namespace nightjar::ui
