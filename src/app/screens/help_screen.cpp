#include <array>
#include <span>
#include <variant>

#include "app/screens/menu_screen.hpp"

namespace nightjar::app {
namespace {

/// One line of help, about one action or a group of them.
struct Topic {
    const char* label;
    std::variant<ui::Action, std::span<const ui::Action>> subject;
};

constexpr std::array zoom_actions{ui::Action::zoom_in, ui::Action::zoom_out};

constexpr auto order_topics = std::to_array<Topic>({
    {"Walk, use or select; twice to run", ui::Action::point},
    {"Move the crosshair", ui::aim_actions},
    {"Act at the crosshair, or on what is nearest", ui::Action::confirm},
    {"Steer", ui::steer_actions},
    {"Run (held)", ui::Action::run},
    {"Crawl, stand or get out", ui::Action::crawl},
    {"Ready an ability, then point", ui::ability_actions},
    {"Ready the pistol, then point", ui::Action::pistol},
    {"Knock out; click him again to tie", ui::Action::knock_out},
    {"Drag a body or a barrel, or drop it", ui::Action::drag},
    {"Study an enemy or a spot; cancel", ui::Action::study},
    {"Choose an operative; again, to follow them", ui::operative_actions},
    {"Next operative", ui::Action::next_operative},
    {"Whole squad", ui::Action::whole_squad},
    {"Add to the group (held)", ui::Action::add_to_group},
});

constexpr auto time_topics = std::to_array<Topic>({
    {"Pause, and plan one order after another", ui::Action::pause},
    {"Undo a planned step, or rewind (held)", ui::Action::rewind},
    {"With rewind, go forward again", ui::Action::run},
    {"Fast-forward (held)", ui::Action::fast_forward},
    {"Why was I seen? Also in the menu", ui::Action::explain},
    {"Export the attempt as a test", ui::Action::export_test},
    {"Quicksave", ui::Action::quicksave},
    {"Quickload", ui::Action::quickload},
    {"Retry from the checkpoint", ui::Action::retry},
});

constexpr auto other_topics = std::to_array<Topic>({
    {"Pan; or point at the screen's edge", ui::pan_actions},
    {"Drag the map", ui::Action::drag_map},
    {"Zoom in, out; or the wheel", zoom_actions},
    {"Next of three zooms", ui::Action::zoom_step},
    {"Highlight what can be used", ui::Action::highlight},
    {"Watch someone in a second view", ui::Action::pin_view},
    {"Fold the objectives", ui::Action::fold_objectives},
    {"Ask for a tip", ui::Action::tip},
    {"Show the next move", ui::Action::next_move},
    {"Skip a message, or put a hint away", ui::Action::skip},
    {"Menu", ui::Action::menu},
    {"This page", ui::Action::help},
    {"Edit this level", ui::Action::edit},
    {"Show what enemies think", ui::Action::overlay},
    {"Fullscreen", ui::Action::fullscreen},
});

std::string keys_for(const Topic& topic, const ui::Prompts& prompts) {
    const auto* action = std::get_if<ui::Action>(&topic.subject);
    if (action == nullptr) {
        return prompts.of_group(std::get<std::span<const ui::Action>>(topic.subject));
    }
    if (const std::string label = prompts.of_tool(*action); label != prompts.of(*action)) {
        return label;
    }
    const ui::Slots& slots = prompts.bindings.of(*action);
    const bool has_two_keys =
        !prompts.is_for_gamepad && !slots[0].is_nothing() && !slots[1].is_nothing();
    return prompts.of(*action) + (has_two_keys ? " or " + label_of(slots[1]) : "");
}

std::vector<ui::Row> rows_about(std::span<const Topic> topics, const ui::Bindings& bindings) {
    std::vector<ui::Row> rows{ui::heading_row("", {"Keyboard and mouse", "Gamepad"})};
    for (const Topic& topic : topics) {
        rows.push_back(ui::fact_row(
            topic.label, {keys_for(topic, {bindings, false}), keys_for(topic, {bindings, true})}));
    }
    return rows;
}

std::vector<ui::Row> rows_about_signs() {
    const auto sign = [](const char* icon, Color color, const char* name, const char* meaning) {
        return ui::Row{ui::Row::Kind::item, name, meaning, icon, color};
    };
    return {
        sign("eye", render::palette::text, "A cone with a crisp edge",
             "What is drawn is exactly what is seen. A roof fades when you point at it."),
        sign("lamp", render::palette::accent, "Lamplight with an edge",
             "A guard sees a crawler in it from afar. Put the lamp out by hand, stone or shot."),
        sign("ladder", render::palette::friendly, "A way up, down or through",
             "Click its badge, or walk into it. Guards take stairs and ladders too."),
        sign("stairs", render::palette::good, "A gap in a cone",
             "From a height, he misses the ground at its foot. From below, all but the edge."),
        sign("crawl", render::palette::good, "Hatching", "Whoever crawls there is missed."),
        sign("question", render::palette::danger, "A guard's cone filling",
             "He is noticing you. Get out of it before the colour reaches you, and it drains."),
        sign("alarm", render::palette::accent, "A sign over an enemy",
             "It is roused, and the ring counts down to when it will calm. Study it for the word."),
        sign("eye", render::palette::accent, "An eye over an enemy",
             "Yellow: a small turn or a step would show you to it. Red: it is noticing you now."),
        sign("sound", render::palette::text, "A spreading ring",
             "A noise. Guards inside it come to look. Walls shorten it, and crawling makes none."),
        sign("bush", render::palette::good, "Bushes and crops", "They hide you while you crawl."),
        sign("paw", render::palette::wary, "A dog's circle, and a line of small rings",
             "It smells anyone in the circle, and follows that trail. Water breaks the trail."),
        sign("bush", render::palette::danger, "A dashed red ring in a bush",
             "A searcher is about to prod there, and will find anyone inside the ring."),
        sign("missing", render::palette::wary, "A dashed line between guards",
             "Study one to see it. Each would miss the other."),
        sign("shield", render::palette::wary, "Wary",
             "After an alarm or a body, the solid part of each guard's cone stays longer."),
        sign("bird", render::palette::bird, "A circle round birds",
             "Run or linger upright in it and they rise, which draws guards and searchlights."),
        sign("flag", render::palette::good, "A pin at the screen's edge",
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

    ui::Page page() override {
        ui::Page page{.width = ui::Page::wide, .title = "Help", .footer = {{ui::back_button()}}};
        for (const HelpTab& tab : help_tabs) {
            page.add_tab(tab.label, cursor_.tab);
        }
        const std::span<const Topic> topics = help_tabs[cursor_.tab].topics;
        page.rows =
            topics.empty() ? rows_about_signs() : rows_about(topics, context_.settings().bindings);
        return page;
    }

private:
    ui::NextScreen act(ui::Action action, int clicks) override {
        return action == ui::Action::help ? ui::pop() : MenuScreen::act(action, clicks);
    }
};

}  // namespace

ui::NextScreen open_help(AppContext& context) {
    return ui::push<HelpScreen>(context);
}

}  // namespace nightjar::app
