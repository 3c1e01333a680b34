#include "app/profile/settings.hpp"

#include <fmt/format.h>

#include "formats/file_kind.hpp"
#include "formats/scenarios/difficulty_format.hpp"
#include "json/text.hpp"

namespace nightjar::app {
namespace {

void read_percent(json::Value value, json::Range range, int& percent) {
    percent = static_cast<int>(value.whole(range, percent));
}

audio::Volumes read_volumes(json::Value value) {
    const json::Object object = value.object({"master", "effects", "ambience", "music"});
    audio::Volumes volumes;
    read_percent(object["master"], {0, 100}, volumes.master);
    read_percent(object["effects"], {0, 100}, volumes.effects);
    read_percent(object["ambience"], {0, 100}, volumes.ambience);
    read_percent(object["music"], {0, 100}, volumes.music);
    return volumes;
}

ui::Input read_input(json::Value value, int slot, ui::Input fallback) {
    const std::string name = value.text();
    const std::optional<ui::Input> input = ui::input_named(name, slot == ui::gamepad_slot);
    if (!input && !name.empty()) {
        value.expected(slot == ui::gamepad_slot
                           ? R"(a gamepad's button, such as "LB")"
                           : R"(a key or a mouse button, such as "Left Shift")");
    }
    return input.value_or(value.is_text() && name.empty() ? ui::Input{} : fallback);
}

/// An action that the file does not have keeps those of its default inputs that are still free.
ui::Bindings read_bindings(json::Value value) {
    ui::Bindings bindings;
    const json::Object object = value.object(json::names_of(ui::bindable_actions()));
    for (const ui::BindableAction& row : ui::bindable_actions()) {
        if (const json::Value list = object[row.name]) {
            const std::vector<json::Value> slots =
                list.tuple(ui::slot_count, "[key, key, gamepad]");
            for (int slot = 0; slot < ui::slot_count; ++slot) {
                bindings.bind(row.action, slot,
                              read_input(slots[slot], slot, bindings.of(row.action)[slot]));
            }
        }
    }
    return bindings;
}

std::string bindings_text(const ui::Bindings& bindings) {
    std::string text;
    for (const ui::BindableAction& row : ui::bindable_actions()) {
        const ui::Slots& slots = bindings.of(row.action);
        text +=
            fmt::format("{}\n    \"{}\": [{}, {}, {}]", text.empty() ? "" : ",", row.name,
                        json::to_json(input_name(slots[0])), json::to_json(input_name(slots[1])),
                        json::to_json(input_name(slots[2])));
    }
    return text;
}

}  // namespace

Settings read_settings(json::Value root) {
    json::Words keys{"format"};
    keys.insert(keys.end(), formats::settings_keys.begin(), formats::settings_keys.end());
    const json::Object object = root.object(keys);
    const auto read_flag = [&](std::string_view key, bool& flag) { flag = object[key].flag(flag); };
    Settings settings;
    read_flag("fullscreen", settings.fullscreen);
    read_percent(object["interface_scale"], {smallest_interface, largest_interface},
                 settings.interface_scale);
    settings.quality = object["quality"].choice("quality", render::quality_names, settings.quality);
    read_flag("edge_panning", settings.edge_panning);
    read_flag("cutscenes", settings.cutscenes);
    read_flag("beats", settings.beats);
    read_flag("small_talk", settings.small_talk);
    settings.volumes = read_volumes(object["volumes"]);
    settings.difficulty = formats::read_difficulty(object["difficulty"]);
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
    const audio::Volumes& volumes = settings.volumes;
    write("fullscreen", settings.fullscreen);
    write("interface_scale", settings.interface_scale);
    write("quality", json::to_json(name_of(settings.quality)));
    write("edge_panning", settings.edge_panning);
    write("cutscenes", settings.cutscenes);
    write("beats", settings.beats);
    write("small_talk", settings.small_talk);
    write("volumes", fmt::format(R"({{"master": {}, "effects": {}, "ambience": {}, "music": {}}})",
                                 volumes.master, volumes.effects, volumes.ambience, volumes.music));
    write("difficulty", formats::to_json(settings.difficulty));
    write("colour_blind", settings.colour_blind);
    write("captions", settings.captions);
    write("game_speed", settings.game_speed);
    write("reduced_flashing", settings.reduced_flashing);
    write("reduced_shake", settings.reduced_shake);
    write("pause_when_unfocused", settings.pause_when_unfocused);
    return text + "  \"controls\": {" + bindings_text(settings.bindings) + "\n  }\n}\n";
}

}  // namespace nightjar::app
