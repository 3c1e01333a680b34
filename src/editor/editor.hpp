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

/// The level editor: panels round a map that the game's own renderer draws. Each frame is `take`
/// for each event, `update`, then `draw`.
class Editor {
public:
    /// Throws if the level cannot be edited. All that is referred to must outlive it.
    Editor(Window& window, Kit& kit, const Library& library, const EditorFolders& folders,
           const Opening& opening);

    void take(const SDL_Event& event) { gui_.input.take(event); }
    std::optional<EditorWish> update(double seconds);
    void draw(Projector& projector);

    /// As when the window is closed. It first asks about any edits that are not saved.
    void ask_to_quit() { filing_.depart(bench_->document, {Departure::Kind::quit}); }

    /// Call when it comes back on to the screen.
    void resume() { gui_.input.release_all(); }
    void look_as(const Camera& camera);
    /// For when the graphics card has lost its textures.
    void change_kit(Kit& kit);

    /// Whether its picture may change with no input.
    [[nodiscard]] bool is_in_motion() const;
    [[nodiscard]] const Workbench& bench() const { return *bench_; }
    [[nodiscard]] const Filing& filing() const { return filing_; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] const std::vector<Printed>& widgets() const { return gui_.widgets(); }

    /// What Open offers.
    std::vector<Opening> known_levels;

private:
    void run_panels(double seconds);
    void lay_out_panels(const Desk& desk);
    void open(const Opening& opening);
    std::optional<EditorWish> take_wish();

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
