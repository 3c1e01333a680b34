#include "solver/routes/route_orders.hpp"

namespace nightjar::solver {
namespace {

/// A longer shortcut may work where a shorter one failed, so this many more hops are tried.
constexpr int most_failed_shortcuts = 12;
constexpr int tests_in_a_step = 3;

/// A straight line at a steady pace, or a portal.
struct Stride {
    Segment line;
    Hop hop;
};

class RouteWriter {
public:
    RouteWriter(const Route& route, const Site& site, WalkGrids& grids, const Timeline& timeline,
                const Mobility& mobility, const Dangers& dangers)
        : route_(route),
          site_(site),
          grids_(grids),
          timeline_(timeline),
          mobility_(mobility),
          dangers_(dangers),
          result_{{}, route.start, route.starts_crawling, {}} {}

    RouteOrders write() {
        Vec2 at = route_.start;
        int cell = route_.first_cell;
        int step = route_.steps.first;
        for (int next = 0; next < count_of(route_.hops);) {
            const Stride stride = longest_stride(at, next);
            wait(cell, at, {step, stride.hop.when.first});
            go(stride);
            at = stride.line.to;
            cell = stride.hop.to;
            step = stride.hop.when.last;
        }
        wait(cell, at, {step, route_.steps.last});
        result_.end = at;
        add_dives();
        std::ranges::stable_sort(result_.orders, {}, &formats::TimedOrder::tick);
        return std::move(result_);
    }

private:
    const WalkGrid& grid_at(int step) {
        return grids_.grid_for(timeline_.obstacles_at(step), mobility_.medium());
    }

    /// Moves `next` on past the hops that the stride replaces.
    Stride longest_stride(Vec2 from, int& next) {
        const std::vector<Hop>& hops = route_.hops;
        const Hop first = hops[next];
        const WalkGrid& grid = grid_at(first.when.first);
        const auto place_of = [&](int cell) {
            return site_.is_indoors(cell) ? from : grids_.place_in(grid, cell);
        };
        Stride longest{{from, place_of(first.to)}, first};
        int last = next;
        for (int end = next; end < count_of(hops) && end <= last + most_failed_shortcuts &&
                             hops[end].portal == nullptr;
             ++end) {
            const int deadline =
                end + 1 < count_of(hops) ? hops[end + 1].when.first : route_.deadline;
            const Hop allowed{first.from, hops[end].to, {first.when.first, deadline}};
            if (const auto stride = shortcut(grid, {from, place_of(allowed.to)}, allowed)) {
                longest = *stride;
                last = end;
            }
        }
        next = last + 1;
        return longest;
    }

    /// One move that fits in the time allowed, with a safe wait before or after it.
    [[nodiscard]] std::optional<Stride> shortcut(const WalkGrid& grid, Segment line,
                                                 const Hop& allowed) const {
        for (const Pace pace : enum_values<Pace>) {
            if (!mobility_.can(pace)) {
                continue;
            }
            const int steps = steps_to_cover(distance(line.from, line.to), mobility_.speed(pace));
            const int slack = allowed.when.last - allowed.when.first - steps;
            // The middle of the slack is the furthest from whatever closes either end of it.
            for (const int delay : {std::min(slack / 2, steps_per_second / 2), 0, slack}) {
                const StepRange when{allowed.when.first + delay,
                                     allowed.when.first + delay + steps};
                const Stride stride{line, {allowed.from, allowed.to, when, pace}};
                if (slack >= 0 && is_safe_throughout(grid, stride) &&
                    dangers_.can_wait(allowed.from, {allowed.when.first + 1, when.first}) &&
                    dangers_.can_wait(allowed.to, {when.last, allowed.when.last})) {
                    return grids_.is_straight(grid, line) ? std::optional(stride) : std::nullopt;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Vec2 place_after(const Stride& stride, float steps) const {
        const float metres = mobility_.speed(stride.hop.pace) * steps / steps_per_second;
        return stride.line.from + limited(stride.line.to - stride.line.from, metres);
    }

    [[nodiscard]] bool is_safe_throughout(const WalkGrid& grid, const Stride& stride) const {
        const auto& [first, last] = stride.hop.when;
        const Pace pace = stride.hop.pace;
        // The far end is the part that a shorter move has not tested, so it fails soonest.
        for (int test = (last - first) * tests_in_a_step; test > 0; --test) {
            const int cell =
                site_.grid.cell_at(place_after(stride, static_cast<float>(test) / tests_in_a_step));
            const int step = first + (test + tests_in_a_step / 2) / tests_in_a_step;
            if (!grid.open.contains(cell) || dangers_.unsafe(step, pace).contains(cell) ||
                site_.deep_water.contains(cell) != (pace == Pace::swim)) {
                return false;
            }
        }
        return true;
    }

    void give(int step, level::OrderKind kind) {
        result_.orders.push_back({timeline_.tick_of(step), {route_.operative, kind}});
    }

    void take_stance(int step, bool crawls) {
        if (crawls != std::exchange(result_.ends_crawling, crawls)) {
            give(step, crawls ? level::OrderKind::crawl : level::OrderKind::stand);
        }
    }

    void wait(int cell, Vec2 at, StepRange when) {
        const auto safe_until = [&](bool crawls, int step) {
            const Pace pace = crawls ? Pace::crawl : Pace::walk;
            while (step < when.last && mobility_.can(pace) &&
                   !dangers_.unsafe(step + 1, pace).contains(cell)) {
                ++step;
            }
            return step;
        };
        for (int step = when.first; step < when.last;) {
            const bool crawls = result_.ends_crawling;
            if (safe_until(!crawls, step) > safe_until(crawls, step)) {
                take_stance(step, !crawls);
            }
            step = std::max(safe_until(result_.ends_crawling, step), step + 1);
        }
        result_.track.insert(result_.track.end(), when.last - when.first,
                             site_.is_indoors(cell) ? std::nullopt : std::optional(at));
    }

    void go(const Stride& stride) {
        const auto& [from, to, when, pace, portal] = stride.hop;
        const bool runs = pace == Pace::run && portal == nullptr;
        // Running stands them up without an order.
        result_.ends_crawling = result_.ends_crawling && !runs;
        take_stance(when.first, pace == Pace::crawl || pace == Pace::swim);
        const sim::Order move{route_.operative, level::OrderKind::move, stride.line.to, runs};
        result_.orders.push_back(
            {timeline_.tick_of(when.first), portal == nullptr ? move : portal->order});
        const auto steps = static_cast<float>(when.last - when.first);
        for (int step = 0; step < when.last - when.first; ++step) {
            const auto elapsed = static_cast<float>(step);
            result_.track.emplace_back(
                portal == nullptr ? place_after(stride, elapsed)
                                  : lerp(stride.line.from, stride.line.to, elapsed / steps));
        }
    }

    void add_dives() {
        const auto is_in = [&](const CellSet& water, int index) {
            const std::optional<Vec2>& at = result_.track[index];
            return at && water.contains(site_.grid.cell_at(*at));
        };
        bool is_under = route_.starts_under_water;
        for (int index = 0; index < count_of(result_.track) && mobility_.dive_ticks > 0; ++index) {
            const int step = route_.steps.first + index;
            const bool is_wet = is_in(site_.deep_water, index);
            const bool is_time = mobility_.is_time_to_dive(timeline_.tick_of(step));
            const int soon = std::min(index + 2, count_of(result_.track) - 1);
            if (!is_under && is_time && is_wet && is_in(site_.open_water, soon)) {
                give(step, level::OrderKind::dive);
                is_under = true;
            } else if (is_under && is_wet && !is_time) {
                give(step, level::OrderKind::surface);
            }
            is_under = is_under && is_wet && is_time;
        }
    }

    const Route& route_;
    const Site& site_;
    WalkGrids& grids_;
    const Timeline& timeline_;
    const Mobility& mobility_;
    const Dangers& dangers_;
    RouteOrders result_;
};

}  // namespace

RouteOrders orders_for(const Route& route, const Site& site, WalkGrids& grids,
                       const Timeline& timeline, const Mobility& mobility, const Dangers& dangers) {
    return RouteWriter(route, site, grids, timeline, mobility, dangers).write();
}

}  // namespace nightjar::solver
