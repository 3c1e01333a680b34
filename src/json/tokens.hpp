#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nightjar {

constexpr int deepest_nesting = 64;

struct JsonTokens {
    /// The text as strict JSON. Comments and trailing commas are blanked, so nothing has moved.
    std::string strict_text;
    /// Where each key and value begins, in order, and where each ends.
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> ends;
    /// Empty unless the text was refused, at `fault_offset`.
    std::string fault;
    std::size_t fault_offset = 0;
};

/// A first pass over JSON as people write it. It leaves most syntax errors to the real parser.
JsonTokens scan_json(std::string text, int most_values);

}  // namespace nightjar
