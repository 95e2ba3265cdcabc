#include "computer/engine/evaluation/evaluator.h"

namespace sternhalma::computer {
namespace {

alignas(64) constexpr HiddenRow kNoPiece{};

}  // namespace

Evaluator::Evaluator(const Series& series, Viewpoint viewpoint, CpuPath path)
    : features_(viewpoint.features()), kernels_(networkKernels(path)) {
  const Network network = series[series.shape.networkAt(viewpoint.stage)];
  for (const Colour colour : kColours)
    planes_[indexOf(colour)] = &network[viewpoint.planeOf(series.shape, colour)];
  direct_ = network.front().direct[Plane::kBias];
  kernels_.exchange(sums_, kNoPiece, network.front().hidden[Plane::kBias]);
}

void Evaluator::see(const Position& position) {
  if (position.byColour == seen_) return;
  for (int colour = 0; colour < kColourCount; ++colour) {
    const Bitboard now = position.byColour[colour];
    if (now != seen_[colour]) follow(*planes_[colour], seen_[colour] - now, now - seen_[colour]);
  }
  seen_ = position.byColour;
  kernels_.narrow(units_, sums_);
}

void Evaluator::follow(const Plane& plane, Bitboard left, Bitboard arrived) {
  for (const Hole hole : arrived) {
    const int coming = features_[hole.index()];
    const HiddenRow* leavingRow = &kNoPiece;
    if (left.any()) {
      const int leaving = features_[left.takeFirst().index()];
      leavingRow = &plane.hidden[leaving];
      direct_ -= plane.direct[leaving];
    }
    kernels_.exchange(sums_, *leavingRow, plane.hidden[coming]);
    direct_ += plane.direct[coming];
  }
}

const Evaluator& StagedEvaluator::at(Viewpoint viewpoint, const Position& position) {
  const int index = series_.shape.networkAt(viewpoint.stage);
  std::unique_ptr<Evaluator>& evaluator = evaluators_[index][viewpoint.isMirrored ? 1 : 0];
  if (!evaluator) evaluator = std::make_unique<Evaluator>(series_, viewpoint, path_);
  evaluator->see(position);
  return *evaluator;
}

}  // namespace sternhalma::computer
