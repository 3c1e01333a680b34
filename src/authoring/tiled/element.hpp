#pragma once

#include <optional>
#include <string>
#include <vector>

#include <pugixml.hpp>

#include "authoring/tiled/reporting.hpp"

namespace nightjar::authoring::tiled {

/// An XML element or a JSON object. Tiled's two formats use nearly the same names, so one reader
/// serves both. Each way of reading refuses the map if it finds the wrong thing.
class Element {
public:
    Element(pugi::xml_node xml, std::shared_ptr<const files::SourceFile> source);
    Element(json::Value json, std::shared_ptr<const files::SourceFile> source);

    [[nodiscard]] const Location& location() const { return location_; }
    /// The underlying node, for the few parts in which the formats differ. One of the two is empty.
    [[nodiscard]] pugi::xml_node xml() const { return xml_; }
    [[nodiscard]] json::Value json() const { return json_; }

    /// The tag in XML, and the `type` in JSON.
    [[nodiscard]] std::string kind() const;

    [[nodiscard]] bool has(const char* name) const;
    [[nodiscard]] std::string text(const char* name, std::string_view fallback = {}) const;
    [[nodiscard]] bool flag(const char* name, bool fallback) const;
    /// A number that has no fallback is required.
    [[nodiscard]] double number(const char* name, json::Range range,
                                std::optional<double> fallback = {}) const;
    [[nodiscard]] std::int64_t whole(const char* name, json::Range range,
                                     std::optional<double> fallback = {}) const;
    /// Two numbers of pixels.
    [[nodiscard]] Vec2 pixels(const char* x_name, const char* y_name, Vec2 fallback = {}) const;

    [[nodiscard]] std::optional<Element> child(const char* name) const;
    /// The items of a JSON list, or the XML children with a tag. With no tag, all of them.
    [[nodiscard]] std::vector<Element> children(const char* json_key,
                                                std::string_view xml_tag = {}) const;

private:
    pugi::xml_node xml_;
    json::Value json_;
    Location location_;
};

constexpr json::Range pixel_range{-1e7, 1e7};

/// Text, a number or a flag, as XML would spell it. Gives nothing for a list or an object.
std::optional<std::string> scalar_text(json::Value value);

/// Makes `Patrol Car`, `PatrolCar` and `patrol_car` equal.
std::string normalised_name(std::string_view name);

/// `true`, `false`, `1` or `0`.
std::optional<bool> flag_in(std::string_view text);

/// The text of the attribute or property `name`, which is refused unless it is of the right kind.
bool checked_flag(std::string_view name, std::string_view text, const Location& location);
double checked_number(std::string_view name, std::string_view text, json::Range range,
                      const Location& location);

}  // namespace nightjar::authoring::tiled
