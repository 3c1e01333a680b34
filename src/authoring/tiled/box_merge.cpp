#include "authoring/tiled/box_merge.hpp"

#include <tuple>

namespace nightjar::tiled {
namespace {

/// The widest gap between boxes that touch, in pixels: just the error of rounding.
constexpr float touching_gap = 0.01F;

void transpose(std::vector<Rect>& boxes) {
    for (Rect& box : boxes) {
        box = {{box.low.y, box.low.x}, {box.high.y, box.high.x}};
    }
}

std::vector<Rect> merged_along_rows(std::vector<Rect> boxes) {
    std::ranges::sort(boxes, {}, [](const Rect& box) {
        return std::tuple(box.low.y, box.high.y, box.low.x, box.high.x);
    });
    std::vector<Rect> runs;
    for (const Rect box : boxes) {
        if (runs.empty() || !extend_rightwards(runs.back(), box)) {
            runs.push_back(box);
        }
    }
    return runs;
}

}  // namespace

bool extend_rightwards(Rect& box, Rect next) {
    const bool is_in_row = box.low.y == next.low.y && box.high.y == next.high.y;
    if (!is_in_row || next.low.x < box.low.x || next.low.x > box.high.x + touching_gap) {
        return false;
    }
    box.high.x = std::max(box.high.x, next.high.x);
    return true;
}

std::vector<Rect> merged_boxes(std::vector<Rect> boxes) {
    boxes = merged_along_rows(std::move(boxes));
    transpose(boxes);
    boxes = merged_along_rows(std::move(boxes));
    transpose(boxes);
    return merged_along_rows(std::move(boxes));
}

}  // namespace nightjar::tiled
