#include "authoring/schemas/specimens.hpp"

#include <fmt/format.h>

#include "sim/ai/catalogue.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using Specimens = std::vector<Specimen>;

const JsonTree& member_of(const JsonTree& object, std::string_view key) {
    if (const JsonTree* member = object.find(key)) {
        return *member;
    }
    throw std::out_of_range(fmt::format("the schema has no \"{}\"", key));
}

const JsonTree& definition(FileKind kind, std::string_view name) {
    return member_of(member_of(schema_for(kind), "definitions"), name);
}

/// The part of a schema that applies because of an object's `type`, `do` or `event`; or null.
const JsonTree* variety_of(const JsonTree& schema, const JsonTree& object) {
    const JsonTree* rules = schema.find("allOf");
    if (rules == nullptr) {
        return nullptr;
    }
    for (const JsonTree& rule : rules->items) {
        const JsonTree* tested = member_of(rule, "if").find("properties");
        const JsonTree* word = tested != nullptr ? object.find(tested->keys[0]) : nullptr;
        if (word != nullptr &&
            std::ranges::count(member_of(tested->items[0], "enum").items, *word) > 0) {
            return rule.find("then");
        }
    }
    return schema.find("else");
}

Specimen specimen_of(const JsonTree& schema, SampleFile frame, const std::string& object) {
    Specimen specimen{std::move(frame), parse_tree(object), {}};
    const JsonTree& common = member_of(schema, "properties");
    const JsonTree* variety = variety_of(schema, specimen.object);
    const JsonTree& allowed = variety != nullptr ? member_of(*variety, "properties") : common;
    for (const std::string& key : allowed.keys) {
        const JsonTree& own = member_of(allowed, key);
        specimen.keys.push_back({key, own.literal == "true" ? &member_of(common, key) : &own});
    }
    return specimen;
}

Specimen specimen_of(std::string_view name, const SampleFile& frame, const std::string& object) {
    return specimen_of(definition(frame.kind, name), frame, object);
}

void add_terrain_specimens(Specimens& all) {
    for (const std::string shape :
         {R"("rect": [1, 1, 4, 2])", R"("line": [[1, 1], [5, 1]])", R"("circle": [5, 5, 1])"}) {
        all.push_back(specimen_of("wall", level_having(R"("walls": [@])"), "{" + shape + "}"));
        all.push_back(specimen_of("shape", level_having(R"("bushes": [@])"), "{" + shape + "}"));
        all.push_back(specimen_of("patch", level_having(R"("patches": [@])"),
                                  R"({"surface": "mud", )" + shape + "}"));
        all.push_back(specimen_of("hint", level_having(R"("hints": [@])"),
                                  R"({"text": "Here.", )" + shape + "}"));
    }
    all.push_back(specimen_of("lamp", level_having(R"("lamps": [@])"), R"({"at": [1, 1]})"));
    all.push_back(specimen_of("prop", level_having(R"("props": [@])"),
                              R"({"sprite": "tyre", "at": [1, 1]})"));
}

/// One of a list such as `enemies`, and its `stats`.
void add_with_stats(Specimens& all, std::string_view list, std::string_view name,
                    std::string_view stats, const std::string& keys) {
    all.push_back(specimen_of(name, level_having(fmt::format(R"("{}": [@])", list)),
                              R"({"id": "a", )" + keys + "}"));
    if (all.back().object.find("at") == nullptr) {
        // A door is read as any shape, and only then refused for being one of these.
        all.back().rivals = {"polygon", "circle"};
    }
    const std::string frame = fmt::format(R"("{}": [{{"id": "a", {}, "stats": @}}])", list, keys);
    all.push_back(specimen_of(stats, level_having(frame), "{}"));
}

void add_cast_specimens(Specimens& all) {
    const auto placed = [](const std::string& type) {
        return R"("at": [1, 1], "type": ")" + type + '"';
    };
    add_with_stats(all, "operatives", "operative", "operative_stats", R"("at": [1, 1])");
    for (const auto& type : library().operatives) {
        add_with_stats(all, "operatives", "operative", "operative_stats", placed(type.name));
    }
    for (const auto& type : library().units) {
        add_with_stats(all, "enemies", "enemy", "enemy_stats", placed(type.name));
    }
    const std::string flock = R"("at": [1, 1], "count": 1)";
    add_with_stats(all, "flocks", "flock", "bird_stats", flock);
    for (const auto& type : library().species) {
        add_with_stats(all, "flocks", "flock", "bird_stats",
                       fmt::format(R"({}, "species": "{}")", flock, type.name));
    }
    for (const auto& type : library().things) {
        const std::string door = fmt::format(R"("rect": [1, 1, 3, 1], "type": "{}")", type.name);
        add_with_stats(all, "things", "thing", "thing_stats",
                       type.value.kind == ThingKind::door ? door : placed(type.name));
    }
    add_with_stats(all, "things", "thing", "thing_stats",
                   R"("type": "door", "line": [[1, 1], [3, 1]], "circuit": "yard")");
    all.push_back(
        specimen_of("unit", level_having(R"("units": {"a": @})"), R"({"like": "guard"})"));
}

void add_story_specimens(Specimens& all) {
    const SampleFile frame = level_having(R"("objectives": [@],
        "operatives": [{"id": "captive", "at": [1, 1], "captive": true}],
        "enemies": [{"id": "guard", "type": "guard", "at": [5, 5]}],
        "things": [{"id": "key", "type": "key", "at": [2, 2]},
                   {"id": "lever", "type": "switch", "at": [3, 3]}])");
    for (const std::string keys :
         {R"("type": "reach", "rect": [1, 1, 2, 2])", R"("type": "take", "target": "key")",
          R"("type": "destroy", "target": "guard")", R"("type": "eliminate", "target": "guard")",
          R"("type": "switch", "target": "lever")", R"("type": "rescue", "target": "captive")",
          R"("type": "escort", "target": "captive", "rect": [1, 1, 2, 2])"}) {
        all.push_back(specimen_of("objective", frame, R"({"id": "a", )" + keys + "}"));
    }
    all.push_back(specimen_of("trigger", level_having(R"("triggers": [@])"), R"({"text": "Go."})"));
}

/// Adds a value for each parameter that has no default.
std::string with_needed(JsonTree object, const std::vector<Parameter>& parameters) {
    for (const Parameter& parameter : parameters) {
        if (parameter.fallback.empty()) {
            const bool is_number = parameter.kind == Parameter::Kind::number;
            object[parameter.name] = is_number ? number_tree(1) : text_tree("click");
        }
    }
    return on_one_line(object);
}

void add_brain_specimens(Specimens& all) {
    all.push_back(specimen_of("brain", {FileKind::brain, "@"},
                              R"({"format": 1, "start": "a", "states": {"a": {}}})"));
    all.push_back(specimen_of("state", brain_with_state("@"), "{}"));
    all.push_back(specimen_of("transition", brain_with_state(R"({"transitions": [@]})"),
                              R"({"if": "hurt"})"));
    for (const ActionRow& action : action_table()) {
        JsonTree object;
        object["do"] = text_tree(action.name);
        all.push_back(specimen_of("action_object", brain_with_state(R"({"actions": [@]})"),
                                  with_needed(object, action.parameters)));
    }
    const JsonTree& named =
        member_of(definition(FileKind::brain, "condition_object"), "properties");
    for (const DecisionRow& decision : decision_table()) {
        const JsonTree& forms = member_of(named, decision.name);
        const JsonTree& parameters =
            member_of(forms, decision.parameters.empty() ? "allOf" : "anyOf").items.back();
        const SampleFile frame = brain_with_state(fmt::format(
            R"({{"exit": [{{"do": "start_countdown", "name": "click", "seconds": 1}}],
                 "transitions": [{{"if": {{"{}": @}}}}]}})",
            decision.name));
        all.push_back(specimen_of(*resolved(&parameters, FileKind::brain), frame,
                                  with_needed({}, decision.parameters)));
    }
}

void add_order_specimens(Specimens& all) {
    const SampleFile frame = scenario_having(R"("orders": [@])");
    for (const std::string_view name : order_names) {
        // Whichever of these the loader takes. The schema then has to agree.
        for (const std::string_view aim : {"", R"(, "to": [1, 1])", R"(, "direction": [1, 0])",
                                           R"(, "at": [1, 1])", R"(, "target": "heron")"}) {
            Specimen order =
                specimen_of("order", frame,
                            fmt::format(R"({{"t": 0, "who": "heron", "do": "{}"{}}})", name, aim));
            order.rivals = name == "charge" ? Words{"at", "target"} : Words{};
            if (loaded(order.whole())) {
                all.push_back(order);
            }
        }
    }
}

void add_scenario_specimens(Specimens& all) {
    all.push_back(specimen_of(schema_for(FileKind::scenario), {FileKind::scenario, "@"},
                              scenario_having(R"("orders": [])").text));
    all.push_back(specimen_of("difficulty", scenario_having(R"("difficulty": @)"), "{}"));
    all.push_back(specimen_of("difficulty_change", scenario_having(R"("difficulty_changes": [@])"),
                              R"({"t": 0, "to": {}})"));
    const SampleFile frame = scenario_having(R"("expect": [@])");
    all.push_back(specimen_of("never", frame, R"({"never": {"event": "lost"}})"));
    all.push_back(specimen_of("pattern", frame, "{}"));
    for (const EventRow& event : event_table()) {
        all.push_back(
            specimen_of("pattern", frame, fmt::format(R"({{"event": "{}", "t": 1}})", event.name)));
    }
}

SampleFile framed(SampleFile frame, const JsonTree& object) {
    frame.text.replace(frame.text.find('@'), 1, on_one_line(object));
    return frame;
}

}  // namespace

SampleFile Specimen::whole() const {
    return framed(frame, object);
}

SampleFile Specimen::with(std::string_view key, const JsonTree& value) const {
    JsonTree changed = object;
    changed[key] = value;
    return framed(frame, changed);
}

const std::vector<Specimen>& specimens() {
    static const Specimens made = [] {
        Specimens all{specimen_of(schema_for(FileKind::level), {FileKind::level, "@"},
                                  R"({"format": 1, "size": [40, 30]})")};
        add_terrain_specimens(all);
        add_cast_specimens(all);
        add_story_specimens(all);
        add_brain_specimens(all);
        add_scenario_specimens(all);
        add_order_specimens(all);
        return all;
    }();
    return made;
}

const JsonTree* resolved(const JsonTree* schema, FileKind kind) {
    const JsonTree* reference = schema->find("$ref");
    if (reference == nullptr || !reference->literal.starts_with("\"#")) {
        return schema;
    }
    std::string name = reference->literal.substr(reference->literal.rfind('/') + 1);
    name.pop_back();  // The closing quote.
    return &definition(kind, name);
}

SampleFile level_having(const std::string& keys) {
    return {FileKind::level, level_json(keys)};
}

SampleFile brain_with_state(const std::string& state) {
    return {FileKind::brain, R"({"format": 1, "start": "a", "states": {"a": )" + state + "}}"};
}

SampleFile scenario_having(const std::string& keys) {
    const std::string level = level_json(R"("operatives": [{"id": "heron", "at": [2, 2]}])");
    return {FileKind::scenario,
            fmt::format(R"({{"format": 1, "level": {}, "seconds": 2, {}}})", level, keys)};
}

}  // namespace nightjar::test
