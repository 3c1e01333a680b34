#include "editor/preview/preview.hpp"

#include "formats/level_format.hpp"
#include "replay/playback.hpp"
#include "solver/budget.hpp"
#include "solver/exposure.hpp"
#include "solver/search/manoeuvre.hpp"

namespace nightjar::editor {
namespace {

constexpr double seconds_of_catching_up = 0.012;
/// During a drag, the wait after a rebuild is this many times as long as the rebuild took.
constexpr double rebuilding_share = 3;
constexpr int ticks_between_keyframes = 2 * ticks_per_second;
/// A level with more birds than this is previewed without them, as seeking would be slow.
constexpr int most_previewed_birds = 2'000;

sim::State with_few_birds(const sim::State& state) {
    int birds = 0;
    for (const sim::Flock& flock : state.flocks) {
        birds += count_of(flock.birds);
    }
    return birds > most_previewed_birds ? replay::without_birds(state) : state;
}

level::Level bare_ground(Vec2 size) {
    level::Level level;
    level.terrain.size = size;
    return level;
}

}  // namespace

std::optional<level::Level> level_from(const std::string& text, const std::string& file,
                                       const formats::AssetDatabase& library) {
    files::Diagnostics diagnostics;
    const auto document = json::parse_json(text, file, diagnostics);
    level::Level level = document ? read_level(json::Value(*document), library) : level::Level{};
    return diagnostics.error_count() == 0 ? std::optional(std::move(level)) : std::nullopt;
}

void Preview::rebuild(const Document& document) {
    const LevelSnapshot& level = *document.level();
    std::optional<level::Level> loaded = level_from(level.json().text(), "", library_);
    has_errors_ = !loaded;
    if (!loaded && mission_) {
        return;
    }
    mission_ = std::make_shared<sim::Mission>(loaded ? std::move(*loaded)
                                                     : bare_ground(level.map().size()));
    view_.show(mission_, document.layers().hidden);
    play_orders(std::nullopt);
}

void Preview::play_orders(std::optional<std::vector<formats::TimedOrder>> orders, int ticks) {
    orders_ = std::move(orders);
    length_ = orders_ ? to_seconds(ticks) : solver::usual_exposure_seconds;
    time = std::min(time, length_);
    start_ = starting_state(*mission_);
    state_ = with_few_birds(start_);
    if (!orders_) {
        solver::send_squad_indoors(state_);
    }
    keyframes_ = {state_};
}

bool Preview::seek(int wanted_tick) {
    const sim::State& keyframe =
        keyframes_[std::min(wanted_tick / ticks_between_keyframes, count_of(keyframes_) - 1)];
    if (state_.tick > wanted_tick || state_.tick < keyframe.tick) {
        state_ = keyframe;
    }
    if (state_.tick < wanted_tick) {
        sim::Events ignored;
        replay::tick_with(*mission_, state_,
                          orders_ ? std::span(*orders_) : std::span<formats::TimedOrder>(),
                          ignored);
        if (state_.tick == count_of(keyframes_) * ticks_between_keyframes) {
            keyframes_.push_back(state_);
        }
    }
    return state_.tick == wanted_tick;
}

void Preview::follow(const Document& document, double seconds) {
    const auto level = document.level();
    const bool is_a_draft = document.has_draft();
    seconds_until_rebuild_ -= seconds;
    if (level != built_from_ && (!is_a_draft || seconds_until_rebuild_ <= 0)) {
        const solver::WorkMeter stopwatch;
        rebuild(document);
        built_from_ = level;
        seconds_until_rebuild_ = rebuilding_share * stopwatch.seconds();
    }
    if (view_.hidden() != document.layers().hidden) {
        view_.show(mission_, document.layers().hidden);
    }
    if (is_running) {
        time = time + seconds > length_ ? 0 : time + seconds;
    }
    // Show the first tick during a drag, so that a dragged enemy stays under the mouse.
    if (is_a_draft) {
        shown_ = start_;
        return;
    }
    for (solver::WorkMeter meter({.seconds = seconds_of_catching_up}); meter.spend();) {
        if (seek(to_ticks(time))) {
            break;
        }
    }
    shown_ = state_.tick == 0 ? start_ : state_;
    if (!orders_) {
        shown_.operatives = start_.operatives;
    }
}

}  // namespace nightjar::editor
