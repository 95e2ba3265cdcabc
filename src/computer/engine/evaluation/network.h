#pragma once
// The neural networks that evaluate positions, in the style of NNUE. They use only integers, so scores are
// the same on every machine.

#include <algorithm>
#include <span>
#include <string_view>

#include "game/board/cpu.h"
#include "game/rules/rules.h"

namespace sternhalma::computer {

/// The unit of scores: being one move ahead is worth this many points.
inline constexpr int kOneMove = 256;

constexpr int hundredths(int score) { return score * 100 / kOneMove; }

inline constexpr int kHiddenCount = 512;
/// A hidden unit's sum is clipped to the range from 0 to this, and then squared.
inline constexpr int kHiddenCeiling = 127;
/// The total of the hidden units is shifted right by this many bits to give a score.
inline constexpr int kOutputShift = 6;
/// No hidden weight is further from 0 than this, so that the difference of two weights fits in a byte.
inline constexpr int kLargestWeight = 63;

/// One byte for each hidden unit.
using HiddenRow = std::array<std::int8_t, kHiddenCount>;
using HiddenSums = std::array<std::int16_t, kHiddenCount>;

/// The weights of one group of inputs, with one input for a piece on each hole. A further input, kBias, is
/// always on in a network's first plane.
struct alignas(64) Plane {
  static constexpr int kBias = kHoleCount;

  std::array<HiddenRow, kBias + 1> hidden;
  std::array<std::int16_t, 128> direct;  ///< The weights that lead straight to the output, and padding.
};

/// A network with one hidden layer. It rates a position for the player who has just moved. The first half of
/// the hidden units add to the score, and the second half subtract. Squared units need no output weights,
/// since scaling a unit's inputs has the same effect.
using Network = std::span<const Plane>;

/// A race is divided into stages by the distance that is left. A separate network for each stage is more
/// accurate than a single network, and no slower.
inline constexpr int kStageCount = 16;

/// Returns the stage of a race, counted from 0. `distance` is the sum of two colours' remaining distances.
inline std::uint8_t stageAt(int distance) {
  static constexpr auto kStages = [] {
    constexpr std::array<int, kStageCount - 1> kEnds{212, 194, 178, 163, 149, 135, 121, 107,
                                                     93,  79,  65,  51,  38,  26,  14};
    std::array<std::uint8_t, kEnds.front() + 1> stages{};
    for (const int end : kEnds) {
      for (int left = 0; left < end; ++left) ++stages[left];
    }
    return stages;
  }();
  return kStages[std::min<std::size_t>(distance, kStages.size() - 1)];
}

/// How a series of networks divides the stages and the colours.
struct Shape {
  int networks;  ///< Each network covers an equal number of consecutive stages.
  /// The plane for the pieces of each colour, counted round the board from the colour that is rated.
  std::array<std::uint8_t, kColourCount> planeOf{0, 1, 1, 1, 1, 1};

  constexpr int planes() const { return 1 + std::ranges::max(planeOf); }
  constexpr int size() const { return networks * planes(); }
  constexpr int networkAt(int stage) const { return stage * networks / kStageCount; }
};

/// The networks for a whole race, in order.
struct Series {
  Shape shape;
  const Plane* planes = nullptr;  ///< Null if there is no such series.

  explicit operator bool() const { return planes != nullptr; }
  Network operator[](int index) const { return Network(planes + index * shape.planes(), shape.planes()); }
};

/// What a series estimates. A *pace* is the number of moves that are still needed, negated.
enum class NetworkKind : std::uint8_t {
  Pace,          ///< A colour's pace, in any seating.
  HandicapPace,  ///< The pace of a colour that has fewer pieces than its goal has holes.
  Duel,          ///< By how many moves a colour will beat the opposite colour, when both have ten pieces.
  TwoSetDuel,    ///< The same for two neighbouring colours against the opposite two.
  /// For three players with two neighbouring colours each: a player's pace, less kRivalsEighths of the mean
  /// pace of the other two.
  TwoSetTrio,
};

/// If the rivals' delay counted in full, nothing would urge a trio to get on.
inline constexpr int kRivalsEighths = 7;

/// Whether a series estimates a player's lead, and not a colour's pace.
constexpr bool estimatesLead(NetworkKind kind) { return kind >= NetworkKind::Duel; }

/// The networks for one kind of hop.
struct Networks {
  const Series& operator[](NetworkKind kind) const { return series[static_cast<int>(kind)]; }
  Series& operator[](NetworkKind kind) { return series[static_cast<int>(kind)]; }

  std::array<Series, 5> series{};
};

/// A file in `weights/`, which holds the planes of one series.
struct WeightFile {
  std::string_view name;
  Hop hop;
  NetworkKind kind;
  Shape shape;
};

inline constexpr std::array<WeightFile, 8> kWeightFiles{{
    {"adjacent-pace", Hop::Adjacent, NetworkKind::Pace, {16}},
    {"adjacent-duel", Hop::Adjacent, NetworkKind::Duel, {16}},
    {"adjacent-two-set-duel", Hop::Adjacent, NetworkKind::TwoSetDuel, {4, {0, 1, 3, 2, 3, 3}}},
    {"adjacent-two-set-trio", Hop::Adjacent, NetworkKind::TwoSetTrio, {4, {0, 1, 2, 3, 4, 5}}},
    {"adjacent-handicap", Hop::Adjacent, NetworkKind::HandicapPace, {1}},
    {"long-pace", Hop::Long, NetworkKind::Pace, {4}},
    {"long-duel", Hop::Long, NetworkKind::Duel, {8}},
    {"long-handicap", Hop::Long, NetworkKind::HandicapPace, {1}},
}};

/// The networks that are built into the program.
const Networks& builtInNetworks(Hop hop);

/// For each colour, where each hole ends up when the board is rotated so the colour's home is at the bottom.
inline constexpr auto kViews = [] {
  std::array<std::array<Hole, kHoleCount>, kColourCount> views{};
  for (const Hole hole : Bitboard::all()) {
    int down = hole.row() - kCentre.row();
    int right = hole.column() - kCentre.column();
    for (int turns = 0; turns < kColourCount; ++turns) {
      views[turns][hole.index()] = *Hole::at(kCentre.row() + down, kCentre.column() + right);
      const int turnedDown = (down - right) / 2;
      right = (right + 3 * down) / 2;
      down = turnedDown;
    }
  }
  return views;
}();

/// The hole's mirror image, with left and right swapped.
constexpr Hole mirrorOf(Hole hole) { return *Hole::at(hole.row(), kColumnCount + 1 - hole.column()); }

/// How many columns a hole lies to the right of a colour's straight way to its goal. Negative for the left.
constexpr int leanOf(Colour colour, Hole hole) {
  return kViews[indexOf(colour)][hole.index()].column() - kCentre.column();
}

/// Says which network of a series rates a position, and how the board is shown to that network. A colour that
/// leans to the right is shown mirrored, so that a network must learn only the left-leaning positions.
struct Viewpoint {
  Colour colour;
  bool isMirrored;
  std::uint8_t stage;

  int planeOf(const Shape& shape, Colour other) const {
    const int turns = isMirrored ? indexOf(colour) - indexOf(other) : indexOf(other) - indexOf(colour);
    return shape.planeOf[(turns + kColourCount) % kColourCount];
  }

  /// For each hole, the input within a plane.
  const std::array<std::uint8_t, kHoleCount>& features() const {
    static constexpr auto kFeatures = [] {
      std::array<std::array<std::array<std::uint8_t, kHoleCount>, 2>, kColourCount> all{};
      for (int turns = 0; turns < kColourCount; ++turns) {
        for (int hole = 0; hole < kHoleCount; ++hole) {
          all[turns][0][hole] = kViews[turns][hole].index();
          all[turns][1][hole] = mirrorOf(kViews[turns][hole]).index();
        }
      }
      return all;
    }();
    return kFeatures[indexOf(colour)][isMirrored ? 1 : 0];
  }
};

/// The network's inner loops, compiled for one instruction set. Rows are aligned to 64 bytes. The order of
/// the units within HiddenSums differs between instruction sets.
struct NetworkKernels {
  /// Updates the accumulator for a move: subtracts one row of weights from the sums, and adds another.
  void (*exchange)(HiddenSums& sums, const HiddenRow& leaving, const HiddenRow& coming);
  /// Clips each sum to the range of a byte.
  void (*narrow)(HiddenRow& units, const HiddenSums& sums);
  /// Returns the total of the hidden layer after one more move, from the narrowed sums. The result is not yet
  /// shifted by kOutputShift.
  std::int32_t (*output)(const HiddenRow& units, const HiddenRow& leaving, const HiddenRow& coming);
};

NetworkKernels networkKernels(CpuPath path);

}  // namespace sternhalma::computer
