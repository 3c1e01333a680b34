#pragma once

// Marks a method whose result lasts only as long as its object. Clang, which lints every file, then
// rejects a reference that is kept from a temporary.
#if __has_cpp_attribute(clang::lifetimebound)
#define LIFETIME_BOUND [[clang::lifetimebound]]
#else
#define LIFETIME_BOUND
#endif
