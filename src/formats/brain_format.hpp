#pragma once

#include "formats/library.hpp"

namespace nightjar {

Brain read_brain(std::string_view name, Value value, const Library& library);

}  // namespace nightjar
