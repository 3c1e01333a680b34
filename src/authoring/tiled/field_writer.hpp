#pragma once

// Turning custom properties into a level's JSON, as the rows of its keys describe. A value that
// makes no sense is passed on as text, for the level's loader to explain.

#include "authoring/tiled/conversion.hpp"

namespace nightjar::authoring::tiled {

using Rows = std::vector<const formats::KeyRow*>;

Rows rows_in(const formats::KeyRows& table);

/// A field for each property, in the order of the rows. A property with no row is reported, in a
/// message that calls the item `owner`.
Fields fields_for(const Properties& properties, const Rows& rows, std::string_view owner,
                  const Conversion& conversion);

/// The ids that a property names: one, a list, or text with commas.
std::vector<std::string> ids_in(const Property& property, const Conversion& conversion);

/// Whether a key comes from the drawing, and so cannot be a property.
bool is_drawn(const formats::KeyRow& row);

}  // namespace nightjar::authoring::tiled
