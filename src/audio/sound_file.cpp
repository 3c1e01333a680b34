#include "audio/sound_file.hpp"

#include <fmt/format.h>

#include "core/index.hpp"
#include "files/files.hpp"

namespace nightjar::audio {
namespace {

constexpr int largest_sound_megabytes = 512;

/// Returns whether a file holds a sound. `decode` must close its stream, and say if it decoded.
template <class Decode>
bool read_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics, Decode decode) {
    const std::optional<std::string> bytes = read_file(file, diagnostics, largest_sound_megabytes);
    if (bytes && (bytes->empty() || !decode(SDL_RWFromConstMem(bytes->data(), count_of(*bytes))))) {
        diagnostics.add({.file = files::to_utf8(file),
                         .message = fmt::format("this is not a WAV file that can be played ({})",
                                                bytes->empty() ? "it is empty" : SDL_GetError())});
        return false;
    }
    return bytes.has_value();
}

}  // namespace

Mix_Chunk* load_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    Mix_Chunk* sound = nullptr;
    read_sound(file, diagnostics, [&](SDL_RWops* stream) {
        sound = Mix_LoadWAV_RW(stream, 1);
        return sound != nullptr;
    });
    return sound;
}

void check_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    const auto decode = [](SDL_RWops* stream) {
        SDL_AudioSpec format{};
        Uint8* samples = nullptr;
        Uint32 length = 0;
        const bool is_sound = SDL_LoadWAV_RW(stream, 1, &format, &samples, &length) != nullptr;
        SDL_FreeWAV(samples);
        return is_sound;
    };
    files::Diagnostics strict_faults;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    read_sound(file, strict_faults, decode);
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "dropblock");
    if (strict_faults.error_count() > 0 && read_sound(file, diagnostics, decode)) {
        diagnostics.add({.severity = files::Severity::warning,
                         .file = files::to_utf8(file),
                         .message = "the sound is shorter than its header says"});
    }
}

}  // namespace nightjar::audio
