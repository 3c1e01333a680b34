#pragma once

#include "editor/gui/gui_font.hpp"
#include "editor/gui/gui_input.hpp"
#include "render/render_context.hpp"

struct ImGuiContext;

namespace nightjar {

/// Dear ImGui, on the game's own window and renderer. Only one may exist at a time.
class Gui {
public:
    explicit Gui(Window& window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    static Gui& current();

    void begin_frame(const RenderContext& gfx, double seconds);
    void end_frame();
    void draw(RenderContext& gfx) const;

    /// Records a widget's label and rectangle, so that tests can find and click it.
    void name_area(std::string words, Rect pixels) {
        widgets_.push_back({std::move(words), pixels});
    }
    [[nodiscard]] const std::vector<DrawnText>& widgets() const { return widgets_; }

    /// Pixels per UI unit.
    [[nodiscard]] float scale() const { return scale_; }

    GuiInput input;
    GuiFont font;

private:
    Window& window_;
    ImGuiContext* context_;
    std::vector<DrawnText> widgets_;
    std::string clipboard_;
    float scale_ = 0;
    bool has_a_frame_ = false;
};

}  // namespace nightjar
