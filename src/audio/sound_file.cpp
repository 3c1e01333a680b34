#include "audio/sound_file.hpp"

#include <fmt/format.h>

#include "core/index.hpp"
#include "files/files.hpp"

namespace nightjar::audio {
namespace {

constexpr int largest_sound_megabytes = 512;
/// The mixer holds 21 MB for each minute, however small the file is.
constexpr int most_minutes_in_a_pack = 10;

/// Returns whether the bytes hold a sound. `decode` must close its stream, and say if it decoded.
template <class Decode>
bool read_sound(const std::string& bytes, const std::string& file, files::Diagnostics& diagnostics,
                Decode decode) {
    if (!bytes.empty() && decode(SDL_RWFromConstMem(bytes.data(), count_of(bytes)))) {
        return true;
    }
    diagnostics.add({.file = file,
                     .message = fmt::format("this is not a WAV file that can be played ({})",
                                            bytes.empty() ? "it is empty" : SDL_GetError())});
    return false;
}

Mix_Chunk* chunk_of(const std::string& bytes, const std::string& file,
                    files::Diagnostics& diagnostics) {
    Mix_Chunk* sound = nullptr;
    read_sound(bytes, file, diagnostics, [&](SDL_RWops* stream) {
        sound = Mix_LoadWAV_RW(stream, 1);
        return sound != nullptr;
    });
    return sound;
}

/// The length of a WAV file's sound, or nothing if it has none. Warns if the file is cut short.
std::optional<double> seconds_of_sound(const std::string& bytes, const std::string& file,
                                       files::Diagnostics& diagnostics) {
    std::optional<double> seconds;
    const auto decode = [&](SDL_RWops* stream) {
        SDL_AudioSpec format{};
        Uint8* samples = nullptr;
        Uint32 length = 0;
        if (SDL_LoadWAV_RW(stream, 1, &format, &samples, &length) != nullptr) {
            seconds =
                8.0 * length / SDL_AUDIO_BITSIZE(format.format) / format.channels / format.freq;
        }
        SDL_FreeWAV(samples);
        return seconds.has_value();
    };
    files::Diagnostics strict_faults;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");
    read_sound(bytes, file, strict_faults, decode);
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "dropblock");
    if (!seconds && read_sound(bytes, file, diagnostics, decode)) {
        diagnostics.add({.severity = files::Severity::warning,
                         .file = file,
                         .message = "the sound is shorter than its header says"});
    }
    return seconds;
}

}  // namespace

Mix_Chunk* load_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = read_file(file, diagnostics, largest_sound_megabytes);
    return bytes ? chunk_of(*bytes, files::to_utf8(file), diagnostics) : nullptr;
}

Mix_Chunk* load_sound(const formats::PackFile& file, files::Diagnostics& diagnostics) {
    return chunk_of(*file.bytes, file.path, diagnostics);
}

void check_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    if (const auto bytes = read_file(file, diagnostics, largest_sound_megabytes)) {
        (void)seconds_of_sound(*bytes, files::to_utf8(file), diagnostics);
    }
}

std::vector<formats::PackFile> playable_sounds(const level::Pack* pack,
                                               files::Diagnostics& diagnostics) {
    std::vector<formats::PackFile> playable;
    double total = 0;
    for (const formats::PackFile& file : formats::files_in(pack, "sounds")) {
        const std::optional<double> seconds = seconds_of_sound(*file.bytes, file.path, diagnostics);
        total += seconds.value_or(0);
        if (total > most_minutes_in_a_pack * 60) {
            diagnostics.add({.file = file.path,
                             .message = fmt::format("with this one, the pack's sounds are too long "
                                                    "together; the limit is {} minutes",
                                                    most_minutes_in_a_pack)});
            break;
        }
        if (seconds) {
            playable.push_back(file);
        }
    }
    return playable;
}

}  // namespace nightjar::audio
