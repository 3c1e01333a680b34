#include "ui/menus/map_marks.hpp"

#include "render/world/strokes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

/// Finds each pin a place of its own, with a stalk back to what it marks.
class Pinboard {
public:
    Pinboard(render::RenderContext& gfx, const render::Camera& camera)
        : gfx_(gfx), camera_(camera) {}

    Vec2 place(Vec2 where, Color color) {
        constexpr int most_tries = 30;
        const float spacing = 25 * gfx_.scale();
        const Vec2 point = camera_.to_screen(where);
        const Rect screen = grown(Rect{{}, camera_.screen()}, -spacing / 2);
        const auto is_taken = [&](Vec2 spot) {
            return std::ranges::any_of(taken_,
                                       [&](Vec2 other) { return distance(spot, other) < spacing; });
        };
        Vec2 spot = point;
        for (int attempt = 1; attempt < most_tries && is_taken(spot); ++attempt) {
            const auto turns = static_cast<float>(attempt);
            spot = nearest_point(screen, point + direction_of(turns * golden_angle) *
                                                     (0.6F * spacing * std::sqrt(turns)));
        }
        taken_.push_back(spot);
        gfx_.canvas.line({point, spot}, 1.5F * gfx_.scale(), color);
        return spot;
    }

    void add_icon(Vec2 where, const std::string& icon, Color color) {
        draw_icon_pin(gfx_, place(where, color), icon, color, 11);
    }

    void add_portrait(Vec2 where, const std::string& sprite, Color color) {
        const Vec2 spot = place(where, color);
        draw_icon_pin(gfx_, spot, "", color, 13);
        gfx_.sprites.draw_icon(sprite + "/portrait", spot, 21 * gfx_.scale(), {});
    }

private:
    render::RenderContext& gfx_;
    const render::Camera& camera_;
    std::vector<Vec2> taken_;
};

void draw_trail(render::RenderContext& gfx, const render::Camera& camera, const nav::Path& points,
                Color color) {
    const Polygon pixels = camera.to_screen(points);
    for (const auto& [width, ink] :
         {std::pair(5.5F, render::palette::panel), std::pair(2.6F, color)}) {
        for (std::size_t index = 1; index < pixels.size(); ++index) {
            gfx.canvas.line({pixels[index - 1], pixels[index]}, width * gfx.scale(), ink);
        }
    }
}

/// Locked objectives are in the plan too, which `Scene::places_of` leaves out.
std::vector<Vec2> places_in_plan(const render::Scene& scene, const level::Objective& objective) {
    if (objective.area) {
        return {objective.area->centre()};
    }
    std::vector<Vec2> places;
    places.reserve(objective.targets.size());
    for (const level::Target target : objective.targets) {
        places.push_back(place_of(scene.mission, scene.state, target));
    }
    return places;
}

}  // namespace

void frame_map(render::RenderContext& gfx, const render::Scene& scene) {
    const Color shade = rgb(0x060a12, 0.8F);
    const Vec2 low = scene.camera.to_screen(Vec2{});
    const Vec2 high = scene.camera.to_screen(scene.mission.level.terrain.size);
    const Vec2 screen = gfx.canvas.size();
    gfx.canvas.fill({{}, {screen.x, low.y}}, shade);
    gfx.canvas.fill({{0, high.y}, screen}, shade);
    gfx.canvas.fill({{0, low.y}, {low.x, high.y}}, shade);
    gfx.canvas.fill({{high.x, low.y}, {screen.x, high.y}}, shade);
    gfx.canvas.outline(corners_of({low, high}), 1.5F * gfx.scale(), render::palette::panel_edge);
    draw_corner_brackets(gfx, grown(Rect{low, high}, 4 * gfx.scale()), render::palette::quiet_text);
}

void draw_plan(render::RenderContext& gfx, const render::Scene& scene) {
    const level::Level& level = scene.mission.level;
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (scene.state.enemies[index].is_present()) {
            const Vec2 at = scene.camera.to_screen(scene.state.enemies[index].at);
            gfx.canvas.ring(at, 7 * gfx.scale(), 1.5F * gfx.scale(), render::palette::danger);
        }
    }
    Pinboard board(gfx, scene.camera);
    int number = 0;
    for (const level::Objective& objective : level.objectives) {
        if (objective.is_hidden) {
            continue;
        }
        ++number;
        const Color color =
            objective.is_optional ? render::palette::quiet_text : render::palette::good;
        for (const Vec2 place : places_in_plan(scene, objective)) {
            draw_number_pin(gfx, board.place(place, color), std::to_string(number), color);
        }
    }
    for (const level::OperativeSetup& operative : level.operatives) {
        if (!operative.captive) {
            board.add_portrait(operative.at, operative.type.sprite, render::palette::friendly);
        }
    }
}

void draw_route_taken(render::RenderContext& gfx, const render::Scene& scene) {
    const sim::AttemptRecord& record = scene.state.record;
    for (int index = 0; index < count_of(record.trails); ++index) {
        nav::Path points = record.trails[index].points;
        points.push_back(scene.state.operatives[index].at);
        draw_trail(gfx, scene.camera, points, trail_color(index));
        gfx.canvas.disc(scene.camera.to_screen(points.front()), 4.5F * gfx.scale(),
                        trail_color(index));
    }
    Pinboard board(gfx, scene.camera);
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        board.add_portrait(operative.at, scene.mission.level.operatives[index].type.sprite,
                           operative.alive() ? trail_color(index) : render::palette::danger);
    }
    // The key to the marks lies along the bottom of the map.
    Vec2 legend_at = scene.camera.to_screen(Vec2{0, scene.mission.level.terrain.size.y}) +
                     Vec2{24, 12} * gfx.scale();
    for (const auto& [kind, tag] :
         {std::pair(sim::Incident::Kind::spotted, Tag{"eye", "Spotted", render::palette::danger}),
          std::pair(sim::Incident::Kind::kill,
                    Tag{"knife", "An enemy fell", render::palette::text})}) {
        for (const sim::Incident& incident : record.incidents) {
            if (incident.kind == kind) {
                board.add_icon(incident.at, tag.icon, tag.color);
            }
        }
        if (std::ranges::count(record.incidents, kind, &sim::Incident::kind) > 0) {
            legend_at.x = draw_tag(gfx, tag, legend_at, {0, 0.5F}).high.x + 8 * gfx.scale();
        }
    }
}

void draw_explanation(render::RenderContext& gfx, const render::Scene& scene,
                      const replay::Explanation& explanation) {
    const render::Camera& camera = scene.camera;
    const std::vector<replay::CausalLink>& chain = explanation.chain;
    for (int index = 1; index < count_of(chain); ++index) {
        draw_dashed(gfx, camera, {chain[index - 1].at, chain[index].at}, render::palette::accent);
    }
    Pinboard board(gfx, camera);
    const Vec2 quarry = scene.state.operatives[explanation.operative].at;
    std::vector<Vec2> figures{quarry};
    if (explanation.watcher != none) {
        figures.push_back(scene.state.enemies[explanation.watcher].at);
        draw_trail(gfx, camera, figures, render::palette::danger);
    }
    for (const Vec2 figure : figures) {
        // Taking its place on the board keeps the numbers off it.
        const Vec2 middle = board.place(figure, {});
        draw_corner_brackets(gfx, square_around(middle, camera.pixels_per_metre()),
                             render::palette::danger);
    }
    for (int index = 0; index < count_of(chain); ++index) {
        draw_number_pin(gfx, board.place(chain[index].at, render::palette::accent),
                        std::to_string(index + 1), render::palette::accent);
    }
}

Color trail_color(int operative) {
    constexpr std::array colors{render::palette::friendly, render::palette::accent,
                                render::palette::good, render::palette::bird};
    return colors[operative % colors.size()];
}

}  // namespace nightjar::ui
