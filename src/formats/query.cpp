#include "formats/query.hpp"

#include <fmt/format.h>

#include "json/text.hpp"
#include "json/value.hpp"
#include "vision/fan.hpp"

namespace nightjar::formats {
namespace {

vision::Cone read_cone(const json::Object& object) {
    return {.eye = object.required("at").point(),
            .facing = object.required("facing").number(json::heading_range),
            .fov = object.required("fov").number({0, 360}),
            .range = object.required("range").number({0, 10000})};
}

const Region& sight_for(const json::Object& object, const sim::Mission& mission) {
    return object["crawling"].flag() ? mission.starting_geometry().open_below()
                                     : mission.starting_geometry().open_above();
}

std::string answer_cone(json::Value value, const sim::Mission& mission) {
    const json::Object object = value.object({"at", "facing", "fov", "range", "crawling"});
    const vision::Fan fan = visible_fan(sight_for(object, mission), read_cone(object));
    return fmt::format(R"({{"polygon": {}}})", json::to_json(outline_of(fan)));
}

std::string answer_sees(json::Value value, const sim::Mission& mission) {
    const json::Object object =
        value.object({"at", "facing", "fov", "range", "crawling", "target"});
    const Vec2 target = object.required("target").point();
    return fmt::format(R"({{"seen": {}}})",
                       sees(sight_for(object, mission), read_cone(object), target));
}

std::string answer_path(json::Value value, const sim::Mission& mission) {
    const json::Object object = value.object({"from", "to"});
    const std::optional<nav::Path> path = mission.starting_geometry().navmesh().find_path(
        object.required("from").point(), object.required("to").point());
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
