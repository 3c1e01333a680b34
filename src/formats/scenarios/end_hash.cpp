#include "formats/scenarios/end_hash.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace nightjar::formats {
namespace {

constexpr std::size_t digits_in_a_hash = 16;

/// A byte for each part of the version: 0.2.0 is `000200`.
std::string release_digits() {
    return fmt::format("{:02x}{:02x}{:02x}", NIGHTJAR_VERSION_PARTS);
}

}  // namespace

std::string end_hash_of(const sim::State& state) {
    return fmt::format("{}{:016x}", release_digits(), hash_of(state)).substr(0, digits_in_a_hash);
}

bool is_from_another_release(std::string_view hash) {
    return hash.size() == digits_in_a_hash &&
           hash.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos &&
           !same_word(hash.substr(0, release_digits().size()), release_digits());
}

}  // namespace nightjar::formats
