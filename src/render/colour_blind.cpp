#include "render/colour_blind.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/angle.hpp"

namespace nightjar::render {
namespace {

/// Darker or greyer colours are backgrounds and shades, not signals.
constexpr float least_brightness = 0.6F;
constexpr float least_saturation = 0.4F;

struct HueBand {
    /// The band's upper limit, in degrees round the colour wheel from red.
    float up_to;
    Color replacement;
};

constexpr Color vermilion = rgb(0xf25c05);
constexpr auto hue_bands = std::to_array<HueBand>({
    {20, vermilion},
    {70, rgb(0xfff07a)},
    {185, rgb(0x4c9eff)},
    {300, rgb(0xf2f8ff)},
    {full_turn, vermilion},
});

float hue_of(Color color) {
    const float towards_red = color.red - (color.green + color.blue) / 2;
    const float towards_green = (color.green - color.blue) * std::sqrt(3.0F) / 2;
    return heading_of({towards_green, -towards_red});
}

}  // namespace

Color for_colour_blind(Color color) {
    const auto [weakest, strongest] = std::minmax({color.red, color.green, color.blue});
    if (strongest < least_brightness || strongest - weakest < least_saturation * strongest) {
        return color;
    }
    const auto* band = std::ranges::lower_bound(hue_bands, hue_of(color), {}, &HueBand::up_to);
    return faded(band->replacement, color.alpha);
}

}  // namespace nightjar::render
