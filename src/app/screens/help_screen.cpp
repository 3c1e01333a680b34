#include <array>
#include <span>
#include <variant>

#include "app/screens/menu_screen.hpp"

namespace nightjar {
namespace {

/// One line of help, about one action or a group of them.
struct Topic {
    const char* label;
    std::variant<Action, std::span<const Action>> subject;
};

constexpr std::array zoom_actions{Action::zoom_in, Action::zoom_out};

constexpr auto order_topics = std::to_array<Topic>({
    {"Walk, use or select; twice to run", Action::point},
    {"Move the crosshair", aim_actions},
    {"Act at the crosshair, or on what is nearest", Action::confirm},
    {"Steer", steer_actions},
    {"Run (held)", Action::run},
    {"Crawl or stand", Action::crawl},
    {"Ready an ability, then point", ability_actions},
    {"Ready the pistol, then point", Action::pistol},
    {"Study an enemy or a spot; cancel", Action::study},
    {"Choose an operative; or drag a box", operative_actions},
    {"Next operative", Action::next_operative},
    {"Whole squad", Action::whole_squad},
    {"Add to the group (held)", Action::add_to_group},
});

constexpr auto time_topics = std::to_array<Topic>({
    {"Pause, and plan one order after another", Action::pause},
    {"Undo a planned step, or rewind (held)", Action::rewind},
    {"With rewind, go forward again", Action::run},
    {"Fast-forward (held)", Action::fast_forward},
    {"Why was I seen? Also in the menu", Action::explain},
    {"Export the attempt as a test", Action::export_test},
    {"Quicksave", Action::quicksave},
    {"Quickload", Action::quickload},
    {"Retry from the checkpoint", Action::retry},
});

constexpr auto other_topics = std::to_array<Topic>({
    {"Pan; or point at the screen's edge", pan_actions},
    {"Drag the map", Action::drag_map},
    {"Zoom in, out; or the wheel", zoom_actions},
    {"Next of three zooms", Action::zoom_step},
    {"Menu", Action::menu},
    {"This page", Action::help},
    {"Edit this level", Action::edit},
    {"Show what enemies think", Action::overlay},
    {"Fullscreen", Action::fullscreen},
});

std::string keys_for(const Topic& topic, const Prompts& prompts) {
    const auto* action = std::get_if<Action>(&topic.subject);
    if (action == nullptr) {
        return prompts.of_group(std::get<std::span<const Action>>(topic.subject));
    }
    const Slots& slots = prompts.bindings.of(*action);
    const bool has_two_keys =
        !prompts.is_for_gamepad && !slots[0].is_nothing() && !slots[1].is_nothing();
    return prompts.of(*action) + (has_two_keys ? " or " + label_of(slots[1]) : "");
}

std::vector<Row> rows_about(std::span<const Topic> topics, const Bindings& bindings) {
    std::vector<Row> rows{heading_row("", {"Keyboard and mouse", "Gamepad"})};
    for (const Topic& topic : topics) {
        rows.push_back(fact_row(
            topic.label, {keys_for(topic, {bindings, false}), keys_for(topic, {bindings, true})}));
    }
    return rows;
}

std::vector<Row> rows_about_signs() {
    const auto sign = [](const char* icon, Color color, const char* name, const char* meaning) {
        return Row{Row::Kind::item, name, meaning, icon, color};
    };
    return {
        sign("eye", palette::text, "A cone with a crisp edge",
             "What is drawn is exactly what is seen. A lamp's soft glow sees nothing."),
        sign("crawl", palette::good, "Hatching", "Whoever crawls there is missed."),
        sign("question", palette::danger, "A guard's cone filling",
             "He is noticing you. Get out of it before the colour reaches you, and it drains."),
        sign("alarm", palette::accent, "A tag over an enemy",
             "It is roused. The tag says how, and counts down to when it will calm."),
        sign("sound", palette::text, "A spreading ring",
             "A noise. Guards inside it come to look. Walls shorten it, and crawling makes none."),
        sign("bush", palette::good, "Bushes and crops", "They hide you while you crawl."),
        sign("bird", palette::bird, "A circle round birds",
             "Run or linger upright in it and they rise, which draws guards and searchlights."),
        sign("flag", palette::good, "A pin at the screen's edge",
             "It points to the next objective, to a threat, or to one of the squad."),
    };
}

struct HelpTab {
    const char* label;
    /// Empty for the tab about the marks in the world.
    std::span<const Topic> topics = {};
};

constexpr auto help_tabs = std::to_array<HelpTab>({
    {"Orders", order_topics},
    {"Time", time_topics},
    {"Camera and game", other_topics},
    {"Reading the night"},
});

/// The controls as they are now bound, and what the marks in the world mean.
class HelpScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Page page() override {
        Page page{.width = Page::wide, .title = "Help", .footer = {{back_button()}}};
        for (const HelpTab& tab : help_tabs) {
            page.add_tab(tab.label, cursor_.tab);
        }
        const std::span<const Topic> topics = help_tabs[cursor_.tab].topics;
        page.rows =
            topics.empty() ? rows_about_signs() : rows_about(topics, context_.settings().bindings);
        return page;
    }

private:
    NextScreen act(Action action, int clicks) override {
        return action == Action::help ? pop() : MenuScreen::act(action, clicks);
    }
};

}  // namespace

NextScreen open_help(AppContext& context) {
    return push<HelpScreen>(context);
}

}  // namespace nightjar
