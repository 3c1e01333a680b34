#pragma once

#include "editor/editor_commands.hpp"

namespace nightjar {

/// Shows whichever question about saving or opening a file is waiting for an answer.
void show_filing_dialog(Filing& filing, Document& document);

/// Lists the `known` levels, and has a field for the path of any other.
void show_open_dialog(const Desk& desk, std::span<const Opening> known, std::string& typed);

void show_help_dialog(bool& is_open);

}  // namespace nightjar
