#pragma once

// A smallest valid example of every kind of object, in a file, for tests to add keys to.

#include "authoring/schemas/judges.hpp"

namespace nightjar::test {

struct SchemaKey {
    std::string name;
    const JsonTree* schema;
};

struct Specimen {
    /// A whole file, with `@` where the object goes.
    SampleFile frame;
    JsonTree object;
    /// What the committed schema says that this object may have.
    std::vector<SchemaKey> keys;
    /// Keys that the loader knows or not according to the others, so that null tells nothing.
    Words rivals = {};

    [[nodiscard]] bool is_rival(std::string_view key) const {
        return std::ranges::count(rivals, key) > 0;
    }

    [[nodiscard]] SampleFile whole() const;
    [[nodiscard]] SampleFile with(std::string_view key, const JsonTree& value) const;
};

const std::vector<Specimen>& specimens();

/// Follows a `$ref` within a file. Any other schema is its own result.
const JsonTree* resolved(const JsonTree* schema, FileKind kind);

/// Files with one part filled in.
SampleFile level_having(const std::string& keys);
SampleFile brain_with_state(const std::string& state);
SampleFile scenario_having(const std::string& keys);

}  // namespace nightjar::test
