#pragma once

// What an editor says about a word, where the game's own table has only its name. Each gives empty
// text for a word that it does not explain.

#include "formats/keys/key_row.hpp"

namespace nightjar::schemas {

std::string_view meaning_in(Vocabulary vocabulary, std::string_view word);
std::string_view meaning_of_order(std::string_view word);
std::string_view meaning_of_event(std::string_view word);
/// Of an action or a decision.
std::string_view meaning_of_parameter(std::string_view word);

}  // namespace nightjar::schemas
