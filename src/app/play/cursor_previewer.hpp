#pragma once

#include "replay/mission_worker.hpp"
#include "ui/hud/cursor.hpp"

namespace nightjar::app {

/// Previews the order under the cursor on another thread, because the route to a far place can take
/// many frames to plan. That also leaves the route cached for the click.
class CursorPreviewer {
public:
    /// The mission must outlive the previewer.
    explicit CursorPreviewer(const sim::Mission& mission) : worker_(mission) {}

    /// Call once a frame. If the preview of `scene.intent` is late, this gives the last one of such
    /// an order, or else a blank. The result lasts until the next call.
    const ui::CursorPreview& preview(const render::Scene& scene);

    /// How long a frame may wait. Nearly every preview on the screen takes less.
    std::chrono::microseconds patience{1500};

private:
    struct Question {
        sim::Order order;
        std::uint64_t state_hash = 0;

        bool operator==(const Question&) const = default;
    };

    void collect();

    replay::MissionWorker<ui::CursorPreview> worker_;
    std::optional<Question> asked_;
    std::optional<sim::Order> shown_order_;
    ui::CursorPreview shown_;
};

}  // namespace nightjar::app
