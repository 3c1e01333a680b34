#include "sim/birds/hunting.hpp"

#include "core/ticks.hpp"
#include "sim/birds/influence.hpp"

namespace nightjar::sim {
namespace {

/// More metres than a flock's centre or any of its birds can move in a tick, rounding included.
float longest_move_of(const level::FlockSetup& setup) {
    constexpr float safety_factor = 3;
    const level::BirdStats& stats = setup.species.stats;
    return safety_factor * seconds_per_tick *
           std::max({stats.stall_speed, stats.cruise_speed, stats.top_speed});
}

/// The square of a place's distance from a rectangle. Unlike `nearest_point`, it has no branches.
float gap_squared(Rect rect, Vec2 place) {
    return length_squared(place - Vec2{std::min(std::max(place.x, rect.low.x), rect.high.x),
                                       std::min(std::max(place.y, rect.low.y), rect.high.y)});
}

}  // namespace

int PreyFinder::prey_of(int hunter) {
    constexpr int ticks_per_turn = 12 * ticks_per_second;
    const level::FlockSetup& setup = mission_.level.flocks[hunter];
    if (!is_hunter(setup) || state_.tick / ticks_per_turn % 2 == 1) {
        return none;
    }
    const PointIndex& centres = centres_ ? *centres_ : centres_.emplace(index_centres());
    // The search starts small and doubles, so a crowded sky costs no more than an empty one.
    const float furthest = setup.species.stats.pursuit_radius;
    for (float reach = centres.cell_size();; reach *= 2) {
        const int prey =
            nearest_prey_to(centres, state_.flocks[hunter].home, std::min(reach, furthest));
        if (prey != none || reach >= furthest) {
            return prey;
        }
    }
}

PointIndex PreyFinder::index_centres() {
    std::vector<PointIndex::Point> points;
    points.reserve(state_.flocks.size());
    for (int index = 0; index < count_of(state_.flocks); ++index) {
        if (const level::FlockSetup& setup = mission_.level.flocks[index]; affects_play(setup)) {
            points.push_back({index, state_.flocks[index].centre});
            margin_ = std::max(margin_, longest_move_of(setup));
        }
    }
    return {mission_.level.terrain.bounds(), points};
}

int PreyFinder::nearest_prey_to(const PointIndex& centres, Vec2 place, float reach) const {
    int nearest = none;
    centres.visit_in(square_around(place, reach + margin_), [&](int index) {
        const Flock& flock = state_.flocks[index];
        const float gap = distance(place, flock.centre);
        if ((gap < reach || (gap == reach && index < nearest)) && !flock.is_down()) {
            reach = gap;
            nearest = index;
        }
    });
    return nearest;
}

ThreatFinder::ThreatFinder(const Mission& mission, const State& state)
    : mission_(mission), state_(state) {
    std::vector<PointIndex::Point> points;
    const auto add = [&](const Vec2& place) {
        points.push_back({count_of(places_), place});
        places_.push_back(&place);
    };
    for (int index = 0; index < count_of(state.flocks); ++index) {
        if (const level::FlockSetup& setup = mission.level.flocks[index]; is_hunter(setup)) {
            for (const flock::Bird& hunter : state.flocks[index].birds) {
                add(hunter.at);
            }
            margin_ = std::max(margin_, longest_move_of(setup));
        }
    }
    hunter_count_ = count_of(places_);
    for (const int flyer : mission.flyers) {
        if (state.enemies[flyer].is_active()) {
            add(state.enemies[flyer].at);
        }
    }
    index_ = {mission.level.terrain.bounds(), points};
    found_.resize(places_.size());
}

std::span<const Vec2> ThreatFinder::threats_to(int flock) {
    const std::span<int> noticed = noticed_by(flock);
    const std::span<const flock::Bird> birds = state_.flocks[flock].birds;
    if (noticed.empty() || birds.empty()) {
        return {};
    }
    // Every bird checks every threat, so those that none is near enough to flee are left out.
    const Rect bounds = bounds_of(birds, &flock::Bird::at);
    const float radius = mission_.level.flocks[flock].species.stats.flee_radius;
    std::size_t count = 0;
    for (const int number : noticed) {
        const Vec2 place = *places_[number];
        noticed[count] = number;
        count += gap_squared(bounds, place) < radius * radius ? 1 : 0;
    }
    std::ranges::sort(noticed.first(count));
    for (std::size_t index = 0; index < count; ++index) {
        threats_[index] = *places_[noticed[index]];
    }
    return std::span(threats_).first(count);
}

std::span<int> ThreatFinder::noticed_by(int flock) {
    constexpr float leads_of_notice = 4;
    const level::FlockSetup& setup = mission_.level.flocks[flock];
    // Hunters do not fear each other.
    const int first = is_hunter(setup) ? hunter_count_ : 0;
    if (first == count_of(places_)) {
        return {};
    }
    const Vec2 centre = state_.flocks[flock].centre;
    const float reach = leads_of_notice * lead_of(setup);
    const int flyer = flyer_mobbed_by(mission_, state_, flock);
    const Vec2* const mobbed = flyer == none ? nullptr : &state_.enemies[flyer].at;

    int count = 0;
    index_.visit_in(square_around(centre, reach + margin_), [&](int number) {
        if (number >= first && places_[number] != mobbed) {
            // Writing each one and counting only some avoids a branch that is hard to guess.
            found_[count] = number;
            count += distance(*places_[number], centre) < reach ? 1 : 0;
        }
    });
    if (count > most_threats) {
        std::nth_element(found_.begin(), found_.begin() + most_threats, found_.begin() + count);
    }
    return std::span(found_).first(std::min(count, most_threats));
}

}  // namespace nightjar::sim
