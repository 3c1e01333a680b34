#include "app/play/save_tracker.hpp"

namespace nightjar::app {

void SaveTracker::begin_attempt(int tick) {
    rewind_to(tick);
    saved_tick_ = tick;
}

void SaveTracker::rewind_to(int tick) {
    saved_tick_ = std::min(saved_tick_, tick);
    for (auto& [save, saved] : ticks_being_saved_) {
        saved = std::min(saved, tick);
    }
}

bool SaveTracker::note(const SaveQueue::Outcome& outcome) {
    const auto expected = ticks_being_saved_.extract(outcome.save);
    if (!expected || !outcome.fault.empty()) {
        return false;
    }
    saved_tick_ = std::max(saved_tick_, expected.mapped());
    has_quicksaved_ = has_quicksaved_ || outcome.kind == formats::SaveKind::quick;
    return true;
}

}  // namespace nightjar::app
