#include "editor/findings/rewording.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {
namespace {

using MatchedParts = std::vector<std::string_view>;

/// Each `*` takes as little as it can, except that the pattern must reach the message's end.
std::optional<MatchedParts> parts_matching(std::string_view pattern, std::string_view message) {
    const auto take_literal = [&] {
        const std::string_view literal = pattern.substr(0, pattern.find('*'));
        pattern.remove_prefix(literal.size());
        return literal;
    };
    const std::string_view start = take_literal();
    if (!message.starts_with(start)) {
        return std::nullopt;
    }
    message.remove_prefix(start.size());
    MatchedParts parts;
    while (!pattern.empty()) {
        pattern.remove_prefix(1);
        const std::string_view literal = take_literal();
        const std::size_t found = pattern.empty() ? message.rfind(literal) : message.find(literal);
        if (found == std::string_view::npos) {
            return std::nullopt;
        }
        parts.push_back(message.substr(0, found));
        message.remove_prefix(found + literal.size());
    }
    return message.empty() ? std::optional(parts) : std::nullopt;
}

std::string filled_in(std::string_view words, const MatchedParts& parts, std::string_view subject,
                      std::string_view key) {
    std::string result;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] != '$') {
            result += words[at];
        } else if (const char code = words[++at]; code == 'S') {
            result += subject;
        } else if (code == 'K') {
            result += as_label(key);
        } else if (code == '^') {
            result += as_label(parts.at(words[++at] - '0'));
        } else {
            result += parts.at(code - '0');
        }
    }
    return as_sentence(result);
}

}  // namespace

std::string reworded(std::string_view message, std::string_view subject, std::string_view key) {
    for (const auto& [pattern, words] : rewordings()) {
        if (const std::optional<MatchedParts> parts = parts_matching(pattern, message)) {
            return filled_in(words, *parts, subject, key);
        }
    }
    // A message is a fault and then, after a semicolon, its remedy.
    const std::size_t divide = message.rfind("; ");
    const std::string remedy =
        divide == std::string_view::npos ? "" : ". " + as_sentence(message.substr(divide + 2));
    return fmt::format("{}: {}{}{}", as_sentence(subject), message.substr(0, divide), remedy,
                       message.ends_with('?') ? "" : ".");
}

}  // namespace nightjar::editor
