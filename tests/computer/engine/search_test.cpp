#include <set>

#include "bench/opponents.h"
#include "computer/engine/race/tables.h"
#include "computer/engine/races.h"
#include "computer/engine/tuning.h"
#include "game/notation/setup_choice.h"

namespace sternhalma {
namespace {

constexpr RaceKind kSearchedKinds[]{
    {"classic", "G,O"}, {"classic", "GR,OP"}, {"xt", "G,B,P"}, {"classic", "G"}};

Move greedyRacer(const Game& game) {
  Candidates moves;
  Race(game, fastestCpuPath()).listCandidates(moves);
  const std::uint64_t seed = 0x9e3779b97f4a7c15 * game.plies() | 1;
  for (Candidate& move : moves) {
    const auto tieBreak = static_cast<int>((move.from.index() * 128 + move.to.index()) * seed >> 56);
    move.score = (move.gain() * 32 + stepsToGo(move.colour, move.from)) * 256 + tieBreak;
  }
  Move move = endsOf(bestOf(moves));
  game.check(move);
  return move;
}

/// How many of some games, from each seat in turn, one player wins outright.
int winsOf(const RaceKind& kind, int games, const std::function<RaceChooser(int)>& player,
           const std::function<RaceChooser(int)>& others) {
  int wins = 0;
  for (int number = 0; number < games; ++number) {
    const Game start(setupOf(kind.rules, kind.seats));
    const int seat = number % start.seats().count();
    std::vector<RaceChooser> players(start.seats().count(), others(number));
    players[seat] = player(number);
    const std::vector<int> places = raceOn(start, players).places();
    if (places[seat] == 1 && std::count(places.begin(), places.end(), 1) == 1) ++wins;
  }
  return wins;
}

auto seededLevel(Level level, std::uint64_t nodes = 1000) {
  return [=](int seed) { return computerAt(level, seed, nodes); };
}

std::uint64_t nodesSearched(const ComputerOptions& options, const Game& game,
                            const SearchLimits& limits = {}) {
  std::uint64_t nodes = 0;
  Computer(options).choose(game, limits, [&](const SearchReport& report) { nodes = report.nodes; });
  return nodes;
}

RaceChooser anyGreedy(int) { return greedyRacer; }

}  // namespace

TEST_CASE("below the top level a seed repeats a game, with or without a memory of it") {
  for (int level = 1; level < kTopLevel.whole(); ++level) {
    const Game start(setupOf("classic", "G,O"));
    const Game game = raceOn(start, {computerAt(level, 7)});
    CHECK(raceOn(start, {[&](const Game& now) { return computerAt(level, 7)(now); }}) == game);
    const auto differs = [&](int seed) { return raceOn(start, {computerAt(level, seed)}) != game; };
    CHECK((differs(8) || differs(9)));
  }
}

TEST_CASE("strong levels open differently with each seed, against an opponent who never varies") {
  for (const RaceKind kind :
       {RaceKind{"classic", "G,O"}, {"hop-across", "G,O"}, {"classic", "GR,BO,PY"}, {"capture", "2"}}) {
    for (const Level level : {Level(5), kTopLevel}) {
      const Game start(setupOf(kind.rules, kind.seats));
      std::set<std::string> openings;
      for (int seed = 1; seed <= 8; ++seed) {
        std::vector<RaceChooser> players(start.seats().count(), computerAt(3));
        players[0] = computerAt(level, seed);
        std::string opening;
        for (const Move& move : raceOn(start, players, 8 * start.seats().count()).moves())
          opening += toText(move);
        openings.insert(opening);
      }
      INFO(kind.rules << " " << kind.seats << " at level " << level.whole());
      CHECK(openings.size() >= 4);
    }
  }
}

TEST_CASE("the seed changes no score, and no move of an analysis or after the eighth round") {
  const auto searched = [](const Game& game, std::uint64_t seed, const SearchLimits& limits) {
    int score = 0;
    const Move move =
        Computer({.hashMiB = 1, .seed = seed}).choose(game, limits, [&](const SearchReport& report) {
          score = report.score;
        });
    return std::pair(toText(move), score);
  };
  for (const RaceKind kind : {RaceKind{"classic", "G,O"}, {"classic", "G,R,O,P"}}) {
    const Game early = middleGame(kind, 3), late = middleGame(kind, 8);
    for (int seed = 1; seed <= 5; ++seed) {
      const SearchLimits analysis{.nodes = 300, .needsScore = true};
      CHECK(searched(early, seed, analysis) == searched(early, 0, analysis));
      CHECK(searched(late, seed, {.nodes = 300}) == searched(late, 0, {.nodes = 300}));
      const auto varied = searched(early, seed, {.depth = 1}), best = searched(early, 0, {.depth = 1});
      CHECK(varied.second <= best.second);
      CHECK(varied.second >= best.second - 20);
    }
  }
}

TEST_CASE("copying a level's moves does not beat it") {
  // Without a guard against copying, the mirror image would win about three games in four.
  int wins = 0;
  for (int seed = 1; seed <= 60; ++seed) {
    const RaceChooser copier = [seed](const Game& game) { return copiedMove(game, Copy::Mirror, seed); };
    wins += raceOn(Game(setupOf("classic", "G,O")), {computerAt(2, seed), copier}).places()[1] == 1 ? 1 : 0;
  }
  CHECK(wins < 38);
}

TEST_CASE("each level beats the one below, and the first loses to a greedy player") {
  CHECK(winsOf({"classic", "G,O"}, 100, seededLevel(1), anyGreedy) < 30);
  for (int level = 2; level < kTopLevel.whole(); ++level) {
    INFO("level " << level);
    // Equal players would win 22 of 30 less than once in a hundred tries.
    CHECK(winsOf({"classic", "G,O"}, 30, seededLevel(level, 100), seededLevel(level - 1, 100)) >= 22);
  }
}

TEST_CASE("the tenths between two levels lie between them, also under level 1") {
  // Equal players would win 59 of 100 less than once in twenty tries. Under level 0.5 the steps are steeper.
  for (const auto& [higher, lower, leastWins] :
       {std::tuple{3, 1, 78}, {5, 3, 78}, {10, 5, 59}, {15, 10, 59}, {25, 20, 59}}) {
    INFO(higher << " tenths against " << lower);
    CHECK(winsOf({"classic", "G,O"}, 100, seededLevel(Level::ofTenths(higher)),
                 seededLevel(Level::ofTenths(lower))) >= leastWins);
  }
}

TEST_CASE("a handicap makes up for a level") {
  int wins = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Game start(settle({.handicap = Handicap{5, 0}}));
    wins += raceOn(start, {computerAt(1, seed), computerAt(2, seed)}).standing().hasFinished(0) ? 1 : 0;
  }
  CHECK(wins > 15);
}

TEST_CASE("a small search wins every game against greedy players") {
  for (const RaceKind kind :
       {RaceKind{"hop-across", "G,O"}, {"classic,pieces=15", "G,O"}, {"xt", "G,R,O,P"}}) {
    INFO(kind.rules << " " << kind.seats);
    CHECK(winsOf(kind, 4, seededLevel(kTopLevel, 300), anyGreedy) == 4);
  }
}

TEST_CASE("a race for two is searched with the constants that suit its networks") {
  const auto [kind, isPaced] = GENERATE(table<RaceKind, bool>({{{"classic", "G,O"}, false},
                                                               {{"classic", "GR,OP"}, false},
                                                               {{"hop-across", "G,O"}, false},
                                                               {{"classic", "G,B"}, true},
                                                               {{"classic", "GBP,ROY"}, true},
                                                               {{"classic,pieces=15", "G,O"}, true}}));
  INFO(kind.rules << " " << kind.seats);
  const Game game = middleGame(kind);
  const auto nodesWith = [&](const Tuning& tuning) {
    return nodesSearched({.hashMiB = 1, .tuning = &tuning}, game, {.depth = 5});
  };
  const AlphaBetaTuning suited = isPaced ? kTuned.paces : kTuned.duel,
                        other = isPaced ? kTuned.duel : kTuned.paces;
  CHECK(nodesWith(kTuned) == nodesWith({.duel = suited, .paces = suited}));
  CHECK(nodesWith(kTuned) != nodesWith({.duel = other, .paces = other}));
}

TEST_CASE("a level searches more at a larger table, and no more for a variant of the game for two") {
  const auto nodesOf = [](const RaceKind& kind) { return nodesSearched({.level = 5}, middleGame(kind)); };
  CHECK(nodesOf({"classic", "G,R,B,O,P,Y"}) > 2 * nodesOf({"classic", "G,R,O,P"}));
  CHECK(nodesOf({"classic,pieces=15", "G,O"}) == nodesOf({"classic", "G,O"}));
}

TEST_CASE("the solver's line finishes the race, and the game is no longer than it promised") {
  const Game start(setupOf("classic", "G"));
  Computer computer({});
  std::vector<Move> plan;
  Game game = start;
  game.play(
      computer.choose(start, {.nodes = 20'000}, [&](const SearchReport& report) { plan = report.line; }));
  CHECK(plan.size() <= 30);

  Game planned = start;
  for (const Move& move : plan) REQUIRE_FALSE(planned.play(move));
  CHECK(planned.isOver());
  game = raceOn(game, {[&](const Game& now) { return computer.choose(now, {.nodes = 10}); }});
  CHECK(game.plies() <= planned.plies());
}

TEST_CASE("threads share out the solver's beams, and keep the shortest plan") {
  const Game start(setupOf("classic", "G"));
  const auto solvedWith = [&](int threads) {
    SearchReport last;
    Computer({.threads = threads}).choose(start, {.depth = 5}, [&](const SearchReport& now) { last = now; });
    return last;
  };
  const SearchReport alone = solvedWith(1), together = solvedWith(3);
  CHECK(together.depth == 5);
  CHECK(together.line.size() == alone.line.size());
  CHECK(together.nodes == Approx(alone.nodes).epsilon(0.2));
  Game planned = start;
  for (const Move& move : together.line) REQUIRE_FALSE(planned.play(move));
  CHECK(planned.isOver());
}

TEST_CASE("a search keeps to its nodes and its depth, and reports the move that it plays") {
  for (const RaceKind& kind : kSearchedKinds) {
    INFO(kind.rules << " " << kind.seats);
    const Game game = middleGame(kind);
    SearchReport last;
    const auto keep = [&](const SearchReport& report) { last = report; };
    const Move move = Computer({}).choose(game, {.nodes = 500}, keep);
    CHECK(last.nodes <= 500);
    CHECK(last.line.front() == move);
    Computer({}).choose(game, {.depth = 3}, keep);
    CHECK(last.depth == 3);
  }
}

TEST_CASE("a search that is stopped before it starts, or has no time, still has a legal move") {
  const std::atomic<bool> stop = true;
  for (const RaceKind& kind : kSearchedKinds) {
    const Game game = middleGame(kind);
    CHECK_FALSE(Game(game).play(Computer({}).choose(game, {.infinite = true, .stop = &stop})));
    CHECK_FALSE(Game(game).play(Computer({}).choose(game, {.movetime = std::chrono::milliseconds(0)})));
  }
}

TEST_CASE("the budget also ends a search in which a rival finishes in every line") {
  const Game game =
      after("classic", "G,B,P", "", "1/2/3/4/9PPPP/9PPP/9PP/9P/9/8B1/9BB/9BBB/9BBBB/GGGG/GGG/GG/G 1");
  SearchReport last;
  Computer({}).choose(game, {.nodes = 50}, [&](const SearchReport& report) { last = report; });
  CHECK(last.nodes == 50);
}

TEST_CASE("an endless search on several threads ends when it is stopped") {
  Game game = middleGame({"classic", GENERATE("G,O", "G,R,O,P")});
  std::atomic<bool> stop = false;
  const Move move = Computer({.threads = 3})
                        .choose(game, {.infinite = true, .stop = &stop},
                                [&](const SearchReport& report) { stop = stop || report.depth >= 8; });
  CHECK(stop);
  CHECK_FALSE(game.play(move));
}

TEST_CASE("one computer can play one kind of game after another") {
  Computer computer({.hashMiB = 1});
  for (const RaceKind& kind : kRaceKinds) {
    Game game = middleGame(kind, 4);
    CHECK_FALSE(game.play(computer.choose(game, {.nodes = 200})));
  }
}

TEST_CASE("a position has one key, however it was reached") {
  const Game game = after("classic", "G,O", "n10-m11 d10-e11");
  Race race(game, fastestCpuPath());
  const Game later = after("classic", "G,O", "n16-m15 d10-e11 n10-m11");
  const Candidate move{readHole("n16"), readHole("m15"), Colour::Green};
  const std::uint64_t before = race.key(), foreseen = race.keyAfter(move);
  const Race::UndoState state = race.play(move);
  CHECK(race.key() == foreseen);
  CHECK(race.key() == Race(later, fastestCpuPath()).key());
  race.undo(move, state);
  CHECK(race.key() == before);
  CHECK(before != foreseen);
}

TEST_CASE("a position's top moves are its best-rated ones in order") {
  for (const RaceKind& kind : kRaceKinds) {
    const Game game = middleGame(kind, 5);
    Race race(game, fastestCpuPath());
    RaceEvaluator evaluator(race);
    Candidates all;
    race.listCandidates(all);
    evaluator.rate(race, all);
    const PositionEntry entry = PositionEntry::of(all);
    sortByScore(all);
    REQUIRE(entry.count == std::min<int>(PositionEntry::kMostMoves, all.size()));
    const auto isSame = [](RatedMove one, const Candidate& other) {
      return other.sameMove({one.from, one.to}) && one.score == other.score;
    };
    CHECK(std::equal(entry.moves().begin(), entry.moves().end(), all.begin(), isSame));
  }
}

TEST_CASE("with side effects a move is rated by the paces of both players after it") {
  const Game game = middleGame({"classic", "GBP,ROY"});
  Race race(game, fastestCpuPath());
  const Race start = race;
  RaceEvaluator evaluator(race), afterwards(race);
  Candidates moves;
  race.listCandidates(moves);
  evaluator.rate(race, moves);
  evaluator.addSideEffects(race, moves, 100 * kOneMove);
  for (const Candidate& move : moves) {
    const Race::UndoState before = race.play(move);
    // A move may change a colour's stage or its lean, and so the network that rates it afterwards.
    const Viewpoint now = viewpointOf(race, move.colour), earlier = viewpointOf(start, move.colour);
    if (now.stage == earlier.stage && now.isMirrored == earlier.isMirrored)
      CHECK(move.score ==
            afterwards.pace(race, before.player) - afterwards.pace(race, race.player()) - kOneMove / 2);
    race.undo(move, before);
  }
}

TEST_CASE("a table gives back what was stored, and only for its own key") {
  PositionTable table(1024);
  const std::uint64_t key = 0xabcdef0123456789;
  PositionEntry entry;
  CHECK_FALSE(table.find(key, entry));
  CHECK_FALSE(table.find(0, entry));
  table.store(key, PositionEntry::of({{.from = Hole(120), .score = -300}}));
  REQUIRE(table.find(key, entry));
  CHECK(entry.score == -300);
  CHECK(entry.top[0].from == Hole(120));
  CHECK_FALSE(table.find(key ^ std::uint64_t{1} << 63, entry));
}

TEST_CASE("a deep result outlasts a few shallow ones, but not all") {
  PositionTable table(1);
  PositionEntry shallow = PositionEntry::of({{}}), deep = shallow, entry;
  deep.draft = 128;
  const auto keyOf = [](std::uint64_t number) { return number << 32; };
  table.store(keyOf(1), deep);
  table.store(keyOf(2), shallow);
  CHECK(table.find(keyOf(1), entry));
  for (int number = 3; number < 10; ++number) table.store(keyOf(number), shallow);
  CHECK_FALSE(table.find(keyOf(1), entry));
}

}  // namespace sternhalma
