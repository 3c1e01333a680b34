#include "formats/keys/key_table.hpp"

#include <fmt/format.h>

namespace nightjar::formats {

void require_format(json::Value value, int first_format, const LoadContext& context) {
    if (value && context.level.format < first_format) {
        value.error(fmt::format(
            R"(this needs "format": {}; change that, or convert the level with `nightjar upgrade`)",
            first_format));
    }
}

}  // namespace nightjar::formats
