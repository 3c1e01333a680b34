#include "formats/scenarios/difficulty_format.hpp"

#include "formats/keys/scenario_keys.hpp"
#include "formats/saves/state_format.hpp"

namespace nightjar::formats {

sim::Difficulty read_difficulty(json::Value value) {
    return as::difficulty().read_alone(value);
}

std::string to_json(const sim::Difficulty& difficulty) {
    std::string text;
    write_exactly(text, difficulty);
    return text;
}

}  // namespace nightjar::formats
