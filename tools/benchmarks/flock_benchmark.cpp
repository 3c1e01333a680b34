// Refreshes every bird's forces in each step, by the game's code and by two baselines.

#include <chrono>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "flock/steering.hpp"
#include "flock_baselines.hpp"

namespace nightjar::benchmarks {
namespace {

constexpr float neighbours = 12;
constexpr BirdStats species{.separation_radius = 1.8F,
                            .separation_weight = 2.2F,
                            .alignment_weight = 3,
                            .cohesion_weight = 2};

/// Birds spread at random over a square whose edges wrap round.
struct Sky {
    Sky(std::int64_t count, float birds_in_range) : birds(count) {
        const float range_area =
            std::numbers::pi_v<float> * species.alignment_radius * species.alignment_radius;
        side = std::sqrt(static_cast<float>(count) * range_area / birds_in_range);
        Random random{1};
        for (Bird& bird : birds) {
            bird.at.x = random.between(0, side);
            bird.at.y = random.between(0, side);
            bird.direction = direction_of(random.between(0, full_turn));
        }
    }

    /// Without this, the processor would learn every branch of a small flock by heart.
    void drift() {
        for (Bird& bird : birds) {
            const Vec2 moved = bird.at + bird.direction + Vec2{side, side};
            bird.at = {std::fmod(moved.x, side), std::fmod(moved.y, side)};
        }
    }

    std::vector<Bird> birds;
    float side = 0;
};

template <class Prepare, class Refresh>
void time_steps(benchmark::State& state, Sky& sky, Prepare prepare, Refresh refresh) {
    using Clock = std::chrono::steady_clock;
    while (state.KeepRunningBatch(std::ssize(sky.birds))) {
        sky.drift();
        prepare();
        const Clock::time_point start = Clock::now();
        refresh();
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count());
        benchmark::DoNotOptimize(sky.birds.data());
    }
}

void with_the_game(benchmark::State& state, Kernel kernel, float birds_in_range) {
    Sky sky(state.range(), birds_in_range);
    time_steps(state, sky, [] {}, [&] { refresh_social_forces(sky.birds, species, {}, kernel); });
}

void scalar_grid(benchmark::State& state) {
    Sky sky(state.range(), neighbours);
    time_steps(state, sky, [] {}, [&] { baselines::refresh_with_scalar_grid(sky.birds, species); });
}

void dynamic_tree(benchmark::State& state) {
    Sky sky(state.range(), neighbours);
    baselines::TreeFlock tree(sky.birds);
    time_steps(state, sky, [&] { tree.follow_birds(); }, [&] { tree.refresh(species); });
}

/// A baseline that did less work would make the ratios meaningless.
bool baselines_agree() {
    Sky ours(500, neighbours);
    Sky grid = ours;
    Sky tree = ours;
    refresh_social_forces(ours.birds, species, {});
    baselines::refresh_with_scalar_grid(grid.birds, species);
    baselines::TreeFlock(tree.birds).refresh(species);
    const auto agree = [](const Bird& one, const Bird& other) {
        return distance(one.social_force, other.social_force) < 0.001F;
    };
    return std::ranges::equal(ours.birds, grid.birds, agree) &&
           std::ranges::equal(ours.birds, tree.birds, agree);
}

class RatioReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                times_[run.run_name.function_name + "/" + run.run_name.args] =
                    run.GetAdjustedRealTime();
            }
        }
    }

    void Finalize() override {
        for (const auto& [name, nanoseconds] : times_) {
            fmt::print("{:<22}{:8.0f} ns a bird\n", name, nanoseconds);
        }
        for (const auto& [slow, fast] :
             {std::pair("dynamic_tree/10000", "game/10000"),
              std::pair("scalar_grid/10000", "game/10000"), std::pair("game/100000", "game/1000"),
              std::pair("clump/100000", "clump/1000")}) {
            fmt::print("{} over {}: {:.2f}\n", slow, fast, times_[slow] / times_[fast]);
        }
    }

private:
    std::map<std::string, double> times_;
};

}  // namespace

void measure_birds(const AssetDatabase& /*library*/) {
    if (!baselines_agree()) {
        throw std::runtime_error("the baselines do not give the game's forces");
    }
    // Taking turns spreads any disturbance from the rest of the machine over all of them.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::string program = "nightjar_benchmarks";
    std::array arguments{program.data(), interleave.data()};
    int argument_count = 2;
    benchmark::Initialize(&argument_count, arguments.data());
    // In a clump, every bird is within range of every other.
    constexpr float all_in_range = 1e6;
    using benchmark::RegisterBenchmark;
    for (auto* added : {
             RegisterBenchmark("game", with_the_game, best_kernel(), neighbours)
                 ->Arg(1'000)
                 ->Arg(10'000)
                 ->Arg(100'000),
             RegisterBenchmark("portable", with_the_game, Kernel::portable, neighbours)
                 ->Arg(10'000),
             RegisterBenchmark("clump", with_the_game, best_kernel(), all_in_range)
                 ->Arg(1'000)
                 ->Arg(100'000),
             RegisterBenchmark("scalar_grid", scalar_grid)->Arg(10'000),
             RegisterBenchmark("dynamic_tree", dynamic_tree)->Arg(10'000),
         }) {
        added->UseManualTime()->MinTime(0.1)->Repetitions(15);
    }
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
}

}  // namespace nightjar::benchmarks
