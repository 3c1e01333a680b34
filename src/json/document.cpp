#include "json/document.hpp"

#include "json/text.hpp"

namespace nightjar::json {
namespace {

/// Goes down from the root, into whichever child holds the node.
std::string path_to(const JsonDocument& document, int target) {
    std::string path;
    int node = 0;
    while (node < target) {
        const bool is_object = document.nodes[node].kind == JsonNode::Kind::object;
        int position = 0;
        int child = node + 1;
        for (; document.nodes[child].end <= target; child = document.nodes[child].end) {
            ++position;
        }
        if (!is_object) {
            path += "/" + std::to_string(position);
        } else if (position % 2 == 1) {
            path += "/" + excerpt(document.texts[document.nodes[child - 1].text]);
        }
        node = child;
    }
    return path.empty() ? "/" : path;
}

}  // namespace

void JsonDocument::report(files::Severity severity, std::size_t offset, int node,
                          std::string message, std::optional<Vec2> place) const {
    files::Diagnostic diagnostic = diagnostic_at(offset, severity, std::move(message));
    diagnostic.place = place;
    if (!diagnostics->is_full()) {
        quote_line(offset, diagnostic);
        diagnostic.json_path = node == none ? "" : path_to(*this, node);
    }
    diagnostics->add(std::move(diagnostic));
}

}  // namespace nightjar::json
