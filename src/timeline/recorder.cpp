#include "timeline/recorder.hpp"

#include <regex>
#include <system_error>
#include <utility>

#include <fmt/chrono.h>

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "formats/files.hpp"
#include "formats/scenario_writer.hpp"
#include "sim/snapshot.hpp"
#include "timeline/playback.hpp"

namespace nightjar {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_writes = 1;
constexpr int replays_kept = 200;
/// Another compiler may round differently, and move an event by a few ticks.
constexpr double leeway_seconds = 0.25;

/// Of the fields that are words. Places and sentences may change without the story changing.
Expectation expectation_of(const Event& event) {
    const double time = to_seconds(event.tick);
    Expectation expectation{.kind = event.kind, .fields = {}, .between = {}, .count = {}};
    expectation.between = Range{std::max(time - leeway_seconds, 0.0), time + leeway_seconds};
    for (const EventField& field : row_of(event.kind).fields) {
        const auto* words = std::get_if<std::string Event::*>(&field.member);
        if (words != nullptr && field.name != "why") {
            Expectation::Field& expected = expectation.fields.emplace_back();
            expected.name = field.name;
            expected.value = event.**words;
        }
    }
    return expectation;
}

/// By the time, and then the level. Two in one second get a number too.
fs::path new_file_in(const fs::path& folder, const Level& level) {
    constexpr std::size_t longest_name = 60;
    std::string name = fs::path(level.source.file).stem();
    name = name.size() > longest_name ? "level" : name;
    const std::string time = fmt::format("{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    std::error_code ignored;
    fs::path file = folder / fmt::format("{}-{}.json", time, name);
    for (int number = 2; fs::exists(file, ignored); ++number) {
        file = folder / fmt::format("{}.{}-{}.json", time, number, name);
    }
    return file;
}

/// A replay that the player has renamed is theirs to keep.
void remove_old_replays(const fs::path& folder) {
    const std::regex our_name(R"(\d{4}-\d\d-\d\d-\d{6}[-.].*\.json)");
    std::vector<fs::path> ours = files_under(folder, ".json");
    std::erase_if(ours, [&](const fs::path& file) {
        return file.parent_path() != folder ||
               !std::regex_match(file.filename().string(), our_name);
    });
    for (int index = 0; index < count_of(ours) - replays_kept; ++index) {
        std::error_code ignored;
        fs::remove(ours[index], ignored);
    }
}

}  // namespace

Scenario replay_of(const Session& session) {
    const History& history = session.history();
    const State& state = session.state_of_play();
    Scenario scenario;
    static_cast<Script&>(scenario) = history.script();
    scenario.cut_at(state.tick);
    scenario.level = session.mission().level;
    scenario.ticks = state.tick;
    scenario.level_hash = hash_text_of(scenario.level);
    if (history.first_tick() > 0) {
        scenario.start = history.origin();
    }
    scenario.expectations = {expectation_of(end_event(state))};
    scenario.expectations[0].between.reset();
    return scenario;
}

Scenario regression_test_of(const Session& session) {
    const State& state = session.state_of_play();
    Scenario scenario = replay_of(session);
    scenario.level_hash.clear();
    scenario.expectations.clear();
    Events story = session.history().milestones();
    std::erase_if(story, [&](const Event& event) { return event.tick >= state.tick; });
    std::ranges::transform(story, std::back_inserter(scenario.expectations), expectation_of);
    for (const EventKind kind : {EventKind::seen, EventKind::alarm, EventKind::lost}) {
        if (std::ranges::count(story, kind, &Event::kind) == 0) {
            scenario.expectations.push_back(
                {.kind = kind, .fields = {}, .between = {}, .count = 0});
        }
    }
    if (state.outcome != Outcome::playing) {
        scenario.ticks += to_ticks(leeway_seconds);
        return scenario;
    }
    for (const Event& actor : snapshot_actors(session.mission(), state)) {
        if (index_of_id(scenario.level.operatives, actor.who) != none) {
            const double time = to_seconds(state.tick);
            scenario.expectations.push_back(
                {.kind = EventKind::actor,
                 .fields = {{"who", actor.who}, {"at", actor.at}, {"health", actor.health}},
                 .between = Range{time, time},
                 .count = {}});
        }
    }
    return scenario;
}

void Recorder::wait_for_the_disk() {
    try {
        if (writing_.valid()) {
            writing_.get();
        }
    } catch (const std::system_error& error) {
        if (!std::exchange(has_failed_, true)) {
            fault_ = fmt::format("The replay is not being recorded: {}.",
                                 lower_case(error.code().message()));
        }
    }
}

void Recorder::write(const Session& session) {
    wait_for_the_disk();
    seconds_unwritten_ = 0;
    const int tick = session.state_of_play().tick;
    if (replays_.empty() || session.history().script().orders.empty() ||
        std::exchange(written_tick_, tick) == tick) {
        return;
    }
    const bool is_new = file_.empty();
    if (is_new) {
        file_ = new_file_in(replays_, session.mission().level);
    }
    const Scenario replay = replay_of(session);
    const fs::path level_path = replay.start ? fs::path() : level_file_;
    // Syncing a file can take longer than a frame.
    writing_ = std::async(std::launch::async, [=, folder = replays_, file = file_] {
        fs::create_directories(folder);
        write_file(file,
                   scenario_text(replay, level_path, "A replay. See it with: nightjar watch FILE"));
        if (is_new) {
            remove_old_replays(folder);
        }
    });
}

void Recorder::update(const Session& session, double seconds) {
    seconds_unwritten_ += seconds;
    const bool is_busy =
        writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    const bool is_rewound = session.state_of_play().tick < session.history().last_tick();
    if (seconds_unwritten_ >= seconds_between_writes && !is_busy && !is_rewound) {
        write(session);
    }
}

void Recorder::finish(const Session& session) {
    if (session.state_of_play().tick == session.history().last_tick()) {
        write(session);
    }
    wait_for_the_disk();
    file_.clear();
}

std::string Recorder::take_fault() {
    return std::exchange(fault_, {});
}

fs::path Recorder::export_test(const Session& session, const fs::path& folder) const {
    fs::create_directories(folder);
    const Scenario test = regression_test_of(session);
    fs::path file = new_file_in(folder, test.level);
    write_file(file, scenario_text(test, test.start ? fs::path() : level_file_,
                                   "Exported from play. Run it with: nightjar test FILE"));
    return file;
}

}  // namespace nightjar
