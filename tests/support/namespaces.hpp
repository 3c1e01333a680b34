#pragma once

// A test cuts across many libraries, so it names their types without a prefix. `scenery` is left
// out, since several of its names are also in `render`.

namespace nightjar {

namespace app {}
namespace audio {}
namespace authoring {}
namespace cli {}
namespace editor {}
namespace files {}
namespace flock {}
namespace formats {}
namespace json {}
namespace level {}
namespace nav {}
namespace physics {}
namespace platform {}
namespace presentation {}
namespace render {}
namespace replay {}
namespace sim {}
namespace solver {}
namespace ui {}
namespace vision {}

namespace libraries {
using namespace app;
using namespace audio;
using namespace authoring;
using namespace cli;
using namespace editor;
using namespace files;
using namespace flock;
using namespace formats;
using namespace json;
using namespace level;
using namespace nav;
using namespace physics;
using namespace platform;
using namespace presentation;
using namespace render;
using namespace replay;
using namespace sim;
using namespace solver;
using namespace ui;
using namespace vision;
}  // namespace libraries

namespace test {
using namespace libraries;
}
namespace benchmarks {
using namespace libraries;
}
namespace baselines {
using namespace libraries;
}
namespace fuzzing {
using namespace libraries;
}

}  // namespace nightjar
