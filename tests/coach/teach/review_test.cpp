#include "base/text/words.h"
#include "coach/teach/findings.h"
#include "game/notation/record_tree.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {
namespace {

Game raceWith(std::string_view green, std::string_view orange) {
  Setup setup = setupOf("classic", "G,O");
  setup.start = {};
  for (const Hole hole : holes(green)) setup.start.put(hole, Colour::Green);
  for (const Hole hole : holes(orange)) setup.start.put(hole, Colour::Orange);
  return Game(setup);
}

std::vector<Move> lineIn(Game game, std::string_view moves) {
  std::vector<Move> line;
  for (const std::string& move : wordsOf(moves)) REQUIRE_FALSE(game.play(line.emplace_back(readMove(move))));
  return line;
}

/// The brief reason and the full one, or nothing.
std::string why(const Game& game, std::string_view better, std::string_view played) {
  const std::vector<Move> line = lineIn(game, better);
  const auto reason = reasonFor(game, {line.front(), 100, line, lineIn(game, played)});
  const Names names{"Ada", "Bob", "Cy", "Di"};
  return reason ? describeBriefly(*reason, names) + " | " + describeFully(*reason, names) : "";
}

OwnMistake backAgain() {
  const Game game = after("classic", "G,O", "n10-m11 d10-e11");
  return {{game.rules(), game.seats(), game.position()}, readMove("m11-n10"), {150, readMove("p12-n10-l12")}};
}

}  // namespace

TEST_CASE("a chain is missed only if its steps are not made up later") {
  const Game game = raceWith("m13 l12 j12 m21", "d10");
  CHECK(why(game, "m13-k11-i13 d10-e11 m21-l20", "m21-l20 d10-e11 j12-i11") ==
        "it misses a chain | The chain m13-k11-i13 gains 4 steps, and m21-l20 only 1.");
  CHECK(why(game, "m13-k11-i13 d10-e11 m21-l20", "m21-l20 d10-e11 m13-k11-i13").empty());
}

TEST_CASE("a ladder can be given to the other player, left to them, or not built for oneself") {
  CHECK(why(raceWith("h12 i15 m13", "f12"), "m13-l12 f12-g11 l12-k11", "h12-g13 f12-h14-j16 m13-l12") ==
        "it gives Bob a ladder | h12-g13 lets Bob play f12-h14-j16 for 4 steps. After m13-l12 no reply gains "
        "more than 1.");
  CHECK_THAT(why(raceWith("g13 i15 m13", "f12"), "g13-f14 f12-g11 m13-l12", "m13-l12 f12-h14-j16 g13-f14"),
             says("leaves Bob a ladder | Bob can play f12-h14-j16"));
  CHECK_THAT(why(raceWith("m13 m11 j12", "d10"), "m11-l12 d10-e11 m13-k11-i13", "j12-i11 d10-e11 m13-l14"),
             says("build a ladder | m11-l12 prepares m13-k11-i13 for 4 steps"));
}

TEST_CASE("a partner's ladder is to be kept, and a team leads as one") {
  const Game game =
      after("classic,teams=yes", "G,R,O,P", "", "1/2/3/4/13/5O6/5G5/10/R4G2P/10/11/12/6G6/4/3/2/1 1");
  CHECK_THAT(why(game, "m13-l12 i5-i7 f12-h14-j16", "g13-f14 i5-i7 f12-g11"),
             says("costs the partner a ladder | After m13-l12 the partner can play f12-h14-j16 for 4 steps"));
  CHECK_THAT(why(game, "g13-f14 i5-i7 f12-g11", "m13-l12 i5-i7 f12-h14-j16"), !says("ladder"));
  Findings findings(Record{game});
  findings.add(examinePosition(findings.record(), 0));
  CHECK(findings.chancesAt(0, 0) < 0.5);
  CHECK(findings.chancesAt(0, 2) == findings.chancesAt(0, 0));
  CHECK(std::abs(*findings.chancesAt(0, 1) + *findings.chancesAt(0, 0) - 1) < 1e-9);
}

TEST_CASE("a straggler is a piece far behind the others that stays there") {
  const Game game = raceWith("q13 h12 h14 g13", "e1");
  CHECK_THAT(why(game, "q13-p12 e1-f2 p12-o13", "g13-f12 e1-f2 h12-g11"),
             says("straggler behind | The piece on q13 is left 9 steps behind the rest."));
  CHECK(why(game, "q13-p12 e1-f2 g13-f12", "g13-f12 e1-f2 q13-p12").empty());
}

TEST_CASE("a hole of the goal is closed off when no step or hop leads to it") {
  const Game game = raceWith("b12 b14 c11 c13 d10 d12 d14 d16 h12 h14", "m1");
  CHECK_THAT(why(game, "c11-a13 m1-m3", "d16-c15 m1-m3"), says("closes off a hole") && says("get to a13"));
}

TEST_CASE("a quicker finish and a bigger capture are found from the search's own lines") {
  const Game race = after("classic", "G", "", "G/GG/GGG/GGG1/8G4/12/11/10/9/10/11/12/13/4/3/2/1 1");
  const Reason finish = reasonFor(race, analyseMove(race, readMove("e17-e15"))).value();
  CHECK(finish.kind == Reason::Kind::FinishMissed);
  CHECK(describeFully(finish, {"Ada"}) == "e17-d16 finishes at once.");
  const Game capture = after("capture", "2", "", "1/2/3/4/13/12/11/10/XX1X1X3/10/11/12/13/4/3/2/1 1 0,0");
  CHECK_THAT(
      describeFully(reasonFor(capture, analyseMove(capture, readMove("i5-i9"))).value(), {"Ada", "Bob"}),
      says("i5-i9-i13-i17 takes 3 pieces"));
}

TEST_CASE("every kind of reason can be put into words") {
  for (int kind = 0; kind <= static_cast<int>(Reason::Kind::CaptureGiven); ++kind) {
    const Reason reason{.kind = static_cast<Reason::Kind>(kind), .amount = 4, .better = readMove("e3-g5")};
    CHECK_THAT(describeFully(reason, {"Ada"}), says("e3-g5"));
    CHECK_THAT(describeBriefly(reason, {"Ada"}), says("it ") && !says("e3-g5"));
  }
}

TEST_CASE("two quiet moves that differ only in the computer's taste get no reason") {
  CHECK(why(after("classic", "G,O", ""), "n10-m11 d10-e11 n12-m13", "n10-m9 d10-e11 n12-m13").empty());
}

TEST_CASE("every cost falls into one phase") {
  const Record record = readRecord(testFile("vectors/games/classic-g-o.txt"));
  Findings findings(record);
  std::array<int, kPhaseCount> moves{};
  for (const int ply : findings.movesOf({0})) {
    const Phase phase = phaseOf(findings.gameAt(ply));
    ++moves[static_cast<int>(phase)];
    findings.add({ply, phase, {}, MoveAnalysis{{}, ply == 8 ? 50 : ply == 2 ? 40 : ply == 20 ? 30 : 10}});
  }
  CHECK_FALSE(findings.isMistake(8));
  CHECK(phaseOf(findings.gameAt(0)) == Phase::Opening);
  CHECK(phaseOf(findings.gameAt(findings.plies() - 1)) == Phase::Packing);
  const auto losses = findings.lossesOf(0);
  CHECK(losses[2] == 10 * moves[2]);
  CHECK(losses[0].value() + losses[1].value() == 10 * (moves[0] + moves[1]) + 90);
}

TEST_CASE("the record of a review keeps marks and variations") {
  Record record{after("classic", "G,O", "n10-m11 d10-e11 m11-n10")};
  record.marks = {{3, "?!"}};
  record.variations = {{.moves = {readMove("n12-m13")}, .comments = {{1, "Safer"}}, .replaces = 2}};
  Findings findings(record);
  findings.add(examinePosition(record, 2));
  Record annotated = findings.annotated();
  REQUIRE(annotated.comments.size() == 1);
  CHECK_THAT(annotated.comments.find(3)->second, says("A mistake that costs") && says("; better is "));
  annotated.comments.clear();
  CHECK(annotated == record);
}

TEST_CASE("any move about as good as the best puts a mistake right, but never the same move") {
  const OwnMistake mistake = backAgain();
  CHECK(mistake.isPutRightBy(readMove("n12-m13"), {.cost = 25}));
  CHECK_FALSE(mistake.isPutRightBy(readMove("n12-m13"), {.cost = 35}));
  CHECK(mistake.isPutRightBy(mistake.verdict.better, {.cost = 35}));
  CHECK_FALSE(mistake.isPutRightBy(mistake.played, {.cost = 0}));
}

}  // namespace sternhalma
