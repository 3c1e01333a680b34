#pragma once

// What a menu says and offers, with nothing about where it goes on the screen.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "platform/renderer.hpp"
#include "render/palette.hpp"
#include "ui/command.hpp"

namespace nightjar::ui {

/// A part of a page that takes the focus.
struct Control {
    enum class Look { button, key, toggle, chooser, slider };

    std::string label;
    Command command;
    Look look = Look::button;
    /// Which of its values a toggle, a chooser or a slider shows. For a tab, 1 if it is open.
    int value = 0;
    int value_count = 1;

    /// The command to run for choosing one of the values.
    [[nodiscard]] Command command_for(int chosen) const;
};

/// A badge at the end of a card.
struct BadgeIcon {
    std::string icon;
    bool is_lit = false;
};

struct Row {
    /// Comments say which members each kind uses, besides `label`.
    enum class Kind {
        text,
        heading,  ///< `values` head the columns.
        fact,     ///< `values`.
        item,     ///< `icon`, or a number in `values`; `detail`.
        entry,    ///< The label is being typed, and `detail` composed by an input method.
        picture,  ///< `picture`.
        button,   ///< One control, which has the label.
        card,     ///< `detail`, `picture`, `badges`, a control, and perhaps a small second one.
        setting,  ///< `detail`, and controls.
    };

    Kind kind = Kind::text;
    std::string label = {};
    std::string detail = {};
    std::string icon = {};
    Color color = render::palette::text;
    std::vector<std::string> values = {};
    std::vector<BadgeIcon> badges = {};
    std::vector<Control> controls = {};
    /// Called only when the row is in sight. May give null.
    std::function<platform::Texture*()> picture = {};
};

/// A column of rows down the left of the screen, over the dimmed world. The rows scroll if they
/// must, between the title and the footer.
struct Page {
    static constexpr float button_width = 320;
    static constexpr float narrow = 400;
    static constexpr float wide = 720;

    float width = narrow;
    bool has_logo = false;
    /// Small words above the title.
    std::string overline = {};
    std::string title = {};
    Color title_color = render::palette::text;
    std::vector<Control> tabs = {};
    std::vector<Row> rows = {};
    std::vector<std::vector<Control>> footer = {};
    /// Rows for the space beside the column. Those that do not fit are left out.
    std::vector<Row> aside = {};

    /// Adds a row that is one button.
    void add_button(Control button);
    /// `open` is the index of the tab that is showing.
    void add_tab(std::string label, int open);
};

/// The tabs, each row that has controls, and each line of the footer.
std::vector<std::span<const Control>> lines_of(const Page& page);

inline Row text_row(std::string text, Color color = render::palette::body_text) {
    return {.kind = Row::Kind::text, .label = std::move(text), .color = color};
}

inline Row heading_row(std::string text, std::vector<std::string> columns = {}) {
    return {.kind = Row::Kind::heading, .label = std::move(text), .values = std::move(columns)};
}

inline Row fact_row(std::string name, std::vector<std::string> values) {
    return {.kind = Row::Kind::fact, .label = std::move(name), .values = std::move(values)};
}

inline Control back_button() {
    return {"Back", GoBack{}};
}

}  // namespace nightjar::ui
