#pragma once

#include <string>
#include <string_view>

namespace nightjar::files {

struct DecodedText {
    /// UTF-8 with no byte-order mark. If the input was faulty, only the part before the fault.
    std::string text;
    bool complete = true;
    /// What the input was read as, such as `UTF-8`.
    std::string_view encoding;
    /// The input from the fault onwards.
    std::string undecoded;
};

/// Whether the bytes begin as JSON in UTF-32 does, which is not read.
bool looks_like_utf32(std::string_view bytes);

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
DecodedText decode_text(std::string bytes);

/// Writes UTF-8 text in the encoding of `model`, with its byte-order mark if it has one.
std::string encode_like(std::string text, std::string_view model);

}  // namespace nightjar::files
