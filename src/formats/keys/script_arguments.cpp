#include "formats/keys/script_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/keys/brain_keys.hpp"
#include "formats/keys/object_formats.hpp"
#include "json/syntax_advice.hpp"

namespace nightjar::formats {
namespace {

level::Argument fallback_argument(const sim::Parameter& parameter) {
    level::Argument argument;
    if (parameter.kind != sim::Parameter::Kind::number) {
        argument.word = parameter.fallback;
        return argument;
    }
    argument.stat = find_index(level::enemy_stat_table(),
                               [&](const auto& row) { return row.name == parameter.fallback; });
    if (argument.stat == none && !parameter.fallback.empty()) {
        argument.number = std::stof(std::string(parameter.fallback));
    }
    return argument;
}

int read_countdown(json::Value value, std::vector<BrainContext::Countdown>& countdowns) {
    const std::string name = value.text();
    const int known =
        find_index(countdowns, [&](const auto& one) { return same_word(one.name, name); });
    if (known != none || !value.is_text()) {
        return known;
    }
    countdowns.push_back({name, value});
    return count_of(countdowns) - 1;
}

level::Argument read_amount(json::Value value, sim::Script script) {
    if (script == sim::Script::brain && value.is_text() && !value.is_number() &&
        json::number_advice(value.text()).empty()) {
        return {.stat = value.word("stat", json::names_of(level::enemy_stat_table()))};
    }
    return {.number = value.number(argument_range)};
}

level::Argument read_level_names(json::Value value, const sim::Parameter& parameter) {
    level::Argument argument{.offset = value.begin_offset()};
    const bool is_list = parameter.takes_a_list() && value.is_list();
    if (is_list && value.items().empty()) {
        value.error("expected at least one id");
    }
    for (const json::Value item :
         is_list ? value.items("ids", as::most_items) : std::vector{value}) {
        if (item.is_text()) {
            argument.names.push_back(item.text());
        } else {
            item.expected("an id in quotes");
        }
    }
    return argument;
}

level::Argument read_argument(json::Value value, const sim::Parameter& parameter,
                              sim::Script script, LoadContext& context) {
    using Kind = sim::Parameter::Kind;
    std::vector<level::Route>& routes = context.level.routes;
    level::Argument argument;
    switch (parameter.kind) {
        case Kind::number:
            return read_amount(value, script);
        case Kind::sound:
            return {.word =
                        read_asset_name(value, "sound", context.library, context.library.sounds)};
        case Kind::countdown:
            argument.countdown = read_countdown(value, context.brain.countdowns);
            argument.word = argument.countdown == none ? "" : value.text();
            return argument;
        case Kind::text:
            if (value.is_text() && value.text().empty()) {
                value.error("a text cannot be empty; write what to show");
            }
            return {.word = value.text()};
        case Kind::flag:
            return {.flag = value.flag()};
        case Kind::route:
            as::waypoints().read(value, routes.emplace_back().points, context);
            return {.indices = {count_of(routes) - 1}};
        case Kind::route_mode:
            // There is no route if the author has left that out, which is reported.
            if (!routes.empty()) {
                as::route_mode().read(value, routes.back().mode, context);
            }
            return argument;
        case Kind::spot:
            if (!value.is_text()) {
                as::place_on_map().read(value, argument.point.emplace(), context);
                return argument;
            }
            break;
        default:
            break;
    }
    return read_level_names(value, parameter);
}

bool has_a_shape(json::Value given) {
    return std::ranges::any_of(level::shape_kind_names, [&](std::string_view key) {
        return static_cast<bool>(given.peek(key));
    });
}

void check_alternatives(json::Value name, json::Value given,
                        const std::vector<sim::Parameter>& parameters) {
    json::Words alternatives;
    int count = 0;
    for (const sim::Parameter& parameter : parameters) {
        if (parameter.need == sim::Parameter::Need::alternative) {
            alternatives.push_back(parameter.name);
            count += given.peek(parameter.name) ? 1 : 0;
        }
    }
    if (!alternatives.empty() && count != 1) {
        name.error(fmt::format(R"("{}" needs exactly one of "{}")", name.text(),
                               fmt::join(alternatives, R"(" and ")")));
    }
}

/// Checks the keys of an object of parameters. Returns the shape that it has in place of a place.
std::optional<level::Shape> check_parameter_keys(json::Value given,
                                                 const std::vector<sim::Parameter>& parameters,
                                                 json::Words keys, sim::Script script) {
    bool takes_a_shape = false;
    for (const sim::Parameter& parameter : parameters) {
        if (parameter.suits(script)) {
            keys.push_back(parameter.name);
        }
        if (parameter.kind == sim::Parameter::Kind::area && has_a_shape(given)) {
            takes_a_shape = true;
            given.peek(parameter.name).error("give a place or a shape, but not both");
        }
    }
    if (takes_a_shape) {
        return as::read_shape(given, keys);
    }
    (void)given.object(keys);
    return std::nullopt;
}

}  // namespace

std::vector<level::Argument> read_arguments(json::Value name, json::Value given,
                                            const std::vector<sim::Parameter>& parameters,
                                            json::Words other_keys, sim::Script script,
                                            LoadContext& context) {
    std::optional<level::Shape> shape;
    if (given.is_object()) {
        shape = check_parameter_keys(given, parameters, std::move(other_keys), script);
    } else if (given && parameters.empty()) {
        name.error(fmt::format("\"{0}\" takes no parameters; write just \"{0}\"", name.text()));
    }
    check_alternatives(name, given, parameters);
    std::vector<level::Argument> arguments;
    for (const sim::Parameter& parameter : parameters) {
        const bool is_shorthand = arguments.empty() && !given.is_object();
        const bool is_area = parameter.kind == sim::Parameter::Kind::area;
        const json::Value value = is_shorthand ? given : given.peek(parameter.name);
        if (is_area && shape) {
            arguments.push_back({.area = shape});
        } else if (value && parameter.suits(script)) {
            arguments.push_back(read_argument(value, parameter, script, context));
        } else {
            if (parameter.is_required()) {
                name.error(fmt::format(R"("{}" needs the parameter "{}"{})", name.text(),
                                       parameter.name,
                                       is_area ? R"(, or a shape such as "rect")" : ""));
            }
            arguments.push_back(fallback_argument(parameter));
        }
    }
    return arguments;
}

}  // namespace nightjar::formats
