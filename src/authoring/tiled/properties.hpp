#pragma once

// Tiled's custom properties.

#include <string>
#include <vector>

#include "authoring/tiled/element.hpp"

namespace nightjar::authoring::tiled {

/// Most of Tiled's types need no telling apart, because the level's key says what is wanted.
enum class PropertyKind { plain, reference, members, list };

struct Property {
    Location location;
    std::string name;
    /// The name as `normalised_name` gives it.
    std::string key;
    PropertyKind kind = PropertyKind::plain;
    /// The value as XML spells it. For a reference, the number of the object.
    std::string value = {};
    /// The members of a class, or the items of a list.
    std::vector<Property> parts = {};

    /// The key without any `stats.` prefix.
    [[nodiscard]] std::string_view bare_key() const;
    /// Tiled saves a string, colour or reference that was added but never filled in.
    [[nodiscard]] bool is_blank() const;
};

using Properties = std::vector<Property>;

Properties read_properties(const Element& owner);

/// Null if the property is missing or blank. Letter case, spaces and underscores do not matter.
const Property* find_property(const Properties& properties, std::string_view name);

/// Both sets, with `own` winning. Classes of the same name are combined member by member.
Properties overlaid(Properties inherited, const Properties& own);

/// The value of the first of these flags that is set.
std::optional<bool> flag_among(const Properties& properties, const json::Words& names);

/// Whether the property `ignore` is set.
bool is_ignored(const Properties& properties);

/// Roughly the memory that a copy takes.
std::size_t bytes_in(const Properties& properties);

}  // namespace nightjar::authoring::tiled
