#include "base/text/words.h"
#include "coach/teach/findings.h"
#include "coach/teach/gains.h"
#include "coach/teach/puzzles.h"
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

/// The code of the reason, or nothing.
std::string codeFor(const Game& game, std::string_view better, std::string_view played) {
  const std::vector<Move> line = lineIn(game, better);
  const auto reason = reasonFor(game, {line.front(), 100, line, lineIn(game, played)});
  return std::string(reason ? codeOf(*reason) : "");
}

OwnMistake backAgain() {
  const Game game = after("classic", "G,O", "n10-m11 d10-e11");
  return {{game.rules(), game.seats(), game.position()}, readMove("m11-n10"), {150, readMove("p12-n10-l12")}};
}

}  // namespace

TEST_CASE("a chain is missed only if its steps are not made up later") {
  const Game game = raceWith("m13 l12 j12 m21", "d10");
  CHECK(why(game, "m13-k11-i13 d10-e11 m21-l20", "m21-l20 d10-e11 j12-i11") ==
        "It misses a chain. | The chain m13-k11-i13 gains 4 steps, and m21-l20 only 1.");
  CHECK(why(game, "m13-k11-i13 d10-e11 m21-l20", "m21-l20 d10-e11 m13-k11-i13").empty());
}

TEST_CASE("a ladder can be given to the other player, left to them, or not built for oneself") {
  CHECK(
      why(raceWith("h12 i15 m13 l8", "f12"), "m13-l12 f12-g11 l12-k11", "h12-g13 f12-h14-j16 m13-l12") ==
      "It gives Bob a ladder. | h12-g13 lets Bob play f12-h14-j16 for 4 steps. After m13-l12 no reply gains "
      "more than 1.");
  CHECK_THAT(why(raceWith("g13 i15 m13", "f12"), "g13-f14 f12-g11 m13-l12", "m13-l12 f12-h14-j16 g13-f14"),
             says("leaves Bob a ladder. | Bob can play f12-h14-j16"));
  CHECK_THAT(why(raceWith("m13 m11 j12", "d10"), "m11-l12 d10-e11 m13-k11-i13", "j12-i11 d10-e11 m13-l14"),
             says("build a ladder. | m11-l12 prepares m13-k11-i13 for 4 steps"));
}

TEST_CASE("a partner's ladder is to be kept, and a team leads as one") {
  const Game game =
      after("classic,teams=yes", "G,R,O,P", "", "1/2/3/4/13/5O6/5G5/10/R4G2P/10/11/12/6G6/4/3/2/1 1");
  CHECK_THAT(
      why(game, "m13-l12 i5-i7 f12-h14-j16", "g13-f14 i5-i7 f12-g11"),
      says("costs the partner a ladder. | After m13-l12 the partner can play f12-h14-j16 for 4 steps"));
  CHECK_THAT(why(game, "g13-f14 i5-i7 f12-g11", "m13-l12 i5-i7 f12-h14-j16"), !says("ladder"));
  Findings findings(Record{game});
  findings.add(examinePosition(findings.record(), 0));
  CHECK(findings.chancesAt(0, 0) < 0.5);
  CHECK(findings.chancesAt(0, 2) == findings.chancesAt(0, 0));
  CHECK(std::abs(*findings.chancesAt(0, 1) + *findings.chancesAt(0, 0) - 1) < 1e-9);
}

TEST_CASE("a straggler is a piece far behind the others that the better move brings along") {
  const Game game = raceWith("q13 h12 h14 g13", "e1");
  CHECK_THAT(why(game, "q13-p12 e1-f2 p12-o13", "g13-f12 e1-f2 h12-g11"),
             says("straggler behind. | The piece on q13 is left 9 steps behind the rest."));
  CHECK(codeFor(game, "h12-g11", "g13-f12").empty());
  CHECK(codeFor(game, "q13-p12", "q13-p14").empty());
  CHECK(codeFor(raceWith("j12 h12 h14 g13", "e1"), "j12-i13", "h14-g15").empty());
  CHECK_THAT(why(raceWith("q13 p14 h12 h14 g13", "e1"), "q13-p12", "g13-f12"),
             says("p14 and q13 are left 8 steps"));
}

TEST_CASE("the last piece waits only if the piece that moves is well ahead of it") {
  const Game game = raceWith("m13 k11 k15 j12 i13 h14", "e1");
  CHECK_THAT(why(game, "m13-l14", "h14-g13"), says("last piece waiting") && says("5 steps ahead of m13"));
  CHECK(codeFor(game, "m13-l14", "k15-j14").empty());
}

TEST_CASE("a move drifts to the side if it heads outwards, where the better move does not") {
  CHECK(codeFor(raceWith("q13 k7 h12 h14 k13", "j6"), "q13-p12", "k7-i5") == "side");
  const Game game = raceWith("k9 k17 j20", "e1");
  CHECK(codeFor(game, "k9-j10", "k9-j8") == "side");
  CHECK(codeFor(game, "k17-j18", "k9-j8").empty());
  CHECK(codeFor(game, "k9-j10", "j20-i19").empty());
}

TEST_CASE("the middle is each colour's own way to its goal") {
  for (const Colour colour : kColours) {
    CHECK(columnsOffCentre(colour, goalTip(colour)) == 0);
    CHECK(columnsOffCentre(colour, goalTip(turned(colour, 1))) == 12);
  }
}

TEST_CASE("a piece is left at the side unless the played move fetches one from as far out") {
  const Game game = raceWith("j6 j20 j12", "e1");
  CHECK_THAT(why(game, "j6-i7", "j12-i13"), says("out at the side. | The piece on j6"));
  CHECK(codeFor(game, "j6-i7", "j20-i19").empty());
}

TEST_CASE("a piece runs ahead if it ends far in front of a group that the better move keeps together") {
  const Game game = raceWith("j12 l12 l14 m11 m15", "i13");
  CHECK_THAT(why(game, "m15-l16", "j12-h14"), says("runs one piece far ahead. | j12-h14 ends 4 steps ahead"));
  CHECK(codeFor(game, "j12-i11", "j12-h14").empty());
  CHECK(codeFor(raceWith("j12 l12 l14 m11 g11", "i13"), "l14-k13", "j12-h14").empty());
}

TEST_CASE("a ladder is broken by taking a rung or filling a landing, unless the better move does so too") {
  const Game game = raceWith("m13 l12 j12 j14", "e1");
  CHECK_THAT(why(game, "m13-k11-i13", "l12-k13"), says("own ladder") && says("m13-k11-i13"));
  const Game alone = raceWith("m13 l12 j12 j16", "e1");
  CHECK(codeFor(alone, "j16-i15", "l12-k11") == "broken-ladder");
  CHECK(codeFor(alone, "j12-i11", "l12-k11").empty());
}

TEST_CASE("a chain can be stopped too early, or followed too far") {
  const Game game = raceWith("m13 m11", "l14 j14 h12");
  CHECK_THAT(why(game, "m13-k15-i13", "m13-k15"), says("stops a chain too early"));
  CHECK_THAT(why(game, "m13-k15-i13", "m13-k15-i13-g11"), says("hops on too far") && says("passes i13"));
  CHECK(codeFor(game, "m11-l12", "m13-k15-i13-g11").empty());
}

TEST_CASE("a move without headway is blamed only if the better move goes forward") {
  const Game game = raceWith("k11 k15", "e1");
  CHECK(codeFor(game, "k11-j12", "k11-k13") == "sideways");
  CHECK(codeFor(game, "k11-j12", "k11-l12") == "backwards");
  CHECK(codeFor(game, "k15-k13", "k11-l12").empty());
}

TEST_CASE("the goal is filled from the back, but not while pieces wait outside") {
  const Game game = raceWith("d12 e11 e15 f12", "m1");
  CHECK_THAT(why(game, "e11-c13", "e15-d16"),
             says("in the wrong order. | e15-d16 stops in front while c13 is empty"));
  CHECK(codeFor(game, "e15-d14", "e15-d16").empty());
  CHECK(codeFor(game, "f12-e13", "d12-c13") == "tidying");
  CHECK(codeFor(game, "d12-c11", "d12-c13").empty());
  CHECK_THAT(why(raceWith("d10 d12 d14 e11 f14", "m1"), "d12-c13", "f14-e13"),
             says("mouth of the goal crowded"));
  CHECK(codeFor(raceWith("d12 e11 f14", "m1"), "d12-c13", "f14-e13").empty());
}

TEST_CASE("a habit is the kind of mistake that costs most, and is made more than once") {
  HabitTally tally;
  tally.add({Reason::Kind::Retreat}, 900);
  CHECK_FALSE(tally.costliest());
  for (const int cost : {60, 60, 60}) tally.add({Reason::Kind::ChainMissed}, cost);
  tally.add({Reason::Kind::Straggler}, 100);
  tally.add({Reason::Kind::LastPieceWaits}, 100);
  CHECK(tally.costliest().value().habit->name.english == "leaving stragglers behind");
  CHECK(tally.costliest()->cost == 200);
}

TEST_CASE("a habit that shows in many mistakes is named, though their main reasons differ") {
  using Kind = Reason::Kind;
  HabitTally tally;
  for (const Kind kind : {Kind::ChainMissed, Kind::ChainMissed, Kind::Side, Kind::Runner})
    tally.add({.kind = kind, .otherHabits = {&habitOf({Kind::Straggler})}}, 100);
  CHECK(tally.costliest().value().habit->name.english == "missing hops and chains");
  tally.add({Kind::Straggler}, 100);
  CHECK(tally.costliest().value().habit->name.english == "leaving stragglers behind");
  CHECK(tally.costliest()->mistakes == 5);
}

TEST_CASE("a habit is not blamed for the moves of somebody who took the seat over") {
  Record record{after("classic", "G,O", "n10-m11 d10-e11 m11-n10 d16-e15 n10-m11"),
                {Player::human("Ada"), Player::human("Bob")}};
  addHandover(record, 4, 0, Player::computer(), Ending::Resigned);
  Findings findings(record);
  for (const int ply : {0, 2, 4})
    findings.add(
        {.position = ply, .analysis = MoveAnalysis{.cost = 100}, .reason = Reason{Reason::Kind::Retreat}});
  HabitTally tally;
  findings.addHabits(tally, 0);
  CHECK(tally.costliest().value().mistakes == 2);
}

TEST_CASE("a sentence says what the number in a shortened chain counts") {
  CHECK(moveInSentence(readMove("e3-g5-i7")) == "e3-g5-i7");
  CHECK(moveInSentence(readMove("e3-g5-i7-k9-i11-i7"), 14) == "e3..i7 (5 hops)");
}

TEST_CASE("a hint says what its move achieves") {
  const auto purpose = [](const Game& game, std::string_view move) {
    return purposeOf(game, readMove(move));
  };
  CHECK(purpose(raceWith("m13 l12 j12", "e1"), "m13-k11-i13") == "m13-k11-i13 gains 4 steps.");
  CHECK(purpose(raceWith("m13 m11 j12", "e1"), "m11-l12") == "m11-l12 prepares a chain.");
  CHECK(purpose(raceWith("g13 i15 m13", "f12"), "g13-f14") == "g13-f14 blocks a ladder.");
  CHECK(purpose(raceWith("g13 m13", "e1"), "m13-l12") == "m13-l12 brings the last piece along.");
  CHECK(purpose(raceWith("g7 m13", "e1"), "g7-g9") == "g7-g9 heads for the middle.");
  CHECK(purpose(raceWith("e13", "e1"), "e13-d12") == "e13-d12 finishes.");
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

TEST_CASE("every kind of reason can be put into words, and leads to a lesson and to puzzles") {
  for (int kind = 0; kind <= static_cast<int>(Reason::Kind::CaptureGiven); ++kind) {
    const Reason reason{.kind = static_cast<Reason::Kind>(kind),
                        .amount = 4,
                        .better = readMove("e3-g5"),
                        .played = readMove("f4-g5")};
    CHECK_THAT(describeFully(reason, {"Ada"}), says("e3-g5"));
    CHECK_THAT(describeBriefly(reason, {"Ada"}), says("It ") && !says("e3-g5"));
    CHECK(std::ranges::count(allLessons(), habitOf(reason).lesson, &Lesson::name) == 1);
    const auto fits = [&](const Puzzle& puzzle) { return puzzle.exercise.aim == habitOf(reason).puzzles; };
    CHECK(std::ranges::count_if(allPuzzles(), fits) >= 10);
  }
}

TEST_CASE("two quiet moves that differ only in the computer's taste get no reason") {
  CHECK(why(after("classic", "G,O", ""), "n10-m11 d10-e11 n12-m13", "n12-m11 d10-e11 n14-m13").empty());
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
