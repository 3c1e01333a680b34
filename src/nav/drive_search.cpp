#include "nav/drive_search.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "nav/guide.hpp"

namespace nightjar::nav {
namespace {

constexpr int most_expansions = 1500;
/// The share of full lock that a plan uses. The driver keeps the rest for corrections.
constexpr float planned_lock = 0.9F;
/// Metres of clearance: below the first a pose is refused, and below the second it costs more.
constexpr float least_clearance = 0.05F;
constexpr float easy_clearance = 0.5F;
constexpr float creeping_step = 0.15F;
constexpr float degrees_per_cell = 7.5F;
/// A gate is rammed after this many metres forwards, and no further than this cosine from square.
constexpr float run_up = 3.5F;
constexpr float least_squareness = 0.8F;

// Costs are in metres of driving forwards.
constexpr float cost_of_reversing = 2;
constexpr float cost_of_gear_change = 2.5F;
constexpr float cost_of_steering = 0.25F;
constexpr float cost_of_squeezing = 1.5F;
/// How much the estimate is trusted over the cost so far. Above 1 it trades the best way for speed.
constexpr float greed = 2;

class DriveSearch {
public:
    explicit DriveSearch(const DriveRequest& request)
        : request_(request),
          chassis_(request.chassis),
          guide_(request.guide),
          stride_(std::clamp(0.3F * chassis_.turning_radius, 0.5F, 1.2F)),
          lookahead_(chassis_.turning_radius + chassis_.hull.half_size.y / 2) {}

    Drive run() {
        Node start{.step = {request_.start, 0, request_.speed < 0}, .progress = guide_.start()};
        start.run = request_.speed > 2 ? run_up : 0;
        start.clearance = clearance_at(request_.start, false);
        start.estimate = estimate_for(start);
        nodes_.push_back(start);
        int best = 0;
        int current = 0;
        for (int count = 0; count < most_expansions && current != none; ++count) {
            if (has_arrived(nodes_[current])) {
                return {creep_on(steps_to(current)), true};
            }
            best = nodes_[current].estimate < nodes_[best].estimate - stride_ / 2 ? current : best;
            expand(current);
            current = take_next();
        }
        return {steps_to(best), false, current == none};
    }

private:
    struct Node {
        DriveStep step;
        Guide::Progress progress;
        int parent = none;
        float metres = 0;
        /// Metres driven forwards without a stop, and whether a broken gate is still being passed.
        float run = 0;
        bool is_in_gate = false;
        float cost = 0;
        float estimate = 0;
        /// Nothing until the node first leaves the queue, since most never do.
        std::optional<float> clearance = {};
    };

    /// The gate that is nearest to the hull and within a run-up of it, or null.
    [[nodiscard]] const Gate* gate_near(const PlacedHull& hull) const {
        const auto nearest = std::ranges::min_element(
            request_.gates, {}, [&](const Gate& gate) { return hull.gap_to(gate.edges); });
        return nearest != request_.gates.end() && hull.gap_to(nearest->edges) < run_up ? &*nearest
                                                                                       : nullptr;
    }

    [[nodiscard]] float clearance_at(Pose pose, bool rams) const {
        const PlacedHull hull(chassis_.hull, pose);
        float gap = hull.gap_to(request_.floor, easy_clearance);
        for (const PlacedHull& obstacle : request_.obstacles) {
            gap = std::min(gap, hull.gap_to(obstacle));
        }
        const Gate* gate = rams ? nullptr : gate_near(hull);
        return gate == nullptr ? gap : std::min(gap, hull.gap_to(gate->edges));
    }

    /// A vehicle that starts against a wall may slide along it, and brush it in turning away.
    static bool is_allowed(float clearance, float before) {
        constexpr float brushing = 0.12F;
        return clearance >= least_clearance ||
               (before < least_clearance && clearance > -brushing &&
                (before >= 0 || clearance >= before - brushing / 4));
    }

    /// The wheel that would bring the axle to a point, by pure pursuit.
    [[nodiscard]] float wheel_towards(Pose pose, Vec2 point, float way) const {
        const Vec2 local = Frame(chassis_.axle_of(pose)).to_local(point);
        const float wheel = local.y * way > 0
                                ? 2 * local.x * chassis_.turning_radius / length_squared(local)
                                : std::copysign(1.0F, local.x);
        return std::clamp(wheel, -planned_lock, planned_lock);
    }

    [[nodiscard]] float estimate_for(const Node& node) const {
        const Pose pose = node.step.pose;
        const Vec2 aim = guide_.point_ahead(node.progress, lookahead_);
        const float metres =
            std::max(node.progress.left - lookahead_, 0.0F) + distance(pose.at, aim);
        const float error = std::abs(
            turn_between(pose.facing, heading_of(aim - chassis_.axle_of(pose).at, pose.facing)));
        const float metres_per_degree = to_radians(chassis_.turning_radius);
        return std::min(metres + error * metres_per_degree,
                        cost_of_reversing * metres + (half_turn - error) * metres_per_degree);
    }

    /// It is enough that the guide's end is under the hull. Nobody wants to parallel park.
    [[nodiscard]] bool has_arrived(const Node& node) const {
        return node.progress.left < 2 * chassis_.hull.reach() &&
               PlacedHull(chassis_.hull, node.step.pose).gap_to(request_.guide.back()) < 0;
    }

    void add(int parent, float metres, float wheel, float surcharge) {
        const Node& from = nodes_[parent];
        Node node{.step = {chassis_.rolled(from.step.pose, metres, wheel), wheel, metres < 0},
                  .progress = {},
                  .parent = parent,
                  .metres = metres,
                  .run = metres > 0 ? from.run + metres : 0};
        const bool is_at_rest = parent == 0 && std::abs(request_.speed) < 1;
        node.progress = guide_.progress_at(node.step.pose.at, from.progress, 2 * stride_);
        node.cost =
            from.cost + surcharge + (metres < 0 ? -cost_of_reversing * metres : metres) +
            cost_of_steering * std::abs(wheel - from.step.wheel) +
            (node.step.is_reversing == from.step.is_reversing || is_at_rest ? 0
                                                                            : cost_of_gear_change);
        node.estimate = estimate_for(node);
        nodes_.push_back(node);
        enqueue(count_of(nodes_) - 1);
    }

    void enqueue(int index) {
        queue_.emplace(nodes_[index].cost + greed * nodes_[index].estimate, index);
    }

    void expand(int index) {
        const Pose pose = nodes_[index].step.pose;
        const Vec2 aim = guide_.point_ahead(nodes_[index].progress, lookahead_);
        for (const float way : {1.0F, -1.0F}) {
            // Following the guide is a little cheaper, so that a drive in the open does not weave.
            const float pursuing = wheel_towards(pose, aim, way);
            add(index, way * stride_, pursuing, 0);
            for (const float wheel : {-planned_lock, 0.0F, planned_lock}) {
                if (std::abs(wheel - pursuing) > 0.1F) {
                    add(index, way * stride_, wheel, cost_of_steering);
                }
            }
        }
    }

    [[nodiscard]] std::int64_t cell_of(const Node& node) const {
        const auto [at, facing] = node.step.pose;
        const auto cell = [](float value, float size) {
            return static_cast<std::int64_t>(std::floor(value / size));
        };
        // Each of the four numbers has sixteen bits.
        constexpr std::int64_t base = 1 << 16;
        const std::int64_t square = cell(at.x, stride_ / 2) * base + cell(at.y, stride_ / 2);
        return (square * base + cell(facing, degrees_per_cell)) * base +
               (node.step.is_reversing ? 1 : 0);
    }

    /// Finds a node's clearance, and queues it again at its true cost. A blocked step is tried
    /// again shorter, which is how a tight corner is shuffled out of.
    void measure(int index) {
        Node& node = nodes_[index];
        const Node& parent = nodes_[node.parent];
        const Pose halfway = chassis_.rolled(parent.step.pose, node.metres / 2, node.step.wheel);
        const PlacedHull hull(chassis_.hull, node.step.pose);
        const Gate* gate = gate_near(hull);
        const bool rams =
            parent.is_in_gate ||
            (gate != nullptr && node.run >= run_up &&
             std::abs(dot(direction_of(node.step.pose.facing), gate->across)) >= least_squareness);
        node.is_in_gate = rams && gate != nullptr && hull.gap_to(gate->edges) < 0;
        node.clearance = clearance_at(node.step.pose, rams);
        const float least = std::min(*node.clearance, clearance_at(halfway, rams));
        // A gate's posts make a place tight, but creeping up to it would not break it.
        node.step.is_tight = least < easy_clearance / 3 && (gate == nullptr || node.metres < 0);
        if (is_allowed(least, *parent.clearance)) {
            node.cost +=
                cost_of_squeezing * std::abs(node.metres) * (1 - *node.clearance / easy_clearance);
            enqueue(index);
        } else if (std::abs(node.metres) == stride_) {
            add(node.parent, node.metres / 2.5F, node.step.wheel, cost_of_squeezing);
        }
    }

    /// The cheapest node that is clear and in a new cell, or `none`.
    int take_next() {
        while (!queue_.empty()) {
            const int index = queue_.top().second;
            queue_.pop();
            if (visited_.contains(cell_of(nodes_[index]))) {
                continue;
            }
            if (nodes_[index].clearance) {
                visited_.insert(cell_of(nodes_[index]));
                return index;
            }
            measure(index);
        }
        return none;
    }

    [[nodiscard]] std::vector<DriveStep> steps_to(int index) const {
        std::vector<DriveStep> steps;
        for (; index > 0; index = nodes_[index].parent) {
            steps.push_back(nodes_[index].step);
        }
        std::ranges::reverse(steps);
        return steps;
    }

    /// Rolls on while that brings the centre nearer to the goal, so that a boat noses up to a bank.
    [[nodiscard]] std::vector<DriveStep> creep_on(std::vector<DriveStep> steps) const {
        const Vec2 goal = request_.goal;
        Pose pose = steps.empty() ? request_.start : steps.back().pose;
        const float way =
            steps.empty() ? std::copysign(1.0F, Frame(pose).to_local(goal).y) : steps.back().way();
        for (int count = 0; static_cast<float>(count) * creeping_step < 2 * chassis_.hull.reach();
             ++count) {
            const float wheel = wheel_towards(pose, goal, way);
            const Pose next = chassis_.rolled(pose, way * creeping_step, wheel);
            if (distance(next.at, goal) > distance(pose.at, goal) - creeping_step / 3 ||
                clearance_at(next, true) < 2 * least_clearance) {
                break;
            }
            steps.push_back({next, wheel, way < 0});
            pose = next;
        }
        return steps;
    }

    using Entry = std::pair<float, int>;

    const DriveRequest& request_;
    const Chassis& chassis_;
    Guide guide_;
    /// The metres in one step, and along the guide to the point that is steered at.
    float stride_;
    float lookahead_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::unordered_set<std::int64_t> visited_;
};

}  // namespace

Drive plan_drive(const DriveRequest& request) {
    return request.guide.size() < 2 ? Drive{} : DriveSearch(request).run();
}

}  // namespace nightjar::nav
