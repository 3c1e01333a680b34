#include "editor/document/document.hpp"

namespace nightjar::editor {

Document::Document(json::EditableJson json, const formats::AssetDatabase& library)
    : library_(&library),
      committed_(std::make_shared<LevelSnapshot>(std::move(json), library)),
      working_(committed_) {}

void Document::draft(std::string label, Edit edit) {
    if (!has_draft()) {
        selection_before_draft_ = selection;
    }
    draft_label_ = std::move(label);
    status = std::move(edit.status);
    if (edit.json.text() == committed_->json().text()) {
        working_ = committed_;
    } else if (edit.json.text() != text()) {
        working_ = std::make_shared<LevelSnapshot>(std::move(edit.json), *library_);
    }
    // A new piece that could not be seen would look like a click that had failed.
    for (const Piece piece : edit.selection) {
        if (!committed_->pieces().contains(piece)) {
            layers_.hidden.erase(layer_of(piece.list));
        }
    }
    select(std::move(edit.selection));
}

void Document::read_again() {
    commit();
    committed_ = std::make_shared<LevelSnapshot>(json::EditableJson(text()), *library_);
    working_ = committed_;
}

void Document::set_layers(Layers layers) {
    layers_ = std::move(layers);
    select(selection);
}

void Document::select(Selection pieces) {
    std::erase_if(pieces, [this](Piece piece) { return !layers_.can_pick(piece); });
    selection = std::move(pieces);
}

std::optional<WaypointRef> Document::waypoint() const {
    if (!waypoint_ || selection != Selection{waypoint_->piece}) {
        return std::nullopt;
    }
    const Geometries& geometries = working_->at(waypoint_->piece).geometries;
    const bool is_there = waypoint_->geometry < count_of(geometries) &&
                          waypoint_->index < count_of(geometries[waypoint_->geometry].stops);
    return is_there ? waypoint_ : std::nullopt;
}

void Document::commit() {
    if (!has_draft()) {
        return;
    }
    std::string_view before = committed_->json().text();
    std::string_view after = text();
    const std::size_t same_start = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(same_start);
    after.remove_prefix(same_start);
    const std::size_t same_end =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin();
    before.remove_suffix(same_end);
    after.remove_suffix(same_end);
    undo_stack_.push_back({draft_label_, same_start, std::string(before), std::string(after),
                           selection_before_draft_, selection});
    redo_stack_.clear();
    committed_ = working_;
}

void Document::drop_draft() {
    if (has_draft()) {
        working_ = committed_;
        select(selection_before_draft_);
    }
}

void Document::apply(std::string label, Edit edit) {
    commit();
    draft(std::move(label), std::move(edit));
    commit();
}

void Document::revert_step(std::vector<Step>& from, std::vector<Step>& to) {
    commit();
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    std::string earlier = text();
    earlier.replace(step.offset, step.inserted.size(), step.removed);
    committed_ = std::make_shared<LevelSnapshot>(json::EditableJson(std::move(earlier)), *library_);
    working_ = committed_;
    select(step.selection_before);
    status.clear();
    std::swap(step.removed, step.inserted);
    std::swap(step.selection_before, step.selection_after);
    to.push_back(std::move(step));
}

std::string Document::undo_label() const {
    return undo_stack_.empty() ? "" : undo_stack_.back().label;
}

std::string Document::redo_label() const {
    return redo_stack_.empty() ? "" : redo_stack_.back().label;
}

}  // namespace nightjar::editor
