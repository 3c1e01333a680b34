#include "authoring/tiled/unpack.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "formats/xml/words.hpp"

namespace nightjar::tiled {
namespace {

constexpr const char* unpacks_too_far =
    "the compressed tile data unpacks to more than the layer's width and height allow";
constexpr const char* fails_to_unpack = "the compressed tile data is damaged or cut short";

std::string from_base64(std::string_view text, const Spot& spot) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr int bits_in_digit = 6;
    constexpr int bits_in_byte = 8;
    std::string bytes;
    std::uint32_t bits = 0;
    int bit_count = 0;
    const std::string_view unpadded = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    for (const char letter : unpadded) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = (bits << bits_in_digit) | static_cast<std::uint32_t>(digit);
            bit_count += bits_in_digit;
        } else if (white_space.find(letter) == std::string_view::npos) {
            spot.refuse("the tile data is not valid Base64");
        }
        if (bit_count >= bits_in_byte) {
            bit_count -= bits_in_byte;
            bytes += static_cast<char>(bits >> bit_count);
        }
    }
    return bytes;
}

std::string inflated(std::string packed, std::size_t size, const Spot& spot) {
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
        spot.refuse(unpacks_too_far);
    }
    if (status != Z_STREAM_END) {
        spot.refuse(fails_to_unpack);
    }
    return bytes;
}

std::string from_zstd(std::string_view packed, std::size_t size, const Spot& spot) {
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        spot.refuse(unpacks_too_far);
    }
    if (ZSTD_isError(result) != 0) {
        spot.refuse(fails_to_unpack);
    }
    bytes.resize(result);
    return bytes;
}

}  // namespace

std::string unpack(std::string_view base64, std::string_view compression, std::size_t size,
                   const Spot& spot) {
    std::string bytes = from_base64(base64, spot);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(std::move(bytes), size, spot);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, size, spot);
    } else if (!compression.empty()) {
        spot.refuse(fmt::format("unknown compression {}; expected zlib, gzip or zstd",
                                in_quotes(compression)));
    }
    if (bytes.size() != size) {
        spot.refuse(fmt::format("the tile data has {} bytes, but its width and height call for {}",
                                bytes.size(), size));
    }
    return bytes;
}

}  // namespace nightjar::tiled
