#include "app/profile/options.hpp"

#include <fmt/format.h>

namespace nightjar::app {
namespace {

constexpr int percent_step = 10;

struct DifficultyPreset {
    std::string_view name;
    sim::Difficulty difficulty;
};

constexpr auto presets = std::to_array<DifficultyPreset>({
    {"Easy", {.detection_speed = 60, .damage = 50, .pause_when_seen = true, .live_forecast = true}},
    {"Normal", {}},
    {"Hard", {.detection_speed = 140, .damage = 150, .noise_warnings = false, .forecast = false}},
});

/// The name of each preset, and then the name for any other difficulty.
std::vector<std::string> difficulty_labels() {
    std::vector<std::string> labels;
    labels.reserve(presets.size() + 1);
    for (const DifficultyPreset& preset : presets) {
        labels.emplace_back(preset.name);
    }
    labels.emplace_back("Custom");
    return labels;
}

/// An index into `difficulty_labels()`.
int preset_of(const sim::Difficulty& difficulty) {
    return static_cast<int>(std::ranges::find(presets, difficulty, &DifficultyPreset::difficulty) -
                            presets.begin());
}

/// Follows a chain of members: `&Settings::volumes, &Volumes::music`.
template <class Whole, class... Members>
auto& part_of(Whole& whole, Members... members) {
    return (whole.*....*members);
}

/// Gathers the options of one tab after another.
struct OptionList {
    SettingsTab tab = SettingsTab::display;
    std::vector<Option> options = {};

    void add_toggle(const char* label, const char* help, auto... members) {
        options.push_back(
            {tab,
             label,
             help,
             ui::Control::Look::toggle,
             {"Off", "On"},
             2,
             [=](const Settings& settings) { return part_of(settings, members...) ? 1 : 0; },
             [=](Settings& settings, int value) { part_of(settings, members...) = value == 1; }});
    }

    void add_percent(const char* label, const char* help, ui::Control::Look look, int lowest,
                     int highest, auto... members) {
        std::vector<std::string> values;
        for (int percent = lowest; percent <= highest; percent += percent_step) {
            values.push_back(fmt::format("{}%", percent));
        }
        options.push_back({tab, label, help, look, values, count_of(values),
                           [=](const Settings& settings) {
                               return (part_of(settings, members...) - lowest) / percent_step;
                           },
                           [=](Settings& settings, int value) {
                               part_of(settings, members...) = lowest + value * percent_step;
                           }});
    }
};

void add_display_options(OptionList& list) {
    list.tab = SettingsTab::display;
    list.add_toggle("Fullscreen", "Fills the screen that the window is on.", &Settings::fullscreen);
    // A slider would move from under the mouse as it changed the size.
    list.add_percent("Interface size", "Text, menus and the HUD.", ui::Control::Look::chooser,
                     smallest_interface, largest_interface, &Settings::interface_scale);
    list.options.push_back(
        {list.tab,
         "Graphics quality",
         "Lower is faster: the world is drawn with fewer pixels and less weather.",
         ui::Control::Look::chooser,
         {"Low", "Medium", "High"},
         count_of(render::quality_names),
         [](const Settings& settings) { return static_cast<int>(settings.quality); },
         [](Settings& settings, int value) {
             settings.quality = static_cast<render::Quality>(value);
         }});
    list.add_toggle("Pan at the screen's edge", "The view moves when the mouse touches an edge.",
                    &Settings::edge_panning);
    list.add_toggle("Openings and escapes", "Short scenes that begin and end a mission.",
                    &Settings::cutscenes);
    list.add_toggle("Beats", "Slow motion and music for a takedown, a blast or an alarm.",
                    &Settings::beats);
    list.add_toggle("Small talk", "Guards chat, and the squad answers orders.",
                    &Settings::small_talk);
}

void add_sound_options(OptionList& list) {
    list.tab = SettingsTab::sound;
    const auto add_volume = [&](const char* label, const char* help, int audio::Volumes::* volume) {
        list.add_percent(label, help, ui::Control::Look::slider, 0, 100, &Settings::volumes,
                         volume);
    };
    add_volume("Master volume", "Everything.", &audio::Volumes::master);
    add_volume("Effects", "Warnings, voices, footsteps, machines and guns.",
               &audio::Volumes::effects);
    add_volume("Ambience", "The night, the weather and passing birds.", &audio::Volumes::ambience);
    add_volume("Music", "It rises with the threat.", &audio::Volumes::music);
}

void add_difficulty_options(OptionList& list) {
    list.tab = SettingsTab::difficulty;
    list.options.push_back(
        {list.tab, "Difficulty", "Sets all of these. Each save remembers its own.",
         ui::Control::Look::chooser, difficulty_labels(), count_of(presets),
         [](const Settings& settings) { return preset_of(settings.difficulty); },
         [](Settings& settings, int value) { settings.difficulty = presets[value].difficulty; }});
    list.add_percent("Detection speed", "How fast a guard notices you. Machines never hesitate.",
                     ui::Control::Look::slider, sim::slowest_detection, sim::fastest_detection,
                     &Settings::difficulty, &sim::Difficulty::detection_speed);
    list.add_percent("Damage taken", "At 100%, four hits from a turret kill.",
                     ui::Control::Look::slider, 0, sim::most_damage, &Settings::difficulty,
                     &sim::Difficulty::damage);
    list.add_toggle("Pause when seen", "Stops time at the first glimpse, so that you can think.",
                    &Settings::difficulty, &sim::Difficulty::pause_when_seen);
    list.add_toggle("Noise warnings", "Shows who would hear an order before you give it.",
                    &Settings::difficulty, &sim::Difficulty::noise_warnings);
    list.add_toggle("Forecast", "In a pause, shows where and when an order would get you seen.",
                    &Settings::difficulty, &sim::Difficulty::forecast);
    list.add_toggle("Live forecast", "The forecast also answers while time runs.",
                    &Settings::difficulty, &sim::Difficulty::live_forecast);
    list.add_toggle("Hints", "Advice at the top of the screen.", &Settings::difficulty,
                    &sim::Difficulty::hints);
}

void add_access_options(OptionList& list) {
    list.tab = SettingsTab::access;
    list.add_toggle("Colour-blind palette", "Blue, yellow and orange in place of red and green.",
                    &Settings::colour_blind);
    list.add_toggle("Captions", "Names each sound that matters, and points to it.",
                    &Settings::captions);
    list.add_percent("Game speed", "Mission times count the game's own clock.",
                     ui::Control::Look::slider, slowest_game, fastest_game, &Settings::game_speed);
    list.add_toggle("Reduced flashing", "Guns, blasts, sirens and wounds do not flash.",
                    &Settings::reduced_flashing);
    list.add_toggle("Reduced shake", "The view holds still in a blast.", &Settings::reduced_shake);
    list.add_toggle("Pause in the background", "Stops time when another window takes the focus.",
                    &Settings::pause_when_unfocused);
}

std::vector<Option> list_options() {
    OptionList list;
    add_display_options(list);
    add_sound_options(list);
    add_difficulty_options(list);
    add_access_options(list);
    return list.options;
}

}  // namespace

const std::vector<Option>& options() {
    static const std::vector<Option> all = list_options();
    return all;
}

std::string label_of(const sim::Difficulty& difficulty) {
    return difficulty_labels()[preset_of(difficulty)];
}

}  // namespace nightjar::app
