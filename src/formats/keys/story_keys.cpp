// The keys of objectives, hints and places.

#include <fmt/format.h>

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

/// One id, or a list of ids.
std::vector<json::Value> one_or_more(json::Value value) {
    return value.is_list() || !value ? value.items("ids", most_items) : std::vector{value};
}

/// What an objective needs its target to be. Empty if the target will do.
std::string_view unmet_need(const level::Level& level, level::ObjectiveKind kind,
                            level::Target target) {
    const level::ThingSetup* thing = target.is_thing() ? &level.things[target.index] : nullptr;
    switch (kind) {
        case level::ObjectiveKind::take:
            return thing != nullptr && thing->is(level::ThingKind::pickup) ? "" : "a pickup";
        case level::ObjectiveKind::destroy:
            return target.is_enemy() || (thing != nullptr && thing->is_destructible())
                       ? ""
                       : "an enemy, or a thing that can be destroyed";
        case level::ObjectiveKind::eliminate:
            return target.is_enemy() ? "" : "an enemy";
        case level::ObjectiveKind::switch_:
            return thing != nullptr &&
                           (thing->is(level::ThingKind::power_source) ||
                            thing->is(level::ThingKind::door) || thing->is(level::ThingKind::lamp))
                       ? ""
                       : "a switch, a generator, a door or a lamp";
        case level::ObjectiveKind::rescue:
            return target.is_operative() && level.operatives[target.index].captive
                       ? ""
                       : R"(an operative with "captive": true)";
        case level::ObjectiveKind::escort:
        case level::ObjectiveKind::reach:
            break;
    }
    return target.is_operative() ? "" : "an operative";
}

void read_targets(json::Value value, level::Objective& objective, LoadContext& context) {
    if (value.is_list() && value.items().empty()) {
        value.error("expected at least one id");
    }
    for (const json::Value item : one_or_more(value)) {
        const level::Target target = read_target(item, context.level);
        if (target.is_nothing()) {
            continue;
        }
        if (const auto need = unmet_need(context.level, objective.kind, target); need.empty()) {
            objective.targets.push_back(target);
        } else {
            item.error(
                fmt::format(R"("{}" needs {}, which "{}" is not; change the target or the type)",
                            name_of(objective.kind), need, json::excerpt(item.text())));
        }
    }
}

void read_wanted_position(json::Value value, level::Objective& objective, LoadContext& context) {
    if (!objective.targets.empty()) {
        const level::Level& level = context.level;
        objective.wants_on =
            value.flag(!starts_on(level, level.things[objective.targets[0].index]));
    }
}

void read_objective_text(json::Value value, level::Objective& objective, LoadContext& context) {
    static const std::map<level::ObjectiveKind, std::string_view> verbs{
        {level::ObjectiveKind::take, "Take"},           {level::ObjectiveKind::destroy, "Destroy"},
        {level::ObjectiveKind::eliminate, "Eliminate"}, {level::ObjectiveKind::switch_, "Work"},
        {level::ObjectiveKind::rescue, "Free"},         {level::ObjectiveKind::escort, "Escort"}};
    const std::vector<level::Target>& targets = objective.targets;
    objective.text = value.text(
        targets.empty() ? "Reach the marked area"
                        : fmt::format("{} {}", verbs.at(objective.kind),
                                      targets.size() > 1 ? "the marked targets"
                                                         : title_of(context.level, targets[0])));
}

/// The type comes first, because it decides which other keys there are.
void read_objective(const KeyTable<level::Objective>& table, json::Value value,
                    level::Objective& objective, LoadContext& context) {
    const int kind = value.peek("type").word("objective type", level::objective_kind_names);
    const std::string_view type = kind == none ? "" : level::objective_kind_names[kind];
    objective.kind =
        kind == none ? level::ObjectiveKind::reach : static_cast<level::ObjectiveKind>(kind);
    const json::Words keys =
        kind == none ? json::names_of(table.rows()) : names_for(table.rows(), type);
    (void)value.object(keys).required("type", R"("reach")");
    table.read_values(value, objective, context, type);
    if (!value.peek("after")) {
        value.peek("hidden").error(R"("hidden" goes only with "after"; add that, or remove this)");
    }
    if (!objective.is_optional) {
        value.peek("badge").error(
            R"("badge" goes only with "optional": true; add that, or remove this)");
    }
}

/// Waiting only for earlier objectives keeps the list in the order of play, and rules out loops.
void link_prerequisites(const std::vector<json::Value>& items, LoadContext& context) {
    const json::Words ids = json::ids_of(context.level.objectives);
    for (int index = 0; index < count_of(items); ++index) {
        for (const json::Value item : one_or_more(items[index].peek("after"))) {
            const int earlier = item.id("objective", ids);
            if (earlier >= index) {
                item.error(
                    "an objective can wait only for one that is earlier in the list; reorder them");
            } else if (earlier != none) {
                context.level.objectives[index].after.push_back(earlier);
            }
        }
    }
}

void read_gone(json::Value value, level::Target& target, LoadContext& context) {
    target = read_target(value, context.level);
    if (target.is_operative()) {
        value.error("expected an enemy or a thing; losing an operative ends the mission");
    } else if (target.is_thing() &&
               context.level.things[target.index].is(level::ThingKind::hideout)) {
        value.error("a hideout is never gone; name an enemy or another thing");
    }
}

}  // namespace

ValueFormat<level::Target> removable_id() {
    return {{.kind = KeyKind::id, .vocabulary = Vocabulary::targets}, read_gone};
}

ValueFormat<int> objective_id() {
    return id("objective", Vocabulary::objectives, &level::Level::objectives);
}

ValueFormat<std::vector<level::Objective>> objectives() {
    const WordMeanings meanings{
        {"reach", "Every operative who is not tied up is in the area."},
        {"take", "A pickup is taken."},
        {"destroy", "A thing or an enemy is destroyed."},
        {"eliminate", "An enemy is dead."},
        {"switch", "A switch, generator or door is on or open, or not."},
        {"rescue", "A captive is untied."},
        {"escort", "An operative is free and in the area."},
    };
    const KeyRow type{
        .kind = KeyKind::word,
        .choices = {level::objective_kind_names.begin(), level::objective_kind_names.end()},
        .word_meanings = meanings,
        .is_required = true};
    ValueFormat<level::Objective> targets{{.kind = KeyKind::ids, .vocabulary = Vocabulary::targets},
                                          read_targets};
    const std::vector<BoundKey<level::Objective>> keys{
        {"id", &level::Objective::id, new_id(&LoadContext::objective_ids)},
        {"type", ValueFormat<level::Objective>{type}, "What has to be done."},
        {"text", text().in_pass(1).read_by(read_objective_text),
         "What the HUD says. The default is made from its type and target."},
        {"optional", &level::Objective::is_optional, flag(), "The level can be won without it."},
        {"after", linked<level::Objective>(KeyKind::ids, Vocabulary::objectives),
         "Earlier objectives that unlock it."},
        {"hidden", &level::Objective::is_hidden,
         flag().only_with("after").from_format(format_with_scripts),
         "The player is not told of it until it unlocks."},
        {"badge", &level::Objective::badge, text().only_with("optional"),
         "The name of the badge that it earns."},
        {"rect", &level::Objective::area, optional(rect()).required().only_for({"reach", "escort"}),
         "The area to be in: [x, y, width, height]."},
        {"prop", &level::Objective::prop,
         asset("prop", Vocabulary::props)
             .only_for({"reach", "escort"})
             .from_format(format_with_scripts),
         R"(What stands in the area. Once it is done, the prop with "_done" after its name, if any.)"},
        {"target",
         targets.required().only_for(
             {"take", "destroy", "eliminate", "switch", "rescue", "escort"}),
         "What it is done to: one id, or a list."},
        {"on", flag().only_for({"switch"}).read_by(read_wanted_position),
         "Whether it must be on or open. The default is the opposite of how it starts."},
    };
    return list("objectives", object("objective", keys, read_objective), most_items,
                link_prerequisites);
}

ValueFormat<level::Hint> hint(std::string_view name) {
    const std::vector<BoundKey<level::Hint>> keys{
        {"text", &level::Hint::text, text(KeyKind::paragraph).required(),
         "The advice. {crawl} and the like name controls."},
        {"who", &level::Hint::who,
         id("operative", Vocabulary::operatives, &level::Level::operatives),
         "The only operative that it is for."},
        {"after", &level::Hint::after, objective_id(),
         "It shows only once this objective is done."},
        {"until", &level::Hint::until, objective_id(),
         "It stops showing once this objective is done."},
        {"until_gone", &level::Hint::until_gone, removable_id(),
         "It stops showing once this enemy or thing is gone."},
    };
    return shaped_object(name, &level::Hint::area, keys);
}

ValueFormat<level::Place> named_place() {
    const std::vector<BoundKey<level::Place>> keys{
        {"id", &level::Place::id, new_id()},
        {"at", &level::Place::at, place_on_map().required()},
        {"radius", &level::Place::radius, number(circle_radius_range),
         "Whoever is within this many metres is in the place."},
    };
    return object("place", keys);
}

}  // namespace nightjar::formats::as
