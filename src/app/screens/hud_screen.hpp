#pragma once

#include "app/screens/game_screen.hpp"

namespace nightjar::app {

/// What play and a replay share: the world under a HUD, with a minimap, a scrubber and a zoom.
class HudScreen : public GameScreen {
public:
    using GameScreen::GameScreen;

    [[nodiscard]] virtual render::Scene scene() const = 0;

    void enter() override { is_scrubbing_ = false; }
    void handle_event(const SDL_Event& event) override;
    void draw_background() override;
    void draw() override;

    [[nodiscard]] bool shows_mission() const override { return true; }

protected:
    ui::NextScreen click(const ui::Hotspot& hotspot) override;
    void release(ui::Input input) override;

    virtual CameraRig& rig() = 0;
    virtual SeekControl& seek_control() = 0;
    virtual ui::DrawnHud draw_panels(const render::Scene& scene, ui::HudPictures pictures) = 0;
    /// For motion that is not dragging the scrubber. `moved` is in pixels.
    virtual void move_mouse(Vec2 /*moved*/) {}

private:
    void scrub();

    bool is_scrubbing_ = false;
    platform::Texture* second_view_ = nullptr;
};

}  // namespace nightjar::app
