#include "solver/routes/dangers.hpp"

#include <deque>
#include <ranges>

namespace nightjar::solver {
namespace {

/// Who looks at a trail later is worked out for this many steps at a time.
constexpr int steps_in_a_block = 10;
/// A dive protects only this long after it is due to begin, and before it is due to end.
constexpr int ticks_to_get_under = 2 * ticks_per_step;

}  // namespace

int steps_that_trails_last(const sim::Mission& mission, const Site& site) {
    int ticks = mission.trail_ticks;
    for (const level::OperativeSetup& operative : mission.level.operatives) {
        if (!site.keeps_footprints.empty()) {
            ticks = std::max(ticks, to_ticks(operative.type.stats.footprint_time));
        }
    }
    return ticks / ticks_per_step;
}

Dangers::Dangers(const sim::Mission& mission, const Site& site, const Timeline& timeline,
                 const Mobility& mobility, StepRange steps, int margin)
    : mission_(mission),
      site_(site),
      mobility_(mobility),
      first_step_(steps.first),
      waiting_(mobility.is_disguised
                   ? &Masks::either
                   : (mobility.can(Pace::crawl) ? &Masks::crawling : &Masks::walking)) {
    masks_.reserve(steps.last - steps.first + 1);
    std::deque<Masks> window;
    int next = std::max(steps.first - margin, 0);
    for (int step = steps.first; step <= steps.last; ++step) {
        for (; next <= std::min(step + margin, timeline.last_step()); ++next) {
            window.push_back(masks_of(timeline, next));
        }
        // The oldest is needed no more once it is at the edge of the margin.
        const bool is_full = next - count_of(window) == step - margin;
        Masks& masks = masks_.emplace_back(is_full ? std::move(window.front()) : window.front());
        for (const Masks& other : window | std::views::drop(1)) {
            masks.crawling |= other.crawling;
            masks.walking |= other.walking;
            masks.running |= other.running;
        }
        if (is_full) {
            window.pop_front();
        }
    }
    avoid_trails(timeline, Mark::Kind::seen_crawling, mobility.footprint_ticks,
                 site.keeps_footprints);
    avoid_trails(timeline, Mark::Kind::sniffed, mission.trail_ticks, site.keeps_scent);
    for (Masks& masks : masks_) {
        if (mobility.is_disguised) {
            masks.either = masks.crawling;
            masks.either &= masks.walking;
        }
    }
}

Dangers::Masks Dangers::masks_of(const Timeline& timeline, int step) const {
    using enum Mark::Kind;
    const Scene& scene = timeline.scenes[step];
    const auto add = [&](CellSet& set, auto is_wanted) {
        for (const Mark& mark : scene) {
            if (is_wanted(mark)) {
                set |= *mark.cells;
            }
        }
    };
    const auto is_a = [](auto... kinds) {
        return [=](const Mark& mark) { return ((mark.kind == kinds) || ...); };
    };
    // What is left to fear for someone whom only enemies with a certain stat can see.
    const auto for_the_concealed = [&](Mark::Kind sight, float level::EnemyStats::* stat) {
        CellSet set = site_.no_cells();
        add(set, [&](const Mark& mark) {
            return mark.kind == blocked ||
                   (mark.kind == sight && mission_.stats_of(mark.enemy).*stat > 0);
        });
        return set;
    };
    Masks masks{site_.no_cells(), {}, {}, {}};
    add(masks.crawling, is_a(seen_crawling, blocked));
    masks.walking = masks.crawling;
    add(masks.walking, is_a(seen_standing, heard_walking, roost));
    masks.running = masks.walking;
    add(masks.running, is_a(heard_running));
    if (mobility_.is_disguised) {
        masks.walking = for_the_concealed(seen_standing, &level::EnemyStats::sees_through_disguise);
        add(masks.walking, is_a(roost));
    }
    if (mobility_.can(Pace::swim)) {
        CellSet roosts = site_.no_cells();
        add(roosts, is_a(roost));
        masks.crawling |= roosts &= site_.deep_water;
        masks.walking |= site_.deep_water;
        masks.running |= site_.deep_water;
    }
    const int tick = timeline.tick_of(step);
    if (mobility_.is_time_to_dive(std::max(tick - ticks_to_get_under, 0)) &&
        mobility_.is_time_to_dive(tick + ticks_to_get_under)) {
        masks.crawling -= site_.open_water;
        masks.crawling |= for_the_concealed(seen_crawling, &level::EnemyStats::sees_under_water);
    }
    return masks;
}

void Dangers::avoid_trails(const Timeline& timeline, Mark::Kind kind, int lifetime,
                           const CellSet& ground) {
    if (lifetime == 0 || ground.empty()) {
        return;
    }
    const bool is_scent = kind == Mark::Kind::sniffed;
    const int blocks_ahead = lifetime / ticks_per_step / steps_in_a_block + 2;
    const int blocks = count_of(masks_) / steps_in_a_block + 1;
    std::vector<CellSet> searched(blocks + blocks_ahead, site_.no_cells());
    const int end =
        std::min(count_of(searched) * steps_in_a_block, timeline.last_step() + 1 - first_step_);
    for (int index = 0; index < end; ++index) {
        for (const Mark& mark : timeline.scenes[first_step_ + index]) {
            if (mark.kind == kind && (is_scent || mission_.stats_of(mark.enemy).finds_clues > 0)) {
                searched[index / steps_in_a_block] |= *mark.cells;
            }
        }
    }
    for (int index = 0; index < count_of(masks_); ++index) {
        const int block = index / steps_in_a_block;
        CellSet& found = searched[block];
        if (index % steps_in_a_block == 0) {
            for (int ahead = 1; ahead < blocks_ahead; ++ahead) {
                found |= searched[block + ahead];
            }
            found &= ground;
        }
        Masks& masks = masks_[index];
        masks.walking |= found;
        masks.running |= found;
        if (is_scent) {
            masks.crawling |= found;
        }
    }
}

bool Dangers::is_safe(int cell, Pace pace, StepRange when) const {
    return std::ranges::none_of(std::views::iota(when.first, when.last + 1),
                                [&](int step) { return unsafe(step, pace).contains(cell); });
}

bool Dangers::can_wait(int cell, StepRange when) const {
    return std::ranges::none_of(std::views::iota(when.first, when.last + 1),
                                [&](int step) { return unsafe_to_wait(step).contains(cell); });
}

void Dangers::forbid(const Stamp& cells, StepRange when) {
    const int last = std::min(when.last - first_step_, count_of(masks_) - 1);
    for (int index = std::max(when.first - first_step_, 0); index <= last; ++index) {
        Masks& masks = masks_[index];
        masks.crawling |= cells;
        masks.walking |= cells;
        masks.running |= cells;
        masks.*waiting_ |= cells;
    }
}

}  // namespace nightjar::solver
