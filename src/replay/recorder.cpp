#include "replay/recorder.hpp"

#include <regex>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "core/ticks.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "files/local_time.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/story.hpp"

namespace nightjar::replay {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_writes = 1;
constexpr int replays_kept = 200;

formats::Expectation expectation_of(const formats::EventRecord& event) {
    const double time = to_seconds(event.tick);
    formats::Expectation expectation = pattern_of(event);
    expectation.between =
        json::Range{std::max(time - recorded_leeway_seconds, 0.0), time + recorded_leeway_seconds};
    return expectation;
}

/// Names the file by the time, and then the level. Two in one second get a number too.
fs::path write_new_file(const fs::path& folder, const level::Level& level, const std::string& text,
                        std::string_view suffix = {}) {
    constexpr std::size_t longest_name = 60;
    std::string name = files::to_utf8(fs::path(level.source.file).stem());
    name = name.size() > longest_name ? "level" : name;
    name += suffix;
    const std::string time =
        files::local_time_text(std::chrono::system_clock::now(), "%Y-%m-%d-%H%M%S");
    files::make_private_folder(folder);
    files::remove_abandoned_drafts(folder);
    for (int number = 1;; ++number) {
        fs::path file = folder / (number == 1 ? fmt::format("{}-{}.json", time, name)
                                              : fmt::format("{}.{}-{}.json", time, number, name));
        if (const files::NameClaim claim(file); claim) {
            files::write_file(file, text);
            return file;
        }
    }
}

/// Deletes all but the newest replays. A replay that the player has renamed is kept.
void remove_old_replays(const fs::path& folder) {
    const std::regex our_name(R"(\d{4}-\d\d-\d\d-\d{6}[-.].*\.json)");
    std::vector<fs::path> ours = files::files_under(folder, ".json");
    std::erase_if(ours, [&](const fs::path& file) {
        return file.parent_path() != folder ||
               !std::regex_match(files::to_utf8(file.filename()), our_name);
    });
    for (int index = 0; index < count_of(ours) - replays_kept; ++index) {
        std::error_code ignored;
        fs::remove(ours[index], ignored);
    }
}

}  // namespace

formats::Scenario replay_of(const Session& session) {
    const History& history = session.history();
    const sim::State& state = session.state_of_play();
    formats::Scenario scenario;
    static_cast<formats::Script&>(scenario) = history.script();
    scenario.cut_at(state.tick);
    scenario.level = session.mission().level;
    scenario.ticks = state.tick;
    scenario.level_hash = formats::hash_text_of(scenario.level);
    if (history.first_tick() > 0) {
        scenario.start = history.origin();
    }
    scenario.expectations = {pattern_of(end_event(state))};
    return scenario;
}

formats::Scenario regression_test_of(const Session& session) {
    const sim::State& state = session.state_of_play();
    formats::Scenario scenario = replay_of(session);
    scenario.level_hash.clear();
    scenario.expectations.clear();
    formats::EventLog story;
    for (const sim::Event& event : session.history().milestones()) {
        if (event.tick < state.tick) {
            story.push_back(formats::record_of(scenario.level, event));
        }
    }
    std::ranges::transform(story, std::back_inserter(scenario.expectations), expectation_of);
    for (const formats::EventKind kind : setbacks_of_a_story) {
        if (std::ranges::count(story, kind, &formats::EventRecord::kind) == 0) {
            scenario.expectations.push_back({.kind = kind, .count = 0});
        }
    }
    if (state.outcome != sim::Outcome::playing) {
        scenario.ticks += to_ticks(recorded_leeway_seconds);
        return scenario;
    }
    for (const formats::EventRecord& actor : formats::snapshot_actors(session.mission(), state)) {
        if (index_of_id(scenario.level.operatives, actor.who) != none) {
            const double time = to_seconds(state.tick);
            scenario.expectations.push_back(
                {.kind = formats::EventKind::actor,
                 .fields = {{"who", actor.who}, {"at", actor.at}, {"health", actor.health}},
                 .between = json::Range{time, time},
                 .count = {}});
        }
    }
    return scenario;
}

void Recorder::wait_for_the_disk() {
    try {
        if (writing_.valid()) {
            file_ = writing_.get();
        }
    } catch (const files::WriteError& error) {
        if (!std::exchange(has_failed_, true)) {
            fault_ = fmt::format("The replay is not being recorded: {}.", error.reason());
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
    const formats::Scenario replay = replay_of(session);
    const fs::path level_path = replay.start ? fs::path() : level_file_;
    // Syncing a file can take longer than a frame.
    writing_ = std::async(std::launch::async, [=, folder = replays_, file = file_] {
        const std::string text =
            scenario_text(replay, level_path, "A replay. See it with: nightjar watch FILE");
        if (!file.empty()) {
            write_file(file, text, files::Inputs::replace);
            return file;
        }
        fs::path created = write_new_file(folder, replay.level, text);
        remove_old_replays(folder);
        return created;
    });
}

void Recorder::update(const Session& session, double seconds) {
    seconds_unwritten_ += seconds;
    const bool is_rewound = session.state_of_play().tick < session.history().last_tick();
    if (seconds_unwritten_ >= seconds_between_writes && !is_running(writing_) && !is_rewound) {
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

fs::path Recorder::export_test(const formats::Scenario& test, const fs::path& folder) const {
    return write_new_file(folder, test.level,
                          scenario_text(test, test.start ? fs::path() : level_file_,
                                        "Exported from play. Run it with: nightjar test FILE"),
                          test.has_waiting_orders() ? "-plan" : "");
}

}  // namespace nightjar::replay
