#include "audio/captions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/angle.hpp"
#include "core/index.hpp"
#include "core/text.hpp"

namespace nightjar::audio {
namespace {

constexpr float seconds_shown = 2.5F;
constexpr int most_captions = 5;
/// The same caption within this many metres is taken to be the same source, which has moved.
constexpr float same_source_metres = 5;
constexpr float at_hand_metres = 1.5F;

struct Wording {
    std::string_view sound;
    std::string_view text;
    bool is_warning = false;
};

constexpr auto wordings = std::to_array<Wording>({
    {"enter_alert", "Turret locks on", true},
    {"exit_wait", "Turret starts hunting", true},
    {"exit_alert", "Turret calms down", true},
    {"sentry_lock", "Sentry gun locks on", true},
    {"guard_query", "Guard: \"Huh?\"", true},
    {"guard_shout", "Guard shouts", true},
    {"guard_relax", "Guard relaxes", true},
    {"guard_call", "Guard calls a name", true},
    {"guard_grumble", "Guard grumbles", true},
    {"sergeant_shout", "Sergeant roars", true},
    {"worker_gasp", "Worker gasps", true},
    {"scream", "Scream", true},
    {"groan", "Someone gets up", true},
    {"rustle", "Bush is prodded", true},
    {"sniff", "Dog sniffs", true},
    {"repair", "Tools clink"},
    {"trap_snap", "Trap snaps"},
    {"chat", "Small talk"},
    {"guard_mutter", "Guard mutters"},
    {"guard_ask", "Guards talk"},
    {"guard_reply", "Guards talk"},
    {"officer_shout", "Officer shouts", true},
    {"officer_whistle", "Whistle", true},
    {"flyer_call", "Flyer calls others", true},
    {"horn", "Car horn", true},
    {"alarm", "Alarm call", true},
    {"siren", "Siren", true},
    {"bark", "Dog barks", true},
    {"growl", "Dog growls", true},
    {"shot", "Turret fires", true},
    {"sentry_shot", "Sentry gun fires", true},
    {"car_gun", "Car fires", true},
    {"rifle_shot", "Rifle shot", true},
    {"sniper_shot", "Muffled shot"},
    {"pistol_shot", "Pistol shot"},
    {"blast", "Explosion", true},
    {"explosion", "Machine blows up"},
    {"tick", "Charge ticks", true},
    {"flush", "Birds take off", true},
    {"crow_call", "Crows caw"},
    {"gull_call", "Gulls cry"},
    {"starling_call", "Starlings chatter"},
    {"hawk_call", "Hawk cries"},
    {"turret_hum", "Turret whirs"},
    {"sentry_hum", "Sentry gun whirs"},
    {"engine", "Engine"},
    {"rotors", "Rotors"},
    {"step", "Footsteps"},
    {"door_open", "Door opens"},
    {"door_close", "Door shuts"},
    {"gate", "Gate moves"},
    {"decoy", "Radio plays"},
    {"stone", "Stone lands"},
    {"rung", "Someone climbs"},
    {"window_force", "Window is forced"},
    {"glass", "Lamp breaks"},
    {"snuff", "Lamp goes out"},
    {"death", "Someone falls"},
    {"duck_call", "Ducks quack"},
    {"lorry_start", "Engine starts"},
    {"splash", "Splash"},
    {"gasp", "Gasp for air", true},
    {"crash", "Crash"},
    {"gate_smash", "Gate breaks"},
    {"load_fall", "Load falls"},
    {"logs", "Logs roll"},
});

/// Sounds with no caption: the squad's own actions, and impacts that are plain to see.
constexpr auto wordless = std::to_array<std::string_view>(
    {"knife",    "cloth",   "body_drop", "charge_set", "click",  "pickup",      "throw",
     "cutters",  "grain",   "switch",    "hit",        "clang",  "ricochet",    "knock_out",
     "trap_set", "land",    "cab_door",  "boat_knock", "oar_0",  "oar_1",       "dive",
     "surface",  "harpoon", "bump",      "run_down",   "scrape", "barrel_down", "let_go"});

const Wording* wording_of(std::string_view sound) {
    const auto* found = std::ranges::find_if(wordings, [sound](const Wording& wording) {
        return wording.sound == sound || (wording.sound == "step" && sound.starts_with("step_"));
    });
    return found == wordings.end() ? nullptr : found;
}

std::string_view compass_point(float heading) {
    constexpr std::array points{"north", "north-east", "east", "south-east",
                                "south", "south-west", "west", "north-west"};
    return points[std::lround(heading / 45) % points.size()];
}

}  // namespace

std::string caption_for(const std::string& sound) {
    if (const Wording* wording = wording_of(sound)) {
        return std::string(wording->text);
    }
    std::string name = std::ranges::count(wordless, sound) > 0 ? "" : as_sentence(sound);
    std::ranges::replace(name, '_', ' ');
    return name;
}

void Captions::add(const std::string& sound, Vec2 at) {
    const Wording* wording = wording_of(sound);
    add_words(caption_for(sound), at, wording == nullptr || wording->is_warning);
}

void Captions::add_words(const std::string& text, std::optional<Vec2> at, bool is_warning) {
    const Heard fresh{text, at, is_warning};
    if (fresh.text.empty()) {
        return;
    }
    const int same = find_index(heard_, [&](const Heard& old) {
        return old.text == fresh.text &&
               distance(old.at.value_or(Vec2{}), at.value_or(Vec2{})) < same_source_metres;
    });
    if (same == none) {
        heard_.push_back(fresh);
    } else {
        heard_[same] = fresh;
    }
}

void Captions::age(float seconds) {
    for (Heard& heard : heard_) {
        heard.age += seconds;
    }
    std::erase_if(heard_, [](const Heard& heard) { return heard.age > seconds_shown; });
}

std::vector<Caption> Captions::heard_from(Vec2 listener) const {
    std::vector<Heard> kept = heard_;
    const auto importance = [listener](const Heard& heard) {
        return std::pair(heard.is_warning, -distance(heard.at.value_or(listener), listener));
    };
    while (count_of(kept) > most_captions) {
        kept.erase(std::ranges::min_element(kept, {}, importance));
    }
    std::vector<Caption> captions;
    for (const Heard& heard : kept) {
        Caption caption{heard.text, std::nullopt, heard.is_warning};
        if (const Vec2 at = heard.at.value_or(listener); distance(at, listener) > at_hand_metres) {
            const float heading = heading_of(at - listener);
            caption.heading = heading;
            caption.text += fmt::format(", {}", compass_point(heading));
        }
        captions.push_back(std::move(caption));
    }
    return captions;
}

}  // namespace nightjar::audio
