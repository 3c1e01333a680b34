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
    /// Empty for a new one.
    std::filesystem::path file = {};
    /// It is only a starting point, and is saved under a new name.
    bool is_a_model = false;
};

/// Something that would put the open level away.
struct Departure {
    enum class Kind { open, leave, quit };

    Kind kind = Kind::leave;
    Opening opening = {};
};

/// A bare name is in `folder`, and gets the extension that it lacks.
std::filesystem::path path_typed(const std::string& text, const std::filesystem::path& folder);

/// Saves the document, and sees to it that neither the author's work nor anyone else's is lost.
/// When it needs an answer it sets `question`, and a dialog calls one of the functions for that.
class Filing {
public:
    enum class Question { nothing, unsaved, changed_outside, recover, name, replace, problem };

    /// Throws if the file cannot be edited.
    Filing(EditorFolders folders, const Opening& opening);

    [[nodiscard]] const DocumentFile& file() const { return file_; }
    [[nodiscard]] const EditorFolders& folders() const { return folders_; }
    [[nodiscard]] bool has_a_name() const { return has_a_name_; }
    [[nodiscard]] bool is_saved(const Document& document) const;

    /// Keeps the copy for recovery, and takes up changes from outside if there are none of our own.
    void update(Document& document, double seconds);

    /// Brings the copy for recovery up to date now.
    void keep_work_safe(Document& document);

    void save(Document& document);
    void ask_for_a_name(const Document& document);
    void depart(const Document& document, Departure departure);
    /// Once it is safe to go.
    std::optional<Departure> take_departure();
    void complain(std::string what);

    // Answers.
    void cancel();
    void discard();
    void overwrite(Document& document);
    void load_theirs(Document& document);
    void answer_recovery(Document& document, bool restores);
    void save_as_named(Document& document, bool may_replace);

    Question question = Question::nothing;
    /// The path being typed, and what went wrong.
    std::string name;
    std::string problem;

private:
    void write(Document& document, const std::filesystem::path& path);
    void take_up_file(Document& document);

    EditorFolders folders_;
    DocumentFile file_;
    bool has_a_name_;
    std::optional<EditableJson> recovered_;
    std::optional<Departure> departure_;
    /// The version that the copy for recovery stands for.
    std::shared_ptr<const Blueprint> kept_;
    double seconds_until_a_look_ = 0;
};

}  // namespace nightjar
