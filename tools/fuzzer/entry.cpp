// libFuzzer's way in. tools/fuzz.sh runs it.

#include <array>
#include <cstdlib>
#include <iostream>

#include "core/random.hpp"
#include "readers.hpp"

namespace {

nightjar::fuzzing::Reader chosen_reader() {
    const char* name = std::getenv("NIGHTJAR_READER");
    const auto reader = nightjar::fuzzing::reader_named(name == nullptr ? "" : name);
    if (reader == nullptr) {
        std::cerr << "Set NIGHTJAR_READER to one of the readers that tools/fuzz.sh lists.\n";
        std::quick_exit(2);
    }
    return reader;
}

/// Most changes to bytes only break the syntax. This one leaves a file that may well load.
void swap_a_number(std::string& text, nightjar::Random& random) {
    constexpr std::string_view numeric = "-.0123456789";
    constexpr std::array awkward{"0",   "-1",    "1",     "2",   "0.001",      "0.01", "0.3",
                                 "5",   "10",    "15",    "20",  "180",        "360",  "512",
                                 "1e6", "-2048", "1e-30", "1e9", "2147483647", "1e38"};
    const std::size_t digit = text.find_first_of("0123456789", random.next() % (text.size() + 1));
    if (digit != std::string::npos) {
        const std::size_t start = text.find_last_not_of(numeric, digit) + 1;
        text.replace(start, text.find_first_not_of(numeric, digit) - start,
                     awkward.at(random.next() % awkward.size()));
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room,
                                               unsigned seed) {
    nightjar::Random random{seed};
    if (random.below(2) == 0) {
        return LLVMFuzzerMutate(bytes, size, room);
    }
    std::string text(bytes, size);
    swap_a_number(text, random);
    return text.copy(bytes, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const nightjar::fuzzing::Reader reader = chosen_reader();
    reader({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
