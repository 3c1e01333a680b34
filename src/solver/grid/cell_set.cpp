#include "solver/grid/cell_set.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace nightjar::solver {

void Stamp::append_run(int first, int end) {
    while (first < end) {
        const int offset = first % cells_per_word;
        const int count = std::min(end - first, cells_per_word - offset);
        append({first / cells_per_word, ~std::uint64_t{0} >> (cells_per_word - count) << offset});
        first += count;
    }
}

Stamp CellSet::part_of(const Stamp& stamp) const {
    Stamp part;
    for (const auto& [index, bits] : stamp.words()) {
        if ((bits & words_[index]) != 0) {
            part.append({index, bits & words_[index]});
        }
    }
    return part;
}

void CellSet::clear() {
    std::ranges::fill(words_, 0);
}

bool CellSet::empty() const {
    return std::ranges::all_of(words_, std::logical_not());
}

int CellSet::size() const {
    return std::transform_reduce(words_.begin(), words_.end(), 0, std::plus(),
                                 std::popcount<std::uint64_t>);
}

bool CellSet::meets(const Stamp& stamp) const {
    return std::ranges::any_of(stamp.words(), [&](const Stamp::Word& word) {
        return (words_[word.index] & word.bits) != 0;
    });
}

CellSet& CellSet::operator|=(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
    return *this;
}

CellSet& CellSet::operator&=(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
    return *this;
}

CellSet& CellSet::operator-=(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(),
                           [](std::uint64_t mine, std::uint64_t theirs) { return mine & ~theirs; });
    return *this;
}

void CellSet::assign_without(const CellSet& cells, const CellSet& first, const CellSet& second) {
    const std::size_t count = cells.words_.size();
    words_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        words_[index] = cells.words_[index] & ~(first.words_[index] | second.words_[index]);
    }
}

void CellSet::add_neighbours(const CellSet& from, const CellSet& edges, int offset) {
    const std::size_t skip = offset / cells_per_word;
    const int shift = offset % cells_per_word;
    if (skip >= words_.size()) {
        return;
    }
    const std::size_t last = words_.size() - skip - 1;
    const std::uint64_t* source = from.words_.data();
    const std::uint64_t* joined = edges.words_.data();
    std::uint64_t* result = words_.data();
    // The bits that cross between words are shifted in two parts, as a shift by 64 is undefined.
    const int rest = cells_per_word - 1 - shift;
    result[skip] |= (source[0] & joined[0]) << shift;
    for (std::size_t index = 1; index <= last; ++index) {
        result[index + skip] |= ((source[index] & joined[index]) << shift) |
                                ((source[index - 1] & joined[index - 1]) >> 1 >> rest);
    }
    for (std::size_t index = 0; index < last; ++index) {
        result[index] |= joined[index] & ((source[index + skip] >> shift) |
                                          (source[index + skip + 1] << 1 << rest));
    }
    result[last] |= joined[last] & (source[last + skip] >> shift);
}

}  // namespace nightjar::solver
