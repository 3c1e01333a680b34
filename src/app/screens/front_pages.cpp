#include "app/screens/front_pages.hpp"

#include <fmt/format.h>

#include "app/profile/options.hpp"
#include "app/screens/badge_rows.hpp"
#include "replay/explanation.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/slots.hpp"

namespace nightjar {
namespace {

Row mission_card(const Level& level, int index, const Best* best) {
    Row card{.kind = Row::Kind::card,
             .label = level.name,
             .detail = level.objectives.empty() ? "Free play" : "Not yet won",
             .controls = {{"", MenuCommand::open_mission, index}}};
    if (best != nullptr) {
        card.detail = "Won in " + clock_text(best->ticks);
        card.color = palette::good;
    }
    for (const Row& badge : badge_rows(level, best)) {
        card.pips.push_back({badge.icon, badge.color == palette::accent});
    }
    return card;
}

std::vector<Row> preview_of(const Level& level, const Best* best, const Prompts& prompts,
                            Pictures& pictures) {
    std::vector<Row> rows{{.kind = Row::Kind::picture,
                           .icon = "marker",
                           .picture = [&] { return pictures.map_of(level); }},
                          heading_row(level.name)};
    if (const std::string opening = level.briefing.substr(0, level.briefing.find('\n'));
        !opening.empty()) {
        rows.push_back(text_row(prompts.fill_in(opening)));
    }
    std::ranges::move(badge_rows(level, best), std::back_inserter(rows));
    return rows;
}

void add_campaign_totals(Page& page, const Catalogue& catalogue, const Career& career) {
    const std::vector<int> missions = catalogue.on(Shelf::campaign);
    int wins = 0;
    int ticks = 0;
    int badges_held = 0;
    int badges_offered = 0;
    for (const int index : missions) {
        const Best* best = career.best_of(catalogue.listings[index].key);
        wins += best == nullptr ? 0 : 1;
        ticks += best == nullptr ? 0 : best->ticks;
        for (const Badge& badge : badges_of(catalogue.level(index))) {
            ++badges_offered;
            badges_held += best != nullptr && best->badges.contains(badge.id) ? 1 : 0;
        }
    }
    page.rows.push_back(heading_row("Your campaign"));
    page.rows.push_back(fact_row("Missions won", {fmt::format("{} of {}", wins, missions.size())}));
    page.rows.push_back(fact_row("Badges", {fmt::format("{} of {}", badges_held, badges_offered)}));
    page.rows.push_back(fact_row("Best times together", {clock_text(ticks)}));
}

}  // namespace

Page title_page(const SaveInfo* latest) {
    Page page{.has_logo = true, .overline = "Stay out of the light.", .title = "Nightjar"};
    if (latest != nullptr) {
        page.rows.push_back(
            button_row({"Continue: " + latest->level_name, MenuCommand::load_latest}));
    }
    for (Control control :
         {Control{"Missions", MenuCommand::missions}, link("Load game", Screen::load),
          Control{"Level editor", MenuCommand::edit, none}, link("Settings", Screen::settings),
          link("Help", Screen::help), Control{"Quit", MenuCommand::quit}}) {
        page.rows.push_back(button_row(std::move(control)));
    }
    return page;
}

Page missions_page(const Catalogue& catalogue, const Career& career, const Menu& menu,
                   const Prompts& prompts, Pictures& pictures) {
    constexpr std::array shelf_names{"Campaign", "Practice", "Your levels"};
    const std::vector<Shelf> shelves = catalogue.shelves();
    std::vector<std::string> labels;
    labels.reserve(shelves.size());
    for (const Shelf shelf : shelves) {
        labels.emplace_back(shelf_names[static_cast<int>(shelf)]);
    }
    Page page{.title = "Missions", .tabs = tabs_of(labels, menu.tab), .footer = {{back_button()}}};

    const std::vector<int> listed = catalogue.on(shelves[menu.tab]);
    int wins = 0;
    int winnable = 0;
    for (const int index : listed) {
        const Level& level = catalogue.level(index);
        const Best* best = career.best_of(catalogue.listings[index].key);
        page.rows.push_back(mission_card(level, index, best));
        wins += best == nullptr ? 0 : 1;
        winnable += level.objectives.empty() ? 0 : 1;
    }
    page.overline = fmt::format("{} of {} won", wins, std::max(winnable, wins));
    if (shelves[menu.tab] == Shelf::own) {
        for (const BrokenLevel& broken : catalogue.broken) {
            page.rows.push_back(text_row(broken.fault, palette::danger));
        }
    }
    if (listed.empty()) {
        return page;
    }

    // The tabs are the first line.
    const Listing& focused =
        catalogue.listings[listed[std::clamp(menu.focus.line - 1, 0, count_of(listed) - 1)]];
    page.aside = preview_of(focused.file.level(), career.best_of(focused.key), prompts, pictures);
    return page;
}

Page epilogue_page(const Level& level, const Catalogue& catalogue, const Career& career) {
    Page page{
        .overline = "Epilogue",
        .title = "The end",
        .title_color = palette::accent,
        .rows = {text_row(level.epilogue)},
        .footer = {
            {{"Missions", MenuCommand::missions}, {"Title", MenuCommand::title}, back_button()}}};
    if (const int listing = catalogue.find(level);
        listing != none && catalogue.listings[listing].shelf == Shelf::campaign) {
        add_campaign_totals(page, catalogue, career);
    }
    return page;
}

Page pause_page(const Session& session) {
    const Level& level = session.mission().level;
    const State& state = session.state_of_play();
    Page page{.width = Page::button_width,
              .overline = fmt::format("{}  ·  {}  ·  {}", level.name, clock_text(state.tick),
                                      name_of(session.difficulty())),
              .title = state.outcome == Outcome::playing ? "Paused" : "Menu"};
    const auto add = [&](Control control) { page.rows.push_back(button_row(std::move(control))); };
    add({state.outcome == Outcome::playing ? "Resume" : "Back", MenuCommand::back});
    if (can_explain(session.history(), state.tick)) {
        add({"Why was I seen?", MenuCommand::explain});
    }
    if (session.has_checkpoint()) {
        add({"Retry from the checkpoint", MenuCommand::retry});
    }
    add({"Restart the mission", MenuCommand::restart});
    if (state.outcome == Outcome::playing) {
        add(link("Save game", Screen::save));
    }
    add(link("Load game", Screen::load));
    add(link("Settings", Screen::settings));
    add(link("Help", Screen::help));
    page.footer = {{{"Missions", MenuCommand::missions},
                    {"Title", MenuCommand::title},
                    {"Quit", MenuCommand::quit}}};
    return page;
}

Page question_page(const Question& question) {
    Page page{
        .title = question.title, .title_color = palette::accent, .rows = {text_row(question.body)}};
    for (const Control& answer : question.answers) {
        page.footer.push_back({answer});
    }
    return page;
}

}  // namespace nightjar
