#pragma once

#include "formats/scenarios/scenario.hpp"

namespace nightjar::formats {

/// Reads the patterns of events in `expect` and `when`, and reports any that can never match.
class PatternReader {
public:
    /// For a run of so many ticks. With no level, as when it is broken, ids and names go unchecked.
    /// The level and the library must outlive the reader.
    PatternReader(const std::optional<level::Level>& level, const AssetDatabase& library, int ticks,
                  bool is_strict);

    [[nodiscard]] Expectation read_expectation(json::Value value) const;
    [[nodiscard]] Expectation read_cue(json::Value value) const;

private:
    [[nodiscard]] Expectation read_pattern(json::Value value) const;
    [[nodiscard]] FieldValue read_field(json::Value value, const EventField& field) const;
    void check_can_match(json::Value value, const Expectation& pattern, bool is_in_never) const;

    const std::optional<level::Level>& level_;
    const AssetDatabase& library_;
    int ticks_;
    /// Of a pattern that can never match, or never fail.
    files::Severity severity_;
    json::Words actor_ids_;
};

/// Whether `expect` has a hash from another release.
bool expects_another_release(json::Value list);

std::vector<Expectation> read_expectations(json::Value list, const PatternReader& reader);

}  // namespace nightjar::formats
