#include "timeline/session.hpp"

#include <utility>

#include "core/ticks.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/task_table.hpp"

namespace nightjar {
namespace {

/// Frames that add up to a whole tick must not fall short of it by rounding.
constexpr double rounding_error = 1e-6;
/// A checkpoint is taken only where standing still would go unnoticed for this long.
constexpr int safe_ticks = 3 * ticks_per_second;

State standing_still(State state) {
    for (Operative& operative : state.operatives) {
        stop(operative);
        operative.velocity = {};
    }
    return state;
}

bool is_safe(const Mission& mission, State state) {
    if (std::ranges::count(state.gadgets, Gadget::Kind::charge, &Gadget::kind) > 0) {
        return false;
    }
    Events events;
    for (int step = 0; step < safe_ticks; ++step) {
        tick(mission, state, {}, events);
        const auto senses_nothing = [](const Enemy& enemy) {
            return enemy.senses.glimpsed == none && !enemy.intent.lock;
        };
        if (!state.bullets.empty() || !std::ranges::all_of(state.enemies, senses_nothing)) {
            return false;
        }
    }
    return state.outcome == Outcome::playing;
}

template <class Item, class Blend>
void blend_each(std::vector<Item>& shown, const std::vector<Item>& previous, Blend blend) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
        blend(shown[index], previous[index]);
    }
}

}  // namespace

Session::Session(const Mission& mission) : mission_(mission) {
    restart();
}

Events Session::advance(double seconds) {
    Events events;
    for (owed_ticks_ += seconds * ticks_per_second; owed_ticks_ >= 1 - rounding_error;
         --owed_ticks_) {
        run_tick(events);
    }
    return events;
}

void Session::run_tick(Events& events) {
    previous_ = state_;
    const auto first_new = std::ssize(events);
    tick(mission_, state_, pending_, events);
    pending_.clear();

    const auto earns_checkpoint = [](const Event& event) {
        return event.kind == EventKind::objective || event.kind == EventKind::checkpoint;
    };
    checkpoint_is_due_ = checkpoint_is_due_ ||
                         std::any_of(events.begin() + first_new, events.end(), earns_checkpoint);
    if (checkpoint_is_due_ && state_.tick % (ticks_per_second / 2) == 0) {
        if (State still = standing_still(state_); is_safe(mission_, still)) {
            checkpoint_ = std::move(still);
            checkpoint_is_due_ = false;
            checkpoint_is_new_ = true;
        }
    }
}

void Session::restart() {
    checkpoint_.reset();
    resume_from(starting_state(mission_, state_.difficulty));
}

void Session::set_difficulty(const Difficulty& difficulty) {
    state_.difficulty = difficulty;
    if (checkpoint_) {
        checkpoint_->difficulty = difficulty;
    }
}

void Session::retry() {
    resume_from(checkpoint_ ? *checkpoint_ : starting_state(mission_, state_.difficulty));
}

void Session::load(State state) {
    // Whoever was being steered when it was saved must not walk on with no key held.
    for (Operative& operative : state.operatives) {
        operative.running = operative.running && operative.steering == Vec2{};
        operative.steering = {};
    }
    checkpoint_ = state;
    resume_from(std::move(state));
}

void Session::resume_from(State state) {
    previous_ = state_ = std::move(state);
    pending_.clear();
    owed_ticks_ = 0;
    checkpoint_is_due_ = checkpoint_is_new_ = false;
}

const State* Session::take_new_checkpoint() {
    return std::exchange(checkpoint_is_new_, false) ? &*checkpoint_ : nullptr;
}

State Session::state_to_save() const {
    State saved = state_;
    Events ignored;
    apply_orders({mission_, saved, ignored}, pending_);
    return saved;
}

State Session::shown_state() const {
    State shown = state_;
    Events ignored;
    std::vector<Order> moves = pending_;
    // A task that takes no time would be shown already done.
    std::erase_if(moves, [](const Order& order) {
        return is_task(order.kind) && row_of(order.kind).seconds == 0;
    });
    apply_orders({mission_, shown, ignored}, moves);

    const auto fraction = static_cast<float>(std::max(owed_ticks_, 0.0));
    const auto blend_actor = [fraction](auto& actor, const auto& before) {
        actor.at = lerp(before.at, actor.at, fraction);
        actor.facing = lerp_heading(before.facing, actor.facing, fraction);
    };
    blend_each(shown.operatives, previous_.operatives, blend_actor);
    blend_each(shown.enemies, previous_.enemies, blend_actor);
    blend_each(shown.flocks, previous_.flocks, [fraction](Flock& flock, const Flock& before) {
        flock.centre = lerp(before.centre, flock.centre, fraction);
        blend_each(flock.birds, before.birds, [fraction](Bird& bird, const Bird& earlier) {
            bird.at = lerp(earlier.at, bird.at, fraction);
        });
    });
    for (Bullet& bullet : shown.bullets) {
        bullet.at -= bullet.velocity * ((1 - fraction) * seconds_per_tick);
    }
    return shown;
}

}  // namespace nightjar
