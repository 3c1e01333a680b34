#pragma once

// What lies between the values of well-formed JSON text: spaces, commas and comments.

#include <optional>
#include <string>
#include <string_view>

namespace nightjar {

class Spacing {
public:
    explicit Spacing(std::string_view source) : source_(source) {}

    /// The comma that follows a value, if there is one.
    [[nodiscard]] std::optional<std::size_t> comma_after(std::size_t offset) const;

    /// Where the line ends, if only spaces and comments are left on it.
    [[nodiscard]] std::optional<std::size_t> blank_line_end(std::size_t offset) const;

    [[nodiscard]] std::size_t line_start(std::size_t offset) const;
    /// Whether only spaces come before `offset`, on a line that is not the first.
    [[nodiscard]] bool starts_a_line(std::size_t offset) const;

    /// A line break of the kind that the text uses, and the indent of the line that holds `offset`.
    [[nodiscard]] std::string new_line_like(std::size_t offset) const;
    [[nodiscard]] std::string_view line_break() const;
    [[nodiscard]] std::string_view indent_at(std::size_t offset) const;

    /// A file that has been through several editors may have breaks of both lengths.
    [[nodiscard]] std::size_t after_break(std::size_t offset) const;
    [[nodiscard]] std::size_t after_spaces(std::size_t offset) const;
    [[nodiscard]] std::size_t before_spaces(std::size_t offset) const;

private:
    /// The end of the comment at `offset`, or `offset` itself if no comment starts there.
    [[nodiscard]] std::size_t after_comment(std::size_t offset) const;

    std::string_view source_;
};

}  // namespace nightjar
