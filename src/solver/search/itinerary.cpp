#include "solver/search/itinerary.hpp"

#include <list>
#include <ranges>

namespace nightjar::solver {
namespace {

/// Metres between operatives. Any nearer, and they step round each other and lose time.
constexpr float room_for_a_mate = 0.8F;
/// For this long after setting off and before arriving, an operative has no choice of place.
constexpr int steps_without_choice = 15;

constexpr int steps_to_make_way = 6;

/// How careful a leg is. The first that leaves a way is used.
struct Care {
    enum class Mates { avoided, avoided_while_still, ignored };

    int extra_margin = 0;
    Mates mates = Mates::avoided;
};
constexpr auto cares = std::to_array<Care>(
    {{2}, {0}, {0, Care::Mates::avoided_while_still}, {0, Care::Mates::ignored}});

/// The time between two of an operative's manoeuvres, or after the last.
struct Leg {
    const Actor* from = nullptr;
    /// Null for the last leg.
    const Actor* to = nullptr;
    /// The index of the manoeuvre that ends the leg, or the plan's length.
    int manoeuvre = 0;
    StepRange steps;
    /// Later than the last step if the leg ends in a throw, which is made while waiting.
    int waits_until = 0;
    std::optional<Dangers> dangers = {};
    std::optional<Flood> flood = {};
    /// The cells in which the leg can end.
    CellSet ends = {};
    Route route = {};
};

class ItineraryPlanner {
public:
    ItineraryPlanner(Workspace& workspace, const Plan& plan, const Timeline& timeline,
                     const ItineraryRequest& request)
        : workspace_(workspace),
          site_(workspace.site),
          plan_(plan),
          timeline_(timeline),
          request_(request) {
        const Actor* from = nullptr;
        int first = 0;
        for (int index = 0; index <= count_of(plan); ++index) {
            const bool is_last = index == count_of(plan);
            const Actor* to = is_last ? nullptr : plan[index]->part_of(request.operative);
            if (!is_last && to == nullptr) {
                continue;
            }
            const int last =
                is_last ? timeline.last_step() : timeline.step_of(plan[index]->start_tick);
            const int end = is_last ? last : timeline.step_of(plan[index]->end_tick);
            if (from != nullptr && from->end.cell != none && first <= last &&
                last <= timeline.last_step()) {
                const bool is_a_throw = to != nullptr && !to->options.empty();
                legs_.push_back({from,
                                 to,
                                 index,
                                 {first, last},
                                 is_a_throw ? std::min(end, timeline.last_step()) : last});
            }
            from = to;
            first = end;
        }
    }

    /// Floods each leg forwards, since a throw leaves a choice of cells, and then traces them back.
    Itinerary plan() {
        Itinerary itinerary;
        const CellSet* last_ends = nullptr;
        for (Leg& leg : legs_) {
            const CellSet start =
                leg.from->options.empty() ? leg.from->cells_at_end(site_) : *last_ends;
            if (!std::ranges::any_of(cares, [&](Care care) { return flood(leg, start, care); })) {
                itinerary.fault = leg.manoeuvre;
                return itinerary;
            }
            last_ends = &leg.ends;
        }
        int next_start = none;
        for (Leg& leg : legs_ | std::views::reverse) {
            const bool ends_in_a_throw = leg.to != nullptr && !leg.to->options.empty();
            trace(leg, ends_in_a_throw && next_start != none ? next_start : best_end_of(leg));
            next_start = leg.route.first_cell;
        }
        itinerary.track.resize(timeline_.last_step() + 1);
        Actor::Stand stand;
        for (Leg& leg : legs_) {
            write(leg, stand, itinerary);
        }
        return itinerary;
    }

private:
    /// Others' manoeuvres are known even before their routes are.
    void keep_clear_of_manoeuvres(Leg& leg, const CellSet& start) const {
        for (const auto& manoeuvre : plan_) {
            const StepRange when{timeline_.step_of(manoeuvre->start_tick) - steps_to_make_way,
                                 timeline_.step_of(manoeuvre->end_tick) + steps_to_make_way};
            for (const Actor& actor : manoeuvre->actors) {
                const Stamp disc = site_.grid.cells_within(actor.end.at, room_for_a_mate);
                if (manoeuvre->part_of(request_.operative) == nullptr && actor.options.empty() &&
                    !start.meets(disc)) {
                    leg.dangers->forbid(disc, when);
                }
            }
        }
    }

    void keep_clear_of_mates(Leg& leg, const CellSet& start, Care care) const {
        for (const Itinerary& mate : request_.mates) {
            Stamp disc;
            std::optional<Vec2> centre;
            for (int step = leg.steps.first; step <= leg.waits_until; ++step) {
                if (!mate.track[step]) {
                    continue;
                }
                if (std::exchange(centre, mate.track[step]) != mate.track[step]) {
                    disc = site_.grid.cells_within(*centre, room_for_a_mate);
                    if (care.mates == Care::Mates::avoided_while_still) {
                        continue;
                    }
                }
                const bool is_at_the_start =
                    step < leg.steps.first + steps_without_choice && start.meets(disc);
                const bool is_at_the_end = step > leg.steps.last - steps_without_choice &&
                                           leg.to != nullptr && leg.to->options.empty() &&
                                           distance(leg.to->start.at, *centre) < room_for_a_mate;
                if (!is_at_the_start && !is_at_the_end) {
                    leg.dangers->forbid(disc, {step - 1, step + 1});
                }
            }
        }
    }

    /// Returns whether the leg can be finished with this much care.
    bool flood(Leg& leg, const CellSet& start, Care care) {
        if (!workspace_.meter.spend(leg.steps.last - leg.steps.first)) {
            return false;
        }
        const Mobility& mobility = leg.from->mobility;
        Dangers& dangers = leg.dangers.emplace(workspace_.mission, site_, timeline_, mobility,
                                               StepRange{leg.steps.first, leg.waits_until},
                                               request_.margin + care.extra_margin);
        for (const auto& [at, radius, when] : request_.trouble_spots) {
            dangers.forbid(site_.grid.cells_within(at, radius), when);
        }
        if (care.mates != Care::Mates::ignored) {
            keep_clear_of_manoeuvres(leg, start);
            keep_clear_of_mates(leg, start, care);
        }
        const Flood& flood = leg.flood.emplace(site_, workspace_.grids, timeline_, mobility,
                                               dangers, start, leg.steps);
        if (flood.steps().last < leg.steps.last) {
            return false;
        }
        leg.ends = flood.at(leg.steps.last);
        if (leg.to != nullptr) {
            CellSet wanted = site_.no_cells();
            wanted.insert(leg.to->start.cell);
            leg.ends &= wanted |= leg.to->options;
        }
        for (int step = leg.steps.last + 1; step <= leg.waits_until; ++step) {
            leg.ends -= dangers.unsafe_to_wait(step);
        }
        return !leg.ends.empty();
    }

    [[nodiscard]] int best_end_of(const Leg& leg) const {
        const CostField* field = request_.field;
        if (field != nullptr && field->costs[field->cheapest_of(leg.ends)] < hopeless) {
            const int first = std::max(leg.steps.last - steps_at_rest, leg.steps.first);
            CellSet restful = leg.flood->at(first);
            for (int step = first + 1; step <= leg.steps.last; ++step) {
                restful -= leg.dangers->unsafe_to_wait(step);
            }
            restful &= leg.ends;
            return field->cheapest_of(restful.empty() ? leg.ends : restful);
        }
        std::pair nearest(std::numeric_limits<float>::max(), none);
        leg.ends.for_each([&](int cell) {
            nearest =
                std::min(nearest, {distance(site_.grid.centre_of(cell), leg.from->end.at), cell});
        });
        return nearest.second;
    }

    void trace(Leg& leg, int end) const {
        leg.route.operative = request_.operative;
        leg.route.hops = leg.flood->route_to(end, leg.steps.last);
        leg.route.first_cell = leg.route.hops.empty() ? end : leg.route.hops.front().from;
        leg.route.steps = {leg.steps.first, leg.waits_until};
        leg.route.deadline = leg.steps.last;
    }

    /// `stand` is how the last leg left the operative.
    void write(Leg& leg, Actor::Stand& stand, Itinerary& itinerary) {
        stand = leg.from->options.empty() ? leg.from->end : stand;
        leg.route.start = stand.at;
        leg.route.starts_crawling = stand.is_crawling;
        leg.route.starts_under_water = stand.is_under_water;
        RouteOrders written = orders_for(leg.route, site_, workspace_.grids, timeline_,
                                         leg.from->mobility, *leg.dangers);
        std::ranges::copy(written.orders, std::back_inserter(itinerary.orders));
        std::ranges::copy(written.track, itinerary.track.begin() + leg.steps.first);
        stand = {none, written.end, written.ends_crawling};
        if (leg.to != nullptr && leg.to->options.empty() &&
            leg.to->start.is_crawling != written.ends_crawling) {
            itinerary.orders.push_back(
                {timeline_.tick_of(leg.steps.last),
                 {request_.operative,
                  written.ends_crawling ? level::OrderKind::stand : level::OrderKind::crawl}});
        }
    }

    Workspace& workspace_;
    const Site& site_;
    const Plan& plan_;
    const Timeline& timeline_;
    const ItineraryRequest& request_;
    std::list<Leg> legs_;
};

}  // namespace

Itinerary plan_itinerary(Workspace& workspace, const Plan& plan, const Timeline& timeline,
                         const ItineraryRequest& request) {
    return ItineraryPlanner(workspace, plan, timeline, request).plan();
}

}  // namespace nightjar::solver
