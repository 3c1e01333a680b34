#include "formats/packs/pack_limits.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"

namespace nightjar::formats {
namespace {

constexpr std::size_t longest_name_in_a_pack = 200;
constexpr int most_megabytes_of_levels = 32;

bool check_member_length(const json::Member& member) {
    const bool is_a_name = member.value.is_text() &&
                           (same_word(member.name, "title") || same_word(member.name, "sprite"));
    if ((is_a_name ? member.value.text().size() : member.name.size()) > longest_name_in_a_pack) {
        member.key.error(
            fmt::format("the name is too long; the limit is {} bytes", longest_name_in_a_pack));
        return false;
    }
    return check_name_lengths(member.value);
}

}  // namespace

bool check_name_lengths(json::Value value) {
    return value.is_object() ? std::ranges::all_of(value.raw_members(), check_member_length)
                             : std::ranges::all_of(value.peek_items(), check_name_lengths);
}

void check_share_of_pack(const level::Level& level, json::Value root) {
    const int levels = std::max(count_of(level.source.pack->levels), 1);
    std::size_t bytes = level.source.text.size() + written_size_of(level.brains);
    for (const level::Definition& definition : level.source.definitions) {
        bytes += definition.text.size();
    }
    if (const std::size_t share = files::bytes_in_megabytes(most_megabytes_of_levels) / levels;
        bytes > share) {
        root.error(fmt::format(
            "with the pack's brains and types, this level is {} KB; in a pack of {} levels the "
            "limit is {} KB",
            bytes / 1024, levels, share / 1024));
    }
}

}  // namespace nightjar::formats
