#include "json/editing/editable_json.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::json {
namespace {

/// Unlike `peek`, this finds a key whose value is null.
int position_of_key(Value object, std::string_view key) {
    const auto has_key = [key](const Member& member) { return same_word(member.name, key); };
    return object.is_object() ? find_index(object.raw_members(), has_key) : none;
}

int position_for_new_key(Value object, std::string_view key, const Words& order) {
    const auto rank = std::ranges::find(order, key);
    if (rank == order.end()) {
        return count_of(object.raw_members());
    }
    int last_before = none;
    for (const std::string_view earlier : std::ranges::subrange(order.begin(), rank)) {
        last_before = std::max(last_before, position_of_key(object, earlier));
    }
    return last_before + 1;
}

std::string wrapped_in(std::span<const std::string_view> keys, const std::string& json) {
    if (keys.empty()) {
        return json;
    }
    return fmt::format("{{{}: {}}}", to_json(keys.front()), wrapped_in(keys.subspan(1), json));
}

}  // namespace

EditableJson::EditableJson(std::string text) : parsed_(std::make_shared<Parsed>()) {
    parsed_->document = parse_json(std::move(text), "", parsed_->ignored);
    if (!parsed_->document) {
        const files::Diagnostic fault = parsed_->ignored.sorted().front();
        throw std::invalid_argument(fmt::format("line {}: {}", fault.line, fault.message));
    }
}

Value EditableJson::at(const Words& path) const {
    Value value = root();
    for (const std::string_view key : path) {
        value = value.peek(key);
    }
    return value;
}

void EditableJson::apply(Splices splices) {
    if (!splices.empty()) {
        *this = EditableJson(spliced(text(), std::move(splices)));
    }
}

void EditableJson::set(const Words& path, const std::string& json, const Words& order) {
    Value place = root();
    std::span<const std::string_view> rest = path;
    for (; !rest.empty() && place.is_object(); rest = rest.subspan(1)) {
        const std::string_view key = rest.front();
        const int position = position_of_key(place, key);
        if (position == none) {
            const bool is_at_the_top = rest.size() == path.size();
            apply(inserting(text(), place,
                            position_for_new_key(place, key, is_at_the_top ? order : Words{}),
                            {to_json(key) + ": " + wrapped_in(rest.subspan(1), json)}));
            return;
        }
        place = place.raw_members()[position].value;
    }
    apply(replacing(text(), place, EditableJson(wrapped_in(rest, json)).root()));
}

void EditableJson::erase(const Words& path) {
    const Value object = at({path.begin(), path.end() - 1});
    if (const int position = position_of_key(object, path.back()); position != none) {
        apply(erasing(text(), object, {position}));
    }
}

void EditableJson::add_items(std::string_view key, const std::vector<std::string>& items,
                             const Words& order) {
    if (!at({key}).is_list()) {
        set({key}, "[]", order);
    }
    apply(inserting(text(), at({key}), count_of(at({key}).children()), items));
    apply(spreading_out(text(), at({key})));
}

void EditableJson::erase_items(std::string_view key, const std::set<int>& indices) {
    apply(erasing(text(), at({key}), indices));
    // A list that still holds a comment stays.
    if (at({key}).source_text().find_first_not_of("[] \t\r\n") == std::string::npos) {
        erase({key});
    }
}

}  // namespace nightjar::json
