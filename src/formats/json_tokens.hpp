#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nightjar {

struct JsonTokens {
    /// The text as strict JSON. Comments and trailing commas are blanked, so nothing has moved.
    std::string strict_text;
    /// Where each key and value begins, in order.
    std::vector<std::uint32_t> starts;
    /// Empty unless the text was refused, at `fault_offset`.
    std::string fault;
    std::size_t fault_offset = 0;
    /// Just past the bracket that closes the first list or object.
    std::size_t first_container_end = 0;
};

/// A first pass over JSON as people write it. It leaves most syntax errors to the real parser.
JsonTokens scan_json(std::string text);

}  // namespace nightjar
