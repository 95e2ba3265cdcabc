#include "support/catch.h"
#include "support/process.h"

namespace sternhalma {

// A change to the search or to the weights changes this count, and nothing else may.
TEST_CASE("bench ends with a node count that is the same on every machine") {
  const Outcome bench = runSternhalma({"bench"});
  CHECK(bench.status == 0);
  CHECK(bench.out.substr(bench.out.rfind("Nodes: ")) == "Nodes: 694002\n");
}

}  // namespace sternhalma
