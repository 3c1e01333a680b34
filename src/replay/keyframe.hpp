#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "sim/state.hpp"

namespace nightjar::replay {

/// An exact, compressed copy of a State. Most of a state changes slowly, so it is compressed
/// against a reference that a minute's keyframes share. Birds change completely, so those of a
/// large flock are compressed apart.
class Keyframe {
public:
    /// Shares the reference of the `previous` keyframe, if there is one and it is recent.
    explicit Keyframe(sim::State state, const Keyframe* previous = nullptr);

    [[nodiscard]] sim::State state() const;
    [[nodiscard]] int tick() const { return tick_; }
    /// The memory that the keyframe uses, apart from what it shares with `previous`.
    [[nodiscard]] std::size_t bytes(const Keyframe* previous = nullptr) const;

private:
    /// An earlier state, uncompressed and without its large flocks' birds.
    struct Reference {
        int tick;
        std::vector<std::byte> bytes;
    };

    struct PackedFlock {
        /// An index into `State::flocks`.
        int index;
        int bird_count;
        std::vector<std::byte> bytes;
    };

    int tick_;
    std::shared_ptr<const Reference> reference_;
    std::vector<PackedFlock> packed_flocks_;
    std::vector<std::byte> packed_rest_;
};

}  // namespace nightjar::replay
