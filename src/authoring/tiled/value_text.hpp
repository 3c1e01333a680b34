#pragma once

// Writing the value of one property as JSON.

#include "authoring/tiled/import_log.hpp"
#include "authoring/tiled/properties.hpp"

namespace nightjar::tiled {

/// The items of a list, or of text with commas, which is also how Tiled saves a set of flags.
std::vector<std::string> items_in(const Property& property);

std::string number_json(const std::string& text);
std::string texts_json(std::vector<std::string> texts);
/// From `30, 120`, or a class with `from` and `to`.
std::string arc_json(const Property& property);
std::string color_json(const Property& property, ImportLog& log);
/// From text that holds JSON.
std::string definitions_json(const Property& property);

}  // namespace nightjar::tiled
