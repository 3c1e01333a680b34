#include "files/encoding.hpp"

#include <glib.h>

namespace nightjar::files {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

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

/// Converts as much as is valid, and removes that from the front of `bytes`.
std::string transcode(std::string& bytes, const char* from, const char* to) {
    gsize read = 0;
    gsize written = 0;
    g_autofree char* text =
        g_convert(bytes.data(), std::ssize(bytes), to, from, &read, &written, nullptr);
    if (text == nullptr) {
        // After a bad character, GLib tells only how many bytes were good.
        text =
            g_convert(bytes.data(), static_cast<gssize>(read), to, from, &read, &written, nullptr);
    }
    bytes.erase(0, read);
    return {text, written};
}

}  // namespace

bool looks_like_utf32(std::string_view bytes) {
    // A byte-order mark or an ASCII character leaves two of its four bytes zero, at one end.
    constexpr std::string_view zeros("\0\0", 2);
    const std::string_view first = bytes.substr(0, 4);
    return first.size() == 4 && first.starts_with(zeros) != first.ends_with(zeros);
}

DecodedText decode_text(std::string bytes) {
    const char* encoding = encoding_of(bytes);
    std::string text = transcode(bytes, encoding, "UTF-8");
    if (text.starts_with(byte_order_mark)) {
        text.erase(0, byte_order_mark.size());
    }
    const bool is_complete = bytes.empty();
    return {std::move(text), is_complete, encoding, std::move(bytes)};
}

std::string encode_like(std::string text, std::string_view model) {
    if (model.starts_with(byte_order_mark) || model.starts_with("\xff\xfe") ||
        model.starts_with("\xfe\xff")) {
        text.insert(0, byte_order_mark);
    }
    return transcode(text, "UTF-8", encoding_of(model));
}

}  // namespace nightjar::files
