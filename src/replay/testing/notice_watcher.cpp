#include "replay/testing/notice_watcher.hpp"

namespace nightjar::replay {

level::Target NoticeWatcher::source_of(const sim::Stimulus& cause) const {
    if (cause.kind != sim::Stimulus::Kind::noise) {
        return cause.source;
    }
    const auto step = std::ranges::find_if(footsteps_, [&](const sim::NoiseMade& noise) {
        return noise.at == cause.at && noise.radius == cause.radius;
    });
    return step == footsteps_.end() ? level::Target{} : step->source;
}

std::vector<int> NoticeWatcher::observe(const sim::Events& events) {
    std::vector<int> noticed;
    std::vector<sim::NoiseMade> footsteps;
    for (const sim::Event& event : events) {
        event.handle(
            [&](const sim::OperativeSeen& seen) { noticed.push_back(seen.operative.index); },
            [&](const sim::StateChanged& change) {
                if (const level::Target source = source_of(change.cause); source.is_operative()) {
                    noticed.push_back(source.index);
                }
            },
            [&](const sim::NoiseMade& noise) {
                if (noise.cause == sim::NoiseMade::Cause::walking ||
                    noise.cause == sim::NoiseMade::Cause::running) {
                    footsteps.push_back(noise);
                }
            });
    }
    footsteps_ = std::move(footsteps);
    return noticed;
}

}  // namespace nightjar::replay
