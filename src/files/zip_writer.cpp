#include "files/zip_writer.hpp"

#include <memory>
#include <stdexcept>

#include <zip.h>

namespace nightjar::files {

std::string zip_of(const FileContents& files) {
    // Midnight on the 1st of January 1980, as a zip spells it.
    constexpr zip_uint16_t earliest_date = 1 << 5 | 1;
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    // Closing the archive would otherwise free the buffer that it has written to.
    zip_source_keep(buffer.get());
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    bool is_whole = true;
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
            ZIP_FL_ENC_UTF_8);
        is_whole &= index >= 0 && zip_file_set_dostime(archive, index, 0, earliest_date, 0) == 0;
    }
    if (!is_whole || zip_close(archive) != 0) {
        const std::string reason = zip_strerror(archive);
        zip_discard(archive);
        throw std::runtime_error("cannot make a zip: " + reason);
    }
    zip_stat_t facts;
    zip_source_stat(buffer.get(), &facts);
    std::string zip(facts.size, '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), zip.data(), zip.size());
    zip_source_close(buffer.get());
    return zip;
}

}  // namespace nightjar::files
