#include "formats/difficulty_format.hpp"

#include "formats/keys/scenario_keys.hpp"
#include "formats/state_format.hpp"

namespace nightjar {

Difficulty read_difficulty(Value value) {
    const Object object = value.object(names_of(difficulty_keys()));
    const Difficulty usual;
    return {.detection_speed = static_cast<int>(object["detection_speed"].whole(
                {slowest_detection, fastest_detection}, usual.detection_speed)),
            .damage = static_cast<int>(object["damage"].whole({0, most_damage}, usual.damage)),
            .pause_when_seen = object["pause_when_seen"].flag(usual.pause_when_seen),
            .noise_warnings = object["noise_warnings"].flag(usual.noise_warnings),
            .hints = object["hints"].flag(usual.hints),
            .forecast = object["forecast"].flag(usual.forecast)};
}

std::string to_json(const Difficulty& difficulty) {
    std::string text;
    write_exactly(text, difficulty);
    return text;
}

}  // namespace nightjar
