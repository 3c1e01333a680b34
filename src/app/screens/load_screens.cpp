#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "files/files.hpp"
#include "files/local_time.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

bool is_intact(const replay::SaveInfo& save) {
    return save.fault.empty();
}

/// A save's name, or else its kind.
std::string save_label(const replay::SaveInfo& save) {
    if (!is_intact(save)) {
        return save.is_too_new ? "From a newer version" : "Damaged";
    }
    if (save.kind == formats::SaveKind::named) {
        return save.name.empty() ? "Unnamed" : save.name;
    }
    return save.kind == formats::SaveKind::quick ? "Quicksave" : "Checkpoint";
}

/// When a save was made, and how far into which mission.
std::string save_detail(const replay::SaveInfo& save) {
    if (!is_intact(save)) {
        return files::to_utf8(save.path.filename());
    }
    return fmt::format("{}  ·  {} into {}", files::local_time_text(save.saved_at, "%d %b %H:%M"),
                       ui::clock_text(save.tick), save.level_name);
}

/// A card that loads the save, which must outlive it.
ui::Row save_card(AppContext& context, const replay::SaveInfo& save) {
    return {.kind = ui::Row::Kind::card,
            .label = save_label(save),
            .detail = save_detail(save),
            .icon = is_intact(save) ? "save" : "cross",
            .color = is_intact(save) ? render::palette::text : render::palette::danger,
            .controls = {{"", [&] { return load_save(context, save); }}},
            .picture = [&] { return context.graphics->pictures.thumbnail(save.thumbnail); }};
}

/// Every save, newest first, to load or delete.
class LoadScreen : public MenuScreen {
public:
    explicit LoadScreen(AppContext& context) : MenuScreen(context) {
        cursor_.focus.line = std::max(find_index(saves_, is_intact), 0);
    }

    ui::Page page() override {
        ui::Page page{
            .width = ui::Page::wide, .title = "Load game", .footer = {{ui::back_button()}}};
        if (saves_.empty()) {
            page.rows.push_back(
                ui::text_row("There are no saves yet. The game makes one after each "
                             "objective, and you can make your own during a mission."));
        }
        for (const replay::SaveInfo& save : saves_) {
            page.rows.push_back(save_card(context_, save));
            page.rows.back().controls.push_back(
                {"Delete", [this, &save] { return ask_to_delete(save); }, ui::Control::Look::key});
        }
        return page;
    }

private:
    std::optional<ui::NextScreen> press(ui::Input input) override {
        if (input == ui::Input::key(SDL_SCANCODE_DELETE) && focus().line < count_of(saves_)) {
            return ask_to_delete(saves_[focus().line]);
        }
        return MenuScreen::press(input);
    }

    ui::NextScreen ask_to_delete(const replay::SaveInfo& save) {
        const auto answer = [this, save] {
            return after_closing(ui::NextScreen::Close::top, delete_save(save));
        };
        return ask(
            context_, "Delete this save?",
            fmt::format("{}\n{}\n\nIt will be gone for good.", save_label(save), save_detail(save)),
            {{"Keep it", ui::GoBack{}}, {"Delete it", answer}});
    }

    ui::NextScreen delete_save(const replay::SaveInfo& save) {
        try {
            replay::SaveStore::remove(save);
        } catch (const formats::SaveError& error) {
            return ask(context_, "Cannot delete this save", error.what());
        }
        saves_ = context_.saves.store().list();
        cursor_.focus.column = 0;
        return {};
    }

    std::vector<replay::SaveInfo> saves_ = context_.saves.store().list();
};

/// Shown when a quickload might surprise: the latest quicksave is damaged, or of another mission.
class QuickloadScreen : public MenuScreen {
public:
    QuickloadScreen(AppContext& context, replay::Quickload found, bool is_of_another_mission)
        : MenuScreen(context),
          found_(std::move(found)),
          is_of_another_mission_(is_of_another_mission) {}

    ui::Page page() override {
        ui::Page page{.width = ui::Page::wide,
                      .title = "Quickload",
                      .title_color = render::palette::accent,
                      .footer = {{ui::back_button()}}};
        if (is_of_another_mission_) {
            page.rows.push_back(ui::text_row(
                "The latest quicksave is of another mission. Loading it ends this one."));
        }
        for (const replay::SaveInfo& damaged : found_.skipped) {
            page.rows.push_back(ui::text_row(damaged.fault));
        }
        if (found_.game) {
            page.rows.push_back(save_card(context_, found_.info));
            page.rows.back().label = found_.skipped.empty() ? "Load it" : "Load the one before";
        }
        return page;
    }

private:
    replay::Quickload found_;
    bool is_of_another_mission_;
};

}  // namespace

ui::NextScreen open_load_menu(AppContext& context) {
    context.graphics->pictures.forget_thumbnails();
    return ui::push<LoadScreen>(context);
}

ui::NextScreen load_save(AppContext& context, const replay::SaveInfo& info) {
    try {
        return start_saved_game(context, context.saves.store().load(info));
    } catch (const formats::SaveError& error) {
        return ask(context, "Cannot load this save", error.what());
    }
}

ui::NextScreen quickload(AppContext& context, const ui::Screen& from) {
    replay::Quickload found = context.saves.store().latest_quicksave();
    Gameplay* play = context.play.get();
    const bool is_of_another_mission =
        found.game && play != nullptr && found.info.level_name != play->level().name;
    if (found.game && found.skipped.empty() && !is_of_another_mission) {
        return start_saved_game(context, *found.game);
    }
    if (found.game || !found.skipped.empty()) {
        return after_closing(
            ui::NextScreen::Close::all_but_the_base,
            ui::push<QuickloadScreen>(context, std::move(found), is_of_another_mission));
    }
    if (from.is_gameplay()) {
        play->notifications.notify(
            {"save", "There is no quicksave yet; {quicksave} makes one", false});
        return {};
    }
    return after_closing(ui::NextScreen::Close::all_but_the_base, open_load_menu(context));
}

}  // namespace nightjar::app
