#pragma once

namespace nightjar {

/// Joins lambdas into one visitor for a `std::variant`.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace nightjar
