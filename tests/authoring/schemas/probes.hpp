#pragma once

// Values at and just beyond the limits that a schema states.

#include "authoring/schemas/judges.hpp"

namespace nightjar::test {

struct Probe {
    /// The part of the schema that states the limit. Several keys may share it.
    const JsonTree* source;
    JsonTree value;
};

struct Probes {
    /// Each limit itself, and each word.
    std::vector<Probe> fitting;
    std::vector<Probe> beyond;
};

/// It does not look inside objects, which have specimens of their own.
Probes probes_for(const JsonTree& schema, FileKind kind);

}  // namespace nightjar::test
