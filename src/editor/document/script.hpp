#pragma once

// The conditions and actions of triggers and brains, as their author wrote them. The loader's own
// tables, in `sim/ai/catalogue.hpp`, say what each one takes.

#include "editor/document/json_path.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::editor {

using ParameterKind = sim::Parameter::Kind;

/// An action, or one node of a condition. Paths start at the piece that holds it.
struct ScriptCall {
    JsonPath path;
    bool is_action = false;
    /// In lower case. For a condition, it may also be `all`, `any` or `not`.
    std::string name = {};
    /// Both are empty for a name that is not in the table.
    std::string_view meaning = {};
    std::span<const sim::Parameter> parameters = {};
    /// An object of arguments, or what a condition gives in place of one. Empty for a bare name.
    json::Value given = {};

    [[nodiscard]] bool is_group() const {
        return !is_action && given && (name == "all" || name == "any");
    }
    [[nodiscard]] bool is_negation() const { return !is_action && given && name == "not"; }

    [[nodiscard]] JsonPath given_path() const { return is_action ? path : path / name; }
    [[nodiscard]] json::Value argument(const sim::Parameter& parameter) const;
    /// Where an argument is written, if it is.
    [[nodiscard]] JsonPath path_of(const sim::Parameter& parameter) const;
    /// The conditions within a group or a negation.
    [[nodiscard]] std::vector<JsonPath> parts() const;
};

ScriptCall action_at(json::Value piece, JsonPath path);
ScriptCall condition_at(json::Value piece, JsonPath path);

/// The conditions and then the actions of a trigger.
std::vector<ScriptCall> calls_in_trigger(json::Value trigger);
/// Those of a level's own brains, with paths from the level.
std::vector<ScriptCall> calls_in_brains(json::Value level);

/// Sets an argument, or leaves it out if `json` is empty, and removes any that cannot go with it.
/// For an area, `json` may also be an object with a shape.
void set_argument(json::EditableJson& piece, const ScriptCall& call,
                  const sim::Parameter& parameter, const std::string& json);

/// Removes an action, or a condition with any group or negation that it leaves empty.
void remove_call(json::EditableJson& piece, const ScriptCall& call);

/// Whether anything but the start of the mission sets a trigger off.
bool has_a_condition(json::Value trigger);

}  // namespace nightjar::editor
