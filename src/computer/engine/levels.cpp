#include "computer/engine/levels.h"

#include <algorithm>
#include <array>

namespace sternhalma::computer {
namespace {

struct LevelRow {
  int tenths;
  RaceSkill race;
  CaptureSkill capture;
};

// Levels between two rows are interpolated linearly. tests/bench/levels.sh measures the steps in strength.
// clang-format off
constexpr LevelRow kLevelRows[]{
    //      hop chances   forgets  network  noise searches  3+  nodes playouts   duel    long      hop chances   noise depth
    { 1, {{ 75,  40,  24},  380,     22,     300,     0,     0,      0,    0,      0,      0}, {{100,  45,  30},  900, 100}},
    { 5, {{ 98,  79,  60},  210,     44,     195,     0,     0,      0,    0,      0,      0}, {{100,  84,  74},  780, 100}},
    {10, {{ 99,  85,  68},  170,     52,     165,     0,     0,      0,    0,      0,      0}, {{100,  89,  80},  680, 100}},
    {15, {{100,  89,  76},  140,     60,     140,     0,     0,      0,    0,      0,      0}, {{100,  91,  82},  530, 100}},
    {20, {{100,  93,  83},  115,     73,     118,     0,     0,      0,    0,      0,      0}, {{100,  92,  84},  400, 100}},
    {25, {{100,  96,  90},   88,     92,      75,     0,     0,      0,    0,      0,      0}, {{100,  96,  92},  410, 150}},
    {30, {{100,  98,  95},   75,    100,      55,    38,     0,    300,   55,    200,     55}, {{100,  98,  96},  430, 200}},
    {35, {{100,  99,  96},   60,    100,      45,    68,    35,    700,   60,    300,     55}, {{100,  99,  98},  330, 200}},
    {40, {{100,  99,  98},   45,    100,      40,    92,    56,  1'600,   60,    450,     55}, {{100, 100, 100},  240, 200}},
    {45, {{100, 100,  99},   25,    100,      30,   100,    75,  3'300,   65,    750,     60}, {{100, 100, 100},  140, 200}},
    {50, {{100, 100, 100},    0,    100,       0,   100,   100,  6'000,   65,  1'000,     65}, {{100, 100, 100},   30, 200}},
    {55, {{100, 100, 100},    0,    100,       0,   100,   100, 18'000,  150,  6'000,  1'100}, {{100, 100, 100},    0, 280}},
    {60, {{100, 100, 100},    0,    100,       0,   100,   100, 60'000,  900, 30'000, 22'000}, {{100, 100, 100},    0, 400}},
};
// clang-format on

/// Interpolates between the two rows that a level lies between.
struct Blend {
  explicit Blend(Level level)
      : above(std::find_if(std::begin(kLevelRows) + 1, std::end(kLevelRows),
                           [level](const LevelRow& row) { return row.tenths >= level.tenths(); })),
        below(above - 1),
        tenths(level.tenths()) {}

  int operator()(int low, int high) const {
    return low + (high - low) * (tenths - below->tenths) / (above->tenths - below->tenths);
  }

  HopChances operator()(const HopChances& low, const HopChances& high) const {
    return {(*this)(low.first, high.first), (*this)(low.straight, high.straight),
            (*this)(low.turning, high.turning)};
  }

  const LevelRow* above;
  const LevelRow* below;
  int tenths;
};

}  // namespace

RaceSkill raceSkill(Level level) {
  const Blend blend(level);
  const auto of = [&](auto field) { return blend(blend.below->race.*field, blend.above->race.*field); };
  return {of(&RaceSkill::hopChances),   of(&RaceSkill::forgets),  of(&RaceSkill::evaluationWeight),
          of(&RaceSkill::noise),        of(&RaceSkill::searches), of(&RaceSkill::multiplayerSearches),
          of(&RaceSkill::nodes),        of(&RaceSkill::playouts), of(&RaceSkill::duelNodes),
          of(&RaceSkill::longDuelNodes)};
}

CaptureSkill captureSkill(Level level) {
  const Blend blend(level);
  const auto of = [&](auto field) { return blend(blend.below->capture.*field, blend.above->capture.*field); };
  return {of(&CaptureSkill::hopChances), of(&CaptureSkill::noise), of(&CaptureSkill::depth)};
}

Bitboard Perception::landingsOf(Hole from, const HopField& field) const {
  std::array<Hole, kHoleCount> cameFrom;
  cameFrom[from.index()] = from;
  Bitboard seen(from);
  for (Bitboard frontier = seen; frontier.any();) {
    const Hole at = frontier.takeFirst();
    for (const Hole to : singleHops(field, at) - seen) {
      if (!notices(cameFrom[at.index()], at, to)) continue;
      cameFrom[to.index()] = at;
      seen.add(to);
      frontier.add(to);
    }
  }
  return seen - Bitboard(from);
}

bool Perception::follows(std::span<const Hole> route) const {
  for (std::size_t hop = 1; hop < route.size(); ++hop) {
    if (!notices(route[hop == 1 ? 0 : hop - 2], route[hop - 1], route[hop])) return false;
  }
  return true;
}

bool Perception::notices(Hole before, Hole from, Hole to) const {
  const int down = to.row() - from.row(), right = to.column() - from.column();
  const bool straight = down * (from.column() - before.column()) == right * (from.row() - before.row());
  int chance = before == from ? hopChances_.first : straight ? hopChances_.straight : hopChances_.turning;
  if (stepsBetween(from, to) > 2) chance = std::min(chance, hopChances_.turning);
  return SplitMix(seed_ + from.index() * kHoleCount + to.index()).chance(chance);
}

}  // namespace sternhalma::computer
