#pragma once

#include <memory>

#include "editor/document/edits.hpp"
#include "editor/document/layers.hpp"

namespace nightjar::editor {

/// One point of one of a piece's routes.
struct WaypointRef {
    Piece piece;
    int geometry = 0;
    int index = 0;

    bool operator==(const WaypointRef&) const = default;
};

/// The level being edited, its selection and its undo history. The level is stored only as text, so
/// whatever an edit does not touch is saved as it was written.
class Document {
public:
    /// The library must outlive the document.
    Document(json::EditableJson json, const formats::AssetDatabase& library);

    /// The level including any draft. The snapshot stays valid through later edits.
    [[nodiscard]] std::shared_ptr<const LevelSnapshot> level() const { return working_; }
    /// The level without the draft, which a drag starts from in each frame.
    [[nodiscard]] std::shared_ptr<const LevelSnapshot> committed() const { return committed_; }
    [[nodiscard]] const std::string& text() const { return working_->json().text(); }

    /// Previews an unfinished edit, replacing any earlier draft. A run of drafts is one undo step.
    void draft(std::string label, Edit edit);
    /// Commits the draft, if there is one, as an undo step.
    void commit();
    void drop_draft();
    [[nodiscard]] bool has_draft() const { return working_ != committed_; }

    /// Applies and commits an edit, as an undo step of its own.
    void apply(std::string label, Edit edit);

    void undo() { revert_step(undo_stack_, redo_stack_); }
    void redo() { revert_step(redo_stack_, undo_stack_); }
    /// The name of the step to undo or redo. Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const;
    [[nodiscard]] std::string redo_label() const;

    /// The assets for levels of any format, without this level's own.
    [[nodiscard]] const formats::AssetDatabase& library() const { return *library_; }

    /// Call when the library has changed. Commits any draft.
    void read_again();

    [[nodiscard]] const Layers& layers() const { return layers_; }
    /// Also deselects whatever can no longer be picked.
    void set_layers(Layers layers);
    /// Selects those of the pieces that can be picked.
    void select(Selection pieces);

    /// The waypoint that was last picked, if it is still there and its piece alone is selected.
    [[nodiscard]] std::optional<WaypointRef> waypoint() const;
    void pick_waypoint(std::optional<WaypointRef> waypoint) { waypoint_ = waypoint; }

    Selection selection;
    /// The message for the status bar, usually from the last edit.
    std::string status;

private:
    /// One undo step. Only the changed bytes are kept, so the history needs no limit.
    struct Step {
        std::string label;
        std::size_t offset = 0;
        std::string removed;
        std::string inserted;
        Selection selection_before;
        Selection selection_after;
    };

    /// Commits any draft, reverts the last step of one stack, and pushes its inverse on the other.
    void revert_step(std::vector<Step>& from, std::vector<Step>& to);

    const formats::AssetDatabase* library_;
    std::shared_ptr<const LevelSnapshot> committed_;
    std::shared_ptr<const LevelSnapshot> working_;
    Layers layers_;
    std::optional<WaypointRef> waypoint_;
    std::string draft_label_;
    Selection selection_before_draft_;
    std::vector<Step> undo_stack_;
    std::vector<Step> redo_stack_;
};

}  // namespace nightjar::editor
