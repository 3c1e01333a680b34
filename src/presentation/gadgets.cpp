#include "presentation/orders.hpp"

namespace nightjar::presentation {

GadgetPresentation presentation_of(sim::Gadget::Kind kind) {
    switch (kind) {
        case sim::Gadget::Kind::flying_stone:
            return {.sprite = "items/stone", .is_in_flight = true};
        case sim::Gadget::Kind::flying_grain:
            return {.sprite = "items/grain", .is_in_flight = true};
        case sim::Gadget::Kind::grain:
            return {.sprite = "effects/grain",
                    .height = 0,
                    .scale = 1.3F,
                    .timer_icon = "grain",
                    .timer_tone = Tone::bird};
        case sim::Gadget::Kind::decoy:
            return {.sprite = "items/decoy", .timer_icon = "radio", .timer_tone = Tone::friendly};
        case sim::Gadget::Kind::charge:
            return {.sprite = "items/charge",
                    .timer_icon = "charge",
                    .timer_tone = Tone::danger,
                    .ticking = "tick",
                    .blast_radius = &level::OperativeStats::blast_radius};
        case sim::Gadget::Kind::trap:
            return {.sprite = "items/trap",
                    .held_sprite = "items/trap_shut",
                    .height = 0.03F,
                    .scale = 1.4F};
        case sim::Gadget::Kind::harpoon:
            return {.sprite = "items/harpoon",
                    .height = 0.03F,
                    .scale = 1.2F,
                    .is_to_be_fetched = true};
    }
    return {};
}

}  // namespace nightjar::presentation
