#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "json/editing/editable_json.hpp"

namespace nightjar {

/// Where a document is kept: its own file, and a copy of any work that has not been saved to it.
/// Whatever writes throws `WriteError` if it cannot.
class DocumentFile {
public:
    /// Throws `std::runtime_error`, with the place of the fault, unless the file holds a level in
    /// well-formed JSON. If there is no such file, the document starts as `starter`.
    DocumentFile(const std::filesystem::path& path, std::filesystem::path recovery_folder,
                 const std::string& starter);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool exists() const { return bytes_.has_value(); }
    /// As it was last opened or saved.
    [[nodiscard]] const EditableJson& saved() const { return saved_; }

    /// Whether something else has written to it since then. Deleting it does not count.
    [[nodiscard]] bool has_changed_outside() const;
    /// Takes up what is in the file now. It throws as the constructor does.
    void read_again();

    /// It keeps the encoding that the file had. With another path, that is its file from now on.
    void save(const EditableJson& json, const std::filesystem::path& path);

    void keep_for_recovery(const std::string& text) const;
    void forget_recovery() const;
    /// Work that an earlier run of the editor left unsaved.
    [[nodiscard]] std::optional<EditableJson> recovered() const;
    [[nodiscard]] bool is_newer_than_recovery() const;

private:
    [[nodiscard]] std::filesystem::path recovery_path() const;

    std::filesystem::path path_;
    std::filesystem::path recovery_folder_;
    std::optional<std::string> bytes_;
    EditableJson saved_;
};

}  // namespace nightjar
