#include "editor/preview/level_analysis.hpp"

#include "authoring/check.hpp"
#include "editor/preview/preview.hpp"
#include "replay/playback.hpp"
#include "solver/proof_text.hpp"

namespace nightjar {
namespace {

constexpr double seconds_for_a_proof = 60;

std::vector<Diagnostic> compute_findings(const AssetDatabase& library, const std::string& text,
                                         const std::stop_token& /*stop*/) {
    Diagnostics diagnostics;
    if (const auto document = parse_json(text, "", diagnostics)) {
        check_document(*document, library);
    }
    std::vector<Diagnostic> faults = diagnostics.sorted();
    std::ranges::stable_partition(
        faults, [](const Diagnostic& fault) { return fault.severity == Severity::error; });
    return faults;
}

std::optional<ExposureGrid> compute_heat(const AssetDatabase& library, const std::string& text,
                                         const std::stop_token& stop) {
    std::optional<Level> level = level_from(text, "", library);
    if (!level) {
        return std::nullopt;
    }
    return measure_exposure(Mission(std::move(*level)), usual_exposure_seconds, stop);
}

std::vector<Trail> trails_of(const Mission& mission, const Proof& proof) {
    State state = without_birds(starting_state(mission));
    for (Events ignored; state.tick <= proof.winning_tick; ignored.clear()) {
        tick_with(mission, state, proof.orders, ignored);
    }
    return state.record.trails;
}

ProverReport run_prover(const AssetDatabase& library, const std::string& text,
                        const std::stop_token& stop) {
    std::optional<Level> level = level_from(text, "", library);
    if (!level) {
        return {{"The level has errors. Mend those first."}};
    }
    const Mission mission(std::move(*level));
    const ProofResult result = prove(mission, {.seconds = seconds_for_a_proof, .stop = stop});
    ProverReport verdict{verdict_lines(mission.level, result), result.proof};
    if (result.proof) {
        verdict.trails = trails_of(mission, *result.proof);
    }
    return verdict;
}

}  // namespace

LevelAnalysis::LevelAnalysis(const AssetDatabase& library)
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

const ProverReport* LevelAnalysis::verdict() const {
    return verdict_.is_result_for(level_to_prove_) ? &verdict_.result() : nullptr;
}

}  // namespace nightjar
