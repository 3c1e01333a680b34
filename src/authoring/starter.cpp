#include "authoring/starter.hpp"

#include <stdexcept>

#include "core/text.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "json/editing/editable_json.hpp"
#include "json/text.hpp"

namespace nightjar::authoring {
namespace {

/// `old_mill.json` gives "Old mill".
std::string title_from(const std::filesystem::path& file) {
    std::string title = files::decode_text(files::to_utf8(file.stem())).text;
    std::ranges::replace(title, '_', ' ');
    std::ranges::replace(title, '-', ' ');
    return title.empty() ? "Untitled" : as_sentence(title);
}

}  // namespace

std::string starter_level(const std::filesystem::path& assets, const std::filesystem::path& file) {
    files::Diagnostics diagnostics;
    const std::optional<std::string> text = read_file(assets / "starter.json", diagnostics);
    if (!text) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    json::EditableJson level(*text);
    level.set({"name"}, json::to_json(title_from(file)));
    return level.text();
}

}  // namespace nightjar::authoring
