// The keys of a trigger. Those of format 1 are short ways to write a decision or an action, and
// become one as they are read.

#include "formats/keys/brain_keys.hpp"
#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

/// A call in which only the first argument is given.
template <class Row>
level::Call call_with(std::span<const Row> table, std::string_view name, level::Argument first) {
    level::Call call{sim::row_index(table, name), {std::move(first)}};
    call.arguments.resize(table[call.row].parameters.size());
    return call;
}

/// A key that adds a decision to those that must all hold.
template <class Type, class MakeArgument>
ValueFormat<level::Trigger> short_decision(std::string_view name, const ValueFormat<Type>& format,
                                           MakeArgument argument_for) {
    return {format.row, [=](json::Value value, level::Trigger& trigger, LoadContext& context) {
                if (value) {
                    Type given{};
                    format.read(value, given, context);
                    trigger.condition.parts.emplace_back().decision =
                        call_with(sim::decision_table(), name, argument_for(given));
                }
            }};
}

void read_when(json::Value value, level::Trigger& trigger, LoadContext& context) {
    if (value) {
        condition(sim::Script::trigger)
            .read(value, trigger.condition.parts.emplace_back(), context);
    }
}

void read_short_message(json::Value value, level::Trigger& trigger, LoadContext& /*context*/) {
    if (const std::string message = value.text(); !message.empty()) {
        trigger.actions.push_back(call_with(sim::action_table(), "say", {.word = message}));
    }
}

void read_short_checkpoint(json::Value value, level::Trigger& trigger, LoadContext& /*context*/) {
    if (value.flag()) {
        trigger.actions.push_back(call_with(sim::action_table(), "checkpoint", {}));
    }
}

void read_do(json::Value value, level::Trigger& trigger, LoadContext& context) {
    std::vector<level::Call> calls;
    actions(When::triggered).read(value, calls, context);
    std::ranges::move(calls, std::back_inserter(trigger.actions));
}

void read_trigger(const KeyTable<level::Trigger>& table, json::Value value, level::Trigger& trigger,
                  LoadContext& context) {
    table.read(value, trigger, context);
    if (value.is_object() && !value.peek("text") && !value.peek("checkpoint") &&
        !value.peek("do") && !value.peek("id")) {
        value.error(context.level.format < format_with_scripts
                        ? R"(a trigger needs "text", or "checkpoint": true)"
                        : R"(a trigger needs actions, as in "do": [{"do": "say", "text": "Go."}])");
    }
}

template <class Type>
ValueFormat<Type> in_scripts(ValueFormat<Type> format) {
    return format.from_format(format_with_scripts);
}

}  // namespace

ValueFormat<level::Trigger> trigger() {
    using level::Argument;
    ValueFormat<std::string> id = new_id(&LoadContext::trigger_ids);
    id.row.is_required = false;
    ValueFormat<level::Trigger> checkpoint = flag().read_by(read_short_checkpoint);
    checkpoint.row.fallback = "false";
    const auto in_shape = [](const level::Shape& area) { return Argument{.area = area}; };
    const auto by_index = [](int index) { return Argument{.indices = {index}}; };
    const auto by_target = [](level::Target target) { return Argument{.targets = {target}}; };
    const auto by_thing = [=](int thing) { return by_target(level::Target::thing(thing)); };
    const auto by_number = [](float seconds) { return Argument{.number = seconds}; };
    ValueFormat<float> seconds = number(json::time_range);
    seconds.row.fallback = "0";
    const std::vector<BoundKey<level::Trigger>> keys{
        {"id", &level::Trigger::id, in_scripts(id), R"(Its name, for "fired" and for scenarios.)"},
        {"when", in_scripts(condition(sim::Script::trigger).read_by(read_when)),
         "The condition that sets it off. With none, the start of the mission does."},
        {"delay", &level::Trigger::delay, in_scripts(number(json::time_range)),
         "Seconds from then until it fires, even if the condition stops holding."},
        {"repeat", &level::Trigger::repeats, in_scripts(flag()),
         "It is set off again each time that the condition comes true anew."},
        {"every", &level::Trigger::period,
         in_scripts(number({0.1, json::time_range.highest}).with_no_default()),
         "It repeats, and also fires again after this many seconds while the condition holds."},
        {"do", in_scripts(actions(When::triggered).in_pass(1).read_by(read_do)),
         "The actions that it takes, in order."},
        {"area", short_decision("in_area", shape(), in_shape),
         "Some operative must be in this shape."},
        {"after", short_decision("objective_done", objective_id(), by_index),
         "This objective must be done."},
        {"gone", short_decision("gone", removable_id(), by_target),
         "This enemy or thing must be dead, destroyed or taken."},
        {"alarm",
         short_decision("alarm_rings", thing_id(level::ThingKind::alarm, Vocabulary::alarms),
                        by_thing),
         "This alarm must be ringing."},
        {"seconds", short_decision("elapsed", seconds, by_number),
         "The mission must have run this long."},
        {"text", text(KeyKind::paragraph).read_by(read_short_message),
         "The message that it shows."},
        {"checkpoint", checkpoint, "It saves at the next safe moment."},
    };
    return object("trigger", keys, read_trigger);
}

}  // namespace nightjar::formats::as
