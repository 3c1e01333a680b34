#include "view/world/markers.hpp"

#include "sim/paths.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

constexpr float selection_radius = 0.72F;
constexpr Color backing = rgb(0x05080f, 0.55F);

/// Dots are counted back from the end, so they stay put while someone walks along them.
void draw_dotted(Kit& kit, const Camera& camera, const Path& path, Color color, float radius) {
    const float spacing = 12 * kit.scale() / camera.pixels_per_metre();
    float next = spacing;
    for (int index = count_of(path) - 1; index > 0; --index) {
        const float span = distance(path[index], path[index - 1]);
        while (next < span) {
            const Vec2 dot = lerp(path[index], path[index - 1], next / span);
            if (camera.shows(dot, 0) && distance(dot, path.front()) > selection_radius) {
                kit.canvas.disc(camera.to_screen(dot), (radius + 1) * kit.scale(),
                                faded(backing, color.alpha));
                kit.canvas.disc(camera.to_screen(dot), radius * kit.scale(), color);
            }
            next += spacing;
        }
        next -= span;
    }
    kit.canvas.ring(camera.to_screen(path.back()), 6 * kit.scale(), radius * kit.scale(), color);
}

void draw_corner_brackets(Kit& kit, Rect rect, Color color) {
    const Polygon corners = corners_of(rect);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Segment edge = edge_of(corners, index);
        const Vec2 arm = limited((edge.to - edge.from) / 3, 18 * kit.scale());
        kit.canvas.line({edge.from, edge.from + arm}, 2.5F * kit.scale(), color);
        kit.canvas.line({edge.to, edge.to - arm}, 2.5F * kit.scale(), color);
    }
}

}  // namespace

void draw_objective_areas(Kit& kit, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.objectives); ++index) {
        if (scene.state.objectives[index] != Progress::open) {
            continue;
        }
        const Rect area = *scene.mission.level.objectives[index].area;
        const Rect rect{scene.camera.to_screen(area.low), scene.camera.to_screen(area.high)};
        const bool is_next = index == scene.next_objective();
        const float strength = is_next ? 0.85F + 0.15F * std::sin(3 * scene.clock) : 0.4F;
        kit.canvas.fill(rect, faded(palette::good, 0.13F * strength));
        kit.canvas.outline(corners_of(rect), kit.scale(), faded(palette::good, 0.35F * strength));
        draw_corner_brackets(kit, rect, faded(palette::good, strength));
        kit.sprites.draw_icon("icons/flag", rect.centre(), 22 * kit.scale(),
                              faded(palette::good, strength));
    }
}

void draw_orders(Kit& kit, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const Operative& operative = scene.state.operatives[index];
        if (index == scene.selected && operative.alive()) {
            const float radius =
                std::max(selection_radius * camera.pixels_per_metre(), 9 * kit.scale());
            kit.canvas.disc(camera.to_screen(operative.at), radius,
                            faded(palette::friendly, 0.12F));
            kit.canvas.ring(camera.to_screen(operative.at), radius, 1.6F * kit.scale(),
                            palette::friendly);
        }
        if (!operative.path.empty()) {
            Path path{operative.at};
            path.insert(path.end(), operative.path.begin(), operative.path.end());
            draw_dotted(kit, camera, path, operative.running ? palette::accent : palette::friendly,
                        2);
        }
    }
    if (scene.pointer && scene.selected != none) {
        const Vec2 from = scene.state.operatives[scene.selected].at;
        if (const Path path = operative_path(scene.mission, scene.state, from, *scene.pointer);
            !path.empty()) {
            draw_dotted(kit, camera, path, faded(palette::text, 0.45F), 1.4F);
        }
    }
}

void draw_intentions(Kit& kit, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const Enemy& enemy = scene.state.enemies[index];
        if (scene.mission.type_of(index).movement == Movement::fly && enemy.intent.speed > 0 &&
            !enemy.intent.lock) {
            draw_dotted(kit, scene.camera, {enemy.at, enemy.intent.goal},
                        faded(palette::danger, 0.8F), 1.6F);
        }
        if (!enemy.intent.lock || !enemy.senses.target_in_reach) {
            continue;
        }
        const Vec2 target =
            scene.camera.to_screen(scene.state.operatives[enemy.knowledge.target].at);
        const Vec2 eye = scene.camera.to_screen(enemy.at);
        const float reticle = 0.95F * scene.camera.pixels_per_metre();
        kit.canvas.line({eye, target - limited(target - eye, reticle)}, 1.8F * kit.scale(),
                        rgb(0xf02c20));
        draw_corner_brackets(kit, square_around(target, reticle), rgb(0xf02c20));
    }
}

}  // namespace nightjar
