#pragma once

#include "editor/document/geometry.hpp"

namespace nightjar::editor {

/// The route under a key of an object, with that object's `route_mode`. Empty if it has no points.
std::optional<Geometry> read_route(json::Value object, std::string_view key);

/// A route's list of points. Each keeps its own text, apart from whatever has changed.
std::string route_json(const Geometry& route);

}  // namespace nightjar::editor
