#pragma once

#include "editor/findings/finding.hpp"
#include "editor/preview/background_task.hpp"
#include "solver/exposure.hpp"
#include "solver/prover.hpp"

namespace nightjar::editor {

/// The prover's result, as the editor shows it.
struct ProverReport {
    std::vector<std::string> lines;
    std::optional<solver::Proof> proof = {};
    /// Each operative's path in the proof.
    std::vector<sim::Trail> trails = {};
};

/// Runs `check`, the heat map and the prover on the level, each on its own thread.
class LevelAnalysis {
public:
    /// The library must outlive the analysis.
    explicit LevelAnalysis(const formats::AssetDatabase& library);

    /// Call once a frame. An edit cancels a search for a proof.
    void follow(const std::shared_ptr<const LevelSnapshot>& level, bool wants_heat);

    /// Returns once no thread is reading the library. The next `follow` starts again.
    void stop_and_wait();

    void start_proving() { level_to_prove_ = level_; }
    void stop_proving() { level_to_prove_.reset(); }
    [[nodiscard]] bool is_proving() const { return level_to_prove_ && verdict() == nullptr; }
    /// Null unless the prover has finished with the current version of the level.
    [[nodiscard]] const ProverReport* verdict() const;

    // The findings and the heat map keep their old values until new ones are ready.
    [[nodiscard]] const std::vector<Finding>& findings() const { return findings_.result(); }
    [[nodiscard]] const std::optional<solver::ExposureGrid>& heat() const { return heat_.result(); }
    [[nodiscard]] bool are_findings_fresh() const { return findings_.is_result_for(level_); }
    [[nodiscard]] bool is_heat_fresh() const { return heat_.is_result_for(level_); }

private:
    std::shared_ptr<const LevelSnapshot> level_;
    std::shared_ptr<const LevelSnapshot> level_to_prove_;
    BackgroundTask<std::vector<Finding>> findings_;
    BackgroundTask<std::optional<solver::ExposureGrid>> heat_;
    BackgroundTask<ProverReport> verdict_;
};

}  // namespace nightjar::editor
