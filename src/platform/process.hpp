#pragma once

namespace nightjar::platform {

/// Sets up the parts of writing files that differ between systems. Call it once, first of all.
void prepare_process();

/// Lowers the calling thread's priority, so that its work does not delay a frame.
void yield_to_frames();

}  // namespace nightjar::platform
