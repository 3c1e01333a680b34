#include "solver/repair/recording.hpp"

#include <numeric>

#include "core/ticks.hpp"

namespace nightjar::solver {

Recording::Recording(const formats::Scenario& broken) : scenario(broken) {
    const formats::WrittenOrders& written = broken.written_orders;
    // An order that was still waiting at the end is tried as soon as the last is done.
    std::vector<int> ticks;
    std::vector<int> latest(broken.level.operatives.size());
    for (const formats::WrittenOrder& one : written) {
        int& tick = latest[one.order.who];
        tick = one.tick != none ? one.tick
                                : tick + (one.cue == formats::Cue::given ? one.delay_ticks : 1);
        ticks.push_back(tick);
    }
    std::vector<int> by_time(written.size());
    std::iota(by_time.begin(), by_time.end(), 0);
    std::ranges::stable_sort(by_time, {}, [&](int index) { return ticks[index]; });

    std::ranges::fill(latest, none);
    for (const int index : by_time) {
        const int who = written[index].order.who;
        const int previous = latest[who];
        const int gap = ticks[index] - (previous == none ? 0 : groups[previous].recorded_tick);
        if (previous == none || gap > 0) {
            const bool was_stuck =
                written[index].tick == none && written[index].cue != formats::Cue::given;
            latest[who] = count_of(groups);
            groups.push_back({who, {}, ticks[index], previous, was_stuck ? broken.ticks : gap});
        }
        groups[latest[who]].orders.push_back(index);
    }
    tail_ticks = std::max(broken.ticks - (groups.empty() ? 0 : groups.back().recorded_tick), 0);
}

formats::Scenario Recording::retimed(const std::vector<int>& ticks, int end_tick) const {
    formats::Scenario result = scenario;
    int last_tick = 0;
    for (int index = 0; const OrderGroup& group : groups) {
        const int given = ticks[index++];
        const int tick = given != none ? given : std::max(end_tick, group.recorded_tick);
        last_tick = std::max(last_tick, tick);
        for (const int order : group.orders) {
            result.written_orders[order].cue = formats::Cue::time;
            result.written_orders[order].tick = tick;
        }
    }
    result.orders = timed_orders_of(result.written_orders);
    if (const int needed = std::max(end_tick, last_tick + tail_ticks); needed > scenario.ticks) {
        result.ticks = (needed + ticks_per_second - 1) / ticks_per_second * ticks_per_second;
    }
    return result;
}

}  // namespace nightjar::solver
