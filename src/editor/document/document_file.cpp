#include "editor/document/document_file.hpp"

#include <fmt/format.h>

#include "files/encoding.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/saves/save_header.hpp"

namespace nightjar {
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
    Diagnostics diagnostics;
    const std::optional<std::string> bytes = read_file(path_, diagnostics);
    const auto document = bytes ? parse_json(*bytes, to_utf8(path_), diagnostics) : nullptr;
    if (!document) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    const Value root(*document);
    if (!root.is_object() || kind_of(root) != FileKind::level) {
        throw std::runtime_error(to_utf8(path_) + " is not a level, and only levels can be edited");
    }
    if (root.peek("format") && !check_format(root)) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    bytes_ = bytes;
    saved_ = EditableJson(document->source);
}

bool DocumentFile::has_changed_outside() const {
    Diagnostics ignored;
    const std::optional<std::string> bytes = read_file(path_, ignored);
    return bytes && bytes != bytes_;
}

void DocumentFile::save(const EditableJson& json, const std::filesystem::path& path) {
    const std::string bytes = encode_like(json.text(), bytes_.value_or(""));
    write_file(path, bytes, Inputs::replace);
    delete_recovery();
    path_ = whole_path_of(path);
    bytes_ = bytes;
    saved_ = json;
}

std::filesystem::path DocumentFile::recovery_path() const {
    return recovery_folder_ / fmt::format("{:016x}.json", checksum_of(to_utf8(path_)));
}

void DocumentFile::write_recovery(const std::string& text) const {
    make_private_folder(recovery_folder_);
    write_file(recovery_path(), text, Inputs::replace);
}

void DocumentFile::delete_recovery() const {
    std::error_code missing;
    std::filesystem::remove(recovery_path(), missing);
}

std::optional<EditableJson> DocumentFile::recovered() const {
    Diagnostics ignored;
    const auto document = load_json(recovery_path(), ignored);
    if (!document || !Value(*document).is_object() || document->source == saved_.text()) {
        return std::nullopt;
    }
    return EditableJson(document->source);
}

bool DocumentFile::is_newer_than_recovery() const {
    std::error_code missing;
    return exists() && last_write_time(path_, missing) > last_write_time(recovery_path(), missing);
}

}  // namespace nightjar
