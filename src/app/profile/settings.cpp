#include "app/profile/settings.hpp"

#include <fmt/format.h>

#include "formats/file_kind.hpp"
#include "formats/scenarios/difficulty_format.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

void read_percent(Value value, Range range, int& percent) {
    percent = static_cast<int>(value.whole(range, percent));
}

Volumes read_volumes(Value value) {
    const Object object = value.object({"master", "effects", "ambience", "music"});
    Volumes volumes;
    read_percent(object["master"], {0, 100}, volumes.master);
    read_percent(object["effects"], {0, 100}, volumes.effects);
    read_percent(object["ambience"], {0, 100}, volumes.ambience);
    read_percent(object["music"], {0, 100}, volumes.music);
    return volumes;
}

Input read_input(Value value, int slot, Input fallback) {
    const std::string name = value.text();
    const std::optional<Input> input = input_named(name, slot == gamepad_slot);
    if (!input && !name.empty()) {
        value.expected(slot == gamepad_slot ? R"(a gamepad's button, such as "LB")"
                                            : R"(a key or a mouse button, such as "Left Shift")");
    }
    return input.value_or(value.is_text() && name.empty() ? Input{} : fallback);
}

/// An action that the file does not have keeps those of its default inputs that are still free.
Bindings read_bindings(Value value) {
    Bindings bindings;
    const Object object = value.object(names_of(bindable_actions()));
    for (const BindableAction& row : bindable_actions()) {
        if (const Value list = object[row.name]) {
            const std::vector<Value> slots = list.tuple(slot_count, "[key, key, gamepad]");
            for (int slot = 0; slot < slot_count; ++slot) {
                bindings.bind(row.action, slot,
                              read_input(slots[slot], slot, bindings.of(row.action)[slot]));
            }
        }
    }
    return bindings;
}

std::string bindings_text(const Bindings& bindings) {
    std::string text;
    for (const BindableAction& row : bindable_actions()) {
        const Slots& slots = bindings.of(row.action);
        text += fmt::format("{}\n    \"{}\": [{}, {}, {}]", text.empty() ? "" : ",", row.name,
                            to_json(name_of(slots[0])), to_json(name_of(slots[1])),
                            to_json(name_of(slots[2])));
    }
    return text;
}

}  // namespace

Settings read_settings(Value root) {
    Words keys{"format"};
    keys.insert(keys.end(), settings_keys.begin(), settings_keys.end());
    const Object object = root.object(keys);
    const auto read_flag = [&](std::string_view key, bool& flag) { flag = object[key].flag(flag); };
    Settings settings;
    read_flag("fullscreen", settings.fullscreen);
    read_percent(object["interface_scale"], {smallest_interface, largest_interface},
                 settings.interface_scale);
    settings.quality = object["quality"].choice("quality", quality_names, settings.quality);
    read_flag("edge_panning", settings.edge_panning);
    settings.volumes = read_volumes(object["volumes"]);
    settings.difficulty = read_difficulty(object["difficulty"]);
    read_flag("colour_blind", settings.colour_blind);
    read_flag("captions", settings.captions);
    read_percent(object["game_speed"], {slowest_game, fastest_game}, settings.game_speed);
    read_flag("reduced_flashing", settings.reduced_flashing);
    read_flag("reduced_shake", settings.reduced_shake);
    read_flag("pause_when_unfocused", settings.pause_when_unfocused);
    settings.bindings = read_bindings(object["controls"]);
    return settings;
}

std::string to_json(const Settings& settings) {
    std::string text = "{\n  \"format\": 1,\n";
    const auto write = [&](std::string_view key, const auto& value) {
        text += fmt::format("  \"{}\": {},\n", key, value);
    };
    const Volumes& volumes = settings.volumes;
    write("fullscreen", settings.fullscreen);
    write("interface_scale", settings.interface_scale);
    write("quality", to_json(name_of(settings.quality)));
    write("edge_panning", settings.edge_panning);
    write("volumes", fmt::format(R"({{"master": {}, "effects": {}, "ambience": {}, "music": {}}})",
                                 volumes.master, volumes.effects, volumes.ambience, volumes.music));
    write("difficulty", to_json(settings.difficulty));
    write("colour_blind", settings.colour_blind);
    write("captions", settings.captions);
    write("game_speed", settings.game_speed);
    write("reduced_flashing", settings.reduced_flashing);
    write("reduced_shake", settings.reduced_shake);
    write("pause_when_unfocused", settings.pause_when_unfocused);
    return text + "  \"controls\": {" + bindings_text(settings.bindings) + "\n  }\n}\n";
}

}  // namespace nightjar
