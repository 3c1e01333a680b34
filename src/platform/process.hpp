#pragma once

namespace nightjar::platform {

/// Sets up the parts of writing files that differ between systems. Call it once, first of all.
void prepare_process();

}  // namespace nightjar::platform
