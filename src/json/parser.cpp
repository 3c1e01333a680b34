// The only file that includes nlohmann_json, which is slow to compile.

#include <limits>

#include <nlohmann/json.hpp>

#include "files/encoding.hpp"
#include "files/files.hpp"
#include "json/document.hpp"
#include "json/syntax/syntax_errors.hpp"
#include "json/tokens.hpp"

namespace nightjar {
namespace {

using Kind = JsonNode::Kind;

constexpr std::string_view legacy_encoding_advice =
    "this character is not valid UTF-8; the file may be in a legacy encoding such as "
    "Windows-1252 or Shift-JIS, so save it as UTF-8";

/// Turns the library's message into one for a level author.
std::string explain(std::string message) {
    if (message.find("number overflow") != std::string::npos) {
        return "this number is too large; write a smaller one";
    }
    if (message.find("surrogate") != std::string::npos) {
        return R"(invalid JSON: this text has half of a \u pair; type the character itself)";
    }
    if (message.find("ill-formed UTF-8") != std::string::npos) {
        return std::string(legacy_encoding_advice);
    }
    message.erase(0, message.find(" - ") + 3);
    return "invalid JSON: " + message.substr(0, message.find("; last read"));
}

std::string encoding_advice(const DecodedText& decoded) {
    if (decoded.encoding != "UTF-8") {
        return "this character is not valid UTF-16; the file may be cut short or damaged, so "
               "retype it and save the file as UTF-8";
    }
    return std::string(legacy_encoding_advice);
}

/// The parser meets keys and values in the order that the scanner did, which gives each its place.
class NodeBuilder final : public nlohmann::json::json_sax_t {
public:
    NodeBuilder(JsonDocument& document, const JsonTokens& tokens)
        : document_(document), starts_(tokens.starts), ends_(tokens.ends) {
        document_.nodes.reserve(starts_.size());
    }

    bool null() override { return add(Kind::null); }
    bool boolean(bool value) override { return add(Kind::flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override { return add_number(value); }
    bool number_unsigned(std::uint64_t value) override { return add_number(value); }
    bool number_float(double value, const std::string& /*text*/) override {
        return add_number(value);
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& text) override { return string(text); }
    bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& text) override {
        add(Kind::text);
        document_.nodes.back().text = count_of(document_.texts);
        document_.texts.push_back(text);
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const int errors_before = document_.diagnostics->error_count();
        report_syntax_errors(document_);
        if (document_.diagnostics->error_count() != errors_before) {
            return false;
        }
        // What is left is rare enough for the library's own account of it.
        std::size_t offset = std::min(bytes_read - 1, document_.source.size());
        if (document_.nodes.size() < starts_.size()) {
            offset = std::min<std::size_t>(offset, starts_[document_.nodes.size()]);
        }
        document_.report(Severity::error, offset, open_.empty() ? none : open_.back(),
                         explain(error.what()));
        return false;
    }

private:
    bool add(Kind kind, double number = 0) {
        const int index = count_of(document_.nodes);
        // In text as garbled as `1true`, the parser finds more tokens than the scanner.
        const int token = std::min(index, count_of(starts_) - 1);
        document_.nodes.push_back({kind, starts_[token], ends_[token], index + 1, none, number});
        return true;
    }

    template <class Number>
    bool add_number(Number value) {
        return add(Kind::number, static_cast<double>(value));
    }

    bool open(Kind kind) {
        open_.push_back(count_of(document_.nodes));
        add(kind);
        document_.nodes.back().end = std::numeric_limits<int>::max();
        return true;
    }

    bool close() {
        document_.nodes[open_.back()].end = count_of(document_.nodes);
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    const std::vector<std::uint32_t>& starts_;
    const std::vector<std::uint32_t>& ends_;
    std::vector<int> open_;
};

}  // namespace

std::unique_ptr<JsonDocument> parse_json(std::string bytes, std::string file,
                                         Diagnostics& diagnostics, int first_line,
                                         int most_values) {
    if (looks_like_utf32(bytes)) {
        diagnostics.add({Severity::error, std::move(file), first_line, 1,
                         "the file is in UTF-32, which is not read; save it as UTF-8"});
        return nullptr;
    }
    DecodedText decoded = decode_text(std::move(bytes));
    // Bad bytes stay in the source, so that their line can be quoted whole.
    std::string source = decoded.text + (decoded.encoding == "UTF-8" ? decoded.undecoded : "");
    auto document = std::make_unique<JsonDocument>(
        JsonDocument{std::move(file), &diagnostics, std::move(source), first_line, {}, {}});
    document->line_starts = find_line_starts(document->source);
    const auto refuse = [&](std::size_t offset, std::string message) {
        document->report(Severity::error, offset, none, std::move(message));
        return nullptr;
    };
    if (!decoded.complete) {
        return refuse(decoded.text.size(), encoding_advice(decoded));
    }
    const JsonTokens tokens = scan_json(std::move(decoded.text), most_values);
    if (!tokens.fault.empty()) {
        return refuse(tokens.fault_offset, tokens.fault);
    }
    if (tokens.starts.empty()) {
        return refuse(0, R"(the file is empty; write an object, beginning with {"format": 1,)");
    }
    NodeBuilder builder(*document, tokens);
    return nlohmann::json::sax_parse(tokens.strict_text, &builder) ? std::move(document) : nullptr;
}

std::unique_ptr<JsonDocument> load_json(const std::filesystem::path& path,
                                        Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(path, diagnostics);
    return bytes ? parse_json(std::move(*bytes), path.string(), diagnostics) : nullptr;
}

}  // namespace nightjar
