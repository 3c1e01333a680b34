#include "formats/saves/save_header.hpp"

#include <fstream>

#include <fmt/format.h>

#include "json/text.hpp"

namespace nightjar::formats {
namespace {

constexpr int current_save_format = 3;
/// The header's key comes within this many bytes of the start.
constexpr std::size_t opening_length = 32;
/// Some 250 years either side of 1970, which is all that the system clock can hold.
constexpr json::Range clock_range{-8e9, 8e9};
constexpr json::Range sequence_range{0, 9e15};

std::string last_line_after(std::string_view contents) {
    return fmt::format("\"checksum\": \"{:016x}\"}}\n", checksum_of(contents));
}

bool is_sealed(std::string_view bytes) {
    const std::size_t last_line_length = last_line_after("").size();
    return bytes.size() > last_line_length &&
           bytes.ends_with(last_line_after(bytes.substr(0, bytes.size() - last_line_length)));
}

bool begins_as_save(std::string_view bytes) {
    return bytes.starts_with(R"({"format": )") &&
           bytes.substr(0, opening_length).find(R"(, "save": {)") != std::string_view::npos;
}

SaveHeader read_header(json::Value value) {
    const json::Object object =
        value.object({"kind", "name", "level", "tick", "time", "sequence", "thumbnail"});
    SaveHeader header;
    header.kind = object["kind"].choice("kind of save", save_kind_names, header.kind);
    header.name = object["name"].text();
    header.level_name = object["level"].text();
    header.tick = static_cast<int>(object["tick"].whole({0, 2e9}));
    header.saved_at += std::chrono::seconds(object["time"].whole(clock_range));
    header.sequence = object["sequence"].whole(sequence_range);
    header.thumbnail = object["thumbnail"].text();
    return header;
}

}  // namespace

std::uint64_t checksum_of(std::string_view bytes) {
    std::uint64_t checksum = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        checksum = (checksum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return checksum;
}

std::string first_line_of_save(const SaveHeader& header) {
    const auto seconds = static_cast<double>(header.saved_at.time_since_epoch().count());
    return fmt::format(R"({{"format": {}, "save": {{"kind": "{}", "name": {}, "level": {}, )"
                       R"("tick": {}, "time": {}, "sequence": {}, "thumbnail": {}}},)"
                       "\n",
                       current_save_format, name_of(header.kind), json::to_json(header.name),
                       json::to_json(header.level_name), header.tick,
                       json::to_json(std::clamp(seconds, clock_range.lowest, clock_range.highest)),
                       header.sequence, json::to_json(header.thumbnail));
}

void seal_save(std::string& text) {
    text += last_line_after(text);
}

SaveSummary read_save_summary(std::string_view bytes) {
    SaveSummary envelope;
    if (!begins_as_save(bytes)) {
        envelope.fault = "this is not a saved game, or its beginning is damaged";
        return envelope;
    }
    // With a closing brace, the first line is a document of its own.
    files::Diagnostics diagnostics;
    const std::string first_line(bytes.substr(0, bytes.find('\n')));
    const auto document = json::parse_json(first_line + '}', "", diagnostics);
    const json::Value root = document ? json::Value(*document) : json::Value();
    const std::int64_t format = root.peek("format").whole({1, 1e9});
    envelope.header = read_header(root.peek("save"));
    envelope.is_too_new = format > current_save_format;

    if (envelope.is_too_new) {
        envelope.fault = "this save needs a newer version of Nightjar";
    } else if (!is_sealed(bytes)) {
        envelope.fault = "this save is damaged: it was cut short or altered";
    } else if (diagnostics.error_count() > 0) {
        envelope.fault = "this save is damaged: " + diagnostics.first_message();
    }
    return envelope;
}

bool looks_like_save(const std::filesystem::path& path) {
    // Looking into a pipe would use up what is in it.
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    std::string opening(opening_length, ' ');
    std::ifstream(path, std::ios::binary).read(opening.data(), opening_length);
    return begins_as_save(opening);
}

}  // namespace nightjar::formats
