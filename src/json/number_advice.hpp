#pragma once

#include <string>
#include <string_view>

namespace nightjar {

/// Whether this is a number exactly as JSON writes one.
bool is_json_number(std::string_view text);

/// How to mend something that was meant for a number, such as `8,5`, `.5`, `90°` or `NaN`. Empty if
/// it is a number already, or nothing like one.
std::string number_advice(std::string_view text);

}  // namespace nightjar
