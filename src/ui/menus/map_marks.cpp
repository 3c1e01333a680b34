#include "ui/menus/map_marks.hpp"

#include "render/world/strokes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

/// Finds each pin a place of its own, with a stalk back to what it marks.
class Pinboard {
public:
    Pinboard(RenderContext& gfx, const Camera& camera) : gfx_(gfx), camera_(camera) {}

    Vec2 place(Vec2 where, Color color) {
        constexpr int most_tries = 30;
        constexpr float golden_angle = 137.5F;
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
    RenderContext& gfx_;
    const Camera& camera_;
    std::vector<Vec2> taken_;
};

void draw_trail(RenderContext& gfx, const Camera& camera, const Path& points, Color color) {
    const Polygon pixels = camera.to_screen(points);
    for (const auto& [width, ink] : {std::pair(5.5F, palette::panel), std::pair(2.6F, color)}) {
        for (std::size_t index = 1; index < pixels.size(); ++index) {
            gfx.canvas.line({pixels[index - 1], pixels[index]}, width * gfx.scale(), ink);
        }
    }
}

/// Locked objectives are in the plan too, which `Scene::places_of` leaves out.
std::vector<Vec2> places_in_plan(const Scene& scene, const Objective& objective) {
    if (objective.area) {
        return {objective.area->centre()};
    }
    std::vector<Vec2> places;
    places.reserve(objective.targets.size());
    for (const Target target : objective.targets) {
        places.push_back(place_of(scene.mission, scene.state, target));
    }
    return places;
}

}  // namespace

void frame_map(RenderContext& gfx, const Scene& scene) {
    const Color shade = rgb(0x060a12, 0.8F);
    const Vec2 low = scene.camera.to_screen(Vec2{});
    const Vec2 high = scene.camera.to_screen(scene.mission.level.terrain.size);
    const Vec2 screen = gfx.canvas.size();
    gfx.canvas.fill({{}, {screen.x, low.y}}, shade);
    gfx.canvas.fill({{0, high.y}, screen}, shade);
    gfx.canvas.fill({{0, low.y}, {low.x, high.y}}, shade);
    gfx.canvas.fill({{high.x, low.y}, {screen.x, high.y}}, shade);
    gfx.canvas.outline(corners_of({low, high}), 1.5F * gfx.scale(), palette::panel_edge);
    draw_corner_brackets(gfx, grown(Rect{low, high}, 4 * gfx.scale()), palette::quiet_text);
}

void draw_plan(RenderContext& gfx, const Scene& scene) {
    const Level& level = scene.mission.level;
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (scene.state.enemies[index].is_present()) {
            const Vec2 at = scene.camera.to_screen(scene.state.enemies[index].at);
            gfx.canvas.ring(at, 7 * gfx.scale(), 1.5F * gfx.scale(), palette::danger);
        }
    }
    Pinboard board(gfx, scene.camera);
    for (int index = 0; index < count_of(level.objectives); ++index) {
        const Objective& objective = level.objectives[index];
        const Color color = objective.is_optional ? palette::quiet_text : palette::good;
        for (const Vec2 place : places_in_plan(scene, objective)) {
            draw_number_pin(gfx, board.place(place, color), std::to_string(index + 1), color);
        }
    }
    for (const OperativeSetup& operative : level.operatives) {
        if (!operative.captive) {
            board.add_portrait(operative.at, operative.type.sprite, palette::friendly);
        }
    }
}

void draw_route_taken(RenderContext& gfx, const Scene& scene) {
    const AttemptRecord& record = scene.state.record;
    for (int index = 0; index < count_of(record.trails); ++index) {
        Path points = record.trails[index].points;
        points.push_back(scene.state.operatives[index].at);
        draw_trail(gfx, scene.camera, points, trail_color(index));
        gfx.canvas.disc(scene.camera.to_screen(points.front()), 4.5F * gfx.scale(),
                        trail_color(index));
    }
    Pinboard board(gfx, scene.camera);
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const Operative& operative = scene.state.operatives[index];
        board.add_portrait(operative.at, scene.mission.level.operatives[index].type.sprite,
                           operative.alive() ? trail_color(index) : palette::danger);
    }
    // The key to the marks lies along the bottom of the map.
    Vec2 key = scene.camera.to_screen(Vec2{0, scene.mission.level.terrain.size.y}) +
               Vec2{24, 12} * gfx.scale();
    for (const auto& [kind, tag] :
         {std::pair(Incident::Kind::spotted, Tag{"eye", "Spotted", palette::danger}),
          std::pair(Incident::Kind::kill, Tag{"knife", "An enemy fell", palette::text})}) {
        for (const Incident& incident : record.incidents) {
            if (incident.kind == kind) {
                board.add_icon(incident.at, tag.icon, tag.color);
            }
        }
        if (std::ranges::count(record.incidents, kind, &Incident::kind) > 0) {
            key.x = draw_tag(gfx, tag, key, {0, 0.5F}).high.x + 8 * gfx.scale();
        }
    }
}

void draw_explanation(RenderContext& gfx, const Scene& scene, const Explanation& explanation) {
    const Camera& camera = scene.camera;
    const std::vector<CausalLink>& chain = explanation.chain;
    for (int index = 1; index < count_of(chain); ++index) {
        draw_dashed(gfx, camera, {chain[index - 1].at, chain[index].at}, palette::accent);
    }
    Pinboard board(gfx, camera);
    const Vec2 quarry = scene.state.operatives[explanation.operative].at;
    std::vector<Vec2> figures{quarry};
    if (explanation.watcher != none) {
        figures.push_back(scene.state.enemies[explanation.watcher].at);
        draw_trail(gfx, camera, figures, palette::danger);
    }
    for (const Vec2 figure : figures) {
        // Taking its place on the board keeps the numbers off it.
        const Vec2 middle = board.place(figure, {});
        draw_corner_brackets(gfx, square_around(middle, camera.pixels_per_metre()),
                             palette::danger);
    }
    for (int index = 0; index < count_of(chain); ++index) {
        draw_number_pin(gfx, board.place(chain[index].at, palette::accent),
                        std::to_string(index + 1), palette::accent);
    }
}

Color trail_color(int operative) {
    constexpr std::array colors{palette::friendly, palette::accent, palette::good, palette::bird};
    return colors[operative % colors.size()];
}

}  // namespace nightjar
