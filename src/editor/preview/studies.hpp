#pragma once

#include "editor/preview/background.hpp"
#include "solver/exposure.hpp"
#include "solver/prover.hpp"

namespace nightjar {

struct Verdict {
    std::vector<std::string> lines;
    std::optional<Proof> proof = {};
    /// Where each operative goes in it.
    std::vector<Trail> trails = {};
};

/// What `check`, the heat map and the prover make of the level.
class Studies {
public:
    /// The library must outlive it.
    explicit Studies(const Library& library);

    /// Call once a frame. An edit calls off a search for a proof.
    void follow(const std::shared_ptr<const Blueprint>& level, bool wants_heat);

    void start_proving() { proof_subject_ = level_; }
    void stop_proving() { proof_subject_.reset(); }
    [[nodiscard]] bool is_proving() const { return proof_subject_ && verdict() == nullptr; }
    /// Null unless there is one about the level as it is now.
    [[nodiscard]] const Verdict* verdict() const;

    // These two stay as they were until the new ones are ready.
    [[nodiscard]] const std::vector<Diagnostic>& findings() const { return findings_.answer(); }
    [[nodiscard]] const std::optional<ExposureGrid>& heat() const { return heat_.answer(); }
    [[nodiscard]] bool are_findings_fresh() const { return findings_.is_about(level_); }
    [[nodiscard]] bool is_heat_fresh() const { return heat_.is_about(level_); }

private:
    std::shared_ptr<const Blueprint> level_;
    std::shared_ptr<const Blueprint> proof_subject_;
    Background<std::vector<Diagnostic>> findings_;
    Background<std::optional<ExposureGrid>> heat_;
    Background<Verdict> verdict_;
};

}  // namespace nightjar
