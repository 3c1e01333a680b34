#pragma once

#include "editor/editor_commands.hpp"

namespace nightjar {

/// Asks whatever the filing needs to know.
void show_filing_dialog(Filing& filing, Document& document);

/// Offers these levels, and takes the path of any other.
void show_open_dialog(const Desk& desk, std::span<const Opening> known, std::string& typed);

void show_help_dialog(bool& is_open);

}  // namespace nightjar
