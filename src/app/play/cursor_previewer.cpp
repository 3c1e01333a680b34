#include "app/play/cursor_previewer.hpp"

#include "core/hash.hpp"
#include "replay/playback.hpp"

namespace nightjar::app {
namespace {

bool differ_only_in_place(sim::Order one, const sim::Order& other) {
    one.point = other.point;
    return one == other;
}

}  // namespace

void CursorPreviewer::collect() {
    if (std::optional<ui::CursorPreview> finished = worker_.take_result()) {
        shown_ = std::move(*finished);
        shown_order_ = asked_->order;
    }
}

const ui::CursorPreview& CursorPreviewer::preview(const render::Scene& scene) {
    collect();
    if (scene.intent && !worker_.is_busy()) {
        sim::State state = replay::without_birds(scene.state);
        if (const Question question{*scene.intent, hash_of(state)}; question != asked_) {
            asked_ = question;
            worker_.start(
                [moment = std::move(state), camera = scene.camera, order = question.order](
                    const sim::Mission& twin, const std::stop_token&) {
                    return ui::preview_cursor(
                        {.mission = twin, .state = moment, .camera = camera, .intent = order});
                });
            worker_.wait_for(patience);
            collect();
        }
    }
    if (!scene.intent || !shown_order_ || !differ_only_in_place(*shown_order_, *scene.intent)) {
        static const ui::CursorPreview blank;
        return blank;
    }
    return shown_;
}

}  // namespace nightjar::app
