#include "coach/teach/findings.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "base/text/ranges.h"
#include "coach/teach/chances.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tree.h"

namespace sternhalma::coach {

using namespace computer;

namespace {

MoveChances chancesWith(const Game& game, const std::vector<Player>& players, const Move& played,
                        const MoveAnalysis& analysis) {
  const auto prospectsAfter = [&](const Move& move) {
    Game after = game;
    after.play(move);
    return prospectsOf(after, players);
  };
  const Prospects made = prospectsAfter(played);
  const double chance = chancesOf(made)[game.player()];
  if (analysis.cost < leastMistake(game.rules())) return {chance, chance};
  // Unless a move ends the game, the gap between the two moves is the cost, which comes from a deeper search.
  Prospects best = prospectsAfter(analysis.best);
  if (best.settled.empty() && made.settled.empty()) best = made.improvedFor(game.player(), analysis.cost);
  return {std::max(chance, chancesOf(best)[game.player()]), chance};
}

/// Rounds a chance to thousandths, as the JSON has it.
int thousandthsOf(double chance) { return static_cast<int>(std::lround(1000 * chance)); }

}  // namespace

Phase phaseOf(const Game& game) {
  const Position& position = game.position();
  if (game.rules().isCapture()) {
    const int left = position.occupied.count();
    return 3 * left > 2 * kCapturePieces ? Phase::Opening
           : 3 * left > kCapturePieces   ? Phase::Middle
                                         : Phase::Packing;
  }
  const int pieces = position.piecesOf(game.seats(), game.player()).count();
  if (2 * piecesArrived(game.rules(), game.seats(), position, game.player()) >= pieces) return Phase::Packing;
  int atHome = 0;
  for (const Colour colour : game.seats().coloursOf(game.player()))
    atHome += (position.pieces(colour) & game.rules().homeOf(colour)).count();
  return 2 * atHome >= pieces ? Phase::Opening : Phase::Middle;
}

PositionFinding examinePosition(const Record& record, int position, const std::atomic<bool>* stop) {
  Game then = record.game;
  then.rewind(position);
  std::vector<Player> players = record.players;
  for (int seat = 0; seat < std::ssize(players); ++seat) players[seat] = playerAt(record, seat, position);
  const bool isLast = position == record.game.plies();
  PositionFinding finding{position, phaseOf(then),
                          chancesOf(prospectsOf(isLast ? record.game : then, players))};
  if (isLast) return finding;
  const Move& played = record.game.history()[position].move;
  finding.analysis = analyseMove(then, played, stop);
  finding.reason = reasonFor(then, *finding.analysis);
  finding.moveChances = chancesWith(then, players, played, *finding.analysis);
  return finding;
}

Game Findings::gameAt(int position) const {
  Game then = game();
  then.rewind(position);
  return then;
}

void Findings::add(PositionFinding finding) {
  std::optional<PositionFinding>& place = found_[finding.position];
  known_ += place ? 0 : 1;
  place = std::move(finding);
}

const MoveAnalysis* Findings::analysisOf(int ply) const {
  return knows(ply) && found_[ply]->analysis ? &*found_[ply]->analysis : nullptr;
}

const Reason* Findings::reasonAt(int ply) const {
  return knows(ply) && found_[ply]->reason ? &*found_[ply]->reason : nullptr;
}

std::optional<double> Findings::chancesAt(int position, int seat) const {
  return knows(position) ? std::optional(found_[position]->chances[seat]) : std::nullopt;
}

std::vector<int> Findings::shownSeats() const {
  if (!showsEverybody) return seatsToStudy(record_.players);
  std::vector<int> seats(record_.players.size());
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

std::vector<int> Findings::movesOf(const std::vector<int>& seats) const {
  return indicesWhere(plies(), [&](int ply) { return std::ranges::count(seats, moverOf(ply)) > 0; });
}

void Findings::addHabits(HabitTally& tally, int seat) const {
  for (const int ply : movesOf({seat})) {
    if (isMistake(ply) && reasonAt(ply) != nullptr && isByNamedPlayer(ply))
      tally.add(*reasonAt(ply), costOf(ply));
  }
}

std::vector<int> Findings::decisiveOf(const std::vector<int>& seats) const {
  // A move must lose five points of chances. No move can do so in a game that is lost or safely won.
  constexpr int kLeastLoss = 50;
  constexpr std::size_t kMost = 3;
  const auto lossOf = [this](int ply) {
    if (game().seats().count() == 1) return costOf(ply);
    return thousandthsOf(chancesOfMove(ply).best) - thousandthsOf(chancesOfMove(ply).played);
  };
  std::vector<int> moves = movesOf(seats);
  std::erase_if(moves, [&](int ply) { return !isMistake(ply) || lossOf(ply) < kLeastLoss; });
  std::ranges::stable_sort(moves, std::greater(), lossOf);
  moves.resize(std::min(moves.size(), kMost));
  return moves;
}

std::array<std::optional<int>, kPhaseCount> Findings::lossesOf(int seat) const {
  std::array<std::optional<int>, kPhaseCount> losses;
  for (const int ply : movesOf({seat})) {
    if (!knows(ply)) continue;
    std::optional<int>& loss = losses[static_cast<int>(found_[ply]->phase)];
    loss = loss.value_or(0) + costOf(ply);
  }
  return losses;
}

Record Findings::annotated() const {
  MoveTree tree = treeOf(record_);
  for (const int ply : movesOf(shownSeats())) {
    // The record may have been reviewed before. Replace its old verdicts, but keep people's comments.
    const MoveTree::Node node = tree.nodeAt(ply + 1);
    tree.erase<Mistake>(node);
    if (isMistake(ply)) tree.annotate(node, Mistake{costOf(ply), analysisOf(ply)->best});
  }
  return recordOf(tree, record_.players, record_.tags);
}

std::string Findings::asJson() const {
  using Json = nlohmann::ordered_json;
  const InEnglish english;
  Json moves = Json::array(), decisive = Json::object();
  for (int ply = 0; ply < plies(); ++ply) {
    const Reason* reason = isMistake(ply) ? reasonAt(ply) : nullptr;
    const MoveChances chances = chancesOfMove(ply);
    moves.push_back(
        {{"ply", ply + 1},
         {"player", moverOf(ply) + 1},
         {"move", toText(game().history()[ply].move)},
         {"best", toText(analysisOf(ply)->best)},
         {"cost", costOf(ply)},
         {"chances", {thousandthsOf(chances.best) / 1000.0, thousandthsOf(chances.played) / 1000.0}},
         {"mistake", isMistake(ply)},
         {"reason", reason != nullptr ? Json(codeOf(*reason)) : Json()},
         {"why", reason != nullptr ? Json(describeFully(*reason, names())) : Json()}});
  }
  for (int seat = 0; seat < game().seats().count(); ++seat) {
    Json& own = decisive[std::to_string(seat + 1)] = Json::array();
    for (const int ply : decisiveOf({seat})) own.push_back(ply + 1);
  }
  return Json{{"moves", moves}, {"decisive", decisive}}.dump();
}

OwnMistake Findings::ownMistakeAt(int ply) const {
  return {{game().rules(), game().seats(), gameAt(ply).position()},
          game().history()[ply].move,
          {costOf(ply), analysisOf(ply)->best}};
}

bool OwnMistake::isPutRightBy(const Move& move, const MoveAnalysis& analysis) const {
  // Always accept the move that the review recommended, and always reject the original mistake. `analysis`
  // does not know the game's earlier moves, so it might judge these two moves differently from the review.
  const auto isSame = [&](const Move& other) {
    return setup.rules.isCapture() ? move == other : move.from() == other.from() && move.to() == other.to();
  };
  return isSame(verdict.better) || (!isSame(played) && 2 * analysis.cost < leastMistake(setup.rules));
}

std::vector<int> seatsToStudy(const std::vector<Player>& players) {
  const bool hasPeople = std::ranges::any_of(players, &Player::isHuman);
  return indicesWhere(static_cast<int>(players.size()),
                      [&](int seat) { return players[seat].isHuman() || !hasPeople; });
}

}  // namespace sternhalma::coach
