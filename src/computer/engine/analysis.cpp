#include "computer/engine/analysis.h"

#include <algorithm>
#include <climits>

#include "computer/engine/capture/player.h"
#include "computer/engine/race/player.h"
#include "computer/engine/race/proof.h"
#include "computer/engine/race/rating.h"
#include "computer/engine/race/solver.h"

namespace sternhalma::computer {
namespace {

/// Returns the node limit of a review's search. Each limit takes roughly the same time.
std::uint64_t reviewNodes(const Game& game) {
  if (game.rules().isCapture()) return 150'000;
  return (game.rules().hop == Hop::Long ? 4000 : 6000) / (game.seats().count() > 2 ? 3 : 1);
}

/// Plays `plies` more moves, or fewer if the game ends, and returns them. Each move is the next one in
/// `expected` if that move is legal. Otherwise a search within `limits` chooses the move.
std::vector<Move> continueLine(Game game, const std::vector<Move>& expected, int plies,
                               const SearchLimits& limits) {
  Computer computer({.hashMiB = 1});
  std::vector<Move> line;
  for (auto next = expected.begin(); std::ssize(line) < plies && !game.isOver();) {
    // An expected move that is illegal now is retried at the next ply, since `expected` may omit the
    // opponents' moves.
    if (next != expected.end() && !game.play(*next)) {
      ++next;
    } else {
      game.play(computer.choose(game, limits));
    }
    line.push_back(game.history().back().move);
  }
  return line;
}

/// Returns a line of about two rounds of play. The line is `expected` with its first move replaced by
/// `first`. A search adds more moves if needed.
std::vector<Move> lineAfter(const Game& game, const Move& first, const Candidates& expected,
                            const std::atomic<bool>* stop) {
  constexpr int kLongest = 13;
  std::vector<Move> moves{first};
  for (std::size_t next = 1; next < expected.size(); ++next) moves.push_back(endsOf(expected[next]));
  return continueLine(game, moves, std::clamp(2 * game.seats().count() + 1, 5, kLongest),
                      {.nodes = game.rules().isCapture() ? 3000 : 300, .stop = stop});
}

/// Searches one move alone, and returns the result of each depth that was finished.
std::vector<SearchResult> deepeningOf(RacePlayer& analyst, const Race& race, const Candidate& move,
                                      const SearchLimits& limits) {
  std::vector<SearchResult> depths;
  Budget budget(limits);
  const SearchResult last =
      analyst.examine(race, {move}, budget, [&](const SearchResult& at) { depths.push_back(at); });
  if (depths.empty()) depths.push_back(last);
  return depths;
}

/// Returns how much worse the played move `made` is than `best`. With three or more players, returns the
/// smaller of two losses: in speed, and in expected finishing place (`utility`). A slow move that blocks the
/// opponents may therefore lose nothing. The loss in speed is at least what the networks say without a
/// search, since the speed that MCTS finds varies with the length of its lines.
int lossBetween(const Race& race, const SearchResult& best, const SearchResult& made) {
  const int inMoves = best.score - made.score;
  if (!best.utility || !made.utility) return inMoves;
  Candidates rated{best.line.front(), made.line.front()};
  RaceEvaluator(race).rate(race, rated);
  return std::min(std::max(inMoves, rated[0].score - rated[1].score), *best.utility - *made.utility);
}

MoveAnalysis analyseRaceMove(const Game& game, const Move& played, std::uint64_t nodes,
                             const std::atomic<bool>* stop) {
  const Race race(game, fastestCpuPath());
  if (played.isPass()) return {played};
  const Candidate move{played.from(), played.to(), *game.position().colourAt(played.from())};
  if (race.finishesWith(move)) return {played};

  RacePlayer analyst({.hashMiB = 1});
  Budget wide({.nodes = nodes, .stop = stop});
  SearchResult best = analyst.examine(race, rootMoves(race), wide);
  if (best.line.front().sameMove(move)) return {played};
  SearchResult made;
  int loss = 0;
  if (race.hasPassed(race.player())) {
    Budget same({.nodes = nodes, .stop = stop});
    made = analyst.examine(race, {move}, same);
    loss = lossBetween(race, best, made);
  } else {
    // Search the best move and the played move separately, and compare them at the same depth, since scores
    // drift with depth. The existing `best.score` is not used, because a search tends to overrate the move
    // that it picks.
    const auto compare = [&, better = best.line.front()](std::uint64_t each) {
      const std::vector<SearchResult> ofBest =
                                          deepeningOf(analyst, race, better, {.nodes = each, .stop = stop}),
                                      ofMade =
                                          deepeningOf(analyst, race, move, {.nodes = each, .stop = stop});
      const std::size_t deepest = std::min(ofBest.size(), ofMade.size()) - 1;
      best = ofBest[deepest];
      made = ofMade[deepest];
      return lossBetween(race, best, made);
    };
    // A small search clears most moves. Only a move that might be a mistake gets the full search.
    const int least = leastMistake(game.rules());
    loss = compare(nodes / 4);
    if (hundredths(loss) >= least / 3) loss = compare(nodes);
    // MCTS scores fluctuate as the search switches between lines, so larger searches confirm a mistake. The
    // smaller the mistake is, the more it needs confirming.
    const auto isMistakeBelow = [&](int cost) {
      return hundredths(loss) >= least && hundredths(loss) < cost;
    };
    if (best.utility && isMistakeBelow(2 * least)) loss = std::min(loss, compare(2 * nodes));
    if (best.utility && isMistakeBelow(4 * least / 3)) loss = std::min(loss, compare(7 * nodes));
  }
  const int cost = hundredths(loss);
  if (cost <= 0) return {played};
  Move better = endsOf(best.line.front());
  game.check(better);
  return {better, cost, lineAfter(game, better, best.line, stop), lineAfter(game, played, made.line, stop)};
}

/// Runs one search for each line. Each search excludes the first moves of the lines already found.
std::vector<ScoredLine> raceLines(RacePlayer& analyst, const Game& game, int count,
                                  const SearchLimits& each) {
  Race race(game, fastestCpuPath());
  Candidates roots = rootMoves(race), others;
  race.listMoves(others, RaceBoard::kAnyLoss);
  Budget forProof(each);
  const Candidates proved = race.hasPassed(race.player()) ? provenFinish(race, forProof) : Candidates();
  Budget forWin(each);
  const std::optional<ForcedWin> win = forcedWin(race, forWin);
  std::vector<ScoredLine> lines;
  std::optional<SearchResult> first;
  while (std::ssize(lines) < count && !roots.empty() && (each.stop == nullptr || !*each.stop)) {
    Budget budget(each);
    const std::optional<Candidate> winning = win && lines.empty() ? win->first : std::nullopt;
    const bool isProved = lines.empty() && !proved.empty() && (!winning || winning->sameMove(proved.front()));
    const SearchResult found = isProved
                                   ? resultOfPlan(race, proved, 1, analyst.rivalMoves(race, each))
                                   : analyst.examine(race, winning ? Candidates{*winning} : roots, budget);
    if (!first) first = found;
    ScoredLine& line = lines.emplace_back(ScoredLine{.score = hundredths(scoreBeside(*first, found))});
    if (isProved) line.provedFinish = static_cast<int>(proved.size());
    if (win && (winning || !win->first)) line.proved = {win->winner, win->moves};
    for (const Candidate& move : found.line) line.moves.push_back(endsOf(move));
    for (Candidates* left : {&roots, &others})
      std::erase_if(*left, [&](const Candidate& move) { return move.sameMove(found.line.front()); });
    if (roots.empty()) roots = others;
  }
  return lines;
}

std::vector<ScoredLine> captureLines(const Game& game, int count, const SearchLimits& limits) {
  constexpr std::uint64_t kFewestSlots = 1000, kMostSlots = 100'000;
  Budget budget(limits);
  const auto search =
      makeCaptureSearch(game, budget, std::clamp(*limits.nodes / 2, kFewestSlots, kMostSlots));
  std::vector<CaptureCandidate> candidates = captureCandidates(game, budget);
  std::vector<ScoredLine> lines;
  for (int depth = 0; depth <= kCapturePieces; ++depth) {
    const std::uint64_t horizons = search->horizons();
    std::vector<ScoredLine> deeper;
    for (CaptureCandidate& one : candidates) {
      // Only a move that could be among the `count` best needs an exact score.
      const int floor = std::ssize(deeper) < count ? INT_MIN : deeper.back().score;
      one.score = search->scoreAfter(one.move.length(), one.left, depth, floor);
      if (budget.isSpent() && depth > 0) return lines;
      deeper.push_back({{one.move}, one.score});
      std::ranges::stable_sort(deeper, std::greater(), &ScoredLine::score);
      deeper.resize(std::min<std::size_t>(deeper.size(), count));
    }
    lines = std::move(deeper);
    if (search->horizons() == horizons) break;
    std::ranges::stable_sort(candidates, std::greater(), &CaptureCandidate::score);
  }
  return lines;
}

}  // namespace

MoveAnalysis analyseMove(const Game& game, const Move& played, const std::atomic<bool>* stop, int effort) {
  const std::uint64_t nodes = reviewNodes(game) * effort;
  if (!game.rules().isCapture()) return analyseRaceMove(game, played, nodes, stop);
  const CaptureComparison compared = compareCapture(game, played, {.nodes = nodes, .stop = stop});
  if (compared.bestScore <= compared.playedScore) return {played};
  return {compared.best, compared.bestScore - compared.playedScore, lineAfter(game, compared.best, {}, stop),
          lineAfter(game, played, {}, stop)};
}

Move bestMoveIn(const Game& game, const std::atomic<bool>* stop) {
  return Computer({.hashMiB = 1}).choose(game, {.nodes = reviewNodes(game), .stop = stop});
}

std::vector<Move> repliesIn(Game game, const std::atomic<bool>* stop) {
  const int mover = game.history().back().player;
  std::vector<Move> replies;
  // Collect replies until it is `mover`'s turn again. Allow at most one reply for each opponent, because a
  // `mover` who has finished gets no more turns.
  while (!game.isOver() && game.player() != mover && std::ssize(replies) < game.seats().count() - 1)
    game.play(replies.emplace_back(bestMoveIn(game, stop)));
  return replies;
}

std::vector<int> outlookOf(const Game& game, std::uint64_t nodes) {
  std::vector<int> outlook(game.seats().count());
  if (game.rules().isCapture()) {
    for (int seat = 0; seat < game.seats().count(); ++seat)
      outlook[seat] = 100 * game.position().captures[seat];
    return outlook;
  }
  const Race race(game, fastestCpuPath());
  RaceEvaluator evaluator(race);
  // Distance decides a stalled game. The networks would count the wait for a blocked goal, which never ends.
  const bool isStalled = race.standing().ending() == Ending::Stalled;
  for (int seat = 0; seat < game.seats().count(); ++seat)
    outlook[seat] = isStalled ? movesFor(race.distance(seat)) : -evaluator.pace(race, seat);
  if (game.seats().count() == 2 && !race.isOver()) {
    // Correct the gap between the two players' estimates with a short search, which is more accurate than the
    // networks. The sum of the two estimates stays the same.
    Budget budget({.nodes = nodes});
    const int lead = RacePlayer({.hashMiB = 1}).examine(race, rootMoves(race), budget).score;
    const int sum = outlook[0] + outlook[1];
    outlook[game.player()] = (sum - lead + kOneMove / 2) / 2;
    outlook[1 - game.player()] = sum - outlook[game.player()];
  }
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    outlook[seat] = game.standing().hasFinished(seat) ? 0 : std::max(outlook[seat], kOneMove);
  }
  const std::vector<int> own = outlook;
  for (int seat = 0; seat < game.seats().count(); ++seat)
    outlook[seat] =
        hundredths(game.rules().teams ? teamTime(own[seat], own[game.partnerOf(seat)]) : own[seat]);
  return outlook;
}

LineFinder::LineFinder() : analyst_(std::make_unique<RacePlayer>(ComputerOptions{.hashMiB = 4})) {}

LineFinder::~LineFinder() = default;

std::vector<ScoredLine> LineFinder::find(const Game& game, int count, std::uint64_t nodes,
                                         const std::atomic<bool>* stop) {
  constexpr int kShortestLine = 6;
  constexpr std::uint64_t kNodesPerLaterMove = 100;
  if (game.isOver()) return {};
  std::vector<ScoredLine> lines =
      game.rules().isCapture()
          ? captureLines(game, count, {.nodes = nodes, .stop = stop})
          : raceLines(*analyst_, game, count, {.nodes = nodes / count + 1, .stop = stop});
  std::ranges::stable_sort(lines, std::greater(), &ScoredLine::score);
  for (ScoredLine& line : lines) {
    const int plies =
        std::max({kShortestLine, game.seats().count() + 1, static_cast<int>(line.moves.size())});
    line.moves = continueLine(game, line.moves, plies, {.nodes = kNodesPerLaterMove, .stop = stop});
  }
  return lines;
}

}  // namespace sternhalma::computer
