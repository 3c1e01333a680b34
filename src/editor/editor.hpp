#pragma once

#include "editor/gui/gui.hpp"
#include "editor/level_assets.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/palette.hpp"

namespace nightjar::editor {

/// What the editor wants the game to do next.
struct EditorRequest {
    enum class Kind { play, leave, quit };

    Kind kind = Kind::leave;
    level::Level level = {};
};

/// The level editor: panels around a map that the game's own renderer draws. In each frame, call
/// `take` for each event, then `update`, then `draw`.
class Editor {
public:
    /// Throws if the level cannot be edited. The window, kit and library must outlive the editor.
    Editor(platform::Window& window, render::RenderContext& gfx,
           const formats::AssetDatabase& library, const EditorFolders& folders,
           const LevelToOpen& opening);

    void take(const SDL_Event& event);
    std::optional<EditorRequest> update(double seconds);
    void draw(render::RenderScaler& render_scaler);

    /// Quits, after asking about any unsaved edits. Call when the window is closed.
    void ask_to_quit() { files_.request_close(workspace_->document, {CloseRequest::Kind::quit}); }

    /// Call when the editor is shown again, as it may have missed key releases meanwhile.
    void resume() { gui_.input.release_all(); }
    void match_camera(const render::Camera& camera);
    /// Call with the new kit after the graphics card has lost its textures.
    void change_kit(render::RenderContext& gfx);

    /// Takes any files of the pack that have been saved, and returns whether there were any.
    bool follow_pack();
    /// A version of the open level, read with its pack. Empty if either has an error.
    [[nodiscard]] std::optional<level::Level> level_to_play(const std::string& text) const;

    /// Whether the picture may change without input, and so needs redrawing.
    [[nodiscard]] bool is_animating() const;
    [[nodiscard]] const Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] const FileController& files() const { return files_; }
    [[nodiscard]] render::Camera camera() const;
    [[nodiscard]] const std::vector<render::DrawnText>& widgets() const { return gui_.widgets(); }

    /// The levels that the Open dialog lists.
    std::vector<LevelToOpen> known_levels;

private:
    void run_panels(double seconds);
    void lay_out_panels(const CommandContext& context);
    void open(const LevelToOpen& opening);
    void start_workspace();
    void take_dropped_file(const std::filesystem::path& file);
    void remember_tracing();
    std::optional<EditorRequest> take_request();

    render::RenderContext* gfx_;
    LevelAssets assets_;
    FileController files_;
    TracingStore tracings_;
    Gui gui_;
    std::unique_ptr<Workspace> workspace_;
    Palette palette_;
    Inspector inspector_;
    CommandFlags requests_;
    std::string path_to_open_;
    std::string status_drawn_;
};

}  // namespace nightjar::editor
