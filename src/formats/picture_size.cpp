#include "formats/picture_size.hpp"

#include <cstdint>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/svg_check.hpp"

namespace nightjar::formats {
namespace {

/// A PNG begins with its signature and a header, whose first fields are the width and height.
std::optional<Vec2> size_of_png(std::string_view bytes) {
    constexpr std::string_view opening("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    if (!bytes.starts_with(opening) || bytes.size() < opening.size() + 8) {
        return std::nullopt;
    }
    const auto field = [&](std::size_t offset) {
        std::uint32_t number = 0;
        for (const char byte : bytes.substr(opening.size() + offset, 4)) {
            number = number << 8 | static_cast<unsigned char>(byte);
        }
        return static_cast<float>(number);
    };
    return Vec2{field(0), field(4)};
}

}  // namespace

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
