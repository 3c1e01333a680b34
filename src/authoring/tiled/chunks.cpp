#include "authoring/tiled/chunks.hpp"

#include <climits>

#include <fmt/format.h>

#include "authoring/tiled/unpack.hpp"
#include "authoring/tiled/words.hpp"

namespace nightjar::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr Range cell_position_range{-100'000, 100'000};
constexpr Range cell_count_range{0, 100'000};

struct TileEncoding {
    std::string encoding;
    std::string compression;
};

std::uint32_t cell_from(std::string_view text, const Location& location) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < 0 || *number > global_id_range.highest ||
        *number != std::floor(*number)) {
        location.refuse("expected the id of a tile, found " + in_quotes(text));
    }
    return static_cast<std::uint32_t>(*number);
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
    if (const Value list = data.json().peek("data"); list.is_list()) {
        for (const Value item : list.children(static_cast<int>(count) + 1)) {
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
        data.location().refuse(
            fmt::format("unknown encoding {}; expected csv or base64", in_quotes(format.encoding)));
    }
    Cells cells = listed_cells(data, format.encoding == "csv", count);
    if (cells.size() != count) {
        data.location().refuse(fmt::format("too {} tiles; the width and height call for {}",
                                           cells.size() < count ? "few" : "many", count));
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

}  // namespace nightjar::tiled
