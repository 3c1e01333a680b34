#include "files/local_time.hpp"

#include <glib.h>

namespace nightjar::files {

std::string local_time_text(std::chrono::system_clock::time_point time, const char* layout) {
    g_autoptr(GDateTime) local =
        g_date_time_new_from_unix_local(std::chrono::system_clock::to_time_t(time));
    g_autofree char* text = local == nullptr ? nullptr : g_date_time_format(local, layout);
    return text == nullptr ? "" : text;
}

}  // namespace nightjar::files
