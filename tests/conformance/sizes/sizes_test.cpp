#include "tests/support/paths.hpp"
#include "tests/support/size_targets.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

TEST_CASE("packs and links meet their size targets" * doctest::skip(no_corpus())) {
  for (const SizeTarget& size : size_targets()) {
    INFO(size.work, ": ", size.ours, " against ", size.peer);
    CHECK(size.ours > 0);
    CHECK(size.met());
  }
}

}  // namespace
}  // namespace skerry::test
