// Gaps that look like a way through, but are too narrow for an operative.

#include <set>

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "authoring/lint/squad_reach.hpp"
#include "json/text.hpp"

namespace nightjar::authoring {
namespace {

/// An operative's width, plus the small clearance that paths keep.
constexpr float passable_width = 2 * level::operative_radius + 0.02F;
/// Narrower gaps do not look passable, and get no warning.
constexpr float narrowest_reported = 0.295F;
/// Added to measured widths, because the floor's edges stand a millimetre off each wall.
constexpr float wall_padding = 0.002F;
/// A slit longer than twice this is not followed to its ends.
constexpr float furthest_standing_room = 6;
constexpr float probing_step = 0.1F;
/// How far to each side of a gap's centre line to look for standing room, since a gap beside a long
/// wall opens on one side only. Less than an operative's radius, so it cannot cross a wall.
constexpr float sidestep = 0.2F;
/// A gap matters if the way round is this many metres longer, or if it is the only way to a place
/// that holds something or has this many square metres. Less is just a pocket in the scenery.
constexpr float long_detour = 15;
constexpr double least_area_missed = 40;

constexpr int most_gap_warnings = 20;
/// A search may visit every triangle, so a larger mesh gets fewer searches.
constexpr int triangles_in_all_searches = 20'000'000;
constexpr float pinch_cell_size = 2;

float width_of(Segment pinch) {
    return distance(pinch.from, pinch.to) + wall_padding;
}

Vec2 middle_of(Segment pinch) {
    return lerp(pinch.from, pinch.to, 0.5F);
}

/// Whether a line goes straight across a gap: no wall is much nearer its middle than its ends are.
bool is_straight_across(const Region& floor, Segment line) {
    constexpr float share_clear = 0.45F;
    return !floor.nearest_edge(middle_of(line), share_clear * distance(line.from, line.to));
}

/// Every short line from a corner across the floor to another edge, the narrowest first.
std::vector<Segment> find_pinches(const Region& floor) {
    std::vector<Segment> pinches;
    for (const Segment& edge : floor.edges()) {
        const Vec2 corner = edge.from;
        for (const Region::EdgeId other : floor.edges_in(square_around(corner, passable_width))) {
            const Segment far_side = floor.edge(other);
            const Segment line{corner, nearest_point(far_side, corner)};
            const bool faces_corner = side_of(far_side, corner) > 0;
            if (faces_corner && width_of(line) < passable_width &&
                is_straight_across(floor, line)) {
                pinches.push_back(line);
            }
        }
    }
    std::ranges::stable_sort(pinches, {}, width_of);
    return pinches;
}

std::vector<Vec2> places_of_interest(const level::Level& level) {
    std::vector<Vec2> places;
    std::ranges::transform(level.operatives, std::back_inserter(places),
                           &level::OperativeSetup::at);
    std::ranges::transform(level.enemies, std::back_inserter(places), &level::EnemySetup::at);
    std::ranges::transform(level.things, std::back_inserter(places), &level::ThingSetup::at);
    for (const level::Objective& objective : level.objectives) {
        if (objective.area) {
            places.push_back(objective.area->centre());
        }
    }
    return places;
}

class GapFinder {
public:
    explicit GapFinder(const sim::Mission& mission)
        : geometry_(mission.geometry(everything_cleared(mission.level))),
          islands_(geometry_.navmesh()),
          pinches_(find_pinches(geometry_.floor())),
          narrower_(mission.level.terrain.bounds(), pinch_cell_size),
          searches_left_(triangles_in_all_searches /
                         (count_of(geometry_.navmesh().triangles()) + 1)),
          islands_reached_(islands_reached(mission, geometry_.navmesh())) {
        for (const Vec2 place : places_of_interest(mission.level)) {
            occupied_.insert(islands_.island_nearest(place));
        }
    }

    /// The narrowest part of each gap that matters, and the reason for the warning.
    std::vector<std::pair<Segment, std::string>> find() {
        std::vector<std::pair<Segment, std::string>> gaps;
        for (int index = 0; index < count_of(pinches_) && count_of(gaps) < most_gap_warnings;
             ++index) {
            const std::optional<Segment> passage = passage_through(pinches_[index]);
            if (passage && !crosses_narrower_pinch(*passage)) {
                std::string cost = describe_loss(*passage);
                // Beside a sharp corner, a pinch may lie inside a wall. Finding out is slow.
                if (!cost.empty() && geometry_.floor().contains(middle_of(pinches_[index]))) {
                    gaps.emplace_back(pinches_[index], std::move(cost));
                }
            }
            narrower_.add(index, pinches_[index]);
        }
        return gaps;
    }

private:
    /// Where an operative fits, at a place or a sidestep from it.
    [[nodiscard]] std::optional<Vec2> standing_place_near(Vec2 place, Vec2 direction) const {
        const Vec2 aside = right_of(direction) * sidestep;
        for (const Vec2 candidate : {place, place + aside, place - aside}) {
            if (islands_.island_at(candidate) != none) {
                return candidate;
            }
        }
        return std::nullopt;
    }

    /// The first place in a straight line that has such a footing, unless a wall comes sooner.
    [[nodiscard]] std::optional<Vec2> standing_room(Vec2 from, Vec2 direction) const {
        const Vec2 furthest = from + direction * furthest_standing_room;
        const auto wall = geometry_.floor().first_exit({from, furthest});
        const float room = furthest_standing_room * (wall ? wall->fraction : 1);
        for (int step = 1; static_cast<float>(step) * probing_step < room; ++step) {
            const Vec2 place = from + direction * (static_cast<float>(step) * probing_step);
            if (standing_place_near(place, direction)) {
                return place;
            }
        }
        return std::nullopt;
    }

    /// From standing room on one side to standing room on the other.
    [[nodiscard]] std::optional<Segment> passage_through(Segment pinch) const {
        if (width_of(pinch) < narrowest_reported || islands_.island_at(middle_of(pinch)) != none) {
            return std::nullopt;
        }
        const Vec2 onwards = normalised(right_of(pinch.to - pinch.from));
        const std::optional<Vec2> behind = standing_room(middle_of(pinch), -onwards);
        const std::optional<Vec2> ahead = standing_room(middle_of(pinch), onwards);
        return behind && ahead ? std::optional(Segment{*behind, *ahead}) : std::nullopt;
    }

    /// Whether a passage crosses a narrower pinch, and so belongs to a gap that has been dealt
    /// with.
    [[nodiscard]] bool crosses_narrower_pinch(Segment passage) const {
        bool crosses = false;
        narrower_.visit_along(passage, [&](int other) {
            crosses = crosses || segments_meet(passage, pinches_[other]);
        });
        return crosses;
    }

    [[nodiscard]] bool is_important(int island) const {
        return occupied_.contains(island) || islands_.area_of(island) >= least_area_missed;
    }

    /// What the squad loses by not getting through, in words. Empty if the loss is small.
    std::string describe_loss(Segment middle_line) {
        const Vec2 onwards = normalised(middle_line.to - middle_line.from);
        const Segment passage{
            standing_place_near(middle_line.from, -onwards).value_or(middle_line.from),
            standing_place_near(middle_line.to, onwards).value_or(middle_line.to)};
        const int behind = islands_.island_at(passage.from);
        const int ahead = islands_.island_at(passage.to);
        // The most of the two sides that any one operative can get to.
        std::ptrdiff_t sides_reached = 0;
        for (const std::vector<int>& islands : islands_reached_) {
            sides_reached = std::max(sides_reached, std::ranges::count(islands, behind) +
                                                        std::ranges::count(islands, ahead));
        }
        if (behind == none || ahead == none || sides_reached == 0) {
            return {};
        }
        if (behind != ahead) {
            return sides_reached == 1 && is_important(behind) && is_important(ahead)
                       ? "there is no way round"
                       : "";
        }
        if (searches_left_ == 0) {
            return {};
        }
        --searches_left_;
        const nav::Path way_round = geometry_.navmesh().path_towards(passage.from, passage.to);
        const float detour = length_of(way_round) - distance(passage.from, passage.to);
        return detour < long_detour ? "" : fmt::format("the way round is {:.0f} m longer", detour);
    }

    sim::WorldGeometry geometry_;
    Islands islands_;
    std::vector<Segment> pinches_;
    /// The pinches that have been looked at so far.
    GridIndex narrower_;
    int searches_left_;
    /// For each operative.
    std::vector<std::vector<int>> islands_reached_;
    /// The islands with someone or something on them.
    std::set<int> occupied_;
};

/// The wall or thing at one side of a gap.
json::Value item_beside(json::Value root, const level::Level& level, Segment gap) {
    const auto is_beside = [gap](const level::Shape& shape) {
        constexpr float touching = 0.02F;
        const auto touches = [&](Vec2 end) {
            return contains(grown(shape.bounds, touching), end) &&
                   distance(nearest_on_outline(shape, end), end) < touching;
        };
        return !shape.outlines.empty() && (touches(gap.from) || touches(gap.to));
    };
    const int wall = find_index(level.terrain.walls,
                                [&](const level::Wall& one) { return is_beside(one.shape); });
    if (wall != none) {
        return items_under(root, "walls")[wall];
    }
    const int thing =
        find_index(level.things, [&](const level::ThingSetup& one) { return is_beside(one.body); });
    return thing == none ? root : items_under(root, "things")[thing];
}

Vec2 to_nearest_centimetre(Vec2 place) {
    constexpr float centimetres = 100;
    return Vec2{std::round(place.x * centimetres), std::round(place.y * centimetres)} / centimetres;
}

}  // namespace

void lint_gaps(json::Value root, const sim::Mission& mission) {
    if (mission.level.operatives.empty()) {
        return;
    }
    for (const auto& [gap, cost] : GapFinder(mission).find()) {
        const Vec2 place = to_nearest_centimetre(middle_of(gap));
        item_beside(root, mission.level, gap)
            .warn_at(place, fmt::format("the gap at {} is {:.2f} m wide, too narrow to pass, and "
                                        "{}; widen it to {:.2f} m or more, or close it",
                                        json::to_json(place), width_of(gap), cost, passable_width));
    }
}

}  // namespace nightjar::authoring
