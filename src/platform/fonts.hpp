#pragma once

#include <map>
#include <string>
#include <tuple>

#include <SDL_ttf.h>

#include "platform/sdl.hpp"

namespace nightjar {

enum class Weight { regular, bold };

/// Opens the system's fonts as they are needed.
class Fonts {
public:
    Fonts();
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Inter, or another font if the text has characters that Inter lacks.
    TTF_Font* font_for(const std::string& text, Weight weight, int pixels);

private:
    struct Face {
        std::string file;
        int index = 0;
    };

    static Face find_face(const std::string& characters, Weight weight);

    std::map<std::pair<std::string, Weight>, Face> faces_;
    std::map<std::tuple<std::string, int, int>, Owned<TTF_Font, TTF_CloseFont>> open_;
};

}  // namespace nightjar
