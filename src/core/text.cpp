#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <vector>

namespace nightjar {
namespace {

/// The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
std::size_t edit_distance(std::string_view first, std::string_view second) {
    std::vector<std::vector<std::size_t>> cost(first.size() + 1,
                                               std::vector<std::size_t>(second.size() + 1));
    for (std::size_t row = 0; row <= first.size(); ++row) {
        for (std::size_t column = 0; column <= second.size(); ++column) {
            std::size_t& here = cost[row][column];
            if (row == 0 || column == 0) {
                here = row + column;
                continue;
            }
            const std::size_t change = first[row - 1] == second[column - 1] ? 0 : 1;
            here = std::min({cost[row - 1][column] + 1, cost[row][column - 1] + 1,
                             cost[row - 1][column - 1] + change});
            if (row > 1 && column > 1 && first[row - 1] == second[column - 2] &&
                first[row - 2] == second[column - 1]) {
                here = std::min(here, cost[row - 2][column - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

}  // namespace

bool same_word(std::string_view first, std::string_view second) {
    return std::ranges::equal(first, second, {}, lower_letter, lower_letter);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string_view take_item(std::string_view& list, std::string_view separators) {
    const std::string_view item = list.substr(0, list.find_first_of(separators));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    return trimmed(item);
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    double number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, fault] = std::from_chars(std::to_address(text.begin()), last, number);
    const bool is_valid = fault == std::errc{} && end == last && std::isfinite(number);
    return is_valid ? std::optional(number) : std::nullopt;
}

std::string_view closest_word(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) {
        return {};
    }
    std::string_view closest;
    std::size_t edits_to_beat = 2 + word.size() / 4;
    for (const std::string_view candidate : known) {
        const std::size_t edits =
            edit_distance(lower_case(word), lower_case(candidate.substr(0, 2 * longest_word)));
        if (edits < edits_to_beat) {
            edits_to_beat = edits;
            closest = candidate;
        }
    }
    return closest;
}

std::string as_sentence(std::string_view text) {
    std::string sentence(text);
    if (!sentence.empty() && sentence[0] >= 'a' && sentence[0] <= 'z') {
        sentence[0] += 'A' - 'a';
    }
    return sentence;
}

}  // namespace nightjar
