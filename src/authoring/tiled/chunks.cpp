#include "authoring/tiled/chunks.hpp"

#include <climits>

#include <glib.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr std::uint32_t horizontal_flip_bit = 1U << 31;
constexpr std::uint32_t vertical_flip_bit = 1U << 30;
constexpr std::uint32_t diagonal_flip_bit = 1U << 29;

constexpr json::Range cell_position_range{-100'000, 100'000};
constexpr json::Range cell_count_range{0, 100'000};

constexpr const char* unpacks_too_far =
    "the compressed tile data unpacks to more than the layer's width and height allow";
constexpr const char* fails_to_unpack = "the compressed tile data is damaged or cut short";

struct TileEncoding {
    std::string encoding;
    std::string compression;
};

std::uint32_t cell_from(std::string_view text, const Location& location) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < 0 || *number > global_id_range.highest ||
        *number != std::floor(*number)) {
        location.refuse("expected the id of a tile, found {}", in_quotes(text));
    }
    return static_cast<std::uint32_t>(*number);
}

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

/// Refuses data that does not come to `size` bytes, and never unpacks more than that.
std::string unpack(std::string_view base64, std::string_view compression, std::size_t size,
                   const Location& location) {
    std::string bytes = from_base64(base64, location);
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(std::move(bytes), size, location);
    } else if (compression == "zstd") {
        bytes = from_zstd(bytes, size, location);
    } else if (!compression.empty()) {
        location.refuse("unknown compression {}; expected zlib, gzip or zstd",
                        in_quotes(compression));
    }
    if (bytes.size() != size) {
        location.refuse("the tile data has {} bytes, but its width and height call for {}",
                        bytes.size(), size);
    }
    return bytes;
}

Cells cells_from_bytes(std::string_view bytes) {
    constexpr std::size_t width = sizeof(std::uint32_t);
    Cells cells(bytes.size() / width);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const std::uint32_t byte = static_cast<unsigned char>(bytes[index]);
        cells[index / width] |= byte << (CHAR_BIT * (index % width));
    }
    return cells;
}

/// Long lists stop at one cell more than `count`, which is enough to see the fault.
Cells listed_cells(const Element& data, bool is_csv, std::size_t count) {
    Cells cells;
    if (const json::Value list = data.json().peek("data"); list.is_list()) {
        for (const json::Value item : list.children(static_cast<int>(count) + 1)) {
            cells.push_back(cell_from(scalar_text(item).value_or("a list"), data.location()));
        }
    } else if (is_csv) {
        std::string_view rest = trimmed(data.xml().text().get());
        while (!rest.empty() && cells.size() <= count) {
            cells.push_back(cell_from(take_item(rest), data.location()));
        }
    } else {
        for (const pugi::xml_node tile : data.xml().children("tile")) {
            cells.push_back(cell_from(tile.attribute("gid").as_string("0"), data.location()));
        }
    }
    return cells;
}

Cells read_cells(const Element& data, const TileEncoding& format, std::size_t count) {
    if (format.encoding == "base64") {
        const std::string text = data.text("data", data.xml().text().get());
        const std::size_t size = count * sizeof(std::uint32_t);
        return cells_from_bytes(unpack(text, format.compression, size, data.location()));
    }
    if (!format.encoding.empty() && format.encoding != "csv") {
        data.location().refuse("unknown encoding {}; expected csv or base64",
                               in_quotes(format.encoding));
    }
    Cells cells = listed_cells(data, format.encoding == "csv", count);
    if (cells.size() != count) {
        data.location().refuse("too {} tiles; the width and height call for {}",
                               cells.size() < count ? "few" : "many", count);
    }
    return cells;
}

/// In a finite XML layer, the size and the data are in different elements.
Chunk read_chunk(const Element& header, const Element& data, const TileEncoding& format,
                 Quota& cells) {
    const std::int64_t width = header.whole("width", cell_count_range);
    const std::int64_t count = width * header.whole("height", cell_count_range);
    cells.spend(count, header.location());
    return {.column = static_cast<int>(header.whole("x", cell_position_range, 0)),
            .row = static_cast<int>(header.whole("y", cell_position_range, 0)),
            .width = static_cast<int>(width),
            .cells = read_cells(data, format, count)};
}

}  // namespace

std::vector<Chunk> read_chunks(const Element& layer, bool is_infinite, Quota& cells) {
    const Element data = layer.json() ? layer : layer.child("data").value_or(layer);
    const TileEncoding format{normalised_name(data.text("encoding")),
                              normalised_name(data.text("compression"))};
    std::vector<Chunk> chunks;
    for (const Element& chunk : data.children("chunks", "chunk")) {
        chunks.push_back(read_chunk(chunk, chunk, format, cells));
    }
    const bool has_cells = data.has("data") || !data.xml().first_child().empty();
    if (chunks.empty() && (has_cells || !is_infinite)) {
        chunks.push_back(read_chunk(layer, data, format, cells));
    }
    return chunks;
}

TileUse tile_with_id(std::uint32_t global_id, const TilesetIndex& index, const Location& location) {
    const std::uint32_t id = global_id & id_bits;
    if (id == 0) {
        return {};
    }
    if (const auto after = index.upper_bound(id); after != index.begin()) {
        const auto [first_id, tileset] = *std::prev(after);
        const auto tile = tileset->tiles.find(id - first_id);
        const bool is_described = tile != tileset->tiles.end();
        if (is_described || tileset->tile_count == 0 || id - first_id < tileset->tile_count) {
            return {.tileset = tileset,
                    .tile = is_described ? &tile->second : nullptr,
                    .flips_diagonally = (global_id & diagonal_flip_bit) != 0,
                    .flips_horizontally = (global_id & horizontal_flip_bit) != 0,
                    .flips_vertically = (global_id & vertical_flip_bit) != 0};
        }
    }
    location.refuse("tile {} is in none of the tilesets", id);
}

}  // namespace nightjar::authoring::tiled
