#include "formats/saves/state_format.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

namespace nightjar::formats {
namespace {

/// The largest float, as it is written. That is a little more than its true value.
constexpr double largest_float = 3.4028235e38;

bool reads_back_as(std::string_view digits, float number) {
    double parsed = 0;
    std::from_chars(digits.begin(), digits.end(), parsed);
    return static_cast<float>(parsed) == number;
}

}  // namespace

void write_float(std::string& text, float number) {
    if (!std::isfinite(number)) {
        write_bits(text, std::bit_cast<std::uint32_t>(number));
    } else if (number == 0) {
        // Without its point, "-0" would be read as a whole number, and lose its sign.
        text += std::signbit(number) ? "-0.0" : "0";
    } else {
        // The reader rounds twice, to a double and then to a float, which can land one step off.
        const std::string digits = fmt::format("{}", number);
        text += reads_back_as(digits, number) ? digits : fmt::format("{}", double{number});
    }
}

float read_float(json::Value value, float fallback) {
    if (value.is_text()) {
        const std::uint64_t bits = read_bits(value, std::bit_cast<std::uint32_t>(fallback));
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    }
    return value.number({-largest_float, largest_float}, fallback);
}

void write_bits(std::string& text, std::uint64_t bits) {
    text += fmt::format("\"0x{:x}\"", bits);
}

std::uint64_t read_bits(json::Value value, std::uint64_t fallback) {
    const std::string text = value.is_text() ? value.text() : "";
    if (text.starts_with("0x")) {
        const std::string_view digits = std::string_view(text).substr(2);
        std::uint64_t bits = 0;
        const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), bits, 16);
        if (fault == std::errc{} && end == digits.end()) {
            return bits;
        }
    }
    value.expected(R"(hexadecimal digits in quotes, such as "0x1f")");
    return fallback;
}

}  // namespace nightjar::formats
