#include "formats/scenarios/scenario_editing.hpp"

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "json/editing/editable_json.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

json::Splice overwriting(json::Value value, std::string text) {
    return {value.begin_offset(), value.end_offset(), std::move(text)};
}

void retime_order(std::string_view source, json::Value item, int tick, json::Splices& splices) {
    const std::string time = json::to_json(to_seconds(tick));
    if (item.peek("t")) {
        splices.push_back(overwriting(item.peek("t"), time));
        return;
    }
    for (int position = 0; const json::Member& member : item.raw_members()) {
        if (same_word(member.name, "when")) {
            splices.push_back(
                {member.key.begin_offset(), member.value.end_offset(), R"("t": )" + time});
        } else if (same_word(member.name, "delay")) {
            std::ranges::move(json::erasing(source, item, {position}), std::back_inserter(splices));
        }
        ++position;
    }
}

void retime_expectation(json::Value item, const Expectation& before, const Expectation& after,
                        json::Splices& splices) {
    if (const FieldValue* hash = after.field("hash");
        hash != nullptr && before.fields != after.fields) {
        splices.push_back(
            overwriting(item.peek("hash"), json::to_json(std::get<std::string>(*hash))));
    }
    if (!before.between || !after.between || before.between->lowest == after.between->lowest) {
        return;
    }
    const std::string from = json::to_json(after.between->lowest);
    if (item.peek("t")) {
        splices.push_back(overwriting(item.peek("t"), from));
        return;
    }
    const std::vector<json::Value> ends = item.peek("between").items();
    splices.push_back(overwriting(ends[0], from));
    splices.push_back(overwriting(ends[1], json::to_json(after.between->highest)));
}

}  // namespace

std::string retimed_text(const json::JsonDocument& document, const Scenario& before,
                         const Scenario& after) {
    const json::Value root(document);
    json::Splices splices;
    if (after.ticks != before.ticks) {
        splices.push_back(
            overwriting(root.peek("seconds"), json::to_json(to_seconds(after.ticks))));
    }
    if (before.has_level_changed()) {
        splices.push_back(
            overwriting(root.peek("level_hash"), json::to_json(hash_text_of(after.level))));
    }
    for (int index = 0; const json::Value item : root.peek("orders").items()) {
        const WrittenOrder& old = before.written_orders[index];
        const WrittenOrder& now = after.written_orders[index++];
        if (now.cue == Cue::time && (old.cue != Cue::time || old.tick != now.tick)) {
            retime_order(document.source, item, now.tick, splices);
        }
    }
    const std::vector<json::Value> items = root.peek("expect").items();
    for (int index = 0; const Expectation& old : before.expectations) {
        retime_expectation(items[old.position], old, after.expectations[index++], splices);
    }
    return json::spliced(document.source, std::move(splices));
}

std::string moved_text(std::string text, const Scenario& scenario,
                       const std::filesystem::path& new_file) {
    json::EditableJson file(std::move(text));
    if (const json::Value level = file.at({"level"});
        level.is_text() && std::filesystem::path(level.text()).is_relative()) {
        file.apply({overwriting(
            level, level_value_text(scenario.level, path_from(new_file, scenario.level_file)))});
    }
    return file.text();
}

}  // namespace nightjar::formats
