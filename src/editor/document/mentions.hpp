#pragma once

// Every place where one piece names another, whether by a key or in a script.

#include "editor/document/level_snapshot.hpp"
#include "editor/document/script.hpp"

namespace nightjar::editor {

/// A name, and the kind of thing that it is the name of. A circuit's is in lower case.
using FullName = std::pair<IdSpace, std::string>;

struct Mention {
    FullName name;
    /// The string that holds the name, which may be one of a list.
    JsonPath path;
    /// For a mention in a script: the call, and its parameter.
    std::optional<ScriptCall> call = {};
    const sim::Parameter* parameter = nullptr;
};

/// `piece` is an item of `list`, or a level for no list. A piece's own circuit is not a mention.
std::vector<Mention> mentions_in(const LevelSnapshot& level, std::string_view list,
                                 json::Value piece);

/// The ids, and any circuits, that a parameter may name.
std::vector<std::string> choices_for(const LevelSnapshot& level, ParameterKind kind);

/// Whether a parameter's argument is, or may be, the name of a part of the level.
bool takes_names(ParameterKind kind);

}  // namespace nightjar::editor
