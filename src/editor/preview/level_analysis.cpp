#include "editor/preview/level_analysis.hpp"

#include "editor/preview/preview.hpp"
#include "replay/playback.hpp"
#include "solver/proof_text.hpp"

namespace nightjar::editor {
namespace {

constexpr double seconds_for_a_proof = 60;

std::vector<Finding> compute_findings(const formats::AssetDatabase& library,
                                      const std::string& text, const std::stop_token& /*stop*/) {
    return findings_in(text, library);
}

std::optional<solver::ExposureGrid> compute_heat(const formats::AssetDatabase& library,
                                                 const std::string& text,
                                                 const std::stop_token& stop) {
    std::optional<level::Level> level = level_from(text, "", library);
    if (!level) {
        return std::nullopt;
    }
    return solver::measure_exposure(sim::Mission(std::move(*level)), solver::usual_exposure_seconds,
                                    stop);
}

std::vector<sim::Trail> trails_of(const sim::Mission& mission,
                                  std::span<const formats::TimedOrder> orders, int last_tick) {
    sim::State state = replay::without_birds(starting_state(mission));
    for (sim::Events ignored; state.tick <= last_tick; ignored.clear()) {
        replay::tick_with(mission, state, orders, ignored);
    }
    return state.record.trails;
}

ProverReport run_prover(const formats::AssetDatabase& library, const std::string& text,
                        const std::stop_token& stop) {
    std::optional<level::Level> level = level_from(text, "", library);
    if (!level) {
        return {{"The level has errors. Mend those first."}};
    }
    const sim::Mission mission(std::move(*level));
    const solver::ProofResult result =
        solver::prove(mission, {}, {.seconds = seconds_for_a_proof, .stop = stop});
    ProverReport verdict{verdict_lines(mission.level, {}, result), result.proof};
    if (result.proof) {
        verdict.trails = trails_of(mission, result.proof->orders, result.proof->winning_tick);
    } else if (result.attempt) {
        verdict.trails = trails_of(mission, result.attempt->orders, result.attempt->last_tick);
    }
    return verdict;
}

}  // namespace

LevelAnalysis::LevelAnalysis(const formats::AssetDatabase& library)
    : findings_(std::bind_front(compute_findings, std::cref(library))),
      heat_(std::bind_front(compute_heat, std::cref(library))),
      verdict_(std::bind_front(run_prover, std::cref(library))) {}

void LevelAnalysis::follow(const std::shared_ptr<const LevelSnapshot>& level, bool wants_heat) {
    level_ = level;
    if (level_to_prove_ != level) {
        level_to_prove_.reset();
    }
    findings_.follow(level);
    heat_.follow(wants_heat ? level : nullptr);
    verdict_.follow(level_to_prove_);
}

void LevelAnalysis::stop_and_wait() {
    findings_.stop_and_wait();
    heat_.stop_and_wait();
    verdict_.stop_and_wait();
}

const ProverReport* LevelAnalysis::verdict() const {
    return verdict_.is_result_for(level_to_prove_) ? &verdict_.result() : nullptr;
}

}  // namespace nightjar::editor
