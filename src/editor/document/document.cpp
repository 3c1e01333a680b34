#include "editor/document/document.hpp"

namespace nightjar {

Document::Document(EditableJson json, const Library& library)
    : library_(&library),
      settled_(std::make_shared<Blueprint>(std::move(json), library)),
      working_(settled_) {}

void Document::draft(std::string label, Edit edit) {
    if (!has_draft()) {
        selection_before_draft_ = selection;
    }
    draft_label_ = std::move(label);
    selection = std::move(edit.selection);
    remark = std::move(edit.remark);
    if (edit.json.text() == settled_->json().text()) {
        working_ = settled_;
    } else if (edit.json.text() != text()) {
        working_ = std::make_shared<Blueprint>(std::move(edit.json), *library_);
    }
}

void Document::settle() {
    if (!has_draft()) {
        return;
    }
    std::string_view before = settled_->json().text();
    std::string_view after = text();
    const std::size_t same_start = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(same_start);
    after.remove_prefix(same_start);
    const std::size_t same_end =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin();
    before.remove_suffix(same_end);
    after.remove_suffix(same_end);
    done_.push_back({draft_label_, same_start, std::string(before), std::string(after),
                     selection_before_draft_, selection});
    undone_.clear();
    settled_ = working_;
}

void Document::drop_draft() {
    if (has_draft()) {
        working_ = settled_;
        selection = selection_before_draft_;
    }
}

void Document::make(std::string label, Edit edit) {
    settle();
    draft(std::move(label), std::move(edit));
    settle();
}

void Document::take_back(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    std::string earlier = text();
    earlier.replace(step.offset, step.inserted.size(), step.removed);
    settled_ = std::make_shared<Blueprint>(EditableJson(std::move(earlier)), *library_);
    working_ = settled_;
    selection = step.selection_before;
    remark.clear();
    std::swap(step.removed, step.inserted);
    std::swap(step.selection_before, step.selection_after);
    to.push_back(std::move(step));
}

void Document::undo() {
    settle();
    take_back(done_, undone_);
}

void Document::redo() {
    settle();
    take_back(undone_, done_);
}

std::string Document::undo_label() const {
    return done_.empty() ? "" : done_.back().label;
}

std::string Document::redo_label() const {
    return undone_.empty() ? "" : undone_.back().label;
}

}  // namespace nightjar
