#include "replay/keyframe.hpp"

#include <span>
#include <stdexcept>

#include <zstd.h>

#include "core/bytes.hpp"
#include "core/ticks.hpp"
#include "flock/bird.hpp"
#include "replay/state_bytes.hpp"

namespace nightjar::replay {
namespace {

using flock::Bird;
using ByteSpan = std::span<const std::byte>;

static_assert(std::is_trivially_copyable_v<Bird>, "birds are packed as plain bytes");

constexpr int ticks_between_references = 60 * ticks_per_second;
/// A smaller flock would save too little to repay the compressor's own tables.
constexpr int fewest_birds_packed = 256;

std::size_t checked_size(std::size_t zstd_result) {
    if (ZSTD_isError(zstd_result) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(zstd_result));
    }
    return zstd_result;
}

template <class Context>
auto owned_context(Context* context, std::size_t (*release)(Context*)) {
    if (context == nullptr) {
        throw std::bad_alloc();
    }
    return std::unique_ptr<Context, decltype(release)>(context, release);
}

/// Compresses equal parts of `plain` one after another, each with a code fitted to its own values.
/// What is also in `reference` costs almost nothing. zstd takes a reference as plain bytes unless
/// it begins with a magic number, which would be a negative tick.
std::vector<std::byte> compress_parts(ByteSpan plain, std::size_t parts, ByteSpan reference) {
    constexpr int quick_level = 1;
    const auto context = owned_context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    const std::size_t part_size = plain.size() / parts;
    std::vector<std::byte> packed(parts * ZSTD_compressBound(part_size));
    std::size_t used = 0;
    for (std::size_t part = 0; part < parts; ++part) {
        used += checked_size(ZSTD_compress_usingDict(
            context.get(), &packed[used], packed.size() - used, &plain[part * part_size], part_size,
            reference.data(), reference.size(), quick_level));
    }
    // A copy has no spare capacity.
    return {packed.data(), packed.data() + used};
}

std::vector<std::byte> decompress_parts(ByteSpan packed, std::size_t size, ByteSpan reference) {
    const auto context = owned_context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    std::vector<std::byte> plain(size);
    checked_size(ZSTD_decompress_usingDict(context.get(), plain.data(), size, packed.data(),
                                           packed.size(), reference.data(), reference.size()));
    return plain;
}

/// Copies a table of bytes, turning its rows into columns.
void transpose_bytes(ByteSpan from, std::size_t rows, std::span<std::byte> to) {
    const std::size_t columns = from.size() / rows;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            to[column * rows + row] = from[row * columns + column];
        }
    }
}

/// Compresses the first byte of every bird, then the second, and so on. A float's low bytes are
/// noise, but its sign and exponent vary little from bird to bird.
std::vector<std::byte> pack_birds(std::span<const Bird> birds) {
    std::vector<std::byte> planes(birds.size_bytes());
    transpose_bytes(std::as_bytes(birds), birds.size(), planes);
    return compress_parts(planes, sizeof(Bird), {});
}

std::vector<Bird> unpack_birds(ByteSpan packed, int count) {
    std::vector<Bird> birds(count);
    transpose_bytes(decompress_parts(packed, count * sizeof(Bird), {}), sizeof(Bird),
                    std::as_writable_bytes(std::span(birds)));
    return birds;
}

}  // namespace

Keyframe::Keyframe(sim::State state, const Keyframe* previous) : tick_(state.tick) {
    for (int index = 0; index < count_of(state.flocks); ++index) {
        std::vector<Bird>& birds = state.flocks[index].birds;
        if (count_of(birds) >= fewest_birds_packed) {
            packed_flocks_.push_back({index, count_of(birds), pack_birds(birds)});
            birds.clear();
        }
    }
    const std::vector<std::byte> rest = bytes_of_state(state);
    if (previous != nullptr && tick_ - previous->reference_->tick < ticks_between_references) {
        reference_ = previous->reference_;
    } else {
        reference_ = std::make_shared<Reference>(Reference{tick_, rest});
    }
    packed_rest_ = compress_parts(rest, 1, reference_->bytes);
}

sim::State Keyframe::state() const {
    const std::size_t size = ZSTD_getFrameContentSize(packed_rest_.data(), packed_rest_.size());
    sim::State whole = state_of_bytes(decompress_parts(packed_rest_, size, reference_->bytes));
    for (const PackedFlock& packed : packed_flocks_) {
        whole.flocks[packed.index].birds = unpack_birds(packed.bytes, packed.bird_count);
    }
    return whole;
}

std::size_t Keyframe::bytes(const Keyframe* previous) const {
    std::size_t total = sizeof(Keyframe) + bytes_in(packed_rest_) + bytes_in(packed_flocks_);
    for (const PackedFlock& packed : packed_flocks_) {
        total += bytes_in(packed.bytes);
    }
    const bool is_shared = previous != nullptr && previous->reference_ == reference_;
    return is_shared ? total : total + bytes_in(reference_->bytes);
}

}  // namespace nightjar::replay
