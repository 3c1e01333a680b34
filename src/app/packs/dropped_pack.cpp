#include "app/packs/dropped_pack.hpp"

#include <fmt/format.h>

#include "app/own_levels.hpp"
#include "app/packs/pack_check.hpp"
#include "app/packs/pack_store.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_files.hpp"
#include "json/text.hpp"

namespace nightjar::app {
namespace {

/// The first error, naming its file from the pack down.
std::string refusal_of(const std::filesystem::path& pack, const files::Diagnostics& faults) {
    files::Diagnostic error = first_error_in(faults);
    error.file =
        files::to_utf8(std::filesystem::path(error.file).lexically_proximate(pack.parent_path()));
    return to_text(error);
}

}  // namespace

PackArrival receive_pack(AppContext& context, const std::filesystem::path& dropped) {
    const std::filesystem::path path = formats::pack_named_by(dropped).value_or(dropped);
    files::Diagnostics faults;
    Installation installed;
    if (std::error_code missing; !is_directory(path, missing)) {
        installed = install_pack(path, context.paths.packs, context.library, faults);
    } else if (check_pack(path, context.library, Scrutiny::loading, faults)) {
        remember_pack(context.paths.known_levels, path);
    }
    if (faults.error_count() > 0) {
        faults.print();
        return {none, refusal_of(path, faults)};
    }
    const int index =
        context.levels.add_pack(installed.zip.empty() ? path : installed.zip, context.library);
    const auto pack = context.levels.packs[index].source->pack();
    const char* outcome = installed.is_update ? "has been updated" : "is ready to play";
    return {index, fmt::format(R"("{}" {}, under Missions, Packs)",
                               json::excerpt(pack ? pack->name : ""), outcome)};
}

}  // namespace nightjar::app
