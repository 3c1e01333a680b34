#pragma once

#include <string>
#include <string_view>

namespace nightjar {

struct DecodedText {
    /// UTF-8 with no byte-order mark. If the input was faulty, only the part before the fault.
    std::string text;
    bool complete = true;
};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
DecodedText decode_text(std::string bytes);

}  // namespace nightjar
