#include "authoring/schemas/probes.hpp"

#include "authoring/schemas/specimens.hpp"

namespace nightjar::test {
namespace {

/// Less than any lowest limit that is above zero.
constexpr double smallest_step = 0.0001;

bool allows(const JsonTree& schema, std::string_view type) {
    const JsonTree* types = schema.find("type");
    return types != nullptr &&
           (*types == text_tree(type) || std::ranges::count(types->items, text_tree(type)) > 0);
}

Probes number_probes(const JsonTree& schema) {
    const double lowest = std::stod(schema.find("minimum")->literal);
    const double highest = std::stod(schema.find("maximum")->literal);
    const bool is_whole = allows(schema, "integer");
    const double step = is_whole ? 1 : smallest_step;
    Probes probes{{{&schema, number_tree(lowest)}, {&schema, number_tree(highest)}},
                  {{&schema, number_tree(lowest - step)}, {&schema, number_tree(highest + step)}}};
    if (is_whole) {
        probes.beyond.push_back({&schema, number_tree(1.5)});
    }
    return probes;
}

Probes word_probes(const JsonTree& schema) {
    Probes probes{{}, {{&schema, text_tree("no_such_word")}}};
    for (const JsonTree& word : schema.find("enum")->items) {
        probes.fitting.push_back({&schema, word});
    }
    return probes;
}

/// Each place in such a list holds a number.
Probes tuple_probes(const JsonTree& schema, FileKind kind) {
    std::vector<Probes> places;
    JsonTree lowest;
    JsonTree highest;
    for (const JsonTree& place : schema.find("items")->items) {
        places.push_back(number_probes(*resolved(&place, kind)));
        lowest.append(places.back().fitting.front().value);
        highest.append(places.back().fitting.back().value);
    }
    Probes probes{{{&schema, lowest}, {&schema, highest}}, {{&schema, lowest}, {&schema, lowest}}};
    probes.beyond[0].value.items.pop_back();
    probes.beyond[1].value.append(number_tree(1));
    for (std::size_t place = 0; place < places.size(); ++place) {
        for (const Probe& probe : places[place].beyond) {
            probes.beyond.push_back({&schema, lowest});
            probes.beyond.back().value.items[place] = probe.value;
        }
    }
    return probes;
}

Probes list_probes(const JsonTree& item, FileKind kind) {
    Probes probes = probes_for(item, kind);
    for (std::vector<Probe>* group : {&probes.fitting, &probes.beyond}) {
        for (Probe& probe : *group) {
            probe.value = {.form = JsonTree::Form::list, .items = {probe.value}};
        }
    }
    return probes;
}

Probes choice_probes(const std::vector<JsonTree>& choices, FileKind kind) {
    Probes probes;
    for (const JsonTree& choice : choices) {
        const Probes own = probes_for(choice, kind);
        std::ranges::copy(own.fitting, std::back_inserter(probes.fitting));
        std::ranges::copy(own.beyond, std::back_inserter(probes.beyond));
    }
    if (std::ranges::any_of(choices, [](const JsonTree& one) { return allows(one, "string"); })) {
        probes.beyond.clear();
    }
    return probes;
}

}  // namespace

Probes probes_for(const JsonTree& schema, FileKind kind) {
    if (const JsonTree* target = resolved(&schema, kind); target != &schema) {
        return probes_for(*target, kind);
    }
    if (const JsonTree* choices = schema.find("anyOf")) {
        return choice_probes(choices->items, kind);
    }
    if (const JsonTree* items = schema.find("items")) {
        return items->form == JsonTree::Form::list ? tuple_probes(schema, kind)
                                                   : list_probes(*items, kind);
    }
    if (schema.find("enum") != nullptr) {
        return word_probes(schema);
    }
    if (schema.find("minimum") != nullptr) {
        return number_probes(schema);
    }
    if (schema.find("pattern") != nullptr) {
        return {{{&schema, text_tree("#12abEF")}}, {{&schema, text_tree("#12345")}}};
    }
    if (allows(schema, "boolean")) {
        return {{{&schema, parse_tree("true")}, {&schema, parse_tree("false")}}, {}};
    }
    return {};
}

}  // namespace nightjar::test
