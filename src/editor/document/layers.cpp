#include "editor/document/layers.hpp"

#include <fmt/format.h>

#include "core/enum.hpp"

namespace nightjar::editor {
namespace {

const std::map<std::string_view, Layer>& layers_by_list() {
    static const std::map<std::string_view, Layer> layers{
        {"triggers", Layer::triggers},     {"places", Layer::triggers},
        {"hints", Layer::hints},           {"tips", Layer::hints},
        {"opening_shots", Layer::staging}, {"escapes", Layer::staging},
        {"closing_shots", Layer::staging}, {"barks", Layer::staging},
        {"beats", Layer::staging},         {"objectives", Layer::objectives},
        {"flocks", Layer::birds},          {"roofs", Layer::roofs},
        {"shelters", Layer::roofs},        {"operatives", Layer::squad},
        {"enemies", Layer::enemies},       {"things", Layer::things},
        {"lamps", Layer::lamps},           {"walls", Layer::walls},
        {"platforms", Layer::height},      {"links", Layer::height},
        {"bushes", Layer::bushes},         {"props", Layer::props},
        {"patches", Layer::ground}};
    return layers;
}

}  // namespace

Layer layer_of(std::string_view list) {
    return layers_by_list().at(list);
}

json::Words lists_in(Layer layer) {
    json::Words lists;
    for (const auto& [list, owner] : layers_by_list()) {
        if (owner == layer) {
            lists.push_back(list);
        }
    }
    return lists;
}

std::string Layers::why_not(Piece piece) const {
    return fmt::format("the layer {} is {}", as_label(name_of(layer_of(piece.list))),
                       shows(piece) ? "locked" : "hidden");
}

}  // namespace nightjar::editor
