#pragma once

#include <variant>
#include <vector>

#include "render/world/figures.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {

/// When there is not room for every label, those with the lower numbers get it.
namespace rank {
constexpr int threat = 0;
constexpr int cursor = 1;
constexpr int verdict = 2;
constexpr int mood = 3;
constexpr int plan = 4;
constexpr int timer = 5;
constexpr int detail = 6;
constexpr int speech = 7;
constexpr int usable = 8;
}  // namespace rank

/// The side of its subject that a label tries first.
enum class Side { above, below, right, on };

/// Collects one frame's labels for things on the map, and then gives each a place where it covers
/// no panel, no other label and no protected area. One that has no such place is left out.
class LabelLayout {
public:
    using Look = std::variant<Tag, Sign>;

    /// Both arguments must outlive the layout.
    LabelLayout(render::RenderContext& gfx, const render::Scene& scene);

    /// Whether some pixels hold what nothing may hide: an operative, an enemy who sees one or is
    /// about to, or the pointer's target.
    [[nodiscard]] bool is_protected(Rect pixels) const;

    void add(Look look, render::Figure subject, int rank, Side side);
    /// These do nothing for what is off the screen. `place` is in metres.
    void add_at(Look look, Vec2 place, int rank, Side side = Side::below);
    void add_to_enemy(Look look, int enemy, int rank, Side side = Side::below);
    /// Asks labels to keep off some pixels, if there is room nearby.
    void avoid(Rect pixels) { avoided_.push_back(pixels); }

    /// Returns the rectangles of the labels that it drew.
    std::vector<Rect> draw(std::vector<Rect> panels);

private:
    struct Label {
        Look look;
        render::Figure subject;
        int rank = 0;
        Side side = Side::below;
    };

    [[nodiscard]] std::optional<Rect> place_for(const Label& label, Vec2 size) const;

    render::RenderContext& gfx_;
    const render::Scene& scene_;
    std::vector<Rect> protected_;
    std::vector<Label> labels_;
    /// What no label may cover, and what one covers only for want of room nearby.
    std::vector<Rect> taken_;
    std::vector<Rect> avoided_;
};

}  // namespace nightjar::ui
