#include <bit>

#include "base/os/platform.h"
#include "computer/engine/evaluation/network.h"

static_assert(std::endian::native == std::endian::little, "the weight files are little-endian");

// The assembler copies the files into read-only memory, so there is nothing to load at start-up. They are in
// the order of kWeightFiles.
#define STERNHALMA_NETWORK(name) ".incbin \"" STERNHALMA_WEIGHTS "/" name ".bin\"\n"
// clang-format off
STERNHALMA_EMBED(kSternhalmaPlanes,
    STERNHALMA_NETWORK("adjacent-pace") STERNHALMA_NETWORK("adjacent-duel")
    STERNHALMA_NETWORK("adjacent-two-set-duel") STERNHALMA_NETWORK("adjacent-two-set-trio")
    STERNHALMA_NETWORK("adjacent-handicap")
    STERNHALMA_NETWORK("long-pace") STERNHALMA_NETWORK("long-duel") STERNHALMA_NETWORK("long-handicap"));
// clang-format on

extern "C" const sternhalma::computer::Plane kSternhalmaPlanes[];

namespace sternhalma::computer {

const Networks& builtInNetworks(Hop hop) {
  static const auto kNetworks = [] {
    std::array<Networks, 2> networks;
    const Plane* planes = kSternhalmaPlanes;
    for (const WeightFile& file : kWeightFiles) {
      networks[file.hop == Hop::Long ? 1 : 0][file.kind] = {file.shape, planes};
      planes += file.shape.size();
    }
    return networks;
  }();
  return kNetworks[hop == Hop::Long ? 1 : 0];
}

}  // namespace sternhalma::computer
