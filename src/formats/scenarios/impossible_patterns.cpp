#include "formats/scenarios/impossible_patterns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/scenarios/event_words.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

bool is_among(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::any_of(words, [&](const std::string& one) { return same_word(one, word); });
}

std::string with_article(level::Target::Kind kind) {
    const std::string_view noun = name_of(kind);
    return fmt::format("{} {}", noun.find_first_of("aeiou") == 0 ? "an" : "a", noun);
}

std::optional<Impossibility> check_id(const EventRow& event, const EventField& field,
                                      const std::string& id, const level::Level& level) {
    const level::Target::Kind kind = target_or_flock_named(level, id).kind;
    // An unknown id is an error already.
    if (kind == level::Target::Kind::nothing || std::ranges::count(field.id_of, kind) > 0) {
        return std::nullopt;
    }
    std::vector<std::string> allowed;
    std::ranges::transform(field.id_of, std::back_inserter(allowed), with_article);
    return Impossibility{
        field.name, fmt::format(R"(the "{}" of "{}" is {}, but "{}" is {})", field.name, event.name,
                                fmt::join(allowed, " or "), json::excerpt(id), with_article(kind))};
}

std::optional<Impossibility> check_word(const EventWordSource& source, const std::string& word) {
    const std::optional<EventWords> words = words_of(source);
    if (!words) {
        return std::nullopt;
    }
    const bool is_a_list = source.field == "because";
    for (std::string_view rest = word; true;) {
        const std::size_t end = is_a_list ? rest.find(" and ") : std::string_view::npos;
        if (!is_among(words->possible, rest.substr(0, end))) {
            break;
        }
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        rest.remove_prefix(end + std::string_view(" and ").size());
    }
    if (is_among(words->out_of_place, word)) {
        return Impossibility{source.field,
                             fmt::format(R"("{}" {})", json::excerpt(word), words->objection)};
    }
    const json::Words always_checked{"from", "to", "name", "order", "circuit", "what", "link"};
    return Impossibility{source.field, "", words->noun,
                         words->possible.empty() ? words->out_of_place : words->possible,
                         std::ranges::count(always_checked, source.field) > 0};
}

/// The event must have all of the pattern's fields.
std::optional<Impossibility> check_as(const EventRow& event, const Expectation& pattern,
                                      const level::Level& level, const AssetDatabase& library) {
    const FieldValue* who = pattern.field("who");
    const level::Target subject = who == nullptr
                                      ? level::Target{}
                                      : target_or_flock_named(level, std::get<std::string>(*who));
    for (const EventField& field : event.fields) {
        const auto* text = std::get_if<std::string>(pattern.field(field.name));
        if (text == nullptr) {
            continue;
        }
        if (auto fault = field.id_of.empty()
                             ? check_word({level, library, event.kind, field.name, subject}, *text)
                             : check_id(event, field, *text, level)) {
            return fault;
        }
    }
    const FieldValue* from = pattern.field("from");
    const FieldValue* to = pattern.field("to");
    if (event.kind == EventKind::state && from != nullptr && to != nullptr && *from == *to) {
        return Impossibility{"to", R"(a change back to the same state is the event "reentered")"};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Impossibility> find_impossibility(const Expectation& pattern,
                                                const level::Level& level,
                                                const AssetDatabase& library) {
    if (pattern.kind) {
        return check_as(row_of(*pattern.kind), pattern, level, library);
    }
    std::optional<Impossibility> first;
    for (const EventRow& event : event_table()) {
        const auto is_its_field = [&](const Expectation::Field& field) {
            return std::ranges::count(event.fields, field.name, &EventField::name) > 0;
        };
        if (event.kind == EventKind::actor || !std::ranges::all_of(pattern.fields, is_its_field)) {
            continue;
        }
        std::optional<Impossibility> fault = check_as(event, pattern, level, library);
        if (!fault) {
            return std::nullopt;
        }
        // With no event named, format 1 checks only the fields that mean one thing.
        fault->is_error_in_any_never = fault->field == "order" || fault->field == "circuit";
        first = first.value_or(*fault);
    }
    return first.value_or(Impossibility{"", "no event has all of these fields"});
}

}  // namespace nightjar::formats
