#include "editor/preview/preview.hpp"

#include "formats/level_format.hpp"
#include "replay/playback.hpp"
#include "solver/budget.hpp"
#include "solver/exposure.hpp"
#include "solver/routes/patrol_recording.hpp"

namespace nightjar {
namespace {

constexpr double seconds_of_catching_up = 0.012;
/// During a drag, the wait after a rebuild is this many times as long as the rebuild took.
constexpr double rebuilding_share = 3;
constexpr int ticks_between_keyframes = 2 * ticks_per_second;
/// A level with more birds than this is previewed without them, as seeking would be slow.
constexpr int most_previewed_birds = 2'000;

State with_few_birds(const State& state) {
    int birds = 0;
    for (const Flock& flock : state.flocks) {
        birds += count_of(flock.birds);
    }
    return birds > most_previewed_birds ? without_birds(state) : state;
}

Level bare_ground(Vec2 size) {
    Level level;
    level.terrain.size = size;
    return level;
}

}  // namespace

std::optional<Level> level_from(const std::string& text, const std::string& file,
                                const AssetDatabase& library) {
    Diagnostics diagnostics;
    const auto document = parse_json(text, file, diagnostics);
    Level level = document ? read_level(Value(*document), library) : Level{};
    return diagnostics.error_count() == 0 ? std::optional(std::move(level)) : std::nullopt;
}

void Preview::rebuild(const LevelSnapshot& level) {
    std::optional<Level> loaded = level_from(level.json().text(), "", library_);
    has_errors_ = !loaded;
    if (!loaded && mission_) {
        return;
    }
    auto mission =
        std::make_unique<Mission>(loaded ? std::move(*loaded) : bare_ground(level.map().size()));
    if (view_) {
        view_->change_mission(*mission);
    } else {
        view_ = std::make_unique<WorldView>(gfx_, *mission);
    }
    mission_ = std::move(mission);
    play_orders(std::nullopt);
}

void Preview::play_orders(std::optional<std::vector<TimedOrder>> orders, int ticks) {
    orders_ = std::move(orders);
    length_ = orders_ ? to_seconds(ticks) : usual_exposure_seconds;
    time = std::min(time, length_);
    start_ = starting_state(*mission_);
    state_ = with_few_birds(start_);
    if (!orders_) {
        send_squad_indoors(state_);
    }
    keyframes_ = {state_};
}

bool Preview::seek(int wanted_tick) {
    const State& keyframe =
        keyframes_[std::min(wanted_tick / ticks_between_keyframes, count_of(keyframes_) - 1)];
    if (state_.tick > wanted_tick || state_.tick < keyframe.tick) {
        state_ = keyframe;
    }
    if (state_.tick < wanted_tick) {
        Events ignored;
        tick_with(*mission_, state_, orders_ ? std::span(*orders_) : std::span<TimedOrder>(),
                  ignored);
        if (state_.tick == count_of(keyframes_) * ticks_between_keyframes) {
            keyframes_.push_back(state_);
        }
    }
    return state_.tick == wanted_tick;
}

void Preview::follow(const std::shared_ptr<const LevelSnapshot>& level, bool is_a_draft,
                     double seconds) {
    seconds_until_rebuild_ -= seconds;
    if (level != built_from_ && (!is_a_draft || seconds_until_rebuild_ <= 0)) {
        const WorkMeter stopwatch;
        rebuild(*level);
        built_from_ = level;
        seconds_until_rebuild_ = rebuilding_share * stopwatch.seconds();
    }
    if (is_running) {
        time = time + seconds > length_ ? 0 : time + seconds;
    }
    // Show the first tick during a drag, so that a dragged enemy stays under the mouse.
    if (is_a_draft) {
        shown_ = start_;
        return;
    }
    for (WorkMeter meter({.seconds = seconds_of_catching_up}); meter.spend();) {
        if (seek(to_ticks(time))) {
            break;
        }
    }
    shown_ = state_.tick == 0 ? start_ : state_;
    if (!orders_) {
        shown_.operatives = start_.operatives;
    }
}

void Preview::draw(RenderScaler& render_scaler, const Camera& camera, float daylight) {
    Scene lit = scene(camera);
    lit.daylight = daylight;
    lit.reduced_flashing = true;
    render_scaler.draw(*view_, lit, {}, true);
}

}  // namespace nightjar
