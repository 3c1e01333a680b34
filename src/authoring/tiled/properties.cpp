#include "authoring/tiled/properties.hpp"

#include <fmt/format.h>

#include "authoring/tiled/words.hpp"

namespace nightjar::tiled {
namespace {

constexpr int deepest_property = 16;
constexpr int most_properties = 256;
constexpr std::size_t longest_property_name = 256;

/// Reads the properties of one map, layer, tile or object, which may hold others.
class PropertyReader {
public:
    Properties properties_of(const Element& owner, int depth);

private:
    Property named_property(const Location& location, std::string name);
    Properties members_of(const Element& object);
    Property read_property(const Element& element, int depth);
    Properties read_each(const std::vector<Element>& elements, int depth);

    Quota parts_{10'000, "members and items in these properties"};
};

Property PropertyReader::named_property(const Location& location, std::string name) {
    if (name.size() > longest_property_name) {
        location.refuse(fmt::format("this property's name is too long; the limit is {} bytes",
                                    longest_property_name));
    }
    parts_.spend(1, location);
    std::string key = normalised_name(name);
    return {location, std::move(name), std::move(key)};
}

/// JSON gives the members of a class as a plain object, without their types.
Properties PropertyReader::members_of(const Element& object) {
    Properties members;
    const std::vector<Value> parts = object.json().children();
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        const Value value = parts[index + 1];
        Property member =
            named_property({object.location().source, value.begin_offset()}, parts[index].text());
        if (value.is_object()) {
            member.kind = PropertyKind::members;
            member.parts = members_of({value, object.location().source});
        } else {
            member.value = scalar_text(value).value_or(value.source_text());
        }
        members.push_back(std::move(member));
    }
    return members;
}

Property PropertyReader::read_property(const Element& element, int depth) {
    if (depth > deepest_property) {
        element.location().refuse(
            fmt::format("properties are nested too deeply; the limit is {}", deepest_property));
    }
    Property property = named_property(element.location(), element.text("name"));
    const std::string type = normalised_name(element.text("type"));
    if (element.json().peek("value").is_object()) {
        property.kind = PropertyKind::members;
        property.parts = members_of(*element.child("value"));
    } else if (type == "class") {
        property.kind = PropertyKind::members;
        property.parts = properties_of(element, depth + 1);
    } else if (type == "list") {
        property.kind = PropertyKind::list;
        property.parts = read_each(element.children("value", "item"), depth + 1);
    } else {
        property.kind = type == "object" ? PropertyKind::reference : PropertyKind::plain;
        // XML keeps text of several lines inside the element.
        property.value = element.text("value", element.xml().text().get());
    }
    return property;
}

Properties PropertyReader::read_each(const std::vector<Element>& elements, int depth) {
    Properties properties;
    for (const Element& element : elements) {
        if (count_of(properties) == most_properties) {
            element.location().refuse(
                fmt::format("too many properties in one place; the limit is {}", most_properties));
        }
        properties.push_back(read_property(element, depth));
    }
    return properties;
}

Properties PropertyReader::properties_of(const Element& owner, int depth) {
    // Before version 1.2, Tiled wrote them in the way that it now writes a class.
    if (owner.json().peek("properties").is_object()) {
        return members_of(*owner.child("properties"));
    }
    const std::optional<Element> holder = owner.json() ? owner : owner.child("properties");
    Properties properties;
    if (holder) {
        properties = read_each(holder->children("properties", "property"), depth);
    }
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (std::ranges::find(properties.begin(), property, property->name, &Property::name) !=
            property) {
            property->location.refuse("repeated property " + in_quotes(property->name));
        }
    }
    return properties;
}

}  // namespace

std::string_view Property::bare_key() const {
    constexpr std::string_view prefix = "stats.";
    return std::string_view(key).substr(key.starts_with(prefix) ? prefix.size() : 0);
}

bool Property::is_blank() const {
    return parts.empty() && (value.empty() || (kind == PropertyKind::reference && value == "0"));
}

Properties read_properties(const Element& owner) {
    return PropertyReader().properties_of(owner, 1);
}

const Property* find_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, normalised_name(name), &Property::key);
    return found == properties.end() || found->is_blank() ? nullptr : &*found;
}

Properties overlaid(Properties inherited, const Properties& own) {
    Properties combined = own;
    for (Property& older : inherited) {
        const auto end_of_own = combined.begin() + std::ssize(own);
        const auto newer = std::find_if(combined.begin(), end_of_own, [&](const Property& one) {
            return one.bare_key() == older.bare_key();
        });
        if (newer == end_of_own) {
            combined.push_back(std::move(older));
        } else if (newer->kind == PropertyKind::members && older.kind == PropertyKind::members) {
            newer->parts = overlaid(std::move(older.parts), newer->parts);
        }
    }
    return combined;
}

std::optional<bool> flag_among(const Properties& properties, const Words& names) {
    for (const std::string_view name : names) {
        if (const Property* property = find_property(properties, name)) {
            const std::optional<bool> flag = flag_in(property->value);
            if (!flag) {
                property->location.refuse(fmt::format("expected true or false for \"{}\", found {}",
                                                      name, in_quotes(property->value)));
            }
            return flag;
        }
    }
    return std::nullopt;
}

std::size_t bytes_in(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(Property) + 2 * property.name.size() + property.value.size();
        bytes += bytes_in(property.parts);
    }
    return bytes;
}

}  // namespace nightjar::tiled
