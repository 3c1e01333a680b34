#pragma once

#include <string>

#include "app/app.hpp"
#include "support/namespaces.hpp"
#include "ui/menus/page.hpp"

namespace nightjar::test {

/// What a test may read of the running game.
class GameProbe {
public:
    explicit GameProbe(const App& app) : app_(app), context_(app.context()) {}

    /// The name of the top screen's class, such as "TitleScreen".
    [[nodiscard]] std::string screen() const;
    [[nodiscard]] bool has_quit() const { return context_.has_quit; }
    [[nodiscard]] bool is_resting() const { return context_.idle.is_idle(); }
    [[nodiscard]] const Settings& settings() const { return context_.settings(); }
    [[nodiscard]] const Editor* editor() const { return context_.editor.get(); }

    [[nodiscard]] Sprites& sprites() const { return context_.gfx().sprites; }

    // These two throw unless a menu is on top.
    [[nodiscard]] Page page() const;
    [[nodiscard]] Focus focus() const;

    // Once a mission has been opened.
    [[nodiscard]] const State& state() const { return context_.play->state(); }
    [[nodiscard]] const Camera& camera() const { return context_.play->world.camera; }
    [[nodiscard]] HudStatus status() const { return context_.play->status(context_.prompts()); }
    /// Throws unless play or a replay is on top.
    [[nodiscard]] Scene scene() const;

    // As of the last frame drawn.
    [[nodiscard]] const Hotspots& hotspots() const { return context_.hotspots; }
    [[nodiscard]] const std::vector<DrawnText>& printed() const;

private:
    const App& app_;
    const AppContext& context_;
};

}  // namespace nightjar::test
