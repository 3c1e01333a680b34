#include <array>

#include "editor/findings/rewording.hpp"

namespace nightjar::editor {

std::span<const Rewording> rewordings() {
    static constexpr auto table = std::to_array<Rewording>({
        // Keys and values.
        {R"(unknown key "*" here; it belongs inside "stats")",
         "$S has $^0 in the wrong place. Press × beside it on the right, and set it under Stats."},
        {R"(unknown key "*"; did you mean "*"?)",
         R"($S has a setting "$0" that the game does not know. Press × beside it on the right, and set $^1 if you meant that.)"},
        {R"(unknown key "*"*)",
         R"($S has a setting "$0" that the game does not know. Press × beside it on the right.)"},
        {R"(unknown * "*"; did you mean "*"?*)",
         R"($S has "$1" as its $K, and there is no such $0. Choose one from the list on the right, perhaps "$2".)"},
        {R"(unknown * "*"; there is none to choose from*)",
         R"($S has "$1" as its $K, but the level has no $0 to choose. Place one, or press × beside $K on the right.)"},
        {R"(unknown * "*"*)",
         R"($S has "$1" as its $K, and there is no such $0. Choose one from the list on the right.)"},
        {R"(missing key "id"*)", "$S has no id. Type any name beside Id on the right."},
        {R"(missing key "*"*)", "$S has no $^0. Fill that in on the right."},
        {R"(repeated key "*"*)",
         "$S has $^0 twice. Press × beside it on the right to remove the first."},
        {R"(duplicate id "*"*)",
         "$S has the same id as another piece. Give it a new Id on the right."},
        {"an id cannot be empty*", "$S has no id. Type any name beside Id on the right."},
        {"* is out of range; the limits are * and *",
         "$S has $0 in its $K. Type a number from $1 to $2 on the right."},
        {"expected at least one id", "$S has no $K. Choose one from the list on the right."},
        {"expected exactly one shape*",
         "$S needs exactly one shape. Delete it, and draw it again."},
        {"expected an object*",
         "$S is written in a way that the game cannot read. Delete it, and place it again."},
        {"expected an enemy or a thing; losing*",
         "$S waits for an operative to be gone, but that ends the mission. Choose an enemy or a "
         "thing as its $K."},
        {"expected a number, found *; *",
         "$S has $0 as its $K, which must be a number. Type one on the right."},
        {"expected a whole number, found *; *",
         "$S has $0 as its $K, which must be a whole number. Type one on the right."},
        {"expected *, found *",
         "$S has something in its $K that the game cannot read. Set it again on the right, or "
         "press × beside it."},
        {R"(this needs "format": *;*)",
         "$S uses $K in a way that needs format $0. Select nothing, and set Format to $0 on the "
         "right."},
        {R"(*"*" needs "format": *;*)",
         R"($S uses "$1", which needs format $2. Select nothing, and set Format to $2 on the right.)"},
        {R"("*" goes only with "*": true;*)",
         "$S has $^0, which needs $^1. Tick $^1 on the right, or press × beside $^0."},
        {R"("open" goes only with "type"*)",
         "$S has Open, but is not a window. Press × beside Open on the right."},
        {R"("*" goes only with "*"*)",
         "$S has $^0, which means nothing without $^1. Press × beside $^0 on the right."},

        // Shapes and places.
        {"* is outside the map, which runs*",
         "$S is off the map. Drag it back on, or select nothing and enlarge the level's Size."},
        {"a polygon needs at least 3*",
         "$S has fewer than 3 corners. Drag a small handle to add one, or delete it."},
        {"this polygon crosses itself*",
         "$S has an outline that crosses itself. Drag its corners until no edges cross."},
        {"this polygon has no area*",
         "$S has no area. Drag a corner out, or change its shape to Line on the right."},
        {"a line needs at least 2*",
         "$S has no length. Drag one end away from the other, or delete it."},
        {"this * is wholly outside the map*",
         "$S has a shape that is wholly off the map. Drag it back on, or delete it."},
        {R"(a * needs a "rect", or a "line" of 2 points)",
         "$S is a $0, so it must be straight. Right-click its extra points, or draw it again."},
        {R"(a door has no "at"*)",
         "$S is a door, and needs two ends. Delete it, and drag a new one across the opening."},
        {R"(only a wall of type "wall" can be higher*)",
         "$S cannot be higher, as it is not a full wall. Press × beside Storeys or Type on the "
         "right."},
        {R"(a style changes only the look, so this is a full wall; add "type": "*")",
         "$S is a full wall, since Style changes only its look. Set its Type to $0 on the right."},
        {"the gap at * is * wide, too narrow to pass, and *; widen it to *",
         "$S leaves a gap of $1, too narrow to pass, and $2. Widen it to $3."},

        // Floors and rooms.
        {"this window has storey * on one side and * on the other*",
         "$S is a window between storeys $0 and $1, so nobody can climb through. Move it, or set "
         "its Type to low."},
        {"nobody can stand on a roof or a wall*",
         "$S ends on a roof or a wall, where nobody can stand. For a roof to walk on, place a Flat "
         "roof."},
        {"both ends of this link are on storey *,*",
         "$S has both ends on storey $0, so it does nothing. Drag one end onto a platform, and the "
         "other beside it."},
        {"a drop goes down*",
         "$S is a drop that goes up, so it does nothing. Draw it again, from the top down."},
        {"there is no room to stand at *",
         "$S has an end with no room to stand. Drag that end clear, or move what is in the way."},
        {"this door is on a wall*",
         "$S is on a wall, so it opens no way. Shorten the wall, to leave a gap for it."},
        {"this roof is over a platform*",
         "$S is over a platform, which is solid. A building has rooms or a top to walk on, so "
         "delete one of the two."},
        {"this lamp is inside a wall*",
         "$S is inside a wall or off the map, so it lights nothing. Drag it into the open."},

        // The cast, and things.
        {R"("*" starts *; start them on open ground, or*)",
         "$S starts $1. Drag them onto open ground, or set their Type to diver."},
        {R"("*" starts *; start them on open ground)", "$S starts $1. Drag them onto open ground."},
        {R"("*" is *; put it on open ground)", "$S is $1. Drag it onto open ground."},
        {R"("*" is not afloat*)", "$S is not afloat, and will not move. Drag it onto Deep water."},
        {R"("*" reaches *; move it or turn it)", "$S reaches $1. Drag it clear, or turn it."},
        {R"("*" overlaps "*"; move them apart)", "$S overlaps $1. Drag them apart."},
        {R"("*" is too far from the bank*; move it within *,*)",
         "$S is too far from the bank to board. Drag it within $2, or place a diver."},
        {R"("*" can never be let go; give it a "*" above 0)",
         "$S can never be let go. Set its $^1 above 0, under Stats on the right."},
        {R"(the load of "*" hangs at *)",
         "$S hangs its load where nobody can stand. Turn it, or change its Span under Stats."},
        {"a vehicle or a crate needs*",
         "$S needs a Mass, a Width and a Length above 0. Set them under Stats on the right."},
        {R"("*" cannot move, so its route does nothing*)",
         "$S cannot move, so its $K does nothing. Press × beside $K on the right, or change its "
         "Type."},
        {R"(the brain of "*" moves*)",
         "$S cannot move, but has a brain that does. Change its Brain or its Type on the right."},
        {"this waypoint is unreachable*",
         "$S cannot be reached. Drag the waypoint, or open a way to it."},
        {R"(the cone of "*" sweeps the start of "*" after *;*)",
         "$S is seen by $0 after $2, without moving. Drag them elsewhere, put a wall between, or "
         "turn $0 away."},
        {"only an enemy that walks or drives can wait*",
         "$S cannot move, so it cannot wait in reserve. Press × beside Reserve on the right, or "
         "change its Type."},
        {"an enemy cannot be its own *;*",
         "$S is its own $0. Choose another on the right, or press × beside $K."},
        {"a leader cannot have a leader*",
         "$S follows someone who has a leader too. Give the whole squad the same Leader."},
        {"nobody misses a partner in format 1*",
         "$S has a partner, but nobody misses one in format 1. Select nothing, and set Format to 2 "
         "on the right."},
        {"neither would miss the other*",
         "$S and its partner would not miss each other. Give one a Miss time, under Stats on the "
         "right."},
        {R"(a flock that "follows_clicks"*)",
         "$S cannot both follow clicks and have a route. Untick Follows clicks, or press × beside "
         "Route."},
        {R"(circuit "*" has no switch or generator; did you mean "*"?)",
         R"($S is on the circuit "$0", which has no switch or generator. Choose "$1" as its Circuit, if you meant that.)"},
        {R"(circuit "*" has no switch or generator*)",
         R"($S is on the circuit "$0", which has no switch or generator. Place one, press W, and drag from it to here.)"},
        {R"(a door on a "circuit" follows its power*)",
         "$S is on a circuit, and follows its power. Press × beside $K on the right, and set Opens "
         "when."},
        {R"("*" can never be opened: its * "*" is behind it*)",
         "$S can never be opened, as its $1, $2, is out of reach. Drag that to the squad's side."},

        // Objectives and the story.
        {R"("*" needs an operative with "captive": true, which "*" is not*)",
         "$S needs a captive, which $1 is not. Tick Captive for them, or choose another Target."},
        {R"("*" needs *, which "*" is not*)",
         "$S needs $1, which $2 is not. Choose another Target or Type on the right."},
        {"an objective can wait only for one that is earlier*",
         "$S comes after an objective that is later in the list. Press Page Down until it is below "
         "that one."},
        {R"(objective "*" is unreachable: nobody can get at "*"*)",
         "$S cannot be done, as nobody can get at $1. Drag that elsewhere, or open a way to it."},
        {R"(objective "*" is unreachable for "*"*)",
         "$S cannot be reached by $1. Drag its area elsewhere, or open a way to it."},
        {"this objective fails at once: *", "$S fails at once. $0."},
        {"there is no operative free*",
         "The level has nobody to play. Place someone from Squad, on the left."},
        {"every objective is optional*",
         "The level is never won, as every objective is optional. Select one, and untick "
         "Optional."},
        {R"(a trigger needs "text"*)",
         "$S does nothing. Type its Text on the right, or tick Checkpoint."},
    });
    return table;
}

}  // namespace nightjar::editor
