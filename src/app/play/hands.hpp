#pragma once

#include "app/play/camera_rig.hpp"
#include "app/play/commander.hpp"
#include "app/play/stage.hpp"
#include "audio/speakers.hpp"

namespace nightjar {

/// Turns what the player presses and points at into selections, orders and camera moves.
class Hands {
public:
    /// All must outlive it.
    Hands(Stage& stage, Devices& devices, Speakers& speakers)
        : stage_(stage), devices_(devices), speakers_(speakers) {}

    /// Takes up a new or loaded attempt.
    void reset();

    void press(Action action, int clicks);
    void release(Action action);
    /// Drops a click or a drag that is under way.
    void let_go();
    /// `moved` is in pixels.
    void move_mouse(Vec2 moved, float interface_scale);

    /// In a pause, orders queue up and nobody is steered.
    void set_planning(bool is_planning);
    void update(bool pans_at_edges, float seconds);

    /// What an order would be aimed at: the place under the mouse, or else under the crosshair.
    [[nodiscard]] std::optional<Vec2> pointed_place() const;
    /// Whether the way to that place should show. It waits for the mouse to move, so that it
    /// does not trail a player who steers with the keys.
    [[nodiscard]] bool is_pointing() const { return aim_ || mouse_has_moved_; }

    Commander& commander() { return commander_; }
    [[nodiscard]] const Commander& commander() const { return commander_; }
    [[nodiscard]] const Attention& attention() const { return commander_.attention(); }
    CameraRig& rig() { return rig_; }

private:
    /// A button going down in the world, which ends as a click or as a drag.
    struct Press {
        Vec2 place;
        Vec2 pixel;
    };

    void press_at_mouse(int clicks);
    void order_at(Vec2 place);
    void study();
    void choose(int operative, bool adding);
    void steer();
    void move_crosshair(float seconds);
    [[nodiscard]] std::optional<Vec2> leader_place() const;

    Stage& stage_;
    Devices& devices_;
    Speakers& speakers_;
    Commander commander_{stage_.session};
    CameraRig rig_{stage_.camera, devices_};
    std::optional<Press> press_;
    bool is_planning_ = false;
    bool last_click_was_in_world_ = false;
    bool mouse_has_moved_ = false;
    /// Where the player has put the crosshair. Until they do, it finds a likely target itself.
    std::optional<Vec2> aim_;
    float seconds_aiming_ = 0;
};

}  // namespace nightjar
