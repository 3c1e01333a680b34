#include "app/screens/save_pages.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/local_time.hpp"
#include "ui/hud/slots.hpp"

namespace nightjar {
namespace {

Row save_card(const SaveDesk& desk, int index, Pictures& pictures) {
    const SaveInfo& save = desk.saves[index];
    return {.kind = Row::Kind::card,
            .label = label_of(save),
            .detail = detail_of(save),
            .icon = save.fault.empty() ? "save" : "cross",
            .color = save.fault.empty() ? palette::text : palette::danger,
            .controls = {{"", MenuCommand::load, index}},
            .picture = [&] { return pictures.thumbnail(save.thumbnail); }};
}

}  // namespace

void SaveDesk::type(std::string_view text) {
    constexpr std::size_t longest_name = 80;
    if (std::exchange(name_is_untouched, false)) {
        name.clear();
    }
    if (name.size() + text.size() <= longest_name) {
        name += text;
    }
}

void SaveDesk::erase_character() {
    name_is_untouched = false;
    while (!name.empty() && continues_character(name.back())) {
        name.pop_back();
    }
    if (!name.empty()) {
        name.pop_back();
    }
}

std::string label_of(const SaveInfo& save) {
    if (!save.fault.empty()) {
        return save.is_too_new ? "From a newer version" : "Damaged";
    }
    if (save.kind == SaveKind::named) {
        return save.name.empty() ? "Unnamed" : save.name;
    }
    return save.kind == SaveKind::quick ? "Quicksave" : "Checkpoint";
}

std::string detail_of(const SaveInfo& save) {
    if (!save.fault.empty()) {
        return save.path.filename();
    }
    return fmt::format("{}  ·  {} into {}", local_time_text(save.saved_at, "%d %b %H:%M"),
                       clock_text(save.tick), save.level_name);
}

Page save_page(const SaveDesk& desk, Pictures& pictures) {
    const bool is_taken = std::ranges::any_of(desk.saves, [&](const SaveInfo& save) {
        return save.kind == SaveKind::named && save.name == desk.name;
    });
    return {.title = "Save game",
            .rows = {desk.fault.empty() ? text_row("Type a name, or keep this one.")
                                        : text_row(desk.fault, palette::danger),
                     {.kind = Row::Kind::entry, .label = desk.name, .detail = desk.composition},
                     {.kind = Row::Kind::card,
                      .label = is_taken ? "Replace the save of this name" : "Save",
                      .detail = desk.name,
                      .icon = "save",
                      .controls = {{"", MenuCommand::save}},
                      .picture = [&] { return pictures.thumbnail(desk.thumbnail); }}},
            .footer = {{back_button()}}};
}

Page load_page(const SaveDesk& desk, Pictures& pictures) {
    Page page{.width = Page::wide, .title = "Load game", .footer = {{back_button()}}};
    if (desk.saves.empty()) {
        page.rows.push_back(
            text_row("There are no saves yet. The game makes one after each "
                     "objective, and you can make your own during a mission."));
    }
    for (int index = 0; index < count_of(desk.saves); ++index) {
        page.rows.push_back(save_card(desk, index, pictures));
        page.rows.back().controls.push_back(
            {"Delete", MenuCommand::delete_save, index, Control::Look::key});
    }
    return page;
}

Page offer_page(const SaveDesk& desk, Pictures& pictures) {
    Page page{.width = Page::wide,
              .title = "Quickload",
              .title_color = palette::accent,
              .footer = {{back_button()}}};
    if (!desk.fault.empty()) {
        page.rows.push_back(text_row(desk.fault));
    }
    for (int index = 0; index < count_of(desk.saves); ++index) {
        if (desk.saves[index].fault.empty()) {
            page.rows.push_back(save_card(desk, index, pictures));
            page.rows.back().label = index == 0 ? "Load it" : "Load the one before";
        } else {
            page.rows.push_back(text_row(desk.saves[index].fault));
        }
    }
    return page;
}

}  // namespace nightjar
