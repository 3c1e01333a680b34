#pragma once

#include <cstdlib>

#include "support/namespaces.hpp"

namespace nightjar::test {

/// How many seeds each monkey tries: one, unless `NIGHTJAR_MONKEYS` asks for more.
inline int monkey_seeds() {
    const char* asked = std::getenv("NIGHTJAR_MONKEYS");
    return asked == nullptr ? 1 : std::atoi(asked);
}

}  // namespace nightjar::test
