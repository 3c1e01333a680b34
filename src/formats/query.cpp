#include "formats/query.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "json/text.hpp"
#include "json/value.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/tick.hpp"
#include "sim/travel/links.hpp"

namespace nightjar::formats {
namespace {

vision::Cone read_cone(const json::Object& object) {
    return {.eye = object.required("at").point(),
            .facing = object.required("facing").number(json::heading_range),
            .fov = object.required("fov").number({0, 360}),
            .range = object.required("range").number({0, 10000})};
}

sim::Subject subject_of(const json::Object& object) {
    return object["crawling"].flag() ? sim::Subject::crawling : sim::Subject::standing;
}

/// `polygon` is the cone's own floor, and on a map with platforms `floors` has every storey.
std::string answer_cone(json::Value value, const sim::Mission& mission) {
    const json::Object object = value.object({"at", "facing", "fov", "range", "crawling"});
    const vision::Cone cone = read_cone(object);
    const auto area_on = [&](int storey) {
        return sim::Sightlines(mission.starting_geometry(), cone.eye, storey, subject_of(object))
            .area_in(cone);
    };
    const std::vector<Polygon> own = area_on(mission.storey_at(cone.eye));
    const Polygon largest =
        own.empty()
            ? Polygon{}
            : std::ranges::max(own, {}, [](const Polygon& one) { return signed_area(one); });
    if (mission.floors().is_flat()) {
        return fmt::format(R"({{"polygon": {}}})", json::to_json(largest));
    }
    std::vector<std::string> floors;
    for (int storey = 0; storey <= level::top_storey; ++storey) {
        std::vector<std::string> outlines;
        for (const Polygon& outline : area_on(storey)) {
            outlines.push_back(json::to_json(outline));
        }
        floors.push_back(fmt::format("[{}]", fmt::join(outlines, ", ")));
    }
    return fmt::format(R"({{"polygon": {}, "floors": [{}]}})", json::to_json(largest),
                       fmt::join(floors, ", "));
}

std::string answer_sees(json::Value value, const sim::Mission& mission) {
    const json::Object object =
        value.object({"at", "facing", "fov", "range", "crawling", "target"});
    const Vec2 target = object.required("target").point();
    return fmt::format(R"({{"seen": {}}})", sees(mission.starting_geometry(), read_cone(object),
                                                 target, subject_of(object)));
}

/// The shortest path, by any links that the first operative can take.
std::optional<nav::Path> path_between(const sim::Mission& mission, Vec2 from, Vec2 to) {
    const nav::NavMesh& mesh = mission.starting_geometry().navmesh();
    if (mission.level.operatives.empty() || mission.level.terrain.links.empty()) {
        return mesh.find_path(from, to);
    }
    if (!mesh.find_path(from, from) || !mesh.find_path(to, to)) {
        return std::nullopt;
    }
    nav::Path route = route_towards(mesh, links_for(mission, starting_state(mission), 0), from, to);
    if (!mesh.find_path(route.back(), to)) {
        return std::nullopt;
    }
    route.back() = to;
    return route;
}

std::string answer_path(json::Value value, const sim::Mission& mission) {
    const json::Object object = value.object({"from", "to"});
    const std::optional<nav::Path> path =
        path_between(mission, object.required("from").point(), object.required("to").point());
    return fmt::format(R"({{"points": {}}})", path ? json::to_json(*path) : "null");
}

}  // namespace

std::optional<std::string> answer_query(const json::JsonDocument& question,
                                        const sim::Mission& mission) {
    const int errors_before = question.diagnostics->error_count();
    const json::Object object = json::Value(question).object({"cone", "sees", "path"});
    std::vector<std::string> answers;
    if (object["cone"]) {
        answers.push_back(answer_cone(object["cone"], mission));
    }
    if (object["sees"]) {
        answers.push_back(answer_sees(object["sees"], mission));
    }
    if (object["path"]) {
        answers.push_back(answer_path(object["path"], mission));
    }
    if (question.diagnostics->error_count() != errors_before) {
        return std::nullopt;
    }
    if (answers.size() != 1) {
        object.self().error(R"(expected exactly one of "cone", "sees" and "path")");
        return std::nullopt;
    }
    return answers.front();
}

}  // namespace nightjar::formats
