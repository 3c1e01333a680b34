#pragma once

// The two functions of each row in `task_table.cpp`, grouped by the file that has them.

#include "sim/squad/task_table.hpp"

namespace nightjar {

namespace objections {

// weapons.cpp
std::string_view to_shot(const Request& request);
std::string_view to_knife(const Request& request);

// remains.cpp
std::string_view to_carrying(const Request& request);
std::string_view to_dropping(const Request& request);
std::string_view to_stealing(const Request& request);
std::string_view to_disguise(const Request& request);

// gadgets.cpp
std::string_view unless_on_ground(const Request& request);
std::string_view to_placing_decoy(const Request& request);
std::string_view unless_decoy_is_placed(const Request& request);
std::string_view to_charge(const Request& request);

// handling.cpp
std::string_view to_use(const Request& request);
std::string_view to_freeing(const Request& request);
std::string_view to_cutting(const Request& request);

}  // namespace objections

namespace deeds {

// weapons.cpp
void fire_gun(const World& world, const Order& order);
void knife(const World& world, const Order& order);

// remains.cpp
void pick_up_body(const World& world, const Order& order);
void drop_body(const World& world, const Order& order);
/// Does nothing if they carry none.
void put_down_body(const World& world, int operative);
void steal_uniform(const World& world, const Order& order);
void change_clothes(const World& world, const Order& order);

// gadgets.cpp
void throw_stone(const World& world, const Order& order);
void throw_grain(const World& world, const Order& order);
void place_decoy(const World& world, const Order& order);
void switch_decoy(const World& world, const Order& order);
void fetch_decoy(const World& world, const Order& order);
void set_charge(const World& world, const Order& order);

// handling.cpp
void use(const World& world, const Order& order);
void free_captive(const World& world, const Order& order);
void cut(const World& world, const Order& order);

}  // namespace deeds
}  // namespace nightjar
