#pragma once

#include "app/screens/menu_screen.hpp"

namespace nightjar::app {

/// A camera that fits the whole of the open mission's map beside a page.
render::Camera map_camera(const AppContext& context);

/// What the briefing and the debriefs share: a page beside the whole map.
class MapScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    ui::NextScreen update(double seconds) override;
    [[nodiscard]] bool shows_mission() const override { return true; }

protected:
    ui::NextScreen back() override { return show_missions(context_); }
    /// The marks are left out while another page is open over this one.
    void draw_map(const sim::State& shown,
                  void (*draw_marks)(render::RenderContext&, const render::Scene&));
};

}  // namespace nightjar::app
