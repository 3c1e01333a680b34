#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "files/files.hpp"
#include "files/local_time.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar {
namespace {

bool is_intact(const SaveInfo& save) {
    return save.fault.empty();
}

/// A save's name, or else its kind.
std::string save_label(const SaveInfo& save) {
    if (!is_intact(save)) {
        return save.is_too_new ? "From a newer version" : "Damaged";
    }
    if (save.kind == SaveKind::named) {
        return save.name.empty() ? "Unnamed" : save.name;
    }
    return save.kind == SaveKind::quick ? "Quicksave" : "Checkpoint";
}

/// When a save was made, and how far into which mission.
std::string save_detail(const SaveInfo& save) {
    if (!is_intact(save)) {
        return to_utf8(save.path.filename());
    }
    return fmt::format("{}  ·  {} into {}", local_time_text(save.saved_at, "%d %b %H:%M"),
                       clock_text(save.tick), save.level_name);
}

/// A card that loads the save, which must outlive it.
Row save_card(AppContext& context, const SaveInfo& save) {
    return {.kind = Row::Kind::card,
            .label = save_label(save),
            .detail = save_detail(save),
            .icon = is_intact(save) ? "save" : "cross",
            .color = is_intact(save) ? palette::text : palette::danger,
            .controls = {{"", [&] { return load_save(context, save); }}},
            .picture = [&] { return context.graphics->pictures.thumbnail(save.thumbnail); }};
}

/// Every save, newest first, to load or delete.
class LoadScreen : public MenuScreen {
public:
    explicit LoadScreen(AppContext& context) : MenuScreen(context) {
        cursor_.focus.line = std::max(find_index(saves_, is_intact), 0);
    }

    Page page() override {
        Page page{.width = Page::wide, .title = "Load game", .footer = {{back_button()}}};
        if (saves_.empty()) {
            page.rows.push_back(
                text_row("There are no saves yet. The game makes one after each "
                         "objective, and you can make your own during a mission."));
        }
        for (const SaveInfo& save : saves_) {
            page.rows.push_back(save_card(context_, save));
            page.rows.back().controls.push_back(
                {"Delete", [this, &save] { return ask_to_delete(save); }, Control::Look::key});
        }
        return page;
    }

private:
    std::optional<NextScreen> press(Input input) override {
        if (input == Input::key(SDL_SCANCODE_DELETE) && focus().line < count_of(saves_)) {
            return ask_to_delete(saves_[focus().line]);
        }
        return MenuScreen::press(input);
    }

    NextScreen ask_to_delete(const SaveInfo& save) {
        const auto answer = [this, save] {
            return after_closing(NextScreen::Close::top, delete_save(save));
        };
        return ask(
            context_, "Delete this save?",
            fmt::format("{}\n{}\n\nIt will be gone for good.", save_label(save), save_detail(save)),
            {{"Keep it", GoBack{}}, {"Delete it", answer}});
    }

    NextScreen delete_save(const SaveInfo& save) {
        try {
            SaveStore::remove(save);
        } catch (const SaveError& error) {
            return ask(context_, "Cannot delete this save", error.what());
        }
        saves_ = context_.saves.list();
        cursor_.focus.column = 0;
        return {};
    }

    std::vector<SaveInfo> saves_ = context_.saves.list();
};

/// Shown when a quickload might surprise: the latest quicksave is damaged, or of another mission.
class QuickloadScreen : public MenuScreen {
public:
    QuickloadScreen(AppContext& context, Quickload found, bool is_of_another_mission)
        : MenuScreen(context),
          found_(std::move(found)),
          is_of_another_mission_(is_of_another_mission) {}

    Page page() override {
        Page page{.width = Page::wide,
                  .title = "Quickload",
                  .title_color = palette::accent,
                  .footer = {{back_button()}}};
        if (is_of_another_mission_) {
            page.rows.push_back(
                text_row("The latest quicksave is of another mission. Loading it ends this one."));
        }
        for (const SaveInfo& damaged : found_.skipped) {
            page.rows.push_back(text_row(damaged.fault));
        }
        if (found_.game) {
            page.rows.push_back(save_card(context_, found_.info));
            page.rows.back().label = found_.skipped.empty() ? "Load it" : "Load the one before";
        }
        return page;
    }

private:
    Quickload found_;
    bool is_of_another_mission_;
};

}  // namespace

NextScreen open_load_menu(AppContext& context) {
    context.graphics->pictures.forget_thumbnails();
    return push<LoadScreen>(context);
}

NextScreen load_save(AppContext& context, const SaveInfo& info) {
    try {
        // The save may be days old, so the player gets a pause in which to find their bearings.
        return start_saved_game(context, context.saves.load(info), true);
    } catch (const SaveError& error) {
        return ask(context, "Cannot load this save", error.what());
    }
}

NextScreen quickload(AppContext& context, const Screen& from) {
    Quickload found = context.saves.latest_quicksave();
    Gameplay* play = context.play.get();
    const bool is_of_another_mission =
        found.game && play != nullptr && found.info.level_name != play->level().name;
    if (found.game && found.skipped.empty() && !is_of_another_mission) {
        return start_saved_game(context, *found.game, play == nullptr || play->is_paused());
    }
    if (found.game || !found.skipped.empty()) {
        return after_closing(
            NextScreen::Close::all_but_the_base,
            push<QuickloadScreen>(context, std::move(found), is_of_another_mission));
    }
    if (from.is_gameplay()) {
        play->notifications.notify(
            {"save", "There is no quicksave yet; {quicksave} makes one", false});
        return {};
    }
    return after_closing(NextScreen::Close::all_but_the_base, open_load_menu(context));
}

}  // namespace nightjar
