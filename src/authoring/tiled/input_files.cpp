#include "authoring/tiled/input_files.hpp"

#include <array>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "files/characters.hpp"
#include "files/encoding.hpp"

namespace nightjar::authoring::tiled {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_file = 8;
constexpr auto tiled_extensions =
    std::to_array<std::string_view>({".tsx", ".tsj", ".tx", ".tj", ".json", ".xml"});

std::shared_ptr<const files::SourceFile> read_source(const fs::path& path) {
    std::error_code ignored;
    // Opening a pipe or a device could wait for ever.
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
        throw ImportError({.file = files::to_utf8(path), .message = "this is not a regular file"});
    }
    files::Diagnostics faults;
    std::optional<std::string> bytes = read_file(path, faults);
    if (!bytes) {
        throw ImportError(faults.sorted().front());
    }
    files::DecodedText decoded = files::decode_text(std::move(*bytes));
    auto source =
        std::make_shared<const files::SourceFile>(files::to_utf8(path), std::move(decoded.text));
    if (!decoded.complete) {
        Location{source, source->source.size()}.refuse(
            "this character is not valid UTF-8; save the file as UTF-8");
    }
    return source;
}

/// A parsed value takes many times the memory of its text, so this is judged before parsing.
/// Quotes count too, because text costs the most.
std::size_t most_values_in(std::string_view text, bool is_xml) {
    std::size_t count = 0;
    for (const char mark : std::string_view(is_xml ? "<>=" : ",:[\"")) {
        count += std::ranges::count(text, mark);
    }
    return count;
}

/// The XML library fails some way after a non-breaking space or a zero byte, and never names it.
std::string invisible_character_hint(std::string_view text, std::size_t offset) {
    std::string_view line = text.substr(text.substr(0, offset).rfind('\n') + 1);
    for (line = line.substr(0, line.find('\n')); !line.empty();) {
        const files::Character character = files::first_character(line);
        if (files::is_unprintable(character.code) &&
            white_space.find(line[0]) == std::string::npos) {
            return fmt::format("; this line holds the invisible character U+{:04X}, so retype it",
                               static_cast<unsigned>(character.code));
        }
        line.remove_prefix(character.bytes);
    }
    return {};
}

}  // namespace

Element InputFiles::parse_as_xml(const std::shared_ptr<const files::SourceFile>& source) {
    pugi::xml_document& document = xml_documents_.emplace_back();
    const pugi::xml_parse_result result = document.load_buffer(
        source->source.data(), source->source.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        Location{source, static_cast<std::size_t>(result.offset)}.refuse(
            "invalid XML: {}{}", lower_case(result.description()),
            invisible_character_hint(source->source, result.offset));
    }
    return {document.document_element(), source};
}

Element InputFiles::parse_as_json(const std::shared_ptr<const files::SourceFile>& source) {
    json_documents_.push_back(json::parse_json(source->source, source->file, json_faults_));
    if (!json_documents_.back()) {
        throw ImportError(json_faults_.sorted().front());
    }
    return {json::Value(*json_documents_.back()), source};
}

Element InputFiles::open(const fs::path& path, std::string_view kind) {
    const Location start{read_source(path)};
    const std::string_view text = trimmed(start.source->source);
    const bool is_xml = text.starts_with('<');
    files_.spend(1, start);
    bytes_.spend(start.source->source.size(), start);
    values_.spend(most_values_in(text, is_xml), start);
    // The JSON parser's advice is for levels.
    if (!is_xml && !text.starts_with('{') && !text.starts_with('/')) {
        start.refuse("this is not a Tiled {}: {}", kind,
                     text.empty() ? "the file is empty" : "it is neither XML nor JSON");
    }

    Element root = is_xml ? parse_as_xml(start.source) : parse_as_json(start.source);
    // Not every program that writes Tiled's JSON gives it a type.
    const char* marker_key = kind == "map" ? "layers" : kind == "tileset" ? "tilewidth" : "object";
    if (root.kind().empty() ? !root.has(marker_key) : root.kind() != kind) {
        root.location().refuse("this is not a Tiled {}", kind);
    }
    return root;
}

Element InputFiles::begin(const fs::path& path, std::string_view kind, const Location& location) {
    if (!unfinished_files_.insert(path).second) {
        location.refuse("the {} {} leads back to itself, in a cycle", kind,
                        in_quotes(files::to_utf8(path.filename())));
    }
    if (count_of(unfinished_files_) > deepest_file) {
        location.refuse("templates and tilesets are nested too deeply; the limit is {}",
                        deepest_file);
    }
    return open(path, kind);
}

fs::path file_named_by(const Element& element, const char* attribute) {
    std::string name = element.text(attribute);
    std::ranges::replace(name, '\\', '/');
    const fs::path folder = fs::path(element.location().source->file).parent_path();
    std::error_code fault;
    // Following links first means that one cannot disguise some other kind of file.
    fs::path path = fs::canonical(folder / name, fault);
    if (fault) {
        element.location().refuse("cannot read {}: {}", in_quotes(name), fault.message());
    }
    if (!fs::is_regular_file(path, fault)) {
        element.location().refuse("{} is not a regular file", in_quotes(name));
    }
    if (std::ranges::count(tiled_extensions, lower_case(files::to_utf8(path.extension()))) == 0) {
        element.location().refuse(
            "{} is not a tileset or a template, whose names end with one of: {}", in_quotes(name),
            fmt::join(tiled_extensions, ", "));
    }
    return path;
}

}  // namespace nightjar::authoring::tiled
