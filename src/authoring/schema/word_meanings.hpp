#pragma once

// What a text editor says about a word, where the game's own table has only its name.

#include "formats/keys/key_row.hpp"

namespace nightjar::schemas {

WordMeanings order_meanings();
WordMeanings event_meanings();
/// For the parameters of actions and decisions that are numbers.
WordMeanings parameter_meanings();

}  // namespace nightjar::schemas
