#include "wav.hpp"

#include <cmath>
#include <cstdint>
#include <fstream>
#include <limits>
#include <stdexcept>

namespace nightjar::sounds {
namespace {

// WAV is little-endian whatever the machine is, so numbers go out a byte at a time.
void write_16_bits(std::ostream& file, std::uint32_t value) {
    file.put(static_cast<char>(value & 0xff));
    file.put(static_cast<char>((value >> 8) & 0xff));
}

void write_32_bits(std::ostream& file, std::uint32_t value) {
    write_16_bits(file, value);
    write_16_bits(file, value >> 16);
}

}  // namespace

void write_wav(const std::filesystem::path& path, const Sound& sound) {
    constexpr std::uint32_t remaining_header_bytes = 36;
    constexpr std::uint32_t format_bytes = 16;
    constexpr std::uint32_t uncompressed_format = 1;
    constexpr std::uint32_t channel_count = 1;
    constexpr std::uint32_t bytes_per_sample = 2;
    constexpr std::uint32_t bits_per_sample = 16;
    constexpr double full_scale = std::numeric_limits<std::int16_t>::max();
    const auto data_bytes = static_cast<std::uint32_t>(sound.samples.size() * bytes_per_sample);

    std::ofstream file(path, std::ios::binary);
    file << "RIFF";
    write_32_bits(file, remaining_header_bytes + data_bytes);
    file << "WAVE";

    file << "fmt ";
    write_32_bits(file, format_bytes);
    write_16_bits(file, uncompressed_format);
    write_16_bits(file, channel_count);
    write_32_bits(file, sound.rate_hertz);
    write_32_bits(file, sound.rate_hertz * bytes_per_sample);
    write_16_bits(file, bytes_per_sample);
    write_16_bits(file, bits_per_sample);

    file << "data";
    write_32_bits(file, data_bytes);
    for (const double sample : sound.samples) {
        write_16_bits(file, static_cast<std::uint32_t>(std::lround(sample * full_scale)));
    }

    file.close();
    if (!file) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

}  // namespace nightjar::sounds
