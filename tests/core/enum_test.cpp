#include "core/enum.hpp"

#include <gmock/gmock.h>

#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

struct Lock {
    enum class Part { bolt, key_2, switch_ };
};

TEST(Enum, ListsEveryValueAndItsNameWithoutATrailingUnderscore) {
    using Part = Lock::Part;
    EXPECT_THAT(enum_values<Part>, testing::ElementsAre(Part::bolt, Part::key_2, Part::switch_));
    EXPECT_THAT(enum_names<Part>, testing::ElementsAre("bolt", "key_2", "switch"));
}

}  // namespace
}  // namespace nightjar::test
