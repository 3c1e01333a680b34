#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "json/editing/editable_json.hpp"

namespace nightjar::editor {

/// A document's file on disk, and the recovery copy of its unsaved work. Functions that write throw
/// `WriteError` on failure.
class DocumentFile {
public:
    /// Throws `std::runtime_error`, with the place of the fault, unless the file holds a level in
    /// well-formed JSON. If there is no such file, the document starts as `starter`.
    DocumentFile(const std::filesystem::path& path, std::filesystem::path recovery_folder,
                 const std::string& starter);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool exists() const { return bytes_.has_value(); }
    /// The text as it was last opened or saved.
    [[nodiscard]] const json::EditableJson& saved() const { return saved_; }

    /// Whether another program has changed the file since then. Deleting the file does not count.
    [[nodiscard]] bool has_changed_outside() const;
    /// Reads the file again. Throws as the constructor does.
    void read_from_disk();

    /// Writes the text in the file's original encoding. `path` becomes the document's file.
    void save(const json::EditableJson& json, const std::filesystem::path& path);

    void write_recovery(const std::string& text) const;
    void delete_recovery() const;
    /// Work that an earlier run of the editor left unsaved.
    [[nodiscard]] std::optional<json::EditableJson> recovered() const;
    [[nodiscard]] bool is_newer_than_recovery() const;

private:
    [[nodiscard]] std::filesystem::path recovery_path() const;

    std::filesystem::path path_;
    std::filesystem::path recovery_folder_;
    std::optional<std::string> bytes_;
    json::EditableJson saved_;
};

}  // namespace nightjar::editor
