#include "ui/hud/label_layout.hpp"

#include <algorithm>
#include <array>

#include "core/overloaded.hpp"
#include "render/world/layers.hpp"
#include "render/world/urgency.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float label_gap = 3;
/// How far from its subject a label is tried. Beyond the first, a line joins the two.
constexpr std::array reaches{0.0F,   12.0F,  28.0F,  50.0F,  80.0F,  120.0F,
                             160.0F, 200.0F, 240.0F, 280.0F, 320.0F, 360.0F};
constexpr float farthest_to_avoid_an_enemy = 28;
/// Words that do not warn are worth no more than a short line.
constexpr float farthest_for_small_print = 50;
/// Only arrows and what must be read go farther, as they have to from behind the minimap.
constexpr float farthest_usually = 120;

float farthest_for(const LabelLayout::Look& look, int label_rank) {
    const Sign* sign = std::get_if<Sign>(&look);
    if (label_rank <= rank::verdict || (sign != nullptr && sign->arrow)) {
        return reaches.back();
    }
    return label_rank < rank::detail ? farthest_usually : farthest_for_small_print;
}

/// The ways from a subject to its label, as the label's corner or side that is nearest to it.
std::array<Vec2, 8> ways_round(Side side) {
    if (side == Side::right) {
        return {{{1, 0}, {1, -1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {-1, -1}, {-1, 1}}};
    }
    const float first = side == Side::below ? 1 : -1;
    return {{{0, first},
             {1, first},
             {-1, first},
             {1, 0},
             {-1, 0},
             {0, -first},
             {1, -first},
             {-1, -first}}};
}

bool hits_any(Rect rect, const std::vector<Rect>& others) {
    return std::ranges::any_of(others, [rect](Rect other) { return overlap(rect, other); });
}

render::Figure figure_of(const render::RenderContext& gfx, const render::Scene& scene, Vec2 place) {
    constexpr float metres = 0.5F;
    return {scene.camera.to_screen(place),
            std::max(metres * scene.camera.pixels_per_metre(), 9 * gfx.scale())};
}

std::vector<Rect> protected_areas(const render::RenderContext& gfx, const render::Scene& scene) {
    std::vector<Rect> areas;
    for (const render::Figure& figure : operative_figures(scene)) {
        areas.push_back(square_around(figure.centre, render::selection_ring_size * figure.radius));
    }
    const level::Target pointed = scene.intent ? scene.intent->target : level::Target{};
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        if (pointed == level::Target::enemy(enemy) || scene.state.enemies[enemy].intent.lock ||
            threat_of(scene, enemy).urgency != render::Urgency::calm) {
            areas.push_back(enemy_figure(scene, enemy).bounds());
        }
    }
    if (pointed.is_thing()) {
        areas.push_back(
            figure_of(gfx, scene, place_of(scene.mission, scene.state, pointed)).bounds());
    }
    if (scene.pointer) {
        areas.push_back(square_around(scene.camera.to_screen(*scene.pointer), 8 * gfx.scale()));
    }
    return areas;
}

}  // namespace

LabelLayout::LabelLayout(render::RenderContext& gfx, const render::Scene& scene)
    : gfx_(gfx), scene_(scene), protected_(protected_areas(gfx, scene)) {}

bool LabelLayout::is_protected(Rect pixels) const {
    return hits_any(pixels, protected_);
}

void LabelLayout::add(Look look, render::Figure subject, int rank, Side side) {
    labels_.push_back({std::move(look), subject, rank, side});
}

void LabelLayout::add_at(Look look, Vec2 place, int rank, Side side) {
    if (scene_.camera.shows(place, 0)) {
        add(std::move(look), figure_of(gfx_, scene_, place), rank, side);
    }
}

void LabelLayout::add_to_enemy(Look look, int enemy, int rank, Side side) {
    if (scene_.camera.shows(scene_.state.enemies[enemy].at, 0)) {
        add(std::move(look), enemy_figure(scene_, enemy), rank, side);
    }
}

std::optional<Rect> LabelLayout::place_for(const Label& label, Vec2 size) const {
    const float unit = gfx_.scale();
    const Vec2 margin = Vec2{label_gap, label_gap} * unit;
    const Rect centres{size / 2 + margin, gfx_.canvas.size() - size / 2 - margin};
    if (centres.low.x > centres.high.x || centres.low.y > centres.high.y) {
        return std::nullopt;
    }
    const auto rect_round = [&](Vec2 centre) {
        return rect_at(nearest_point(centres, centre) - size / 2, size);
    };
    const auto is_free = [&](Rect rect, bool is_choosy) {
        return !hits_any(grown(rect, unit), taken_) && !(is_choosy && hits_any(rect, avoided_));
    };
    if (const Rect on = rect_round(label.subject.centre);
        label.side == Side::on && is_free(on, true)) {
        return on;
    }
    const float farthest = farthest_for(label.look, label.rank);
    for (const bool is_choosy : {true, false}) {
        for (const float reach : reaches) {
            if (reach > (is_choosy ? farthest_to_avoid_an_enemy : farthest)) {
                break;
            }
            const float clearance = label.subject.radius + (label_gap + reach) * unit;
            for (const Vec2 way : ways_round(label.side)) {
                const Rect rect =
                    rect_round(label.subject.centre + Vec2{way.x * (size.x / 2 + clearance),
                                                           way.y * (size.y / 2 + clearance)});
                if (is_free(rect, is_choosy)) {
                    return rect;
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<Rect> LabelLayout::draw(std::vector<Rect> panels) {
    taken_ = std::move(panels);
    std::ranges::copy(protected_, std::back_inserter(taken_));
    for (const render::ObjectivePin& pin : objective_pins(gfx_, scene_)) {
        taken_.push_back(pin.head);
    }
    for (int enemy = 0; enemy < count_of(scene_.state.enemies); ++enemy) {
        if (scene_.state.enemies[enemy].is_present() &&
            scene_.camera.shows(scene_.state.enemies[enemy].at, 1)) {
            avoided_.push_back(enemy_figure(scene_, enemy).bounds());
        }
    }
    std::ranges::stable_sort(labels_, {}, &Label::rank);
    std::vector<std::pair<const Label*, Rect>> placed;
    for (const Label& label : labels_) {
        const Vec2 size =
            std::visit([&](const auto& look) { return size_of(gfx_, look); }, label.look);
        const std::optional<Rect> rect = place_for(label, size);
        if (!rect) {
            continue;
        }
        taken_.push_back(*rect);
        placed.emplace_back(&label, *rect);
        const Vec2 near_end = nearest_point(*rect, label.subject.centre);
        const Vec2 rim =
            label.subject.centre + limited(near_end - label.subject.centre, label.subject.radius);
        if (label.side != Side::on && distance(rim, near_end) > 2 * label_gap * gfx_.scale()) {
            const Color color = std::visit([](const auto& look) { return look.color; }, label.look);
            gfx_.canvas.line({rim, near_end}, 1.2F * gfx_.scale(), faded(color, 0.8F));
        }
    }
    std::vector<Rect> drawn;
    for (const auto& [label, rect] : placed) {
        std::visit(
            Overloaded{[&, at = rect.low](const Tag& tag) { draw_tag(gfx_, tag, at, {}); },
                       [&, at = rect.centre()](const Sign& sign) { draw_sign(gfx_, sign, at); }},
            label->look);
        drawn.push_back(rect);
    }
    return drawn;
}

}  // namespace nightjar::ui
