#include "formats/encoding.hpp"

#include <iconv.h>

namespace nightjar {
namespace {

/// JSON starts with an ASCII character, so even unmarked UTF-16 gives itself away with a zero byte.
const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    return "UTF-8";
}

}  // namespace

bool looks_like_utf32(std::string_view bytes) {
    // A byte-order mark or an ASCII character leaves two of its four bytes zero, at one end.
    constexpr std::string_view zeros("\0\0", 2);
    const std::string_view first = bytes.substr(0, 4);
    return first.size() == 4 && first.starts_with(zeros) != first.ends_with(zeros);
}

DecodedText decode_text(std::string bytes) {
    // Two bytes of UTF-16 make at most three of UTF-8.
    std::string text(bytes.size() * 3 / 2 + 1, '\0');
    char* input = bytes.data();
    char* output = text.data();
    std::size_t input_left = bytes.size();
    std::size_t output_left = text.size();

    const char* encoding = encoding_of(bytes);
    iconv_t converter = iconv_open("UTF-8", encoding);
    iconv(converter, &input, &input_left, &output, &output_left);
    iconv_close(converter);

    text.resize(text.size() - output_left);
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    return {std::move(text), input_left == 0, encoding, std::string(input, input_left)};
}

}  // namespace nightjar
