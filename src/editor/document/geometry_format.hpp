#pragma once

// Geometry is read straight from the JSON, so that a piece with an error can still be moved.

#include "editor/document/geometry.hpp"
#include "formats/keys/key_row.hpp"
#include "json/editing/editable_json.hpp"

namespace nightjar::editor {

/// The JSON key that holds a geometry of this kind.
std::string_view key_of(GeometryKind kind);

/// `default_radius` is the default `radius` of a point, or 0 if the piece has no use for that key.
Geometries read_geometries(json::Value piece, const formats::KeyRows& keys, float default_radius,
                           int format);

/// Writes only what differs from `old`, which is null for a new geometry.
void write_geometry(json::EditableJson& piece, const formats::KeyRows& keys,
                    const Geometry& geometry, const Geometry* old);

/// A number, or a list of them, as JSON. Rounded to three places, which is a millimetre.
std::string tidy_json(float number);
std::string tidy_json(std::span<const float> numbers);

}  // namespace nightjar::editor
