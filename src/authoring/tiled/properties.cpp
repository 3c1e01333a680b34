#include "authoring/tiled/properties.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr int deepest_property = 16;
constexpr int most_properties = 256;
constexpr std::size_t longest_property_name = 256;

/// `parts` counts all that one map, layer, tile or object has, as properties may hold others.
Properties properties_of(const Element& owner, int depth, Quota& parts);
Properties read_each(const std::vector<Element>& elements, int depth, Quota& parts);

Property named_property(const Location& location, std::string name, Quota& parts) {
    if (name.size() > longest_property_name) {
        location.refuse("this property's name is too long; the limit is {} bytes",
                        longest_property_name);
    }
    parts.spend(1, location);
    std::string key = normalised_name(name);
    return {location, std::move(name), std::move(key)};
}

/// JSON gives the members of a class as a plain object, without their types.
Properties members_of(const Element& object, Quota& parts) {
    Properties members;
    for (const auto& [name, key, value] : object.json().raw_members()) {
        Property member = named_property({object.location().source, value.begin_offset()},
                                         std::string(name), parts);
        if (value.is_object()) {
            member.kind = PropertyKind::members;
            member.parts = members_of({value, object.location().source}, parts);
        } else {
            member.value = scalar_text(value).value_or(value.source_text());
        }
        members.push_back(std::move(member));
    }
    return members;
}

Property read_property(const Element& element, int depth, Quota& parts) {
    if (depth > deepest_property) {
        element.location().refuse("properties are nested too deeply; the limit is {}",
                                  deepest_property);
    }
    Property property = named_property(element.location(), element.text("name"), parts);
    const std::string type = normalised_name(element.text("type"));
    if (element.json().peek("value").is_object()) {
        property.kind = PropertyKind::members;
        property.parts = members_of(*element.child("value"), parts);
    } else if (type == "class") {
        property.kind = PropertyKind::members;
        property.parts = properties_of(element, depth + 1, parts);
    } else if (type == "list") {
        property.kind = PropertyKind::list;
        property.parts = read_each(element.children("value", "item"), depth + 1, parts);
    } else {
        property.kind = type == "object" ? PropertyKind::reference : PropertyKind::plain;
        // XML keeps text of several lines inside the element.
        property.value = element.text("value", element.xml().text().get());
    }
    return property;
}

Properties read_each(const std::vector<Element>& elements, int depth, Quota& parts) {
    Quota places{most_properties, "properties in one place"};
    Properties properties;
    for (const Element& element : elements) {
        places.spend(1, element.location());
        properties.push_back(read_property(element, depth, parts));
    }
    return properties;
}

Properties properties_of(const Element& owner, int depth, Quota& parts) {
    // Before version 1.2, Tiled wrote them in the way that it now writes a class.
    if (owner.json().peek("properties").is_object()) {
        return members_of(*owner.child("properties"), parts);
    }
    const std::optional<Element> holder = owner.json() ? owner : owner.child("properties");
    Properties properties =
        holder ? read_each(holder->children("properties", "property"), depth, parts) : Properties{};
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (std::ranges::find(properties.begin(), property, property->name, &Property::name) !=
            property) {
            property->location.refuse("repeated property {}", in_quotes(property->name));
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
    Quota parts{10'000, "members and items in these properties"};
    return properties_of(owner, 1, parts);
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

std::optional<bool> flag_among(const Properties& properties, const json::Words& names) {
    for (const std::string_view name : names) {
        if (const Property* property = find_property(properties, name)) {
            return checked_flag(name, property->value, property->location);
        }
    }
    return std::nullopt;
}

bool is_ignored(const Properties& properties) {
    return flag_among(properties, {"ignore"}).value_or(false);
}

std::size_t bytes_in(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(Property) + 2 * property.name.size() + property.value.size();
        bytes += bytes_in(property.parts);
    }
    return bytes;
}

}  // namespace nightjar::authoring::tiled
