#pragma once

// Figures are read straight from the JSON, so that a piece with an error can still be moved.

#include "editor/document/figure.hpp"
#include "formats/keys/key_row.hpp"
#include "json/editing/editable_json.hpp"

namespace nightjar {

/// `usual_reach` is the `radius` of a spot that gives none, or 0 if that key means nothing to it.
Figures read_figures(Value piece, const KeyRows& keys, float usual_reach);

/// Writes only what differs from `old`, which is null for a new figure.
void write_figure(EditableJson& piece, const KeyRows& keys, const Figure& figure,
                  const Figure* old);

/// To the millimetre, which is as fine as anyone places things.
std::string tidy_json(float number);
std::string tidy_json(std::span<const float> numbers);

}  // namespace nightjar
