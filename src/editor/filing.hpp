#pragma once

#include "editor/document/document.hpp"
#include "editor/document/document_file.hpp"

namespace nightjar {

struct EditorFolders {
    std::filesystem::path assets;
    std::filesystem::path own_levels;
    std::filesystem::path recovery;
};

/// A level to open.
struct Opening {
    /// Empty for a new level.
    std::filesystem::path file = {};
    /// The file is only a template, so saving asks for a new name.
    bool is_a_model = false;
};

/// A request that closes the open level.
struct Departure {
    enum class Kind { open, leave, quit };

    Kind kind = Kind::leave;
    Opening opening = {};
};

/// The path that a typed name means. A relative one is in `folder`, and `.json` is the default.
std::filesystem::path path_typed(const std::string& text, const std::filesystem::path& folder);

/// Saves the document without losing the author's work or changes made outside the editor. When it
/// needs an answer it sets `question`, and a dialog calls one of the answer functions.
class Filing {
public:
    enum class Question { nothing, unsaved, changed_outside, recover, name, replace, problem };

    /// Throws if the file cannot be edited.
    Filing(EditorFolders folders, const Opening& opening);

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
    void depart(const Document& document, Departure departure);
    /// Returns and clears the pending close request, once no question is open.
    std::optional<Departure> take_departure();
    void complain(std::string what);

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
    std::optional<EditableJson> recovered_;
    std::optional<Departure> departure_;
    /// The version of the level that the recovery copy holds.
    std::shared_ptr<const Blueprint> recovery_version_;
    double seconds_until_poll_ = 0;
};

}  // namespace nightjar
