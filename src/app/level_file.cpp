#include "app/level_file.hpp"

#include <utility>

#include "authoring/check.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"

namespace nightjar::app {

LevelFile::LevelFile(std::filesystem::path path, const formats::AssetDatabase& library,
                     files::Diagnostics& diagnostics)
    : path_(std::move(path)), library_(&library), bytes_(read_file(path_, diagnostics)) {
    load(diagnostics);
}

std::unique_ptr<json::JsonDocument> LevelFile::load(files::Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    auto document =
        bytes_ ? json::parse_json(*bytes_, files::to_utf8(path_), diagnostics) : nullptr;
    if (!document) {
        return nullptr;
    }
    level::Level level = read_level(json::Value(*document), *library_);
    if (diagnostics.error_count() != errors_before) {
        return nullptr;
    }
    level_ = std::move(level);
    return document;
}

bool LevelFile::reload_if_saved() {
    // Going by name, not by an open handle, also follows editors that save by renaming.
    files::Diagnostics diagnostics;
    std::optional<std::string> bytes = read_file(path_, diagnostics);
    const bool is_blank = !bytes || bytes->empty();
    const bool was_blank = std::exchange(was_blank_, is_blank);
    if (bytes == bytes_ || (is_blank && !was_blank)) {
        return false;
    }
    bytes_ = std::move(bytes);
    const std::unique_ptr<json::JsonDocument> document = load(diagnostics);
    if (!document) {
        diagnostics.print();
        errors_ = diagnostics.sorted();
        std::erase_if(errors_,
                      [](const auto& one) { return one.severity != files::Severity::error; });
        return false;
    }
    // Checking repeats any warnings that loading gave.
    files::Diagnostics warnings;
    document->diagnostics = &warnings;
    authoring::check_document(*document, *library_);
    warnings.print();
    warning_ = warnings.first_message();
    errors_.clear();
    return true;
}

}  // namespace nightjar::app
