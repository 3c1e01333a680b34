#pragma once

#include <memory>

#include "editor/document/edits.hpp"

namespace nightjar {

/// The level being edited, what is selected in it, and every step that led here. The level is its
/// text and nothing else, so whatever an edit does not touch is saved as it was written.
class Document {
public:
    /// The library must outlive it.
    Document(EditableJson json, const Library& library);

    /// With any draft. It stays valid, for whoever holds it, through later edits.
    [[nodiscard]] std::shared_ptr<const Blueprint> level() const { return working_; }
    /// Without the draft: what a drag starts from in each frame.
    [[nodiscard]] std::shared_ptr<const Blueprint> settled() const { return settled_; }
    [[nodiscard]] const std::string& text() const { return working_->json().text(); }

    /// Shows an edit that is still being made. However many follow, they are one step to undo.
    void draft(std::string label, Edit edit);
    void settle();
    void drop_draft();
    [[nodiscard]] bool has_draft() const { return working_ != settled_; }

    /// Drafts and settles.
    void make(std::string label, Edit edit);

    void undo();
    void redo();
    /// Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const;
    [[nodiscard]] std::string redo_label() const;

    Selection selection;
    /// What the last edit had to say.
    std::string remark;

private:
    /// Only the bytes that changed are kept, so that there need be no limit to the steps.
    struct Step {
        std::string label;
        std::size_t offset = 0;
        std::string removed;
        std::string inserted;
        Selection selection_before;
        Selection selection_after;
    };

    /// Takes the last step of one stack, and puts its reverse on the other.
    void take_back(std::vector<Step>& from, std::vector<Step>& to);

    const Library* library_;
    std::shared_ptr<const Blueprint> settled_;
    std::shared_ptr<const Blueprint> working_;
    std::string draft_label_;
    Selection selection_before_draft_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
};

}  // namespace nightjar
