#include "replay/session.hpp"

#include <utility>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "formats/scenarios/order_format.hpp"
#include "replay/playback.hpp"
#include "replay/safety_trial.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::replay {
namespace {

/// Frames that add up to a whole tick must not fall short of it by rounding.
constexpr double rounding_error = 1e-6;
constexpr int ticks_between_trials = ticks_per_second / 2;

/// Orders that release all steering, so that nobody walks on with no key held.
std::vector<sim::Order> orders_to_let_go(const sim::State& state) {
    std::vector<sim::Order> orders;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        if (state.operatives[index].steering != Vec2{}) {
            orders.push_back({index, level::OrderKind::steer});
        }
    }
    return orders;
}

template <class Item, class Blend>
void blend_each(std::vector<Item>& shown, const std::vector<Item>& previous, Blend blend) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
        blend(shown[index], previous[index]);
    }
}

}  // namespace

Session::Session(const sim::Mission& mission, const sim::Difficulty& difficulty)
    : mission_(mission),
      difficulty_(difficulty),
      history_(mission, starting_state(mission, difficulty)) {
    resume_from(history_.origin());
}

void Session::give(std::span<const sim::Order> step) {
    continuations_.erase(continuations_.lower_bound(count_of(pending_)), continuations_.end());
    for (const sim::Order& order : step) {
        if (&order != step.data()) {
            continuations_.insert(count_of(pending_));
        }
        pending_.push_back(formats::without_unused_members(order));
    }
}

bool Session::undo() {
    for (int last = count_of(pending_) - 1; last >= 0; --last) {
        if (pending_[last].kind != level::OrderKind::steer) {
            int first = last;
            while (continuations_.erase(first) > 0) {
                --first;
            }
            pending_.erase(pending_.begin() + first, pending_.begin() + last + 1);
            return true;
        }
    }
    return false;
}

bool Session::take_owed_tick() {
    if (owed_ticks_ < 1 - rounding_error) {
        return false;
    }
    --owed_ticks_;
    previous_ = state_;
    return true;
}

sim::Events Session::advance(double seconds) {
    sim::Events events;
    if (seconds == 0) {
        wait_on_trial();
    }
    for (owed_ticks_ += seconds * ticks_per_second; take_owed_tick();) {
        run_tick(events);
    }
    return events;
}

sim::Events Session::advance_replay(double seconds) {
    sim::Events events;
    pending_.clear();
    owed_ticks_ = std::min(owed_ticks_ + seconds * ticks_per_second,
                           history_.last_tick() - state_.tick + 0.99);
    while (take_owed_tick()) {
        history_.replay(state_, events);
        note_ending();
    }
    return events;
}

void Session::note_ending() {
    if (!ending_ && state_.outcome != sim::Outcome::playing) {
        ending_ = state_;
    }
}

void Session::run_tick(sim::Events& events) {
    if (ending_) {
        // The world goes on behind the ending, but that is no part of the attempt.
        tick(mission_, state_, {}, events);
        return;
    }
    std::erase_if(checkpoints_, [this](const Checkpoint& one) { return one.tick > state_.tick; });
    const auto first_new = std::ssize(events);
    history_.record(state_, std::exchange(pending_, {}), difficulty_, events);
    note_ending();

    const auto earns_checkpoint = [](const sim::Event& event) {
        return event.is<sim::ObjectiveDone, sim::CheckpointRequested>();
    };
    if (std::any_of(events.begin() + first_new, events.end(), earns_checkpoint)) {
        earned_tick_ = state_.tick;
    }
    ending_ ? end_trial() : wait_on_trial();
    if (earned_tick_ != none && state_.tick % ticks_between_trials == 0 && !ending_) {
        begin_trial();
    }
}

void Session::begin_trial() {
    // This waits for any trial that a jump has cancelled.
    trial_.wait_for_result();
    candidate_ = {snapshot_with(orders_to_halt(state_)), ticks_between_trials};
    trial_.start(
        [moment = without_birds(state_)](const sim::Mission& twin, const std::stop_token& stop) {
            return is_safe_moment(twin, moment, stop);
        });
}

void Session::wait_on_trial() {
    if (candidate_ && --candidate_->steps_to_wait == 0) {
        end_trial();
    }
}

void Session::end_trial() {
    std::optional<Candidate> tried = std::exchange(candidate_, std::nullopt);
    if (tried && trial_.wait_for_result().value_or(false)) {
        const int tick = tried->snapshot.state.tick;
        checkpoints_.push_back({tick, tried->snapshot.pending});
        new_checkpoint_ = std::move(tried->snapshot);
        earned_tick_ = earned_tick_ > tick ? earned_tick_ : none;
    }
}

void Session::seek(int tick) {
    end_trial();
    resume_from(history_.state_at(tick));
    pending_ = orders_to_let_go(state_);
}

void Session::restart() {
    adopt(History(mission_, starting_state(mission_, difficulty_)));
}

void Session::adopt(History history) {
    history_ = std::move(history);
    checkpoints_.clear();
    resume_from(history_.origin());
}

bool Session::has_checkpoint() const {
    return !checkpoints_.empty() && checkpoints_.front().tick <= state_.tick;
}

void Session::retry() {
    end_trial();
    if (!has_checkpoint()) {
        restart();
        return;
    }
    const Checkpoint& latest =
        *std::prev(std::ranges::upper_bound(checkpoints_, state_.tick, {}, &Checkpoint::tick));
    resume_from(history_.state_at(latest.tick));
    pending_ = latest.orders;
}

bool Session::remembers(const sim::State& state) const {
    return state.tick >= history_.first_tick() && state.tick <= history_.last_tick() &&
           hash_of(history_.state_at(state.tick)) == hash_of(state);
}

void Session::load(const formats::SaveSnapshot& saved) {
    const int tick = saved.state.tick;
    if (!remembers(saved.state)) {
        adopt(History(mission_, saved.state));
    }
    resume_from(saved.state);
    difficulty_ = saved.past ? saved.past->difficulty_at(tick) : state_.difficulty;
    pending_ = saved.pending;
    // A pending order may have begun the steering, or ended it.
    sim::State as_ordered = state_;
    sim::Events ignored;
    apply_orders({mission_, as_ordered, ignored}, pending_);
    std::ranges::copy(orders_to_let_go(as_ordered), std::back_inserter(pending_));

    std::erase_if(checkpoints_, [tick](const Checkpoint& one) { return one.tick >= tick; });
    checkpoints_.push_back({tick, pending_});
}

void Session::resume_from(sim::State state) {
    previous_ = state_ = std::move(state);
    pending_.clear();
    continuations_.clear();
    owed_ticks_ = 0;
    earned_tick_ = none;
    candidate_.reset();
    trial_.cancel();
    new_checkpoint_.reset();
    ending_.reset();
    note_ending();
}

std::optional<formats::SaveSnapshot> Session::take_new_checkpoint() {
    return std::exchange(new_checkpoint_, std::nullopt);
}

formats::SaveSnapshot Session::snapshot_with(std::vector<sim::Order> pending) const {
    formats::SaveSnapshot snapshot{state_, std::move(pending)};
    if (history_.first_tick() > 0) {
        snapshot.state.difficulty = difficulty_;
        return snapshot;
    }
    formats::Script& past = snapshot.past.emplace(history_.script());
    past.cut_at(state_.tick);
    if (difficulty_ != state_.difficulty) {
        past.difficulty_changes.push_back({state_.tick, difficulty_});
    }
    return snapshot;
}

sim::State Session::shown_state() const {
    sim::State shown = state_;
    shown.difficulty = difficulty_;
    sim::Events ignored;
    std::vector<sim::Order> orders = pending_;
    for (sim::Order& order : orders) {
        // A task that takes no time would be shown already done.
        order.is_queued =
            order.is_queued || (is_task(order.kind) && sim::rules_of(order.kind).seconds == 0);
    }
    apply_orders({mission_, shown, ignored}, orders);

    const auto fraction = static_cast<float>(std::max(owed_ticks_, 0.0));
    const auto blend_actor = [fraction](auto& actor, const auto& before) {
        actor.at = lerp(before.at, actor.at, fraction);
        actor.facing = lerp_heading(before.facing, actor.facing, fraction);
    };
    blend_each(shown.operatives, previous_.operatives, blend_actor);
    blend_each(shown.enemies, previous_.enemies, blend_actor);
    blend_each(shown.movables, previous_.movables,
               [&](sim::Movable& body, const sim::Movable& before) {
                   blend_actor(body.pose, before.pose);
               });
    blend_each(shown.flocks, previous_.flocks,
               [fraction](sim::Flock& flock, const sim::Flock& before) {
                   flock.centre = lerp(before.centre, flock.centre, fraction);
                   blend_each(flock.birds, before.birds,
                              [fraction](flock::Bird& bird, const flock::Bird& earlier) {
                                  bird.at = lerp(earlier.at, bird.at, fraction);
                              });
               });
    for (sim::Bullet& bullet : shown.bullets) {
        bullet.at -= bullet.velocity * ((1 - fraction) * seconds_per_tick);
    }
    return shown;
}

}  // namespace nightjar::replay
