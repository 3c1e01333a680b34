#pragma once

#include "editor/document/document.hpp"
#include "editor/document/document_file.hpp"

namespace nightjar::editor {

struct EditorFolders {
    std::filesystem::path assets;
    std::filesystem::path own_levels;
    std::filesystem::path recovery;

    [[nodiscard]] std::filesystem::path own_prefabs() const {
        return own_levels.parent_path() / "prefabs";
    }

    [[nodiscard]] std::filesystem::path tracings() const {
        return own_levels.parent_path() / "tracings";
    }
};

/// A level to open.
struct LevelToOpen {
    /// Empty for a new level.
    std::filesystem::path file = {};
    /// The file is only a template, so saving asks for a new name.
    bool is_template = false;
};

/// A request that closes the open level.
struct CloseRequest {
    enum class Kind { open, leave, quit };

    Kind kind = Kind::leave;
    LevelToOpen opening = {};
};

/// "Old Mill" gives `old-mill.json`, or `old-mill-2.json` if that is taken.
std::filesystem::path unused_file_for(std::string title, const std::filesystem::path& folder);

/// The path that a typed name means. A relative one is in `folder`.
std::filesystem::path path_from(const std::string& text, const std::filesystem::path& folder);
/// The same for a level, whose name need not end in `.json`.
std::filesystem::path path_typed(const std::string& text, const std::filesystem::path& folder);

/// Saves the document without losing the author's work or changes made outside the editor. When it
/// needs an answer it sets `question`, and a dialog calls one of the answer functions.
class FileController {
public:
    enum class Question { nothing, unsaved, changed_outside, recover, name, replace, problem };

    /// Throws if the file cannot be edited.
    FileController(EditorFolders folders, const LevelToOpen& opening);

    [[nodiscard]] const DocumentFile& file() const { return file_; }
    [[nodiscard]] const EditorFolders& folders() const { return folders_; }
    [[nodiscard]] bool has_a_name() const { return has_a_name_; }
    [[nodiscard]] bool is_saved(const Document& document) const;

    /// Updates the recovery copy, and reloads a file changed outside if there are no unsaved edits.
    void update(Document& document, double seconds);

    /// Updates the recovery copy now.
    void write_recovery_copy(Document& document);

    void save(Document& document);
    void ask_for_a_name(const Document& document);
    void request_close(const Document& document, CloseRequest close_request);
    /// Returns and clears the pending close request, once no question is open.
    std::optional<CloseRequest> take_close_request();
    void show_error(std::string what);

    // Answers to `question`.
    void cancel();
    void discard();
    void overwrite(Document& document);
    void load_theirs(Document& document);
    void answer_recovery(Document& document, bool restores);
    void save_as_named(Document& document, bool may_replace);

    Question question = Question::nothing;
    /// The path typed in Save as, and the text of the error dialog.
    std::string name;
    std::string problem;

private:
    void write(Document& document, const std::filesystem::path& path);
    void reload(Document& document);

    EditorFolders folders_;
    DocumentFile file_;
    bool has_a_name_;
    std::optional<json::EditableJson> recovered_;
    std::optional<CloseRequest> close_request_;
    /// The version of the level that the recovery copy holds.
    std::shared_ptr<const LevelSnapshot> recovery_version_;
    double seconds_until_poll_ = 0;
};

}  // namespace nightjar::editor
