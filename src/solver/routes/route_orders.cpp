#include "solver/routes/route_orders.hpp"

namespace nightjar::solver {
namespace {

constexpr float metres_between_tests = 0.25F;
/// A longer shortcut may work where a shorter one failed, so this many more moves are tried.
constexpr int most_failed_shortcuts = 8;

bool is_safe_throughout(const Move& move, const Hazards& hazards) {
    const auto& [line, pace, when] = move;
    const int pieces = static_cast<int>(distance(line.from, line.to) / metres_between_tests) + 1;
    const auto tick_at = [&](int piece) {
        const int ticks = move.when.to - move.when.from;
        return move.when.from + ticks * std::clamp(piece, 0, pieces) / pieces;
    };
    // The far end is the part that a shorter move has not tested, so it fails soonest.
    for (int piece = pieces; piece >= 0; --piece) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        if (!hazards.is_safe(lerp(line.from, line.to, share), pace,
                             {tick_at(piece - 1), tick_at(piece + 1)})) {
            return false;
        }
    }
    return true;
}

/// A single move that fits in the time allowed, with a safe wait before or after it.
std::optional<Move> shortcut(Segment line, TickSpan allowed, const Hazards& hazards) {
    for (const Pace pace : {Pace::walk, Pace::run, Pace::crawl}) {
        const int ticks = ticks_to_cover(distance(line.from, line.to), pace, hazards.stats());
        if (ticks > allowed.to - allowed.from) {
            continue;
        }
        for (const int departure : {allowed.from, allowed.to - ticks}) {
            const Move move{line, pace, {departure, departure + ticks}};
            if (hazards.is_safe(line.from, Pace::crawl, {allowed.from, departure}) &&
                hazards.is_safe(line.to, Pace::crawl, {move.when.to, allowed.to}) &&
                is_safe_throughout(move, hazards)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

TimedRoute smoothed_route(const TimedRoute& route, const WalkGrid& grid, const Hazards& hazards) {
    const std::vector<Move>& moves = route.moves;
    TimedRoute result{.start = route.start, .stay = route.stay};
    for (int first = 0; first < count_of(moves);) {
        Move longest = moves[first];
        int last = first;
        for (int end = first + 1; end < count_of(moves) && end <= last + most_failed_shortcuts;
             ++end) {
            const Segment line{moves[first].line.from, moves[end].line.to};
            const int deadline =
                end + 1 < count_of(moves) ? moves[end + 1].when.from : moves[end].when.to;
            const std::optional<Move> move =
                grid.is_straight(line) ? shortcut(line, {moves[first].when.from, deadline}, hazards)
                                       : std::nullopt;
            if (move) {
                longest = *move;
                last = end;
            }
        }
        result.moves.push_back(longest);
        first = last + 1;
    }
    return result;
}

std::vector<formats::TimedOrder> orders_for(const TimedRoute& route, const Hazards& hazards,
                                            const sim::State& state, int operative, int last_tick) {
    std::vector<formats::TimedOrder> orders;
    bool is_crawling = state.operatives[operative].crawling;
    const auto take_stance = [&](int tick, bool crawl) {
        if (crawl != is_crawling) {
            orders.push_back(
                {tick, {operative, crawl ? level::OrderKind::crawl : level::OrderKind::stand}});
            is_crawling = crawl;
        }
    };
    const auto wait = [&](Vec2 place, TickSpan when) {
        if (when.to > when.from && !hazards.is_safe(place, Pace::walk, when)) {
            take_stance(when.from, true);
        }
    };
    int arrival = state.tick;
    for (const auto& [line, pace, when] : route.moves) {
        wait(line.from, {arrival, when.from});
        // Running stands them up without an order.
        is_crawling = is_crawling && pace != Pace::run;
        take_stance(when.from, pace == Pace::crawl);
        orders.push_back(
            {when.from, {operative, level::OrderKind::move, line.to, pace == Pace::run}});
        arrival = when.to;
    }
    wait(route.end(), {arrival, last_tick});
    return orders;
}

}  // namespace nightjar::solver
