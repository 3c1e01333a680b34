#pragma once

#include "app/play/camera_rig.hpp"
#include "app/play/commander.hpp"
#include "app/play/game_world.hpp"
#include "audio/audio_device.hpp"

namespace nightjar::app {

/// Turns what the player presses and points at into selections, orders and camera moves.
class PlayerController {
public:
    /// The arguments must outlive the controller.
    PlayerController(GameWorld& world, ui::Devices& devices, audio::AudioDevice& audio_device)
        : world_(world), devices_(devices), audio_device_(audio_device) {}

    /// Call at the start of a new or loaded attempt.
    void reset();

    void press(ui::Action action, int clicks);
    void release(ui::Action action);
    /// Drops a click or a drag that is under way.
    void cancel_click();
    /// `moved` is in pixels.
    void move_mouse(Vec2 moved, float interface_scale);

    /// In a pause, orders queue up and nobody is steered.
    void set_planning(bool is_planning);
    void update(bool pans_at_edges, float seconds);

    /// What an order would be aimed at: the place under the mouse, or else under the crosshair.
    [[nodiscard]] std::optional<Vec2> pointed_place() const;
    /// Whether to preview the path to `pointed_place`. The preview waits for the mouse to move, so
    /// that it does not trail a player who steers with the keys.
    [[nodiscard]] bool is_pointing() const { return aim_ || mouse_has_moved_; }

    /// The operative who was last given an order by pointing, once. Otherwise `none`.
    int take_ordered() { return std::exchange(last_ordered_, none); }

    Commander& commander() { return commander_; }
    [[nodiscard]] const Commander& commander() const { return commander_; }
    [[nodiscard]] const render::PlayerSelection& selection() const {
        return commander_.selection();
    }
    CameraRig& rig() { return rig_; }

private:
    /// A button going down in the world, which ends as a click or as a drag.
    struct Press {
        Vec2 place;
        Vec2 pixel;
    };

    void press_at_mouse(int clicks);
    void order_at(Vec2 place);
    void inspect();
    void choose(int operative, bool adding);
    void steer();
    void move_crosshair(float seconds);
    [[nodiscard]] Vec2 place_under(Vec2 pixel) const;
    [[nodiscard]] std::optional<Vec2> leader_place() const;

    GameWorld& world_;
    ui::Devices& devices_;
    audio::AudioDevice& audio_device_;
    Commander commander_{world_.session};
    CameraRig rig_{world_.camera, devices_};
    std::optional<Press> press_;
    bool is_planning_ = false;
    bool last_click_was_in_world_ = false;
    bool mouse_has_moved_ = false;
    /// Where the player has put the crosshair. While empty, it snaps to a likely target.
    std::optional<Vec2> aim_;
    float seconds_aiming_ = 0;
    int last_ordered_ = none;
};

}  // namespace nightjar::app
