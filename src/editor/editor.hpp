#pragma once

#include "editor/gui/gui.hpp"
#include "editor/panels/inspector.hpp"

namespace nightjar {

/// What the editor wants the game to do next.
struct EditorWish {
    enum class Kind { play, leave, quit };

    Kind kind = Kind::leave;
    Level level = {};
};

/// The level editor: panels around a map that the game's own renderer draws. In each frame, call
/// `take` for each event, then `update`, then `draw`.
class Editor {
public:
    /// Throws if the level cannot be edited. The window, kit and library must outlive the editor.
    Editor(Window& window, Kit& kit, const Library& library, const EditorFolders& folders,
           const Opening& opening);

    void take(const SDL_Event& event) { gui_.input.take(event); }
    std::optional<EditorWish> update(double seconds);
    void draw(Projector& projector);

    /// Quits, after asking about any unsaved edits. Call when the window is closed.
    void ask_to_quit() { filing_.depart(bench_->document, {Departure::Kind::quit}); }

    /// Call when the editor is shown again, as it may have missed key releases meanwhile.
    void resume() { gui_.input.release_all(); }
    void look_as(const Camera& camera);
    /// Call with the new kit after the graphics card has lost its textures.
    void change_kit(Kit& kit);

    /// Whether the picture may change without input, and so needs redrawing.
    [[nodiscard]] bool is_in_motion() const;
    [[nodiscard]] const Workbench& bench() const { return *bench_; }
    [[nodiscard]] const Filing& filing() const { return filing_; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] const std::vector<Printed>& widgets() const { return gui_.widgets(); }

    /// The levels that the Open dialog lists.
    std::vector<Opening> known_levels;

private:
    void run_panels(double seconds);
    void lay_out_panels(const Desk& desk);
    void open(const Opening& opening);
    std::optional<EditorWish> take_request();

    Kit* kit_;
    const Library& library_;
    Filing filing_;
    Gui gui_;
    std::unique_ptr<Workbench> bench_;
    Inspector inspector_;
    EditorRequests requests_;
    std::string path_to_open_;
    std::string remark_drawn_;
};

}  // namespace nightjar
