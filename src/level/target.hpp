#pragma once

#include "core/fields.hpp"
#include "core/index.hpp"

namespace nightjar::level {

/// A reference to an enemy, thing, operative or flock, as used by orders, objectives and events.
struct Target {
    enum class Kind { nothing, enemy, thing, operative, flock };

    Kind kind = Kind::nothing;
    /// An index into the level's list of that kind.
    int index = none;

    static constexpr Target enemy(int index) { return {Kind::enemy, index}; }
    static constexpr Target thing(int index) { return {Kind::thing, index}; }
    static constexpr Target operative(int index) { return {Kind::operative, index}; }
    static constexpr Target flock(int index) { return {Kind::flock, index}; }

    [[nodiscard]] bool is_nothing() const { return kind == Kind::nothing; }
    [[nodiscard]] bool is_enemy() const { return kind == Kind::enemy; }
    [[nodiscard]] bool is_thing() const { return kind == Kind::thing; }
    [[nodiscard]] bool is_operative() const { return kind == Kind::operative; }

    auto operator<=>(const Target&) const = default;
};

constexpr auto fields_of(const Target* /*tag*/) {
    return std::tuple{Field{"kind", &Target::kind}, Field{"index", &Target::index}};
}

}  // namespace nightjar::level
