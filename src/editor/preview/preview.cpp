#include "editor/preview/preview.hpp"

#include "formats/level_format.hpp"
#include "solver/budget.hpp"
#include "solver/exposure.hpp"

namespace nightjar {
namespace {

constexpr double seconds_of_catching_up = 0.012;
/// During a drag, the wait after a rebuild is this many times as long as the rebuild took.
constexpr double rebuilding_share = 3;

Level bare_ground(Vec2 size) {
    Level level;
    level.terrain.size = size;
    return level;
}

}  // namespace

std::optional<Level> level_from(const std::string& text, const std::string& file,
                                const Library& library) {
    Diagnostics diagnostics;
    const auto document = parse_json(text, file, diagnostics);
    Level level = document ? read_level(Value(*document), library) : Level{};
    return diagnostics.error_count() == 0 ? std::optional(std::move(level)) : std::nullopt;
}

void Preview::rebuild(const Blueprint& level) {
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
        view_ = std::make_unique<WorldView>(kit_, *mission);
    }
    playback_.reset();
    mission_ = std::move(mission);
    act_out(std::nullopt);
}

void Preview::act_out(std::optional<std::vector<TimedOrder>> orders, int ticks) {
    is_acting_ = orders.has_value();
    length_ = is_acting_ ? to_seconds(ticks) : usual_exposure_seconds;
    time = std::min(time, length_);
    playback_.emplace(*mission_, std::move(orders));
}

void Preview::follow(const std::shared_ptr<const Blueprint>& level, bool is_a_draft,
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
        shown_ = playback_->start();
        return;
    }
    for (WorkMeter meter({.seconds = seconds_of_catching_up}); meter.spend();) {
        if (playback_->seek(to_ticks(time))) {
            break;
        }
    }
    shown_ = playback_->shown();
}

void Preview::draw(Projector& projector, const Camera& camera, float daylight) {
    Scene lit = scene(camera);
    lit.daylight = daylight;
    lit.is_steady = true;
    projector.draw(*view_, lit, {}, true);
}

}  // namespace nightjar
