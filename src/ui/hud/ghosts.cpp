#include "ui/hud/ghosts.hpp"

#include <fmt/format.h>

#include "presentation/orders.hpp"
#include "render/world/figure_sprites.hpp"
#include "render/world/strokes.hpp"

namespace nightjar::ui {
namespace {

constexpr Color ghost_color = render::palette::bird;
constexpr float ghost_opacity = 0.62F;
constexpr float metres_between_corners = 0.4F;
/// A shorter wait gets no label.
constexpr int ticks_of_a_wait = ticks_per_second / 2;
constexpr int most_waits_labelled = 3;

std::string sprite_of(const render::RenderContext& gfx, const render::Scene& scene, int operative,
                      const replay::GhostPose& ghost) {
    const std::string folder =
        gfx.sprites.folder_or(scene.mission.level.operatives[operative].type.sprite, "heron");
    const std::string pose = folder + "/" + std::string(name_of(ghost.activity));
    return gfx.sprites.has_pose(pose) ? gfx.sprites.frame_of(pose, ghost.steps / 2)
                                      : folder + "/stand";
}

/// Labels the first few places where a ghost stops, with the time until it goes on.
void label_waits(std::span<const replay::GhostPose> ahead, LabelLayout& labels) {
    int labelled = 0;
    int still = 0;
    for (int tick = 1; tick < count_of(ahead) && labelled < most_waits_labelled; ++tick) {
        if (ahead[tick].pose.at == ahead[tick - 1].pose.at) {
            ++still;
            continue;
        }
        if (std::exchange(still, 0) >= ticks_of_a_wait) {
            const char* pace = ahead[tick].activity == sim::Activity::run     ? "Run"
                               : ahead[tick].activity == sim::Activity::crawl ? "Crawl"
                                                                              : "Go";
            labels.add_at(
                Tag{"clock", fmt::format("{} in {:.1f} s", pace, to_seconds(tick)), ghost_color},
                ahead[tick].pose.at, rank::plan);
            ++labelled;
        }
    }
}

}  // namespace

void draw_ghosts(render::RenderContext& gfx, const render::Scene& scene, GhostShow show,
                 LabelLayout& labels) {
    if (show.run == nullptr) {
        return;
    }
    const int elapsed = std::clamp(scene.state.tick - show.run->first_tick, 0, show.run->ticks - 1);
    const std::vector<render::Figure> people = all_figures(scene);
    for (const replay::GhostTrack& ghost : show.run->ghosts) {
        const auto ahead = std::span(ghost.poses).subspan(elapsed);
        nav::Path way{ahead.front().pose.at};
        for (const replay::GhostPose& one : ahead) {
            if (distance(way.back(), one.pose.at) > metres_between_corners) {
                way.push_back(one.pose.at);
            }
        }
        if (way.size() > 1) {
            draw_dotted(gfx, scene.camera, way, ghost_color, 2.4F, people);
        }
        label_waits(ahead, labels);
    }
    gfx.canvas.set_opacity(ghost_opacity);
    for (const replay::GhostTrack& ghost : show.run->ghosts) {
        const replay::GhostPose& now = ghost.poses[show.moment];
        if (now.activity != sim::Activity::hidden) {
            draw_figure(gfx, scene.camera, sprite_of(gfx, scene, ghost.operative, now), now.pose,
                        {.scale = render::upright_scale * operative_scale(scene.camera),
                         .tint = ghost_color,
                         .rim = ghost_color});
        }
    }
    gfx.canvas.set_opacity(1);
    if (const auto& task = show.run->task; task && task->timed.tick >= scene.state.tick) {
        const sim::Order& order = task->timed.order;
        const presentation::OrderPresentation words = presentation::presentation_of(
            order.kind, scene.mission.level.operatives[order.who].type);
        labels.add_at(Tag{words.icon,
                          fmt::format("{} in {:.1f} s", words.label,
                                      to_seconds(task->timed.tick - scene.state.tick)),
                          ghost_color},
                      task->at, rank::verdict, Side::above);
    }
}

}  // namespace nightjar::ui
