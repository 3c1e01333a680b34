#include "app/play/next_move_adviser.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "presentation/orders.hpp"

namespace nightjar::app {
namespace {

constexpr double seconds_of_searching = 20;
/// A ghost that kept exact time would be hidden under whoever follows it.
constexpr int ticks_of_lead = ticks_per_second / 3;
constexpr double speed_in_a_pause = 2;

}  // namespace

void NextMoveAdviser::ask(const sim::State& state) {
    forget();
    asked_from_ = state;
}

void NextMoveAdviser::forget() {
    worker_.cancel();
    asked_from_.reset();
    has_started_ = false;
    run_.reset();
}

std::optional<std::string> NextMoveAdviser::update(const sim::State& state, bool is_paused,
                                                   double seconds) {
    seconds_paused_ = is_paused && run_ ? seconds_paused_ + seconds : 0;
    if (asked_from_ && state.tick != asked_from_->tick) {
        forget();
        return "The search for a move has stopped. It needs the game to stay paused.";
    }
    if (run_ && state.tick >= run_->first_tick + run_->ticks) {
        forget();
    }
    std::optional<solver::NextMove> move = worker_.take_result();
    if (asked_from_ && !has_started_ && !worker_.is_busy()) {
        has_started_ = true;
        worker_.start([from = *asked_from_](const sim::Mission& twin, const std::stop_token& stop) {
            return solver::find_next_move(twin, from,
                                          {.seconds = seconds_of_searching, .stop = stop});
        });
    }
    if (!move) {
        return std::nullopt;
    }
    std::string words = words_for(*move);
    forget();
    run_ = std::move(move->run);
    return words;
}

ui::GhostShow NextMoveAdviser::show(const sim::State& state) const {
    if (!run_) {
        return {};
    }
    const int now = std::clamp(state.tick - run_->first_tick + ticks_of_lead, 0, run_->ticks - 1);
    return {&*run_, now + to_ticks(seconds_paused_ * speed_in_a_pause) % (run_->ticks - now)};
}

std::string NextMoveAdviser::words_for(const solver::NextMove& move) const {
    const level::Level& level = mission_.level;
    const std::string obstacle =
        move.obstacle == none
            ? ""
            : fmt::format(" past {}", title_of(level, level::Target::enemy(move.obstacle)));
    if (!move.run) {
        return fmt::format(
            "Found no unseen way{} from here. There may still be one, or {{rewind}} "
            "goes back.",
            obstacle);
    }
    std::string words = "Follow the ghost.";
    if (const std::optional<replay::GhostTask>& task = move.run->task) {
        const sim::Order& order = task->timed.order;
        const level::OperativeType& type = level.operatives[order.who].type;
        words = fmt::format(
            "Follow the ghost. Then, {}: {}{}.", type.title,
            lower_case(presentation::presentation_of(order.kind, type).action),
            order.target.is_nothing() ? "" : fmt::format(" ({})", title_of(level, order.target)));
    }
    if (!move.leads_to_an_objective) {
        words += fmt::format(" It gets nearer, but found no way on{}.", obstacle);
    }
    return words + " {next_move} puts it away.";
}

}  // namespace nightjar::app
