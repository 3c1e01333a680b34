#pragma once

#include <span>
#include <string>
#include <string_view>

namespace nightjar::editor {

/// How to put one of `check`'s messages to someone who is using the editor.
struct Rewording {
    /// The whole message, with `*` for each part that varies.
    std::string_view pattern;
    /// `$0` to `$9` are those parts, `$S` is the subject, and `$K` the label of the key at fault.
    /// `$^0` makes a label of a part.
    std::string_view words;
};

/// The first that matches is used.
std::span<const Rewording> rewordings();

/// A message as sentences about `subject`, such as "the 3rd wall". One that has no rewording keeps
/// its own words.
std::string reworded(std::string_view message, std::string_view subject, std::string_view key);

}  // namespace nightjar::editor
