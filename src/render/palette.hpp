#pragma once

#include "core/color.hpp"

namespace nightjar::render::palette {

constexpr Color moonlight{0.30F, 0.38F, 0.55F};
/// Figures are lit more than the ground, so that they read at a glance.
constexpr Color figure_light{0.78F, 0.84F, 0.96F};
constexpr Color machine_light{0.62F, 0.68F, 0.82F};
constexpr Color shadow = rgb(0x000208, 0.42F);
/// Goes under and round a pale mark, so that it shows on snow too.
constexpr Color casing = rgb(0x03060c, 0.85F);
constexpr Color operative_rim = rgb(0xeaf7ff);
constexpr Color enemy_rim = rgb(0xff7a5c);

constexpr Color text = rgb(0xeef2f8);
constexpr Color body_text = rgb(0xd3dbe8);
constexpr Color quiet_text = rgb(0x9ba8bd);
constexpr Color panel = rgb(0x0a0f19, 0.9F);
constexpr Color panel_edge = rgb(0x36425a);
constexpr Color button = rgb(0x121a29);
constexpr Color lit_button = rgb(0x1c2538);
constexpr Color accent = rgb(0xf4c552);
constexpr Color on_accent = rgb(0x15120a);
constexpr Color friendly = rgb(0x86c8ff);
constexpr Color bird = rgb(0xc9b3ff);
constexpr Color good = rgb(0x58e2b4);
constexpr Color danger = rgb(0xff6152);
constexpr Color wary = rgb(0xffa640);

}  // namespace nightjar::render::palette
