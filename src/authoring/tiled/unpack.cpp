#include "authoring/tiled/unpack.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "authoring/tiled/words.hpp"

namespace nightjar::tiled {
namespace {

constexpr const char* unpacks_too_far =
    "the compressed tile data unpacks to more than the layer's width and height allow";
constexpr const char* fails_to_unpack = "the compressed tile data is damaged or cut short";

std::string from_base64(std::string_view text, const Location& location) {
    std::string digits(text.substr(0, text.find_last_not_of("= \t\r\n") + 1));
    // GLib skips a bad digit in silence, and drops the last few unless they are padded.
    std::erase_if(digits, [](char byte) { return white_space.find(byte) != std::string::npos; });
    const auto is_digit = [](char byte) {
        return g_ascii_isalnum(byte) || byte == '+' || byte == '/';
    };
    if (!std::ranges::all_of(digits, is_digit)) {
        location.refuse("the tile data is not valid Base64");
    }
    digits.append(digits.size() % 4 > 1 ? 4 - digits.size() % 4 : 0, '=');
    gsize size = 0;
    g_autofree guchar* bytes = g_base64_decode(digits.c_str(), &size);
    return {bytes, bytes + size};
}

std::string inflated(std::string packed, std::size_t size, const Location& location) {
    constexpr int accept_zlib_or_gzip = 32;
    // One byte to spare tells data that is too long from data that is cut short.
    std::string bytes(size + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    inflateInit2(&stream, MAX_WBITS + accept_zlib_or_gzip);
    const int status = inflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > size) {
        location.refuse(unpacks_too_far);
    }
    if (status != Z_STREAM_END) {
        location.refuse(fails_to_unpack);
    }
    return bytes;
}

std::string from_zstd(std::string_view packed, std::size_t size, const Location& location) {
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        location.refuse(unpacks_too_far);
    }
    if (ZSTD_isError(result) != 0) {
        location.refuse(fails_to_unpack);
    }
    bytes.resize(result);
    return bytes;
}

}  // namespace

std::string unpack(std::string_view base64, std::string_view compression, std::size_t size,
                   const Location& location) {
    std::string bytes = from_base64(base64, location);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(std::move(bytes), size, location);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, size, location);
    } else if (!compression.empty()) {
        location.refuse(fmt::format("unknown compression {}; expected zlib, gzip or zstd",
                                    in_quotes(compression)));
    }
    if (bytes.size() != size) {
        location.refuse(
            fmt::format("the tile data has {} bytes, but its width and height call for {}",
                        bytes.size(), size));
    }
    return bytes;
}

}  // namespace nightjar::tiled
