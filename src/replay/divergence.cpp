#include "replay/divergence.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "formats/saves/state_format.hpp"
#include "replay/playback.hpp"

namespace nightjar::replay {
namespace {

template <class Type>
std::string exact_text(const Type& value) {
    std::string text;
    formats::write_exactly(text, value);
    return text;
}

/// Finds the first field in which two values differ. They must differ somewhere.
template <class Type>
Divergence locate(const Type& first, const Type& second, const std::string& path) {
    if constexpr (HasFields<Type> && !std::is_same_v<Type, Vec2>) {
        std::optional<Divergence> found;
        for_each_field<Type>([&](const auto& field) {
            if (!found && hash_of(first.*field.member) != hash_of(second.*field.member)) {
                found = locate(first.*field.member, second.*field.member,
                               fmt::format("{}/{}", path, field.name));
            }
        });
        return found.value_or(Divergence{});
    } else if constexpr (std::ranges::range<Type>) {
        using Item = typename Type::value_type;
        for (int index = 0; index < std::min(count_of(first), count_of(second)); ++index) {
            if (hash_of<Item>(first[index]) != hash_of<Item>(second[index])) {
                return locate<Item>(first[index], second[index], fmt::format("{}/{}", path, index));
            }
        }
        return {0, path, fmt::format("{} items", first.size()),
                fmt::format("{} items", second.size())};
    } else {
        return {0, path, exact_text(first), exact_text(second)};
    }
}

template <class Type>
bool are_close(const Type& first, const Type& second) {
    if constexpr (HasFields<Type>) {
        bool are_all = true;
        for_each_field<Type>([&](const auto& field) {
            are_all = are_all && are_close(first.*field.member, second.*field.member);
        });
        return are_all;
    } else if constexpr (std::ranges::range<Type>) {
        return std::ranges::equal(first, second, are_close<typename Type::value_type>);
    } else if constexpr (std::is_same_v<Type, float>) {
        // A difference, in metres or degrees, that is too small to see.
        constexpr float rounding = 0.02F;
        return std::abs(first - second) <= rounding;
    } else {
        return first == second;
    }
}

}  // namespace

bool differ_only_by_rounding(const sim::State& first, const sim::State& second) {
    sim::State one = without_birds(first);
    sim::State other = without_birds(second);
    // A save from before triggers had timers has none to compare.
    if (one.trigger_timers.empty() || other.trigger_timers.empty()) {
        one.trigger_timers = other.trigger_timers = {};
    }
    return are_close(one, other);
}

std::optional<Divergence> find_divergence(const formats::Scenario& first,
                                          const formats::Scenario& second) {
    const sim::Mission first_mission(first.level);
    const sim::Mission second_mission(second.level);
    sim::State one = starting_state(first_mission, first);
    sim::State other = starting_state(second_mission, second);
    while (hash_of(one) == hash_of(other)) {
        if (has_ended(first, one) && has_ended(second, other)) {
            return std::nullopt;
        }
        sim::Events ignored;
        tick_with(first_mission, one, first, ignored);
        tick_with(second_mission, other, second, ignored);
    }
    Divergence divergence = locate(one, other, "");
    divergence.tick = one.tick;
    return divergence;
}

}  // namespace nightjar::replay
