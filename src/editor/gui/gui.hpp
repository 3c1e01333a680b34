#pragma once

#include "editor/gui/gui_font.hpp"
#include "editor/gui/gui_input.hpp"
#include "render/render_context.hpp"

struct ImGuiContext;

namespace nightjar::editor {

/// Dear ImGui, on the game's own window and renderer. Only one may exist at a time.
class Gui {
public:
    explicit Gui(platform::Window& window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    static Gui& current();

    void begin_frame(const render::RenderContext& gfx, double seconds);
    void end_frame();
    void draw(render::RenderContext& gfx) const;

    /// Records a widget's label and rectangle, so that tests can find and click it.
    void name_area(std::string words, Rect pixels) {
        widgets_.push_back({std::move(words), pixels});
    }
    [[nodiscard]] const std::vector<render::DrawnText>& widgets() const { return widgets_; }

    /// Pixels per UI unit.
    [[nodiscard]] float scale() const { return scale_; }

    GuiInput input;
    GuiFont font;
    /// The top of the caret of a wrapped field, which ImGui does not know. Lasts for one frame.
    std::optional<Vec2> wrapped_caret;
    /// What the box of a number held when it was clicked.
    std::optional<double> number_before_typing;

private:
    platform::Window& window_;
    ImGuiContext* context_;
    std::vector<render::DrawnText> widgets_;
    std::string clipboard_;
    float scale_ = 0;
    bool has_a_frame_ = false;
};

}  // namespace nightjar::editor
