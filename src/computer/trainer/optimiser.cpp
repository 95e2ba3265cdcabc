#include "computer/trainer/optimiser.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace sternhalma::computer {
namespace {

using Row = Optimiser::Row;

constexpr int kDirectRow = Plane::kBias + 1, kRowsInPlane = kDirectRow + 1;

using Bytes = std::int8_t __attribute__((vector_size(32), may_alias));
using Shorts = std::int16_t __attribute__((vector_size(32), may_alias));
using Words = std::uint16_t __attribute__((vector_size(32)));
/// Rows are summed in blocks of this many vectors, which fit the registers.
constexpr int kBlock = 8;
constexpr int kBlocks = sizeof(HiddenSums) / sizeof(Shorts) / kBlock;

/// Gradients are found for this many samples at a time, so that their slopes stay in the processor's cache.
constexpr int kChunk = 128;
/// A slope is a unit's value times the error in moves times this. It fits 11 bits, so 32 slopes fit 16 bits.
constexpr int kSlopeScale = 8, kSlopesInSum = 32;

/// Sums an even number of rows. Even and odd units are widened separately, since that needs no
/// shuffle: each 32 sums are 16 even units followed by 16 odd ones.
[[gnu::always_inline]] inline void gather(std::span<const HiddenRow* const> rows, HiddenSums& sums) {
  for (int block = 0; block < kBlocks; ++block) {
    Shorts totals[kBlock] = {};
    for (std::size_t at = 0; at < rows.size(); at += 2) {
      const auto* one = reinterpret_cast<const Bytes*>(rows[at]);
      const auto* other = reinterpret_cast<const Bytes*>(rows[at + 1]);
#pragma GCC unroll 4
      for (int index = 0; index < kBlock / 2; ++index) {
        const auto both = Shorts(one[block * kBlock / 2 + index] + other[block * kBlock / 2 + index]);
        totals[2 * index] += Shorts(Words(both) << 8) >> 8;
        totals[2 * index + 1] += both >> 8;
      }
    }
#pragma GCC unroll 8
    for (int index = 0; index < kBlock; ++index)
      reinterpret_cast<Shorts*>(sums.data())[block * kBlock + index] = totals[index];
  }
}

/// Returns the unit whose sum `gather` puts at `place`.
constexpr int unitAt(int place) { return place / 32 * 32 + place % 16 * 2 + place / 16 % 2; }

/// Turns a sample's sums into the slopes of its error, and returns the error in moves.
[[gnu::always_inline]] inline float toSlopes(HiddenSums& sums, int direct, float target) {
  constexpr int kHalf = kHiddenCount / 2;
  for (std::int16_t& sum : sums) sum = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), kHiddenCeiling);
  int total = 0;
  for (int at = 0; at < kHalf; ++at) total += sums[at] * sums[at] - sums[kHalf + at] * sums[kHalf + at];
  const float error =
      std::clamp(static_cast<float>((total >> kOutputShift) + direct) / kOneMove - target, -1.0F, 1.0F);
  const auto scaled = static_cast<std::int16_t>(std::rint(error * kOneMove));
  for (int half = 0; half < 2; ++half) {
    const auto slope = static_cast<std::int16_t>(half == 0 ? scaled : -scaled);
    // A unit at its ceiling is always pushed down, because the search scores such a unit inexactly.
    for (std::int16_t& sum : std::span(sums).subspan(half * kHalf, kHalf)) {
      constexpr int kStep = kOneMove / kSlopeScale;
      const auto product = static_cast<std::int16_t>(sum * slope + kStep / 2);
      sum = sum < kHiddenCeiling ? static_cast<std::int16_t>(product >> 5) : std::int16_t{64};
    }
  }
  return error;
}

/// Adds the slopes of some samples to one row of the gradient.
[[gnu::always_inline]] inline void scatter(const HiddenSums* slopes, std::span<const std::uint8_t> samples,
                                           float* __restrict gradient) {
  alignas(64) HiddenSums sums;
  for (int block = 0; block < kBlocks; ++block) {
    Shorts totals[kBlock] = {};
    for (const int sample : samples) {
#pragma GCC unroll 8
      for (int index = 0; index < kBlock; ++index)
        totals[index] += reinterpret_cast<const Shorts*>(slopes[sample].data())[block * kBlock + index];
    }
#pragma GCC unroll 8
    for (int index = 0; index < kBlock; ++index)
      reinterpret_cast<Shorts*>(sums.data())[block * kBlock + index] = totals[index];
  }
  for (int at = 0; at < kHiddenCount; ++at) gradient[at] += static_cast<float>(sums[at]);
}

/// Adds the gradients of up to kChunk samples to `rows`, and returns the sum of their squared errors.
[[gnu::always_inline]] inline float addGradients(Network network, const Shape& shape,
                                                 std::span<const Sample> samples, std::span<Row> rows) {
  alignas(64) static constexpr HiddenRow kNothing{};
  alignas(64) std::array<HiddenSums, kChunk> slopes;
  std::array<std::array<std::uint8_t, kChunk>, kColourCount * kRowsInPlane> samplesWith;
  std::array<int, kColourCount * kRowsInPlane> counts{};
  float squares = 0;
  for (int number = 0; const Sample& sample : samples) {
    std::array<const HiddenRow*, kHoleCount + 2> hidden;
    std::array<float*, kHoleCount + 1> directs;
    int inputs = 0, direct = 0;
    const auto switchOn = [&](int plane, int input) {
      hidden[inputs] = &network[plane].hidden[input];
      directs[inputs++] = &rows[plane * kRowsInPlane + kDirectRow].gradient[input];
      direct += network[plane].direct[input];
      samplesWith[plane * kRowsInPlane + input][counts[plane * kRowsInPlane + input]++] = number;
    };
    switchOn(0, Plane::kBias);
    for (const Colour colour : kColours) {
      const int plane = sample.viewpoint.planeOf(shape, colour);
      for (const Hole hole : sample.pieces[indexOf(colour)])
        switchOn(plane, sample.viewpoint.features()[hole.index()]);
    }
    hidden[inputs] = &kNothing;
    gather(std::span(hidden).first(inputs + inputs % 2), slopes[number]);
    const float error = toSlopes(slopes[number++], direct, sample.target);
    for (float* gradient : std::span(directs).first(inputs)) *gradient += error;
    squares += error * error;
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (int first = 0; first < counts[row]; first += kSlopesInSum) {
      scatter(slopes.data(),
              std::span(samplesWith[row]).subspan(first, std::min(kSlopesInSum, counts[row] - first)),
              rows[row].gradient.data());
    }
  }
  return squares;
}

struct AdamSettings {
  float rate, decay, epsilon, limit;
};

[[gnu::always_inline]] inline void adamStep(Row& row, AdamSettings settings) {
  auto& [weights, gradient, momentum, variance] = row;
  for (int at = 0; at < kHiddenCount; ++at) {
    // Without the 1e-12, an unused weight's momentum and variance would decay to subnormals, which are slow.
    const float slope = gradient[at] + 1e-12F;
    momentum[at] = 0.9F * momentum[at] + 0.1F * slope;
    variance[at] = 0.995F * variance[at] + 0.005F * slope * slope;
    const float step = momentum[at] / (std::sqrt(variance[at]) + settings.epsilon);
    const float weight = weights[at] - settings.rate * (step + settings.decay * weights[at]);
    const float above = weight > -settings.limit ? weight : -settings.limit;
    weights[at] = above < settings.limit ? above : settings.limit;
    gradient[at] = 0;
  }
}

/// Rounds a row of weights, which is in the order of `gather`.
[[gnu::always_inline]] inline void roundRow(const float* __restrict weights, std::int8_t* __restrict row) {
  alignas(64) HiddenSums rounded;
  for (int at = 0; at < kHiddenCount; ++at)
    rounded[at] = static_cast<std::int16_t>(static_cast<int>(weights[at] + 64.5F) - 64);
  const auto* halves = reinterpret_cast<const Shorts*>(rounded.data());
  for (std::size_t index = 0; index < sizeof(HiddenRow) / sizeof(Bytes); ++index, halves += 2)
    reinterpret_cast<Bytes*>(row)[index] = Bytes((Words(halves[0]) & 0xff) | Words(halves[1]) << 8);
}

struct OptimiserKernels {
  float (*addGradients)(Network, const Shape&, std::span<const Sample>, std::span<Row>);
  void (*adamStep)(Row&, AdamSettings);
  void (*roundRow)(const float*, std::int8_t*);
};

OptimiserKernels optimiserKernels([[maybe_unused]] CpuPath path) {
#if defined(__x86_64__)
  if (path >= CpuPath::Avx2) return {withAvx2<addGradients>, withAvx2<adamStep>, withAvx2<roundRow>};
#endif
  return {addGradients, adamStep, roundRow};
}

}  // namespace

Optimiser::Optimiser(std::span<Plane> network, const Shape& shape, CpuPath path)
    : rows_(network.size() * kRowsInPlane), network_(network), shape_(shape), path_(path) {
  for (Row* rows = rows_.data(); const Plane& plane : network) {
    for (int input = 0; input <= Plane::kBias; ++input) {
      for (int at = 0; at < kHiddenCount; ++at) rows[input].weights[at] = plane.hidden[input][unitAt(at)];
      rows[kDirectRow].weights[input] = plane.direct[input];
    }
    rows += kRowsInPlane;
  }
}

float Optimiser::step(std::span<const Sample> batch, float rate) {
  const OptimiserKernels kernels = optimiserKernels(path_);
  float squares = 0;
  for (std::size_t first = 0; first < batch.size(); first += kChunk) {
    squares += kernels.addGradients(
        network_, shape_, batch.subspan(first, std::min<std::size_t>(kChunk, batch.size() - first)), rows_);
  }
  for (Row* rows = rows_.data(); Plane & plane : network_) {
    kernels.adamStep(rows[kDirectRow], {4 * rate, 0, 1e-3F, INT16_MAX});
    for (int input = 0; input <= Plane::kBias; ++input) {
      kernels.adamStep(rows[input], {rate, 1e-4F, 1, kLargestWeight});
      kernels.roundRow(rows[input].weights.data(), plane.hidden[input].data());
      plane.direct[input] = static_cast<std::int16_t>(std::rint(rows[kDirectRow].weights[input]));
    }
    rows += kRowsInPlane;
  }
  return squares / static_cast<float>(batch.size());
}

}  // namespace sternhalma::computer
