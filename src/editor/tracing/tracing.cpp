#include "editor/tracing/tracing.hpp"

#include <utility>

#include <fmt/format.h>

#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/saves/save_header.hpp"
#include "json/text.hpp"
#include "json/value.hpp"

namespace nightjar::editor {
namespace {

std::string tracing_json(const std::filesystem::path& level, const Tracing& tracing) {
    if (tracing.picture.empty()) {
        return "";
    }
    return fmt::format(R"({{
  "format": 1,
  "for_level": {},
  "picture": {},
  "corner": {},
  "extent": {},
  "opacity": {},
  "shown": {}
}}
)",
                       json::to_json(files::to_utf8(level)),
                       json::to_json(files::to_utf8(tracing.picture)),
                       json::to_json(tracing.place.low), json::to_json(tracing.place.size()),
                       json::to_json(tracing.opacity), tracing.is_shown);
}

Tracing read_tracing(json::Value root) {
    constexpr json::Range sides{smallest_tracing / 2, 2 * largest_tracing};
    const json::Object keys =
        root.object({"format", "for_level", "picture", "corner", "extent", "opacity", "shown"});
    const std::string picture = keys.required("picture").text();
    const std::vector<json::Value> extent = keys.required("extent").tuple(2, "[width, height]");
    return {std::u8string(picture.begin(), picture.end()),
            rect_at(keys["corner"].point(), {extent[0].number(sides), extent[1].number(sides)}),
            keys["opacity"].number({0, 1}, Tracing{}.opacity), keys["shown"].flag(true)};
}

}  // namespace

std::filesystem::path TracingStore::file_for(const std::filesystem::path& level) const {
    return folder_ / fmt::format("{:016x}.json", formats::checksum_of(files::to_utf8(level)));
}

Tracing TracingStore::load(const std::filesystem::path& level, files::Diagnostics& diagnostics) {
    Tracing tracing;
    if (std::error_code unreadable; exists(file_for(level), unreadable)) {
        const auto document = json::load_json(file_for(level), diagnostics);
        if (document && check_format(json::Value(*document))) {
            tracing = read_tracing(json::Value(*document));
        }
    }
    tracing = diagnostics.error_count() == 0 ? tracing : Tracing{};
    known_ = tracing_json(level, tracing);
    return tracing;
}

void TracingStore::save(const std::filesystem::path& level, const Tracing& tracing) {
    const std::string text = tracing_json(level, tracing);
    if (std::exchange(known_, text) == text) {
        return;
    }
    if (text.empty()) {
        std::error_code missing;
        std::filesystem::remove(file_for(level), missing);
        return;
    }
    files::make_private_folder(folder_);
    write_file(file_for(level), text, files::Inputs::replace);
}

}  // namespace nightjar::editor
