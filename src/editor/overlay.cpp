#include "editor/overlay.hpp"

#include "editor/document/wiring.hpp"
#include "editor/preview/heat_map.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/picking.hpp"
#include "editor/tools/select_tool.hpp"
#include "render/world/strokes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

constexpr Color route_color = rgb(0xffa57a);
constexpr Color power_color = rgb(0xffe14d);
constexpr Color outline_color = rgb(0x05070c, 0.7F);

class OverlayPainter {
public:
    OverlayPainter(Kit& kit, const Camera& camera, const Workbench& bench)
        : kit_(kit), camera_(camera), bench_(bench), level_(bench.document.level()) {}

    void draw_grid() const {
        constexpr float closest_lines = 14;
        constexpr int lines_between_strong_ones = 5;
        float spacing = std::max(bench_.grid, 1.0F);
        while (spacing * camera_.pixels_per_metre() < closest_lines * kit_.scale()) {
            spacing *= lines_between_strong_ones;
        }
        const Vec2 low = camera_.to_screen(Vec2{});
        const Vec2 high = camera_.to_screen(level_->map().high);
        const float step = spacing * camera_.pixels_per_metre();
        for (int line = 1;
             bench_.is_snapping && static_cast<float>(line) * step < length(high - low); ++line) {
            const Color color =
                rgb(0xffffff, line % lines_between_strong_ones == 0 ? 0.13F : 0.05F);
            const float along = std::round(static_cast<float>(line) * step);
            if (low.x + along < high.x) {
                kit_.canvas.fill({{low.x + along, low.y}, {low.x + along + 1, high.y}}, color);
            }
            if (low.y + along < high.y) {
                kit_.canvas.fill({{low.x, low.y + along}, {high.x, low.y + along + 1}}, color);
            }
        }
        kit_.canvas.outline(corners_of({low, high}), kit_.scale(), faded(palette::text, 0.5F));
    }

    /// Draws the routes, areas and reserves that the game hides, or does not show at the start.
    void draw_hidden_geometry() const {
        for (const auto& [piece, facts] : level_->pieces()) {
            for (const Figure& figure : facts.figures) {
                if (figure.kind == FigureKind::route) {
                    draw_route(figure,
                               faded(piece.list == "flocks" ? palette::bird : route_color, 0.7F));
                } else if (is_invisible_area(piece, figure)) {
                    draw_dashes(
                        figure,
                        faded(piece.list == "things" ? palette::danger : palette::friendly, 0.55F));
                } else if (piece.list == "objectives") {
                    draw_dashes(figure, palette::good);
                } else if (piece.list == "flocks" || facts.value.peek("reserve")) {
                    draw_outline(figure, faded(palette::bird, 0.6F), false);
                }
            }
            if (const auto place =
                    piece.list == "objectives" ? level_->place_of(piece) : std::nullopt) {
                const Vec2 aside = Vec2{16, -16} * (facts.figures.empty() ? kit_.scale() : 0);
                draw_number_pin(kit_, camera_.to_screen(*place) + aside,
                                std::to_string(piece.index + 1), palette::good);
            }
        }
    }

    void draw_wires() const {
        const Selection& selection = bench_.document.selection;
        const bool is_wiring = bench_.tool_as<WireTool>() != nullptr;
        for (const Wire& wire : wires_in(*level_)) {
            const bool is_lit =
                is_wiring || selection.contains(wire.from) || selection.contains(wire.to);
            const std::optional<Vec2> from = level_->place_of(wire.from);
            const std::optional<Vec2> to = level_->place_of(wire.to);
            if (from && to && (is_lit || wire.is_power)) {
                const Color color =
                    faded(wire.is_power ? power_color : palette::text, is_lit ? 1 : 0.4F);
                draw_dotted(kit_, camera_, {*from, *to}, color, 1.4F);
            }
        }
    }

    void draw_analysis() const {
        if (const Verdict* verdict = bench_.studies.verdict()) {
            for (const Trail& trail : verdict->trails) {
                draw_dotted(kit_, camera_, trail.points, palette::good, 2);
            }
        }
        if (!bench_.studies.are_findings_fresh() || bench_.document.has_draft()) {
            return;
        }
        for (const Diagnostic& finding : bench_.studies.findings()) {
            const auto place = finding.place ? finding.place
                                             : level_->place_of(level_->holding(finding.json_path));
            if (place) {
                const Color color =
                    finding.severity == Severity::error ? palette::danger : palette::accent;
                draw_number_pin(kit_, camera_.to_screen(*place) - Vec2{18, 18} * kit_.scale(), "!",
                                color);
            }
        }
    }

    void draw_selection() const {
        const ToolOverlay& overlay = bench_.overlay;
        if (overlay.hovered && level_->pieces().contains(*overlay.hovered)) {
            for (const Figure& figure : level_->at(*overlay.hovered).figures) {
                draw_outline(figure, faded(palette::text, 0.8F), false);
            }
        }
        for (const Piece piece : bench_.document.selection) {
            for (const Figure& figure : level_->at(piece).figures) {
                draw_outline(figure, palette::accent, true);
            }
        }
        if (bench_.tool_as<SelectTool>() != nullptr) {
            const float unit = kit_.scale() / camera_.pixels_per_metre();
            for (const Handle& handle : handles_of(*level_, bench_.document.selection, unit)) {
                draw_handle(handle);
            }
        }
    }

    void draw_tool_overlay() const {
        const ToolOverlay& overlay = bench_.overlay;
        if (overlay.ghost) {
            draw_outline(*overlay.ghost, palette::text, false);
        }
        if (overlay.box) {
            const Polygon box = camera_.to_screen(corners_of(*overlay.box));
            kit_.canvas.fill({box[0], box[2]}, faded(palette::friendly, 0.12F));
            kit_.canvas.outline(box, kit_.scale(), palette::friendly);
        }
        if (!overlay.measure.empty()) {
            const Vec2 beside = camera_.to_screen(bench_.cursor) + Vec2{16, 16} * kit_.scale();
            draw_tag(kit_, {"", overlay.measure, palette::text}, beside, {});
        }
    }

private:
    void draw_dashes(const Figure& figure, Color color) const {
        for (const Segment edge : edges_of(figure)) {
            draw_dashed(kit_, camera_, edge, color);
        }
    }

    void stroke(Vec2 from, Vec2 to, Color color) const {
        kit_.canvas.line({from, to}, 3.5F * kit_.scale(), faded(outline_color, color.alpha));
        kit_.canvas.line({from, to}, 1.5F * kit_.scale(), color);
    }

    void draw_route(const Figure& route, Color color) const {
        draw_dashes(route, color);
        for (const auto [from, to] : edges_of(route)) {
            const Vec2 tip = camera_.to_screen(lerp(from, to, 0.35F));
            const Vec2 back = normalised(from - to) * (8 * kit_.scale());
            for (const float side : {-30.0F, 30.0F}) {
                kit_.canvas.line({tip, tip + rotated(back, side)}, 2 * kit_.scale(), color);
            }
        }
    }

    void draw_outline(const Figure& figure, Color color, bool with_reach) const {
        for (const auto [from, to] : edges_of(figure)) {
            stroke(camera_.to_screen(from), camera_.to_screen(to), color);
        }
        if (figure.points.size() > 1 || figure.kind == FigureKind::rect ||
            figure.kind == FigureKind::circle) {
            return;
        }
        const Vec2 centre = camera_.to_screen(figure.points[0]);
        const float radius = std::max(10 * kit_.scale(), 0.6F * camera_.pixels_per_metre());
        kit_.canvas.ring(centre, radius, 3.5F * kit_.scale(), faded(outline_color, color.alpha));
        kit_.canvas.ring(centre, radius, 1.5F * kit_.scale(), color);
        if (with_reach && figure.radius > 0) {
            draw_dashed_ring(kit_, camera_, figure.points[0], figure.radius, color);
        }
    }

    void draw_handle(const Handle& handle) const {
        const Vec2 centre = camera_.to_screen(handle.at);
        const float size = (handle.kind == HandleKind::midpoint ? 2.5F : 4) * kit_.scale();
        if (handle.kind == HandleKind::arc_end) {
            const Vec2 post = level_->at(*bench_.document.selection.begin()).figures[0].points[0];
            draw_dashed(kit_, camera_, {post, handle.at}, palette::accent);
        }
        if (handle.kind == HandleKind::turn) {
            kit_.canvas.disc(centre, 2 * size, outline_color);
            kit_.canvas.ring(centre, 1.3F * size, 2 * kit_.scale(), palette::accent);
            return;
        }
        kit_.canvas.fill(square_around(centre, size + 1.5F * kit_.scale()), outline_color);
        kit_.canvas.fill(square_around(centre, size), palette::text);
    }

    Kit& kit_;
    const Camera& camera_;
    const Workbench& bench_;
    std::shared_ptr<const Blueprint> level_;
};

}  // namespace

void draw_editor_overlay(Kit& kit, const Camera& camera, const Workbench& bench) {
    if (const std::optional<ExposureGrid>& heat = bench.studies.heat(); heat && bench.shows_heat) {
        tint_cells(kit.canvas, camera, *heat);
    }
    const OverlayPainter overlay(kit, camera, bench);
    overlay.draw_grid();
    overlay.draw_hidden_geometry();
    overlay.draw_wires();
    overlay.draw_analysis();
    overlay.draw_selection();
    overlay.draw_tool_overlay();
}

}  // namespace nightjar
