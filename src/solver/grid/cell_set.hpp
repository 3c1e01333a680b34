#pragma once

// Sets of cells as bits, so that a whole map is updated 64 cells at a time.

#include <bit>
#include <cstdint>
#include <vector>

#include "core/index.hpp"

namespace nightjar::solver {

constexpr int cells_per_word = 64;

/// A small set of cells, such as those in one cone. It holds only the words that have any.
class Stamp {
public:
    struct Word {
        int index = 0;
        std::uint64_t bits = 0;
    };

    /// Cells must be added in increasing order.
    void append(Word word) {
        if (words_.empty() || words_.back().index != word.index) {
            words_.push_back({word.index});
        }
        words_.back().bits |= word.bits;
    }
    void append(int cell) {
        append({cell / cells_per_word, std::uint64_t{1} << (cell % cells_per_word)});
    }
    /// Adds the cells from `first` up to but not including `end`.
    void append_run(int first, int end);

    [[nodiscard]] const std::vector<Word>& words() const { return words_; }
    [[nodiscard]] bool empty() const { return words_.empty(); }

    template <class Visit>
    void for_each(Visit visit) const {
        for (const Word& word : words_) {
            for (std::uint64_t bits = word.bits; bits != 0; bits &= bits - 1) {
                visit(word.index * cells_per_word + std::countr_zero(bits));
            }
        }
    }

    template <class Test>
    [[nodiscard]] Stamp where(Test test) const {
        Stamp part;
        for_each([&](int cell) {
            if (test(cell)) {
                part.append(cell);
            }
        });
        return part;
    }

private:
    std::vector<Word> words_;
};

/// Any set of a grid's cells. Sets that are combined must be for the same number of cells.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(int cells) : words_(cells / cells_per_word + 1) {}

    [[nodiscard]] bool contains(int cell) const {
        return (words_[cell / cells_per_word] & bit_of(cell)) != 0;
    }
    void insert(int cell) { words_[cell / cells_per_word] |= bit_of(cell); }
    void erase(int cell) { words_[cell / cells_per_word] &= ~bit_of(cell); }
    void clear();

    [[nodiscard]] bool empty() const;
    [[nodiscard]] int size() const;
    [[nodiscard]] bool meets(const Stamp& stamp) const;
    /// Those of a stamp's cells that are in the set.
    [[nodiscard]] Stamp part_of(const Stamp& stamp) const;

    CellSet& operator|=(const Stamp& stamp) {
        for (const Stamp::Word& word : stamp.words()) {
            words_[word.index] |= word.bits;
        }
        return *this;
    }
    CellSet& operator|=(const CellSet& other);
    CellSet& operator&=(const CellSet& other);
    CellSet& operator-=(const CellSet& other);

    /// Becomes the cells of `cells` that are in neither of the other two sets.
    void assign_without(const CellSet& cells, const CellSet& first, const CellSet& second);

    /// Adds the cells that are one edge away from `from`. Each cell in `edges` is joined, both
    /// ways, to the cell whose number is `offset` higher.
    void add_neighbours(const CellSet& from, const CellSet& edges, int offset);

    template <class Visit>
    void for_each(Visit visit) const {
        for (int index = 0; index < count_of(words_); ++index) {
            for (std::uint64_t bits = words_[index]; bits != 0; bits &= bits - 1) {
                visit(index * cells_per_word + std::countr_zero(bits));
            }
        }
    }

private:
    static std::uint64_t bit_of(int cell) { return std::uint64_t{1} << (cell % cells_per_word); }

    std::vector<std::uint64_t> words_;
};

}  // namespace nightjar::solver
