#pragma once

// The smallest changes to JSON text that have a given effect. Whatever they need not touch, such
// as comments, spacing and the spelling of numbers, stays as its author wrote it.

#include <set>
#include <string>
#include <vector>

#include "json/value.hpp"

namespace nightjar::json {

/// Puts `text` in place of the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text = {};
};

using Splices = std::vector<Splice>;

/// Deletions may overlap. Insertions at one place keep their order. New lines end as the source's
/// do.
std::string spliced(std::string_view source, Splices splices);

/// Adds items to a list, or `"key": value` entries to an object, before the one at `position`.
/// New entries are laid out as their neighbours are.
Splices inserting(std::string_view source, Value container, int position,
                  const std::vector<std::string>& entries);

/// An entry that has its lines to itself takes them with it, and any comment at their end.
Splices erasing(std::string_view source, Value container, const std::set<int>& positions);

/// Replaces a value. Within lists, changes only the items that differ.
Splices replacing(std::string_view source, Value old, Value wanted);

/// Gives each item of a list a line of its own, if the whole list is on one indented line.
Splices spreading_out(std::string_view source, Value list);

}  // namespace nightjar::json
