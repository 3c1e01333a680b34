#include "json/tokens.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/index.hpp"
#include "core/text.hpp"

namespace nightjar {
namespace {

constexpr std::size_t nowhere = std::string::npos;
constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view word_ends = " \t\r\n,:[]{}\"/";

class Scanner {
public:
    Scanner(std::string text, int most_values)
        : text_(std::move(text)), most_values_(most_values) {}

    JsonTokens scan() {
        if (const std::size_t zero = text_.find('\0'); zero != nowhere) {
            offset_ = zero;
            fault_ =
                "the file holds a zero byte, so it is not text; save it as plain text in UTF-8";
        }
        while (offset_ < text_.size() && fault_.empty()) {
            const std::string_view rest = std::string_view(text_).substr(offset_);
            if (spaces.find(rest[0]) != nowhere) {
                ++offset_;
            } else if (rest.starts_with("//") || rest.starts_with("/*")) {
                blank_comment(rest);
            } else {
                scan_token(rest[0]);
            }
        }
        return {std::move(text_), std::move(starts_), std::move(ends_), std::move(fault_), offset_};
    }

private:
    void blank_comment(std::string_view rest) {
        std::size_t length = std::min(rest.find_first_of("\r\n"), rest.size());
        if (rest[1] == '*') {
            if (rest.find("*/", 2) == nowhere) {
                fault_ = "this comment is never closed; end it with */";
                return;
            }
            length = rest.find("*/", 2) + 2;
        }
        std::fill_n(&text_[offset_], length, ' ');
        offset_ += length;
    }

    void scan_token(char first) {
        const std::size_t comma = std::exchange(comma_after_value_, nowhere);
        const bool after_value = std::exchange(after_value_, false);
        if (first == ',' || first == ':') {
            comma_after_value_ = first == ',' && after_value ? offset_ : nowhere;
            ++offset_;
        } else if (first == ']' || first == '}') {
            if (comma != nowhere) {
                text_[comma] = ' ';
            }
            after_value_ = true;
            ++offset_;
            if (!open_.empty()) {
                ends_[open_.back()] = static_cast<std::uint32_t>(offset_);
                open_.pop_back();
            }
        } else if (count_of(starts_) == most_values_) {
            fault_ = "too many keys and values; the limit is " + std::to_string(most_values_) +
                     ", so look for a list, such as the walls, that is far over its own limit";
        } else {
            starts_.push_back(static_cast<std::uint32_t>(offset_));
            scan_value(first);
            ends_.push_back(static_cast<std::uint32_t>(offset_));
        }
    }

    void scan_value(char first) {
        after_value_ = first != '[' && first != '{';
        if (first == '"') {
            for (++offset_; offset_ < text_.size() && text_[offset_] != '"'; ++offset_) {
                offset_ += text_[offset_] == '\\' ? 1 : 0;
            }
            ++offset_;
        } else if (after_value_) {
            // Lower case lets `True` and `NULL` through, and does no harm to a number.
            const std::string word = lower_case(std::string_view(text_).substr(
                offset_, text_.find_first_of(word_ends, offset_ + 1) - offset_));
            std::ranges::copy(word, &text_[offset_]);
            offset_ += word.size();
        } else if (count_of(open_) == deepest_nesting) {
            fault_ =
                "nesting is too deep; the limit is 64, so look for brackets that are not closed";
        } else {
            open_.push_back(count_of(ends_));
            ++offset_;
        }
    }

    std::string text_;
    int most_values_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> ends_;
    /// The lists and objects that have yet to be closed, as indices into those.
    std::vector<int> open_;
    std::string fault_;
    std::size_t offset_ = 0;
    bool after_value_ = false;
    std::size_t comma_after_value_ = nowhere;
};

}  // namespace

JsonTokens scan_json(std::string text, int most_values) {
    return Scanner(std::move(text), most_values).scan();
}

}  // namespace nightjar
