#include "ui/hud/order_preview.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "presentation/attacks.hpp"
#include "presentation/links.hpp"
#include "presentation/things.hpp"
#include "sim/birds/influence.hpp"
#include "sim/squad/doorways.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "sim/things/door.hpp"
#include "sim/travel/climbing.hpp"
#include "ui/hud/vehicle_preview.hpp"

namespace nightjar::ui {
namespace {

/// Says what matters most about the links on the way, if it takes any. Returns whether it did.
bool describe_links(const render::Scene& scene, int operative, OrderPreview& preview) {
    const level::Terrain& terrain = scene.mission.level.terrain;
    const std::vector<sim::Crossing> crossings = sim::crossings_on(terrain, preview.approach);
    if (crossings.empty()) {
        return false;
    }
    const presentation::LinkPresentation first =
        presentation::presentation_of(terrain.links[crossings.front().link].type);
    preview.icon = first.icon;
    preview.text = first.way;
    for (const sim::Crossing& crossing : crossings) {
        if (is_shut_window(terrain, scene.state, crossing.link)) {
            preview.icon = "window";
            preview.text = "Forces a shut window, loudly";
            preview.noise = scene.mission.operative_stats(operative).window_noise;
            preview.noise_at = lerp(crossing.from, crossing.to, 0.5F);
            break;
        }
        const int victim = terrain.links[crossing.link].type == level::LinkType::drop
                               ? enemy_under_drop(scene.mission, scene.state, crossing.to)
                               : none;
        if (victim != none) {
            preview.icon = "jump";
            preview.text = fmt::format("Lands on {}, if he stays",
                                       title_of(scene.mission.level, level::Target::enemy(victim)));
        }
    }
    return true;
}

/// Why a walk stops short of a place that someone could stand on.
std::string why_no_way(const render::Scene& scene, const sim::Order& order, Vec2 end) {
    const sim::WorldGeometry geometry = scene.geometry();
    const nav::NavMesh& doors_open = geometry.navmesh_with_doors_open();
    const nav::Path with_doors =
        route_towards(doors_open, links_for(scene.mission, scene.state, order.who),
                      scene.state.operatives[order.who].footing(), order.point);
    if (!with_doors.empty() && doors_open.find_path(with_doors.back(), order.point)) {
        return "A door is in the way; open it first";
    }
    const int rise = scene.mission.storey_at(order.point) - scene.mission.storey_at(end);
    if (rise == 0) {
        return "No way there; would stop short";
    }
    if (scene.state.operatives[order.who].has_hands_full()) {
        return "With a load, only stairs will do";
    }
    return fmt::format("No way {} for {}", rise > 0 ? "up" : "down",
                       title_of(scene.mission.level, level::Target::operative(order.who)));
}

/// The link that an order was aimed at, if the operative cannot take it. Otherwise null.
const level::Link* link_refused(const render::Scene& scene, const sim::Order& order) {
    const std::vector<level::Link>& links = scene.mission.level.terrain.links;
    for (int index = 0; index < count_of(links); ++index) {
        const level::Link& link = links[index];
        if ((order.point == link.from || order.point == link.to) &&
            link.type != level::LinkType::stairs &&
            seconds_on_link(scene.mission, scene.state, order.who, index) == 0) {
            return &link;
        }
    }
    return nullptr;
}

OrderPreview preview_move(const render::Scene& scene, const sim::Order& order) {
    constexpr float metres_between_samples = 0.5F;
    OrderPreview preview{
        .approach = path_to_free_spot(scene.mission, scene.state, order.who, order.point),
        .aim = order.point};
    if (preview.approach.empty()) {
        return preview;
    }
    // The first loud stretch is the one to warn of.
    const sim::Operative& self = scene.state.operatives[order.who];
    bool splashes = false;
    nav::Path rest = preview.approach;
    for (Vec2 at = rest.front(); !rest.empty() && preview.noise == 0;) {
        preview.noise_at = at = nav::advance_along(rest, at, metres_between_samples);
        splashes =
            !self.is_swimming() && (order.run || !self.crawling) && scene.mission.is_deep_water(at);
        preview.noise = splashes ? scene.mission.operative_stats(order.who).splash_noise
                                 : step_noise(scene.mission, scene.state, order.who, at, order.run);
    }
    const sim::Medium medium = medium_of(scene.mission, scene.state, order.who);
    const Vec2 end = preview.approach.back();
    if (scene.mission.is_deep_water(order.point) && medium == sim::Medium::land) {
        preview.icon = "swim";
        preview.text = scene.state.operatives[order.who].has_hands_full()
                           ? "Nobody can swim with a load"
                           : "Too deep to wade";
    } else if (is_cut_off(scene.mission, scene.state, order.who, end, order.point)) {
        preview.icon = "cross";
        preview.text = why_no_way(scene, order, end);
        preview.is_refusal = true;
    } else if (const level::Link* link = link_refused(scene, order)) {
        preview.icon = "cross";
        preview.text =
            fmt::format("{} cannot take the {}, and would go round",
                        title_of(scene.mission.level, level::Target::operative(order.who)),
                        name_of(link->type));
        preview.is_refusal = true;
    } else if (describe_links(scene, order.who, preview) ||
               !scene.state.difficulty.noise_warnings) {
        return preview;
    } else if ((order.run || !self.crawling || self.swim.depth == sim::Swim::Depth::surface) &&
               crosses_a_roost(scene, preview.approach)) {
        preview.icon = "bird";
        preview.text = self.is_swimming() ? "Birds on the way; dive under them"
                                          : "Birds on the way; crawl past them";
    } else if (splashes) {
        preview.icon = "swim";
        preview.text = "Goes in with a splash; crawling in is silent";
    } else if (preview.noise > 0 && !order.run) {
        preview.icon = "footprints";
        preview.text = "Loud ground on the way; crawling is silent";
    }
    return preview;
}

std::string action_on_thing(const render::Scene& scene, const sim::Order& order) {
    const presentation::ThingPresentation look =
        presentation::presentation_of(scene.mission.level.things[order.target.index]);
    if (scene.state.operatives[order.who].carrying != none && !look.use_with_body.empty()) {
        return std::string(look.use_with_body);
    }
    const bool is_on = scene.state.things[order.target.index].on;
    return fmt::format(fmt::runtime(is_on ? look.use_when_on : look.use_when_off),
                       title_of(scene.mission.level, order.target));
}

OrderPreview preview_task(const render::Scene& scene, const sim::Order& order) {
    const sim::OrderContext request{scene.mission, scene.state, order};
    const sim::TaskRules& rules = sim::rules_of(order.kind);
    const presentation::OrderPresentation words =
        presentation::presentation_of(order.kind, scene.mission.level.operatives[order.who].type);
    sim::OrderCheck order_check = check_order(request);
    const Vec2 stand =
        order_check.approach.empty() ? request.self().footing() : order_check.approach.back();

    OrderPreview preview{
        .icon = words.icon, .text = words.action, .approach = std::move(order_check.approach)};
    preview.aim = aim_point(request, stand);
    preview.range = rules.range == nullptr ? 0 : request.stats().*rules.range;
    preview.noise_at = rules.reach == sim::Reach::shot ? stand : preview.aim;
    const bool has_supplies = rules.cost == nullptr || request.self().supplies.*rules.cost > 0;
    if (rules.aim == sim::Aim::target && order.target.is_nothing() && has_supplies) {
        preview.text = words.prompt;
    } else if (order_check.refusal) {
        preview.icon = "cross";
        const std::string subject = order.kind == level::OrderKind::use
                                        ? title_of(scene.mission.level, order.target) + ": "
                                        : "";
        preview.text =
            as_sentence(fmt::format("{}{}", subject, presentation::describe(*order_check.refusal)));
        preview.is_refusal = true;
        return preview;
    } else if (order.kind == level::OrderKind::use) {
        preview.text = action_on_thing(scene, order);
    } else if (order_check.warning) {
        preview.text += fmt::format(": {}", presentation::describe(*order_check.warning));
        preview.is_refusal = true;
    } else if (const std::string effect = presentation::effect_of(request); !effect.empty()) {
        preview.text += ": " + effect;
    }
    if (rules.noise != nullptr && (rules.reach == sim::Reach::shot || !preview.approach.empty())) {
        preview.noise = request.stats().*rules.noise;
        preview.noise_kind = rules.noise_kind;
    }
    describe_movable(scene, order, preview);
    preview.blast = words.blast_radius == nullptr ? 0 : request.stats().*words.blast_radius;
    if (OrderPreview way{.approach = preview.approach};
        describe_links(scene, order.who, way) && way.noise > 0) {
        preview.text += ", after forcing a window loudly";
    }
    if (const int ticks = ticks_until_ready(scene.mission, scene.state, order.who, order.kind)) {
        preview.text += fmt::format(" (ready in {:.0f} s)", std::ceil(to_seconds(ticks)));
    }
    return preview;
}

OrderPreview preview_as_things_stand(const render::Scene& scene, const sim::Order& order) {
    if (is_task(order.kind)) {
        return preview_task(scene, order);
    }
    return scene.state.operatives[order.who].is_aboard() ? preview_drive(scene, order)
                                                         : preview_move(scene, order);
}

}  // namespace

bool crosses_a_roost(const render::Scene& scene, const nav::Path& path) {
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const sim::Flock& flock = scene.state.flocks[index];
        const bool is_a_trap = can_be_flushed(scene, index);
        for (std::size_t corner = 1; corner < path.size() && is_a_trap; ++corner) {
            if (first_touch({path[corner - 1], path[corner]}, flock.centre,
                            flock_radius(scene.mission, scene.state, index))) {
                return true;
            }
        }
    }
    return false;
}

bool can_be_flushed(const render::Scene& scene, int flock) {
    return scene.state.flocks[flock].is_down() &&
           sim::affects_play(scene.mission.level.flocks[flock]);
}

OrderPreview preview_order(const render::Scene& scene) {
    const sim::Order& order = *scene.intent;
    OrderPreview preview = preview_as_things_stand(scene, order);
    const std::optional<sim::Order> opening =
        preview.is_refusal && sim::lacks_a_way({scene.mission, scene.state, order})
            ? sim::door_opening_for({scene.mission, scene.state, order})
            : std::nullopt;
    if (!opening) {
        return preview;
    }
    const sim::State opened = *with_doors_open(scene.mission, scene.state, order.who);
    preview =
        preview_as_things_stand({scene.mission, opened, scene.camera, scene.selection}, order);
    const int door = opening->target.index;
    const std::string way = fmt::format(
        "{} {}",
        is_locked(scene.mission.level.things[door], scene.state.things[door]) ? "unlocks" : "opens",
        title_of(scene.mission.level, opening->target));
    preview.icon = preview.text.empty() ? "door" : preview.icon;
    preview.text =
        as_sentence(preview.text.empty() ? way + " on the way"
                                         : fmt::format("{}; {} on the way", preview.text, way));
    return preview;
}

}  // namespace nightjar::ui
