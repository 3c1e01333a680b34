#pragma once

#include "json/document.hpp"

namespace nightjar {

/// Reads a source that the parser has refused, as its author most likely meant it, and reports each
/// slip with its cure. It reads on after a slip whose meaning is plain, such as a missing comma,
/// and stops at one that leaves the structure in doubt. It has no say in what loads.
void report_syntax_errors(const JsonDocument& document);

}  // namespace nightjar
