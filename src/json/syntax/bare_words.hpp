#pragma once

#include "json/syntax/syntax_reader.hpp"

namespace nightjar {

/// Takes a value that has no quotes, with whatever seems to be more of it, as in `8,5` or `8 m`.
/// Reports it unless it is a number, `true`, `false` or `null`.
void check_bare_value(SyntaxReader& reader, bool is_in_list);

}  // namespace nightjar
