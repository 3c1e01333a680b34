#include "formats/picture_size.hpp"

#include <cstdint>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/svg_check.hpp"

namespace nightjar::formats {
namespace {

float big_endian_at(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), length)) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return static_cast<float>(number);
}

}  // namespace

std::optional<Vec2> size_of_png(std::string_view bytes) {
    // The signature, and the start of a header whose first fields are the width and height.
    constexpr std::string_view opening("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    return bytes.starts_with(opening)
               ? std::optional(Vec2{big_endian_at(bytes, 16, 4), big_endian_at(bytes, 20, 4)})
               : std::nullopt;
}

std::optional<Vec2> size_of_jpeg(std::string_view bytes) {
    // A JPEG is a row of segments, and these markers begin the one with the size.
    constexpr std::string_view frame_markers = "\xc0\xc1\xc2\xc3\xc9\xca\xcb";
    for (std::size_t at = 2; at + 1 < bytes.size();) {
        if (bytes[at] != '\xff' || bytes[at + 1] == '\xff') {
            ++at;
        } else if (frame_markers.find(bytes[at + 1]) != std::string_view::npos) {
            return Vec2{big_endian_at(bytes, at + 7, 2), big_endian_at(bytes, at + 5, 2)};
        } else {
            at += 2 + static_cast<std::size_t>(big_endian_at(bytes, at + 2, 2));
        }
    }
    return std::nullopt;
}

bool is_png_name(std::string_view file) {
    return lower_case(file).ends_with(".png");
}

bool check_picture_size(const std::string& bytes, const std::string& file,
                        files::Diagnostics& diagnostics) {
    const bool is_png = is_png_name(file);
    files::Diagnostics faults;
    const std::optional<Vec2> size = is_png ? size_of_png(bytes) : check_svg(bytes, file, faults);
    if (size && std::min(size->x, size->y) >= 1 && std::max(size->x, size->y) <= largest_picture) {
        return true;
    }
    files::Diagnostic fault{.file = file, .message = {}};
    if (size) {
        fault.message = fmt::format("the picture is {} by {}; each side must be from 1 to {}",
                                    size->x, size->y, largest_picture);
    } else if (is_png) {
        fault.message = "this is not a PNG picture; export it as one";
    } else if (faults.first_message().starts_with(invalid_xml)) {
        fault = faults.sorted().front();
        fault.severity = files::Severity::error;
    } else {
        fault.message = R"(the picture has no size; begin it as <svg width="80" height="60">)";
    }
    diagnostics.add(std::move(fault));
    return false;
}

}  // namespace nightjar::formats
