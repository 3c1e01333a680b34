#include "editor/document/document_file.hpp"

#include <fmt/format.h>

#include "files/encoding.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/asset_database.hpp"
#include "formats/file_kind.hpp"
#include "formats/saves/save_header.hpp"

namespace nightjar::editor {
namespace {

std::filesystem::path whole_path_of(const std::filesystem::path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
}

}  // namespace

DocumentFile::DocumentFile(const std::filesystem::path& path, std::filesystem::path recovery_folder,
                           const std::string& starter)
    : path_(whole_path_of(path)), recovery_folder_(std::move(recovery_folder)), saved_(starter) {
    if (std::filesystem::exists(path_)) {
        read_from_disk();
    }
}

void DocumentFile::read_from_disk() {
    files::Diagnostics diagnostics;
    const std::optional<std::string> bytes = read_file(path_, diagnostics);
    const auto document =
        bytes ? json::parse_json(*bytes, files::to_utf8(path_), diagnostics) : nullptr;
    if (!document) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    const json::Value root(*document);
    if (!root.is_object() || formats::kind_of(root) != formats::FileKind::level) {
        throw std::runtime_error(files::to_utf8(path_) +
                                 " is not a level, and only levels can be edited");
    }
    if (root.peek("format") && !check_format(root, formats::newest_level_format)) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    bytes_ = bytes;
    saved_ = json::EditableJson(document->source);
}

bool DocumentFile::has_changed_outside() const {
    files::Diagnostics ignored;
    const std::optional<std::string> bytes = read_file(path_, ignored);
    return bytes && bytes != bytes_;
}

void DocumentFile::save(const json::EditableJson& json, const std::filesystem::path& path) {
    const std::string bytes = files::encode_like(json.text(), bytes_.value_or(""));
    write_file(path, bytes, files::Inputs::replace);
    delete_recovery();
    path_ = whole_path_of(path);
    bytes_ = bytes;
    saved_ = json;
}

std::filesystem::path DocumentFile::recovery_path() const {
    return recovery_folder_ /
           fmt::format("{:016x}.json", formats::checksum_of(files::to_utf8(path_)));
}

void DocumentFile::write_recovery(const std::string& text) const {
    files::make_private_folder(recovery_folder_);
    write_file(recovery_path(), text, files::Inputs::replace);
}

void DocumentFile::delete_recovery() const {
    std::error_code missing;
    std::filesystem::remove(recovery_path(), missing);
}

std::optional<json::EditableJson> DocumentFile::recovered() const {
    files::Diagnostics ignored;
    const auto document = json::load_json(recovery_path(), ignored);
    if (!document || !json::Value(*document).is_object() || document->source == saved_.text()) {
        return std::nullopt;
    }
    return json::EditableJson(document->source);
}

bool DocumentFile::is_newer_than_recovery() const {
    std::error_code missing;
    return exists() && last_write_time(path_, missing) > last_write_time(recovery_path(), missing);
}

}  // namespace nightjar::editor
