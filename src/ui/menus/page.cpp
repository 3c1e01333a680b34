#include "ui/menus/page.hpp"

#include <utility>

namespace nightjar::ui {

Command Control::command_for(int chosen) const {
    const auto* change = std::get_if<SetValue>(&command);
    return change == nullptr ? command : SetValue{change->set, chosen, look == Look::slider};
}

void Page::add_button(Control button) {
    rows.push_back({.kind = Row::Kind::button, .controls = {std::move(button)}});
}

void Page::add_tab(std::string label, int open) {
    const int tab = count_of(tabs);
    tabs.push_back({std::move(label), OpenTab{tab}, Control::Look::button, tab == open ? 1 : 0});
}

std::vector<std::span<const Control>> lines_of(const Page& page) {
    std::vector<std::span<const Control>> lines{page.tabs};
    for (const Row& row : page.rows) {
        lines.emplace_back(row.controls);
    }
    lines.insert(lines.end(), page.footer.begin(), page.footer.end());
    std::erase_if(lines, [](std::span<const Control> line) { return line.empty(); });
    return lines;
}

}  // namespace nightjar::ui
