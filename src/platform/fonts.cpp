#include "platform/fonts.hpp"

#include <algorithm>

#include <fontconfig/fontconfig.h>

namespace nightjar {
namespace {

const FcChar8* as_bytes(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

std::string beyond_ascii(std::string text) {
    std::erase_if(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return text;
}

}  // namespace

Fonts::Fonts() {
    if (TTF_Init() != 0) {
        throw_sdl_error("start drawing text");
    }
}

Fonts::~Fonts() {
    open_.clear();
    TTF_Quit();
}

Fonts::Face Fonts::find_face(const std::string& characters, Weight weight) {
    const Owned<FcCharSet, FcCharSetDestroy> wanted(FcCharSetCreate());
    for (std::size_t offset = 0; offset < characters.size();) {
        FcChar32 character = 0;
        const int bytes_left = static_cast<int>(characters.size() - offset);
        offset += std::max(FcUtf8ToUcs4(as_bytes(&characters[offset]), &character, bytes_left), 1);
        FcCharSetAddChar(wanted.get(), character);
    }
    const Owned<FcPattern, FcPatternDestroy> pattern(FcNameParse(as_bytes(
        weight == Weight::bold ? "Inter,sans-serif:semibold" : "Inter,sans-serif:regular")));
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result{};
    const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, pattern.get(), &result));
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) {
        throw std::runtime_error("no font was found; install the package fonts-inter");
    }
    Face face{reinterpret_cast<const char*>(file)};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &face.index);
    return face;
}

TTF_Font* Fonts::font_for(const std::string& text, Weight weight, int pixels) {
    const std::pair key{beyond_ascii(text), weight};
    if (!faces_.contains(key)) {
        faces_[key] = find_face(key.first, weight);
    }
    const Face& face = faces_[key];
    auto& font = open_[{face.file, face.index, pixels}];
    if (!font) {
        font.reset(
            checked(TTF_OpenFontIndex(face.file.c_str(), pixels, face.index), "open a font"));
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font.get();
}

}  // namespace nightjar
