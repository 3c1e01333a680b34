#include "editor/overlay.hpp"

#include "editor/document/wiring.hpp"
#include "editor/preview/heat_map.hpp"
#include "editor/story_overlay.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/picking.hpp"
#include "editor/tools/select_tool.hpp"
#include "render/world/strokes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::editor {
namespace {

constexpr Color power_color = rgb(0xffe14d);
constexpr Color outline_color = rgb(0x05070c, 0.7F);

class OverlayPainter {
public:
    OverlayPainter(render::RenderContext& gfx, const render::Camera& camera,
                   const Workspace& workspace)
        : gfx_(gfx), camera_(camera), workspace_(workspace), level_(workspace.document.level()) {}

    void draw_grid() const {
        constexpr float closest_lines = 14;
        constexpr int lines_between_strong_ones = 5;
        float spacing = std::max(workspace_.grid, 1.0F);
        while (spacing * camera_.pixels_per_metre() < closest_lines * gfx_.scale()) {
            spacing *= lines_between_strong_ones;
        }
        const Vec2 low = camera_.to_screen(Vec2{});
        const Vec2 high = camera_.to_screen(level_->map().high);
        const float step = spacing * camera_.pixels_per_metre();
        for (int line = 1;
             workspace_.is_snapping && static_cast<float>(line) * step < length(high - low);
             ++line) {
            const Color color =
                rgb(0xffffff, line % lines_between_strong_ones == 0 ? 0.13F : 0.05F);
            const float along = std::round(static_cast<float>(line) * step);
            if (low.x + along < high.x) {
                gfx_.canvas.fill({{low.x + along, low.y}, {low.x + along + 1, high.y}}, color);
            }
            if (low.y + along < high.y) {
                gfx_.canvas.fill({{low.x, low.y + along}, {high.x, low.y + along + 1}}, color);
            }
        }
        gfx_.canvas.outline(corners_of({low, high}), gfx_.scale(),
                            faded(render::palette::text, 0.5F));
    }

    /// Draws the routes and areas that the game hides, or does not show at the start.
    void draw_hidden_geometry() const {
        for (const auto& [piece, info] : level_->pieces()) {
            if (!layers().shows(piece)) {
                continue;
            }
            for (const Geometry& geometry : info.geometries) {
                if (geometry.kind == GeometryKind::route) {
                    draw_route(gfx_, camera_, info, geometry);
                } else if (is_invisible_area(piece, geometry)) {
                    draw_dashes(geometry, faded(piece.list == "things" ? render::palette::danger
                                                                       : render::palette::friendly,
                                                0.55F));
                } else if (piece.list == "roofs" || piece.list == "links") {
                    draw_dashes(geometry, faded(render::palette::text, 0.7F));
                } else if (piece.list == "objectives") {
                    draw_dashes(geometry, render::palette::good);
                } else if (piece.list == "flocks") {
                    draw_outline(geometry, faded(render::palette::bird, 0.6F), false);
                }
            }
            if (const auto place =
                    piece.list == "objectives" ? level_->place_of(piece) : std::nullopt) {
                const Vec2 aside = Vec2{16, -16} * (info.geometries.empty() ? gfx_.scale() : 0);
                ui::draw_number_pin(gfx_, camera_.to_screen(*place) + aside,
                                    std::to_string(piece.index + 1), render::palette::good);
            }
        }
    }

    void draw_wires() const {
        const Selection& selection = workspace_.document.selection;
        const bool is_wiring = workspace_.tool_as<WireTool>() != nullptr;
        for (const Wire& wire : wires_in(*level_)) {
            const bool is_lit =
                is_wiring || selection.contains(wire.from) || selection.contains(wire.to);
            const std::optional<Vec2> from = level_->place_of(wire.from);
            const std::optional<Vec2> to = level_->place_of(wire.to);
            if (from && to && wire.from.list != "triggers" && layers().shows(wire.from) &&
                layers().shows(wire.to) && (is_lit || wire.is_power)) {
                const Color color =
                    faded(wire.is_power ? power_color : render::palette::text, is_lit ? 1 : 0.4F);
                draw_dotted(gfx_, camera_, {*from, *to}, color, 1.4F);
            }
        }
    }

    void draw_analysis() const {
        if (const ProverReport* verdict = workspace_.analysis.verdict()) {
            for (const sim::Trail& trail : verdict->trails) {
                draw_dotted(gfx_, camera_, trail.points, render::palette::good, 2);
            }
        }
        if (!workspace_.analysis.are_findings_fresh() || workspace_.document.has_draft()) {
            return;
        }
        for (const Finding& finding : workspace_.analysis.findings()) {
            if (finding.place && layers().shows(finding.piece)) {
                ui::draw_number_pin(gfx_,
                                    camera_.to_screen(*finding.place) - Vec2{18, 18} * gfx_.scale(),
                                    "!", color_of(finding.severity));
            }
        }
    }

    void draw_selection() const {
        const ToolOverlay& overlay = workspace_.overlay;
        if (overlay.hovered && level_->pieces().contains(*overlay.hovered)) {
            for (const Geometry& geometry : level_->at(*overlay.hovered).geometries) {
                draw_outline(geometry, faded(render::palette::text, 0.8F), false);
            }
        }
        for (const Piece piece : workspace_.document.selection) {
            for (const Geometry& geometry : level_->at(piece).geometries) {
                const bool is_route = geometry.kind == GeometryKind::route;
                draw_outline(geometry,
                             is_route ? color_of_route(level_->at(piece), geometry)
                                      : render::palette::accent,
                             true);
            }
        }
        if (const std::optional<WaypointRef> waypoint = workspace_.document.waypoint()) {
            const Geometry& route = level_->at(waypoint->piece).geometries[waypoint->geometry];
            const Vec2 at = route.points[waypoint->index];
            const float unit = gfx_.scale() / camera_.pixels_per_metre();
            gfx_.canvas.ring(camera_.to_screen(at), 10 * gfx_.scale(), 2.5F * gfx_.scale(),
                             render::palette::text);
            if (route.can_stop) {
                draw_dashed(gfx_, camera_, {at, heading_handle_of(route, waypoint->index, unit)},
                            render::palette::accent);
            }
        }
        if (workspace_.tool_as<SelectTool>() != nullptr) {
            const float unit = gfx_.scale() / camera_.pixels_per_metre();
            for (const Handle& handle : handles_of(*level_, workspace_.document.selection, unit,
                                                   workspace_.document.waypoint())) {
                draw_handle(handle);
            }
        }
    }

    void draw_tool_overlay() const {
        const ToolOverlay& overlay = workspace_.overlay;
        for (const Geometry& outline : overlay.outlines) {
            draw_outline(outline, render::palette::text, false);
        }
        for (const Vec2 corner : overlay.corners) {
            draw_handle({HandleKind::side, corner});
        }
        if (overlay.box) {
            const Polygon box = camera_.to_screen(corners_of(*overlay.box));
            gfx_.canvas.fill({box[0], box[2]}, faded(render::palette::friendly, 0.12F));
            gfx_.canvas.outline(box, gfx_.scale(), render::palette::friendly);
        }
        if (!overlay.measure.empty()) {
            const Vec2 beside = camera_.to_screen(workspace_.cursor) + Vec2{16, 16} * gfx_.scale();
            ui::draw_tag(gfx_, {"", overlay.measure, render::palette::text}, beside, {});
        }
    }

private:
    [[nodiscard]] const Layers& layers() const { return workspace_.document.layers(); }

    void draw_dashes(const Geometry& geometry, Color color) const {
        for (const Segment edge : edges_of(geometry)) {
            draw_dashed(gfx_, camera_, edge, color);
        }
    }

    void stroke(Vec2 from, Vec2 to, Color color) const {
        gfx_.canvas.line({from, to}, 3.5F * gfx_.scale(), faded(outline_color, color.alpha));
        gfx_.canvas.line({from, to}, 1.5F * gfx_.scale(), color);
    }

    void draw_outline(const Geometry& geometry, Color color, bool with_reach) const {
        for (const auto [from, to] : edges_of(geometry)) {
            stroke(camera_.to_screen(from), camera_.to_screen(to), color);
        }
        if (geometry.points.size() > 1 || geometry.kind == GeometryKind::rect ||
            geometry.kind == GeometryKind::circle) {
            return;
        }
        const Vec2 centre = camera_.to_screen(geometry.points[0]);
        const float radius = std::max(10 * gfx_.scale(), 0.6F * camera_.pixels_per_metre());
        gfx_.canvas.ring(centre, radius, 3.5F * gfx_.scale(), faded(outline_color, color.alpha));
        gfx_.canvas.ring(centre, radius, 1.5F * gfx_.scale(), color);
        if (with_reach && geometry.radius > 0) {
            draw_dashed_ring(gfx_, camera_, geometry.points[0], geometry.radius, color);
        }
    }

    void draw_handle(const Handle& handle) const {
        const Vec2 centre = camera_.to_screen(handle.at);
        const float size = (handle.kind == HandleKind::midpoint ? 2.5F : 4) * gfx_.scale();
        if (handle.kind == HandleKind::arc_end) {
            const Vec2 post =
                level_->at(*workspace_.document.selection.begin()).geometries[0].points[0];
            draw_dashed(gfx_, camera_, {post, handle.at}, render::palette::accent);
        }
        if (handle.kind == HandleKind::turn || handle.kind == HandleKind::heading) {
            gfx_.canvas.disc(centre, 2 * size, outline_color);
            gfx_.canvas.ring(centre, 1.3F * size, 2 * gfx_.scale(), render::palette::accent);
            return;
        }
        gfx_.canvas.fill(square_around(centre, size + 1.5F * gfx_.scale()), outline_color);
        gfx_.canvas.fill(square_around(centre, size), render::palette::text);
    }

    render::RenderContext& gfx_;
    const render::Camera& camera_;
    const Workspace& workspace_;
    std::shared_ptr<const LevelSnapshot> level_;
};

}  // namespace

void draw_editor_overlay(render::RenderContext& gfx, const render::Camera& camera,
                         const Workspace& workspace) {
    if (const std::optional<solver::ExposureGrid>& heat = workspace.analysis.heat();
        heat && workspace.shows_heat) {
        tint_cells(gfx.canvas, camera, *heat);
    }
    const OverlayPainter overlay(gfx, camera, workspace);
    overlay.draw_grid();
    overlay.draw_hidden_geometry();
    overlay.draw_wires();
    draw_story_marks(gfx, camera, workspace.document);
    overlay.draw_analysis();
    overlay.draw_selection();
    draw_story_labels(gfx, camera, workspace.document);
    overlay.draw_tool_overlay();
}

}  // namespace nightjar::editor
