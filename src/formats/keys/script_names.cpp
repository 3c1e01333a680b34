// Looks up the parts of a level that conditions and actions name. That waits until the whole level
// has been read, since a trigger may name a later one, and a brain may come from a file of its own.

#include <set>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/object_formats.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::formats::as {
namespace {

using NameKind = sim::Parameter::Kind;

bool can_be_set(const level::ThingSetup& thing) {
    using enum level::ThingKind;
    return thing.is(door) || thing.is(power_source) || thing.is(lamp) || thing.is(alarm);
}

/// What a parameter needs its target to be. Empty if the target will do.
std::string_view need_of(NameKind kind, const level::Level& level, level::Target target) {
    const level::ThingSetup* thing = target.is_thing() ? &level.things[target.index] : nullptr;
    const level::EnemySetup* enemy = target.is_enemy() ? &level.enemies[target.index] : nullptr;
    const auto unless = [](bool will_do, std::string_view need) { return will_do ? "" : need; };
    switch (kind) {
        case NameKind::alarm:
            return unless(thing != nullptr && thing->is(level::ThingKind::alarm), "an alarm");
        case NameKind::enemy:
            return unless(enemy != nullptr, "an enemy");
        case NameKind::person:
            return unless(thing == nullptr, "an operative or an enemy");
        case NameKind::mover:
            return unless(thing == nullptr || thing->hull(),
                          "an operative, an enemy or a thing that can move");
        case NameKind::removable:
            return unless(
                enemy != nullptr || (thing != nullptr && !thing->is(level::ThingKind::hideout)),
                "an enemy, or a thing that can be destroyed or taken");
        case NameKind::absent_enemies:
            return unless(enemy != nullptr && enemy->starts_absent,
                          R"(an enemy with "absent": true)");
        case NameKind::mobile_enemies:
            return unless(enemy != nullptr && enemy->type.movement != level::Movement::fixed,
                          "an enemy that can move");
        case NameKind::switches:
            if (thing != nullptr && thing->is(level::ThingKind::door) && thing->circuit != none) {
                return "a door that can be set, as it follows its power; name its circuit";
            }
            return unless(thing != nullptr && can_be_set(*thing),
                          "a door, a switch, a generator, a lamp, an alarm or a circuit");
        case NameKind::locked_doors:
            return unless(thing != nullptr && thing->locked, "a locked door");
        default:
            return "";
    }
}

/// The value that starts at a byte of the file, if it is within `outer`.
json::Value value_at(json::Value outer, std::size_t offset) {
    if (!outer || outer.begin_offset() == offset) {
        return outer;
    }
    for (const json::Value child : outer.children()) {
        if (child.begin_offset() <= offset && offset < child.end_offset()) {
            return value_at(child, offset);
        }
    }
    return {};
}

class NameLinker {
public:
    /// `written_in` holds the script. Faults in a script from another file are reported at `user`,
    /// after `preface`.
    NameLinker(const level::Level& level, json::Value written_in, json::Value user,
               std::string preface = {})
        : level_(level), written_in_(written_in), user_(user), preface_(std::move(preface)) {}

    void link(level::Condition& condition) const {
        for_each_decision(condition, [&](level::Call& call) { link(call, sim::decision_table()); });
    }

    void link(std::vector<level::Call>& actions) const {
        for (level::Call& call : actions) {
            link(call, sim::action_table());
        }
    }

    void link(std::vector<level::Transition>& transitions) const {
        for (level::Transition& transition : transitions) {
            link(transition.condition);
            link(transition.actions);
        }
    }

private:
    template <class Row>
    void link(level::Call& call, std::span<const Row> table) const {
        for (int index = 0; index < count_of(call.arguments); ++index) {
            level::Argument& argument = call.arguments[index];
            for (int item = 0; item < count_of(argument.names); ++item) {
                const std::string fault =
                    look_up(argument.names[item], table[call.row].parameters[index].kind, argument);
                if (!fault.empty()) {
                    report(argument, item, fault);
                }
            }
        }
    }

    void report(const level::Argument& argument, int item, const std::string& fault) const {
        const json::Value given = value_at(written_in_, argument.offset);
        for (const json::Value name : given.is_list() ? given.children() : std::vector{given}) {
            if (name.is_text() && name.text() == argument.names[item]) {
                name.error(fault);
                return;
            }
        }
        user_.error(preface_ + fault);
    }

    /// Adds what a name means to the argument. Returns what is wrong with it, if anything.
    std::string look_up(const std::string& name, NameKind kind, level::Argument& argument) const {
        if (kind == NameKind::objective) {
            return add_index(name, "objective", level_.objectives, argument);
        }
        if (kind == NameKind::trigger) {
            return add_index(name, "trigger", level_.triggers, argument);
        }
        const bool needs_a_place = kind == NameKind::place || kind == NameKind::area;
        if (const int place = index_of_id(level_.places, name);
            place != none && (needs_a_place || kind == NameKind::spot)) {
            argument.point = level_.places[place].at;
            argument.area = level::circle_shape(*argument.point, level_.places[place].radius);
            return {};
        }
        return needs_a_place ? unknown_name("place", name, json::ids_of(level_.places))
                             : add_target(name, kind, argument);
    }

    template <class List>
    std::string add_index(const std::string& name, std::string_view noun, const List& list,
                          level::Argument& argument) const {
        const int index = name.empty() ? none : index_of_id(list, name);
        argument.indices.push_back(index);
        return index == none ? unknown_name(noun, name, json::ids_of(list)) : "";
    }

    std::string add_target(const std::string& name, NameKind kind,
                           level::Argument& argument) const {
        const level::Target target = target_named(level_, name);
        const std::string_view need = need_of(kind, level_, target);
        if (!target.is_nothing() && need.empty()) {
            argument.targets.push_back(target);
            return {};
        }
        // A gate and its circuit often share a name.
        const int circuit = find_index(
            level_.circuits, [&](const std::string& one) { return same_word(one, name); });
        if (kind == NameKind::switches && circuit != none) {
            argument.indices.push_back(circuit);
            return {};
        }
        return target.is_nothing() ? unknown_name("id", name, names_that_suit(kind))
                                   : fmt::format(R"("{}" is not {})", json::excerpt(name), need);
    }

    [[nodiscard]] json::Words names_that_suit(NameKind kind) const {
        json::Words names;
        const auto add = [&](const auto& list, level::Target (*target_at)(int)) {
            for (int index = 0; index < count_of(list); ++index) {
                if (need_of(kind, level_, target_at(index)).empty()) {
                    names.push_back(list[index].id);
                }
            }
        };
        add(level_.operatives, level::Target::operative);
        add(level_.enemies, level::Target::enemy);
        add(level_.things, level::Target::thing);
        if (kind == NameKind::switches) {
            names.insert(names.end(), level_.circuits.begin(), level_.circuits.end());
        } else if (kind == NameKind::spot) {
            std::ranges::copy(json::ids_of(level_.places), std::back_inserter(names));
        }
        return names;
    }

    [[nodiscard]] std::string unknown_name(std::string_view noun, std::string_view name,
                                           json::Words known) const {
        std::erase(known, "");
        return user_.unknown_message(noun, name, known);
    }

    const level::Level& level_;
    json::Value written_in_;
    json::Value user_;
    std::string preface_;
};

void link_brain(const NameLinker& linker, level::Brain& brain) {
    linker.link(brain.transitions);
    for (level::BrainState& state : brain.states) {
        linker.link(state.on_enter);
        linker.link(state.on_tick);
        linker.link(state.on_exit);
        linker.link(state.transitions);
    }
}

}  // namespace

void link_scripts(json::Value root, LoadContext& context) {
    level::Level& level = context.level;
    const std::vector<json::Value> triggers = root.peek("triggers").peek_items();
    for (int index = 0; index < count_of(level.triggers); ++index) {
        const NameLinker linker(level, triggers[index], triggers[index]);
        linker.link(level.triggers[index].condition);
        linker.link(level.triggers[index].actions);
    }
    const std::vector<json::Value> enemies = root.peek("enemies").peek_items();
    std::set<int> linked_brains{none};
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (const int number = level.enemies[index].type.brain;
            linked_brains.insert(number).second) {
            level::Brain& brain = context.library.brains[number];
            const std::string preface = fmt::format(R"(its brain "{}" does not fit this level: )",
                                                    json::excerpt(brain.name));
            link_brain({level, root.peek("brains"), enemies[index], preface}, brain);
        }
    }
}

}  // namespace nightjar::formats::as
