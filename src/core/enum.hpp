#pragma once

// The values and names of an `enum class` that is numbered from zero, so that no list has to repeat
// them. Files spell a value by its name, so renaming one changes a file format.

#include <array>
#include <string_view>
#include <type_traits>
#include <utility>

namespace nightjar {

namespace detail {

/// The enumerator's name, from the compiler's own spelling of this function. Empty for a value
/// that has no enumerator, which g++ and clang both spell as a cast.
template <auto Value>
constexpr std::string_view enumerator_name() {
    std::string_view text = __PRETTY_FUNCTION__;
    text.remove_prefix(text.find("Value = "));
    text = text.substr(0, text.find_first_of(";]"));
    text.remove_prefix(text.rfind(':') + 1);
    text.remove_suffix(text.ends_with('_') ? 1 : 0);
    return text.find(')') == std::string_view::npos ? text : "";
}

template <class Enum, int Count = 0>
constexpr int count_enumerators() {
    if constexpr (enumerator_name<static_cast<Enum>(Count)>().empty()) {
        return Count;
    } else {
        return count_enumerators<Enum, Count + 1>();
    }
}

}  // namespace detail

template <class Enum>
constexpr int enum_count = detail::count_enumerators<Enum>();

/// An array with one item for each enumerator, made by `make.operator()<enumerator>()`.
template <class Enum>
constexpr auto for_all_values(auto make) {
    return [&]<int... Index>(std::integer_sequence<int, Index...>) {
        return std::array { make.template operator()<static_cast<Enum>(Index)>()... };
    }(std::make_integer_sequence<int, enum_count<Enum>>());
}

template <class Enum>
constexpr auto enum_values = for_all_values<Enum>([]<Enum Value> { return Value; });

/// A trailing underscore is left out, so that a name can be a keyword such as `switch`.
template <class Enum>
constexpr auto enum_names =
    for_all_values<Enum>([]<Enum Value> { return detail::enumerator_name<Value>(); });

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::string_view name_of(Enum value) {
    return enum_names<Enum>[static_cast<int>(value)];
}

}  // namespace nightjar
