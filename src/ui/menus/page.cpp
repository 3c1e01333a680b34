#include "ui/menus/page.hpp"

namespace nightjar {

std::vector<std::span<const Control>> lines_of(const Page& page) {
    std::vector<std::span<const Control>> lines{page.tabs};
    for (const Row& row : page.rows) {
        lines.emplace_back(row.controls);
    }
    lines.insert(lines.end(), page.footer.begin(), page.footer.end());
    std::erase_if(lines, [](std::span<const Control> line) { return line.empty(); });
    return lines;
}

}  // namespace nightjar
