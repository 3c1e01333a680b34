#include "json/number_advice.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/characters.hpp"

namespace nightjar {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t longest_number_mended = 40;
constexpr std::size_t digits_in_a_thousand = 3;

/// Removes the first character if it is one of `choices`.
bool take_one_of(std::string_view& text, std::string_view choices) {
    const bool is_there = !text.empty() && choices.find(text[0]) != std::string_view::npos;
    text.remove_prefix(is_there ? 1 : 0);
    return is_there;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
    text.remove_prefix(digits.size());
    return digits;
}

/// A number taken apart, as loosely as people write one.
struct LooseNumber {
    bool is_negative = false;
    std::string_view whole;
    bool has_comma = false;
    std::string_view fraction;
    std::string_view rest;

    explicit LooseNumber(std::string_view text) : is_negative(text.starts_with('-')), rest(text) {
        take_one_of(rest, "+-");
        whole = take_digits(rest);
        has_comma = rest.starts_with(',');
        if (take_one_of(rest, ".,")) {
            fraction = take_digits(rest);
        }
    }

    [[nodiscard]] std::string mended(std::string_view point = ".") const {
        const std::size_t zeros = std::min(whole.find_first_not_of('0'), whole.size());
        return fmt::format("{}{}{}{}", is_negative ? "-" : "",
                           zeros == whole.size() ? "0" : whole.substr(zeros),
                           fraction.empty() ? "" : point, fraction);
    }
};

bool is_not_finite(std::string_view text) {
    take_one_of(text, "+-");
    constexpr std::array<std::string_view, 4> names{"nan", "inf", "infinity", "∞"};
    return std::ranges::any_of(names, [text](auto name) { return same_word(name, text); });
}

std::string comma_advice(const LooseNumber& number) {
    std::string advice = "write decimals with a point, not a comma: " + number.mended();
    if (number.fraction.size() == digits_in_a_thousand) {
        advice += fmt::format(" (or {}, if the comma marks thousands)", number.mended(""));
    }
    return advice;
}

}  // namespace

bool is_json_number(std::string_view text) {
    take_one_of(text, "-");
    const std::string_view whole = take_digits(text);
    if (whole.empty() || (whole.size() > 1 && whole[0] == '0')) {
        return false;
    }
    if (take_one_of(text, ".") && take_digits(text).empty()) {
        return false;
    }
    if (take_one_of(text, "eE")) {
        take_one_of(text, "+-");
        return !take_digits(text).empty() && text.empty();
    }
    return text.empty();
}

std::string number_advice(std::string_view text) {
    if (text.size() > longest_number_mended || is_json_number(text)) {
        return {};
    }
    const std::string plain = plain_form_of(text);
    if (is_not_finite(plain)) {
        return "NaN and Infinity are not allowed; write a finite number";
    }
    const LooseNumber number(plain);
    if (number.whole.empty() && number.fraction.empty()) {
        return {};
    }
    if (number.rest.find_first_of(decimal_digits) != std::string_view::npos) {
        return "write one plain number such as 1200.5, with no sums, spaces or thousands marks";
    }
    if (number.has_comma && !number.fraction.empty()) {
        return comma_advice(number);
    }
    if (!number.rest.empty()) {
        // It does not offer the bare number, which would be wrong for centimetres or minutes.
        return "leave out the unit; numbers are always in metres, seconds or degrees";
    }
    if (number.is_negative && ascii_twin_of(first_character(text).code) == '-') {
        return "that is a Unicode minus or a dash; type a plain hyphen: " + number.mended();
    }
    if (plain != text) {
        return "it holds a full-width or invisible character; type it afresh: " + number.mended();
    }
    return "write it as " + number.mended();
}

}  // namespace nightjar
