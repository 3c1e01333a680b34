#pragma once

// Each struct of the game's state lists its fields once, and that list drives hashing and
// comparison:
//
//     constexpr auto fields_of(const Bullet*) {
//         return std::tuple{Field{"at", &Bullet::at}, Field{"velocity", &Bullet::velocity}};
//     }
//
// A field left out of the list is a compile error.

#include <string_view>
#include <tuple>
#include <type_traits>

#include "core/random.hpp"
#include "core/vec2.hpp"

namespace nightjar {

template <class Owner, class Member>
struct Field {
    std::string_view name;
    Member Owner::* member;
};

template <class Owner, class Member>
Field(const char*, Member Owner::*) -> Field<Owner, Member>;

constexpr auto fields_of(const Vec2* /*tag*/) {
    return std::tuple{Field{"x", &Vec2::x}, Field{"y", &Vec2::y}};
}

constexpr auto fields_of(const Random* /*tag*/) {
    return std::tuple{Field{"state", &Random::state}};
}

template <class Type>
concept HasFields = requires(const Type* tag) { fields_of(tag); };

namespace detail {

struct Anything {
    template <class Type>
    operator Type() const;
};

/// A struct has as many members as the most initialisers it accepts.
template <class Type, class... Initialisers>
constexpr std::size_t member_count() {
    if constexpr (requires { Type{Initialisers{}..., Anything{}}; }) {
        return member_count<Type, Initialisers..., Anything>();
    } else {
        return sizeof...(Initialisers);
    }
}

}  // namespace detail

/// Calls `visit(field)` for each `Field` of a struct, in order.
template <HasFields Type, class Visit>
void for_each_field(Visit visit) {
    constexpr auto fields = fields_of(static_cast<const Type*>(nullptr));
    static_assert(std::tuple_size_v<decltype(fields)> == detail::member_count<Type>(),
                  "fields_of must list every member");
    std::apply([&](const auto&... field) { (visit(field), ...); }, fields);
}

}  // namespace nightjar
