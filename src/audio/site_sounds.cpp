#include "audio/site_sounds.hpp"

namespace nightjar::audio {

const char* ambience_of(const level::Terrain& terrain) {
    switch (terrain.setting) {
        case level::Setting::snow:
            return "ambience_snow";
        case level::Setting::harbour:
            return "ambience_harbour";
        case level::Setting::farmland:
            break;
    }
    if (terrain.time == level::TimeOfDay::night) {
        return "ambience";
    }
    return terrain.time == level::TimeOfDay::dawn ? "ambience_dawn" : "ambience_day";
}

std::string_view footstep_on(level::Surface surface) {
    switch (surface) {
        case level::Surface::grass:
        case level::Surface::crops:
            return "step_grass";
        case level::Surface::dirt:
        case level::Surface::mud:
            return "step_dirt";
        case level::Surface::gravel:
            return "step_gravel";
        case level::Surface::snow:
            return "step_snow";
        case level::Surface::water:
            return "step_water";
        case level::Surface::road:
        case level::Surface::concrete:
        case level::Surface::planks:
        case level::Surface::cobbles:
            break;
    }
    return "step_hard";
}

std::string_view climbing_sound(level::LinkType link) {
    switch (link) {
        case level::LinkType::ladder:
            return "rung";
        case level::LinkType::ivy:
        case level::LinkType::window:
            return "cloth";
        case level::LinkType::stairs:
        case level::LinkType::drop:
            break;
    }
    return {};
}

}  // namespace nightjar::audio
