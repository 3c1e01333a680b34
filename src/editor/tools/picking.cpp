#include "editor/tools/picking.hpp"

namespace nightjar {
namespace {

/// From the bottom of the pile to the top.
enum class Layer { ground, cover, area, line, solid, door, spot };

std::optional<Layer> layer_hit(Piece piece, const Figure& figure, const Pointer& pointer) {
    constexpr float size_of_a_spot = 0.55F;
    constexpr float least_grasp = 10;
    constexpr float grasp_of_a_line = 4;
    const float away = distance_to(figure, pointer.at);
    if (figure.kind == FigureKind::spot) {
        const bool is_hit = away <= std::max(size_of_a_spot, least_grasp * pointer.unit);
        return is_hit ? std::optional(Layer::spot) : std::nullopt;
    }
    const bool is_on_line = away <= grasp_of_a_line * pointer.unit;
    if (figure.kind == FigureKind::route || is_unseen_area(piece, figure)) {
        return is_on_line ? std::optional(Layer::line) : std::nullopt;
    }
    if (!is_on_line && !covers(figure, pointer.at)) {
        return std::nullopt;
    }
    if (piece.list == "things" || piece.list == "walls") {
        return piece.list == "things" ? Layer::door : Layer::solid;
    }
    if (piece.list == "patches") {
        return Layer::ground;
    }
    return piece.list == "objectives" ? Layer::area : Layer::cover;
}

}  // namespace

bool is_unseen_area(Piece piece, const Figure& figure) {
    return !figure.holder.empty() || piece.list == "hints";
}

std::optional<Piece> piece_at(const Blueprint& level, const Pointer& pointer) {
    std::optional<Piece> best;
    std::pair<Layer, float> best_rank;
    for (const auto& [piece, facts] : level.pieces()) {
        for (const Figure& figure : facts.figures) {
            const std::optional<Layer> layer = layer_hit(piece, figure, pointer);
            if (!layer) {
                continue;
            }
            // Of spots the nearest wins, and of the rest the one that is drawn last.
            const std::pair rank(*layer,
                                 layer == Layer::spot ? -distance_to(figure, pointer.at) : 0);
            if (!best || rank >= best_rank) {
                best = piece;
                best_rank = rank;
            }
        }
    }
    return best;
}

Selection pieces_in(const Blueprint& level, Rect box) {
    Selection inside;
    for (const auto& [piece, facts] : level.pieces()) {
        if (facts.figures.empty()) {
            continue;
        }
        if (const Rect bounds = bounds_of(facts.figures[0]);
            contains(box, bounds.low) && contains(box, bounds.high)) {
            inside.insert(piece);
        }
    }
    return inside;
}

}  // namespace nightjar
