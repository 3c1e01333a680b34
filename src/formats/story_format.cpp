#include "formats/story_format.hpp"

#include <fmt/format.h>

#include "formats/keys/level_keys.hpp"
#include "formats/terrain_format.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

/// One id, or a list of them.
std::vector<Value> one_or_more(Value value) {
    return value.is_list() || !value ? value.items("ids", most_of_anything_else)
                                     : std::vector{value};
}

/// What the objective needs its target to be, if it is not that; or else empty.
std::string_view unmet_need(const Level& level, ObjectiveKind kind, Target target) {
    const ThingSetup* thing = target.is_thing() ? &level.things[target.index] : nullptr;
    switch (kind) {
        case ObjectiveKind::take:
            return thing != nullptr && thing->is(ThingKind::pickup) ? "" : "a pickup";
        case ObjectiveKind::destroy:
            return target.is_enemy() || (thing != nullptr && thing->is_destructible())
                       ? ""
                       : "an enemy, or a thing that can be destroyed";
        case ObjectiveKind::eliminate:
            return target.is_enemy() ? "" : "an enemy";
        case ObjectiveKind::flip:
            return thing != nullptr &&
                           (thing->is(ThingKind::power_source) || thing->is(ThingKind::door))
                       ? ""
                       : "a switch, a generator or a door";
        case ObjectiveKind::rescue:
            return target.is_operative() && level.operatives[target.index].captive
                       ? ""
                       : R"(an operative with "captive": true)";
        case ObjectiveKind::escort:
        case ObjectiveKind::reach:
            break;
    }
    return target.is_operative() ? "" : "an operative";
}

std::vector<Target> read_targets(Value value, ObjectiveKind kind, const Level& level) {
    if (value.is_list() && value.items().empty()) {
        value.error("expected at least one id");
    }
    std::vector<Target> targets;
    for (const Value item : one_or_more(value)) {
        const Target target = read_target(item, level);
        if (target.is_nothing()) {
            continue;
        }
        if (const std::string_view need = unmet_need(level, kind, target); need.empty()) {
            targets.push_back(target);
        } else {
            item.error(fmt::format(
                R"("{}" needs {}, which "{}" is not; change the target or the type)",
                objective_kind_names[static_cast<int>(kind)], need, excerpt(item.text())));
        }
    }
    return targets;
}

std::string usual_text(const Level& level, const Objective& objective) {
    if (objective.targets.empty()) {
        return "Reach the marked area";
    }
    constexpr std::array verbs{"Reach", "Take", "Destroy", "Eliminate", "Work", "Free", "Escort"};
    return fmt::format("{} {}", verbs[static_cast<int>(objective.kind)],
                       objective.targets.size() > 1 ? "the marked targets"
                                                    : title_of(level, objective.targets[0]));
}

Objective read_objective(Value value, const Level& level, UsedIds& ids) {
    Objective objective;
    const int kind = value.peek("type").word("objective type", objective_kind_names);
    objective.kind = static_cast<ObjectiveKind>(std::max(kind, 0));
    const bool has_area =
        objective.kind == ObjectiveKind::reach || objective.kind == ObjectiveKind::escort;
    const Object object =
        value.object(kind == none ? names_of(objective_keys())
                                  : names_for(objective_keys(), objective_kind_names[kind]));
    (void)object.required("type", R"("reach")");
    objective.id = read_new_id(object, ids);
    objective.is_optional = object["optional"].flag();
    objective.badge = object["badge"].text();
    if (!objective.is_optional) {
        object["badge"].error(
            R"("badge" goes only with "optional": true; add that, or remove this)");
    }
    if (has_area && kind != none) {
        objective.area = read_rect(object.required("rect"));
    }
    if (objective.kind != ObjectiveKind::reach) {
        objective.targets = read_targets(object.required("target"), objective.kind, level);
    }
    if (objective.kind == ObjectiveKind::flip && !objective.targets.empty()) {
        objective.wants_on =
            object["on"].flag(!starts_on(level, level.things[objective.targets[0].index]));
    }
    objective.text = object["text"].text(usual_text(level, objective));
    return objective;
}

/// Waiting only for earlier ones keeps the list in the order of play, and rules out loops.
void read_unlocking(const std::vector<Value>& items, std::vector<Objective>& objectives) {
    const Words ids = ids_of(objectives);
    for (int index = 0; index < count_of(items); ++index) {
        for (const Value item : one_or_more(items[index].peek("after"))) {
            const int earlier = item.id("objective", ids);
            if (earlier >= index) {
                item.error(
                    "an objective can wait only for one that is earlier in the list; reorder them");
            } else if (earlier != none) {
                objectives[index].after.push_back(earlier);
            }
        }
    }
}

Target read_gone(Value value, const Level& level) {
    const Target target = read_target(value, level);
    if (target.is_operative()) {
        value.error("expected an enemy or a thing; losing an operative ends the mission");
    } else if (target.is_thing() && level.things[target.index].is(ThingKind::hideout)) {
        value.error("a hideout is never gone; name an enemy or another thing");
    }
    return target;
}

Hint read_hint(Value value, const Level& level, const Words& objectives) {
    Hint hint{.area = read_shape(value, names_of(hint_keys())), .text = {}};
    if (value.is_object()) {
        hint.text = Object(value).required("text").text();
    }
    hint.who = value.peek("who").id("operative", ids_of(level.operatives));
    hint.after = value.peek("after").id("objective", objectives);
    hint.until = value.peek("until").id("objective", objectives);
    hint.until_gone = read_gone(value.peek("until_gone"), level);
    return hint;
}

Trigger read_trigger(Value value, const LevelDraft& draft, const Words& objectives) {
    const Object object = value.object(names_of(trigger_keys()));
    Trigger trigger;
    if (object["area"]) {
        trigger.area = read_shape(object["area"], {});
    }
    trigger.after = object["after"].id("objective", objectives);
    trigger.gone = read_gone(object["gone"], draft.level);
    trigger.alarm = draft.read_thing(object["alarm"], ThingKind::alarm);
    trigger.seconds = object["seconds"].number(time_range);
    trigger.text = object["text"].text();
    trigger.is_checkpoint = object["checkpoint"].flag();
    if (!object["text"] && !object["checkpoint"]) {
        object.self().error(R"(a trigger needs "text", or "checkpoint": true)");
    }
    return trigger;
}

}  // namespace

void read_story(const Object& object, LevelDraft& draft) {
    Level& level = draft.level;
    UsedIds used;
    const std::vector<Value> items =
        object["objectives"].items("objectives", most_of_anything_else);
    for (const Value item : items) {
        level.objectives.push_back(read_objective(item, level, used));
    }
    read_unlocking(items, level.objectives);

    const Words objectives = ids_of(level.objectives);
    for (const Value item : object["hints"].items("hints", most_of_anything_else)) {
        level.hints.push_back(read_hint(item, level, objectives));
    }
    for (const Value item : object["triggers"].items("triggers", most_of_anything_else)) {
        level.triggers.push_back(read_trigger(item, draft, objectives));
    }
}

}  // namespace nightjar
