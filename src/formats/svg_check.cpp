#include "formats/svg_check.hpp"

#include <array>
#include <regex>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "files/source_file.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

constexpr auto undrawn_elements = std::to_array<std::string_view>(
    {"use", "text", "image", "filter", "clipPath", "mask", "pattern"});

/// SDL2_image draws any other as grey.
bool is_drawn_colour(const std::string& colour) {
    constexpr std::size_t longest_colour = 200;
    static const std::regex forms(R"(none|#([0-9a-fA-F]{3}){1,2}|rgb\([0-9, %]*\)|url\(#.*\)|)"
                                  "black|white|gr[ae]y|red|green|blue|yellow|cyan|magenta");
    return colour.size() <= longest_colour && std::regex_match(colour, forms);
}

class SvgChecker : public pugi::xml_tree_walker {
public:
    SvgChecker(const std::string& text, const std::string& file, files::Diagnostics& diagnostics)
        : source_(file, text), diagnostics_(diagnostics) {}

    /// Each message is given once, at its first place.
    void warn(std::ptrdiff_t offset, const std::string& message) {
        if (said_.insert(message).second) {
            diagnostics_.add(source_.diagnostic_at(offset, files::Severity::warning, message));
        }
    }

    bool for_each(pugi::xml_node& node) override {
        if (std::ranges::count(undrawn_elements, node.name()) > 0) {
            warn(node.offset_debug(),
                 fmt::format("<{}> is not drawn; use paths and basic shapes", node.name()));
        }
        for (const pugi::xml_attribute attribute : node.attributes()) {
            check_property(node, attribute.name(), attribute.value());
        }
        for (std::string_view style = node.attribute("style").value(); !style.empty();) {
            std::string_view declaration = take_item(style, ";");
            const std::string_view name = take_item(declaration, ":");
            check_property(node, name, declaration);
        }
        return true;
    }

private:
    void check_property(pugi::xml_node node, std::string_view name, std::string_view value) {
        const std::string colour(trimmed(value));
        if ((name == "fill" || name == "stroke" || name == "stop-color") &&
            !is_drawn_colour(colour)) {
            warn(node.offset_debug(),
                 fmt::format(R"(the colour "{}" is not understood; write it as #rrggbb, and any )"
                             "transparency as an opacity",
                             json::excerpt(colour)));
        }
    }

    files::SourceFile source_;
    files::Diagnostics& diagnostics_;
    std::set<std::string> said_;
};

bool has_a_unit(std::string_view length) {
    return !length.ends_with("px") &&
           length.find_first_not_of("0123456789. ") != std::string_view::npos;
}

std::optional<Vec2> size_of_view_box(std::string numbers) {
    std::ranges::replace(numbers, ',', ' ');
    Vec2 corner;
    Vec2 size;
    std::istringstream(numbers) >> corner.x >> corner.y >> size.x >> size.y;
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

}  // namespace

std::optional<Vec2> check_svg(const std::string& text, const std::string& file,
                              files::Diagnostics& diagnostics) {
    SvgChecker checker(text, file, diagnostics);
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
        !result) {
        checker.warn(result.offset, std::string(invalid_xml) + lower_case(result.description()));
        return std::nullopt;
    }
    document.traverse(checker);
    const pugi::xml_node root = document.document_element();
    for (const char* side : {"width", "height"}) {
        if (const char* length = root.attribute(side).value(); has_a_unit(length)) {
            checker.warn(
                root.offset_debug(),
                fmt::format(R"({}="{}" has a unit; write the number of centimetres alone, )"
                            "as in the viewBox",
                            side, json::excerpt(length)));
            return size_of_view_box(root.attribute("viewBox").value());
        }
    }
    const Vec2 size{root.attribute("width").as_float(), root.attribute("height").as_float()};
    return size.x > 0 && size.y > 0 ? size : size_of_view_box(root.attribute("viewBox").value());
}

}  // namespace nightjar::formats
