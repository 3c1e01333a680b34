#include "platform/fonts.hpp"

#include <span>

#include <fontconfig/fontconfig.h>

#include "platform/sdl.hpp"

namespace nightjar::platform {
namespace {

std::string text_of(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    FcPatternGetString(font, property, 0, &text);
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool has_plain_outlines(const FcPattern* font) {
    FcBool is_coloured = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
    const std::string format = text_of(font, FC_FONTFORMAT);
    const bool is_packed = text_of(font, FC_FILE).find(".woff") != std::string::npos;
    return (format == "TrueType" || format == "CFF") && is_coloured == FcFalse && !is_packed;
}

}  // namespace

std::vector<FontFile> fonts_for(std::set<char32_t> characters) {
    const Owned<FcPattern, FcPatternDestroy> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("Inter,sans-serif")));
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    const Owned<FcFontSet, FcFontSetDestroy> nearest(
        FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result));

    std::vector<FontFile> files;
    for (const FcPattern* font :
         std::span(nearest ? nearest->fonts : nullptr, nearest ? nearest->nfont : 0)) {
        FcCharSet* covered = nullptr;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &covered);
        const auto is_covered = [&](char32_t one) {
            return FcCharSetHasChar(covered, one) == FcTrue;
        };
        if (has_plain_outlines(font) && std::erase_if(characters, is_covered) > 0) {
            // The upper half names an instance of a variable font.
            constexpr int face_bits = 0xffff;
            int index = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            files.push_back({text_of(font, FC_FILE), index & face_bits});
        }
    }
    return files;
}

}  // namespace nightjar::platform
