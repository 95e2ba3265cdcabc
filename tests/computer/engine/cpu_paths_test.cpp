#include "base/os/files.h"
#include "computer/engine/evaluation/evaluator.h"
#include "computer/engine/races.h"
#include "game/rules/chain.h"
#include "game/rules/moves.h"
#include "game/rules/race_board.h"

namespace sternhalma {
namespace {

using Destinations = std::array<Bitboard, kHoleCount>;

Destinations destinationsByRays(const Game& game, Colour colour, int loss) {
  Destinations destinations;
  for (const Hole from : game.position().pieces(colour)) {
    destinations[from.index()] = Chain(game.rules(), game.position(), from).targets() &
                                 holesWithin(stepsToGo(colour, from) + loss, goalTip(colour));
  }
  return destinations;
}

bool generatesAsRaysDo(const RaceBoard& board, const Game& game, Colour colour, int loss) {
  RaceMoves moves;
  board.addMoves(colour, moves, loss);
  Destinations destinations;
  for (const RaceMove move : moves) destinations[move.from.index()] ^= Bitboard(move.to);
  return destinations == destinationsByRays(game, colour, loss) &&
         (loss < RaceBoard::kAnyLoss || board.countMoves(colour) == moves.size());
}

/// Pieces anywhere at all, closed points included.
Game scatteredRace(const RaceKind& kind, std::mt19937& random) {
  Setup setup = setupOf(kind.rules, kind.seats);
  for (const Hole from : Bitboard(setup.start.occupied)) {
    const Hole to(static_cast<int>(random() % kHoleCount));
    if (!setup.start.occupied.has(to)) setup.start.carry(from, to);
  }
  return Game(setup);
}

}  // namespace

TEST_CASE("every hole has a slot of its own, and a hop is a shift within its lattice") {
  for (const Hole hole : Bitboard::all()) {
    CHECK(slotOf(hole) != 0);
    CHECK(holeIn(latticeOf(slotOf(hole)), slotOf(hole) % 64) == hole);
    for (int axis = 0; axis < kAxisCount; ++axis) {
      const Ray& ray = raysFrom(hole)[axis];
      if (ray.length >= 2) CHECK(slotOf(ray.holes[1]) == slotOf(hole) + kHopShift[axis]);
    }
  }
}

TEST_CASE("every path of the generator finds what walking the rays does, move after move") {
  std::mt19937 random(1);
  for (const RaceKind& kind : kRaceKinds) {
    for (const CpuPath path : availableCpuPaths()) {
      INFO(kind.rules << " " << kind.seats << " " << cpuPathName(path));
      Game game = scatteredRace(kind, random);
      RaceBoard board(game.rules(), game.position(), path);
      while (game.plies() < 12 && !game.isOver()) {
        const Colour colour = game.seats().coloursOf(game.player()).back();
        for (const int loss : {-2, 0, RaceBoard::kAnyLoss})
          REQUIRE(generatesAsRaysDo(board, game, colour, loss));
        const Move move = randomMove(game, random);
        if (!move.isPass()) board.carry(*game.position().colourAt(move.from()), move.from(), move.to());
        game.play(move);
      }
    }
  }
}

TEST_CASE("every path counts the same perft") {
  const Setup middle =
      setupOf("classic", "G,O", "1/O1/2O/4/8O4/2G2O6/2OO2O4/10/2GG5/2OO6/2G8/2GOGG6/8G4/4/G2/1G/1 1");
  for (const CpuPath path : availableCpuPaths()) {
    CHECK(perft(middle, 3, path) == 226408);
    CHECK(perft(setupOf("classic,pieces=15", "G,O"), 3, path) == 15752);
  }
}

TEST_CASE("a score that is updated move by move, on any path, is the score worked out afresh") {
  const Series& series = builtInNetworks(Hop::Adjacent)[NetworkKind::Pace];
  const Viewpoint viewpoint{Colour::Red, GENERATE(false, true), 0};
  const auto afresh = [&](const Position& position) {
    Evaluator evaluator(series, viewpoint, CpuPath::Portable);
    evaluator.see(position);
    return evaluator.score();
  };
  for (const CpuPath path : availableCpuPaths()) {
    std::mt19937 random(2);
    Game game(setupOf("classic", "G,R,O,P"));
    Evaluator red(series, viewpoint, path);
    while (game.plies() < 80) {
      const Move move = randomMove(game, random);
      const bool isReds = game.player() == 1;
      if (isReds) red.see(game.position());
      game.play(move);
      if (isReds) REQUIRE(red.scoreAfter(Colour::Red, move.from(), move.to()) == afresh(game.position()));
    }
  }
}

TEST_CASE("each weight file has the size of its shape, and is built in at its place") {
  for (const WeightFile& file : kWeightFiles) {
    INFO(file.name);
    const Series& series = builtInNetworks(file.hop)[file.kind];
    const std::string path =
        STERNHALMA_TESTS "/../src/computer/engine/evaluation/weights/" + std::string(file.name);
    const std::string bytes = readFile(path + ".bin", 8 << 20);
    CHECK((bytes == std::string_view(reinterpret_cast<const char*>(series.planes),
                                     file.shape.size() * sizeof(Plane))));
  }
}

TEST_CASE("every colour sees its own home at the bottom") {
  for (const Colour colour : kColours) {
    for (const Hole hole : Bitboard::all()) {
      REQUIRE(stepsToGo(Colour::Green, kViews[indexOf(colour)][hole.index()]) == stepsToGo(colour, hole));
    }
  }
}

TEST_CASE("every path searches the same tree") {
  for (const RaceKind kind : {RaceKind{"classic", "G,O"},
                              {"hop-across", "G,B,P"},
                              {"classic", "GR,OP"},
                              {"classic", "GR,BO,PY"},
                              {"classic", "G"}}) {
    const Game game = middleGame(kind);
    const auto searchOn = [&](CpuPath path) {
      std::vector<std::tuple<int, std::uint64_t, std::vector<Move>>> reports;
      Computer({.hashMiB = 1, .cpuPath = path})
          .choose(game, {.nodes = 1000}, [&](const SearchReport& report) {
            reports.emplace_back(report.score, report.nodes, report.line);
          });
      return reports;
    };
    const auto portable = searchOn(CpuPath::Portable);
    CHECK(portable.size() > 2);
    for (const CpuPath path : availableCpuPaths()) CHECK((searchOn(path) == portable));
  }
}

}  // namespace sternhalma
