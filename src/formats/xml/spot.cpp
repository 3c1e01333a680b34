#include "formats/xml/spot.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace nightjar::tiled {
namespace {

constexpr std::size_t block_bytes = 4096;

SourceText::Position position_after(std::string_view text, SourceText::Position position) {
    for (const char byte : text) {
        if (byte == '\n') {
            position = {position.line + 1, 1};
        } else if (!continues_character(byte)) {
            ++position.column;
        }
    }
    return position;
}

}  // namespace

SourceText::SourceText(std::string file, std::string text)
    : file_(std::move(file)), text_(std::move(text)), block_starts_(1) {
    for (std::size_t start = 0; start < text_.size(); start += block_bytes) {
        const std::string_view block = std::string_view(text_).substr(start, block_bytes);
        block_starts_.push_back(position_after(block, block_starts_.back()));
    }
}

SourceText::Position SourceText::position_of(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const std::size_t block = offset / block_bytes;
    return position_after(std::string_view(text_).substr(block * block_bytes, offset % block_bytes),
                          block_starts_[block]);
}

Diagnostic Spot::diagnostic(Severity severity, std::string message) const {
    const auto [line, column] = source->position_of(offset);
    return {severity, source->file(), line, column, std::move(message)};
}

void Spot::refuse(std::string message) const {
    throw Refusal(diagnostic(Severity::error, std::move(message)));
}

void Allowance::spend(std::size_t amount, const Spot& spot) {
    if (amount > most_ - spent_) {
        spot.refuse(fmt::format("too many {}; the limit is {}", noun_, most_));
    }
    spent_ += amount;
}

}  // namespace nightjar::tiled
