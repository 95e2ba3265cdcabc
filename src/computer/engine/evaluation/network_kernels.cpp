#include <algorithm>

#include "computer/engine/evaluation/network.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace sternhalma::computer {
namespace {

// The portable kernels are plain loops, which compilers vectorise for the baseline instruction set.

void plainExchange(HiddenSums& __restrict sums, const HiddenRow& leaving, const HiddenRow& coming) {
  for (int unit = 0; unit < kHiddenCount; ++unit) sums[unit] += coming[unit] - leaving[unit];
}

void plainNarrow(HiddenRow& __restrict units, const HiddenSums& sums) {
  for (int unit = 0; unit < kHiddenCount; ++unit)
    units[unit] = static_cast<std::int8_t>(std::clamp<std::int16_t>(sums[unit], INT8_MIN, INT8_MAX));
}

std::int32_t plainOutput(const HiddenRow& units, const HiddenRow& leaving, const HiddenRow& coming) {
  const auto squareOf = [&](int unit) {
    const auto sum = static_cast<std::int16_t>(units[unit] + coming[unit] - leaving[unit]);
    const std::int16_t cut = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), kHiddenCeiling);
    return cut * cut;
  };
  std::int32_t total = 0;
  for (int unit = 0; unit < kHiddenCount / 2; ++unit)
    total += squareOf(unit) - squareOf(kHiddenCount / 2 + unit);
  return total;
}

#if defined(__x86_64__)

constexpr int kVectorsInRow = sizeof(HiddenRow) / sizeof(__m256i);

STERNHALMA_AVX2 __m256i vectorOf(const HiddenRow& row, int index) {
  return reinterpret_cast<const __m256i*>(row.data())[index];
}

STERNHALMA_AVX2 void avx2Exchange(HiddenSums& sums, const HiddenRow& leaving, const HiddenRow& coming) {
  auto* wide = reinterpret_cast<__m256i*>(sums.data());
#pragma GCC unroll 16
  for (int index = 0; index < kVectorsInRow; ++index, wide += 2) {
    const __m256i change = _mm256_subs_epi8(vectorOf(coming, index), vectorOf(leaving, index));
    const __m256i signs = _mm256_cmpgt_epi8(_mm256_setzero_si256(), change);
    wide[0] = _mm256_adds_epi16(wide[0], _mm256_unpacklo_epi8(change, signs));
    wide[1] = _mm256_adds_epi16(wide[1], _mm256_unpackhi_epi8(change, signs));
  }
}

STERNHALMA_AVX2 void avx2Narrow(HiddenRow& units, const HiddenSums& sums) {
  const auto* wide = reinterpret_cast<const __m256i*>(sums.data());
#pragma GCC unroll 16
  for (int index = 0; index < kVectorsInRow; ++index, wide += 2)
    reinterpret_cast<__m256i*>(units.data())[index] = _mm256_packs_epi16(wide[0], wide[1]);
}

/// Returns the squares of 32 clipped units, summed in pairs. The saturating addition clips at kHiddenCeiling.
STERNHALMA_AVX2 __m256i squaresOf(__m256i units, __m256i leaving, __m256i coming) {
  using Bytes = std::int8_t __attribute__((vector_size(32)));
  const auto sums = Bytes(_mm256_adds_epi8(units, __m256i(Bytes(coming) - Bytes(leaving))));
  const auto cut = __m256i(sums > 0 ? sums : 0);
  return _mm256_maddubs_epi16(cut, cut);
}

using EightTotals = std::int32_t __attribute__((vector_size(32)));

STERNHALMA_AVX2 std::int32_t sumOf(EightTotals totals) {
  auto four = __builtin_shufflevector(totals, totals, 0, 1, 2, 3) +
              __builtin_shufflevector(totals, totals, 4, 5, 6, 7);
  four += __builtin_shufflevector(four, four, 2, 3, 0, 1);
  four += __builtin_shufflevector(four, four, 1, 0, 3, 2);
  return four[0];
}

STERNHALMA_AVX2 std::int32_t avx2Output(const HiddenRow& units, const HiddenRow& leaving,
                                        const HiddenRow& coming) {
  using Shorts = std::int16_t __attribute__((vector_size(32)));
  EightTotals totals{};
#pragma GCC unroll 8
  for (int plus = 0; plus < kVectorsInRow / 2; ++plus) {
    const int minus = plus + kVectorsInRow / 2;
    const Shorts both =
        Shorts(squaresOf(vectorOf(units, plus), vectorOf(leaving, plus), vectorOf(coming, plus))) -
        Shorts(squaresOf(vectorOf(units, minus), vectorOf(leaving, minus), vectorOf(coming, minus)));
    totals += EightTotals(_mm256_madd_epi16(__m256i(both), _mm256_set1_epi16(1)));
  }
  return sumOf(totals);
}

STERNHALMA_AVX512 void avx512Exchange(HiddenSums& sums, const HiddenRow& leaving, const HiddenRow& coming) {
  auto* wide = reinterpret_cast<__m512i*>(sums.data());
#pragma GCC unroll 8
  for (int first = 0; first < kHiddenCount; first += sizeof(__m512i), wide += 2) {
    const __m512i change =
        _mm512_subs_epi8(_mm512_load_si512(&coming[first]), _mm512_load_si512(&leaving[first]));
    const __m512i signs = _mm512_movm_epi8(_mm512_movepi8_mask(change));
    wide[0] = _mm512_adds_epi16(wide[0], _mm512_unpacklo_epi8(change, signs));
    wide[1] = _mm512_adds_epi16(wide[1], _mm512_unpackhi_epi8(change, signs));
  }
}

STERNHALMA_AVX512 void avx512Narrow(HiddenRow& units, const HiddenSums& sums) {
  const auto* wide = reinterpret_cast<const __m512i*>(sums.data());
#pragma GCC unroll 8
  for (int first = 0; first < kHiddenCount; first += sizeof(__m512i), wide += 2)
    _mm512_store_si512(&units[first], _mm512_packs_epi16(wide[0], wide[1]));
}

STERNHALMA_AVX512 __m512i squaresOf(const HiddenRow& units, const HiddenRow& leaving, const HiddenRow& coming,
                                    int first) {
  using Bytes = std::int8_t __attribute__((vector_size(64), may_alias));
  const auto change =
      *reinterpret_cast<const Bytes*>(&coming[first]) - *reinterpret_cast<const Bytes*>(&leaving[first]);
  const auto sums = Bytes(_mm512_adds_epi8(_mm512_load_si512(&units[first]), __m512i(change)));
  const auto cut = __m512i(sums > 0 ? sums : 0);
  return _mm512_maddubs_epi16(cut, cut);
}

STERNHALMA_AVX512 std::int32_t avx512Output(const HiddenRow& units, const HiddenRow& leaving,
                                            const HiddenRow& coming) {
  using Shorts = std::int16_t __attribute__((vector_size(64)));
  using Totals = std::int32_t __attribute__((vector_size(64)));
  Totals totals{};
#pragma GCC unroll 4
  for (int plus = 0; plus < kHiddenCount / 2; plus += sizeof(__m512i)) {
    const Shorts both = Shorts(squaresOf(units, leaving, coming, plus)) -
                        Shorts(squaresOf(units, leaving, coming, plus + kHiddenCount / 2));
    totals += Totals(_mm512_madd_epi16(__m512i(both), _mm512_set1_epi16(1)));
  }
  return sumOf(__builtin_shufflevector(totals, totals, 0, 1, 2, 3, 4, 5, 6, 7) +
               __builtin_shufflevector(totals, totals, 8, 9, 10, 11, 12, 13, 14, 15));
}

#endif

}  // namespace

NetworkKernels networkKernels([[maybe_unused]] CpuPath path) {
#if defined(__x86_64__)
  if (path == CpuPath::Avx512) return {avx512Exchange, avx512Narrow, avx512Output};
  if (path == CpuPath::Avx2) return {avx2Exchange, avx2Narrow, avx2Output};
#endif
  return {plainExchange, plainNarrow, plainOutput};
}

}  // namespace sternhalma::computer
