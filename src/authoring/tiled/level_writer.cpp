#include "authoring/tiled/level_writer.hpp"

#include "authoring/check.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

/// A level lists each objective after those that unlock it, but Tiled's order is only that of
/// drawing. Objectives that wait for each other stay, for the loader to refuse.
std::vector<LevelEntry> in_order_of_play(std::vector<LevelEntry> items) {
    std::map<std::string, std::size_t> unplaced;
    std::vector<std::size_t> stack;
    for (std::size_t index = items.size(); index-- > 0;) {
        unplaced[items[index].id] = index;
        stack.push_back(index);
    }
    std::vector<LevelEntry> ordered;
    std::vector<bool> is_placed(items.size());
    while (!stack.empty()) {
        const std::size_t index = stack.back();
        std::vector<std::string>& waits_for = items[index].after;
        unplaced.erase(items[index].id);
        if (waits_for.empty()) {
            stack.pop_back();
            if (!is_placed[index]) {
                is_placed[index] = true;
                ordered.push_back(items[index]);
            }
            continue;
        }
        if (const auto earlier = unplaced.find(waits_for.back()); earlier != unplaced.end()) {
            stack.push_back(earlier->second);
        }
        waits_for.pop_back();
    }
    return ordered;
}

/// `stats/fov` for `/enemies/0/stats/fov`, and nothing for a whole item or a key of the level.
std::string_view path_within_item(std::string_view path) {
    constexpr int steps_to_item = 3;
    for (int step = 0; step < steps_to_item; ++step) {
        take_item(path, "/");
    }
    return path;
}

}  // namespace

void LevelWriter::set(std::string_view key, LevelEntry value) {
    bytes_.spend(value.json.size(), value.origin.location);
    values_.emplace(key, std::move(value));
}

void LevelWriter::add(std::string_view list, LevelEntry item) {
    items_.spend(1, item.origin.location);
    bytes_.spend(item.json.size(), item.origin.location);
    lists_[list].push_back(std::move(item));
}

std::vector<LevelWriter::Line> LevelWriter::lines() const {
    std::vector<Line> lines{{"{", &map_}};
    for (const formats::KeyRow& row : formats::level_keys()) {
        const std::string key = "  " + json::to_json(row.name) + ": ";
        if (const auto value = values_.find(row.name); value != values_.end()) {
            lines.push_back({key + value->second.json + ',', &value->second.origin});
        } else if (lists_.contains(row.name)) {
            lines.push_back({key + '[', &map_});
            for (const LevelEntry& item : lists_.at(row.name)) {
                lines.push_back({"    " + item.json + ',', &item.origin});
            }
            lines.back().text.pop_back();
            lines.push_back({"  ],", &map_});
        }
    }
    lines.back().text.pop_back();
    lines.push_back({"}", &map_});
    return lines;
}

std::string LevelWriter::checked_text(const formats::AssetDatabase& library, ImportLog& log) {
    if (const auto objectives = lists_.find("objectives"); objectives != lists_.end()) {
        objectives->second = in_order_of_play(std::move(objectives->second));
    }
    const std::vector<Line> all = lines();
    std::string text;
    for (const Line& line : all) {
        text += line.text + '\n';
    }
    files::Diagnostics diagnostics;
    if (const auto document = json::parse_json(text, "level", diagnostics)) {
        check_document(*document, library);
    }
    for (const files::Diagnostic& diagnostic : diagnostics.sorted()) {
        const Origin& origin = *all[std::clamp(diagnostic.line, 1, count_of(all)) - 1].origin;
        std::string message = origin.label + ": " + diagnostic.message;
        if (const std::string_view path = path_within_item(diagnostic.json_path); !path.empty()) {
            message += fmt::format(" (in {})", path);
        }
        if (diagnostic.severity == files::Severity::error) {
            log.error(origin.location, std::move(message));
        } else {
            log.warn(origin.location, std::move(message));
        }
    }
    return text;
}

}  // namespace nightjar::authoring::tiled
