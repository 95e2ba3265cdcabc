#include "game/rules/game.h"

#include <algorithm>
#include <climits>

#include "game/rules/chain.h"
#include "game/rules/moves.h"

namespace sternhalma::inline game {
namespace {

bool meetsGoal(const Rules& rules, const Seats& seats, const Position& position, int seat) {
  const Seats::Colours& owned = seats.coloursOf(seat);
  return std::ranges::all_of(owned, [&](Colour colour) {
    const Bitboard goal = rules.goalOf(colour);
    const Bitboard arrived = position.pieces(colour) & goal;
    if (arrived == position.pieces(colour)) return true;
    if (rules.goal != Goal::Filled || !goal.within(position.occupied) || arrived.none()) return false;
    const Bitboard team =
        position.piecesOf(seats, seat) | position.piecesOf(seats, seats.partnerOf(rules, seat));
    return (team & goal) == arrived;
  });
}

int racingTeams(const Rules& rules, const Seats& seats, const Standing& standing) {
  return seats.count() / rules.teamSize() - standing.finishedTeams();
}

void passTurn(const Seats& seats, Position& position) {
  position.player = position.player + 1 == seats.count() ? 0 : position.player + 1;
}

}  // namespace

int stallLimit(const Rules& rules, const Seats& seats) {
  return rules.isCapture() || seats.count() == 1 ? 0 : rules.stall * seats.count();
}

Standing::Standing(const Rules& rules, const Seats& seats, Position& position) {
  if (!rules.isCapture()) {
    for (int seat = 0; seat < seats.count(); ++seat) lowest_[seat] = distanceOf(seats, position, seat);
    noteFinishers(rules, seats, position);
  }
  settleTurn(rules, seats, position);
}

void Standing::afterMove(const Rules& rules, const Seats& seats, Position& position, int distance) {
  if (!rules.isCapture()) {
    const bool progress = distance < lowest_[position.player];
    if (progress) lowest_[position.player] = distance;
    idleMoves_ = progress ? 0 : idleMoves_ + 1;
    // Except under `goal=filled`, only the mover can finish. A colour in its goal is at most this far from
    // distance 0, even if it has fewer pieces than the goal has holes.
    constexpr int kFurthestInGoal = 16;
    if (rules.goal == Goal::Filled || distance <= kFurthestInGoal * seats.sets())
      noteFinishers(rules, seats, position);
  }
  passTurn(seats, position);
  settleTurn(rules, seats, position);
}

void Standing::noteFinishers(const Rules& rules, const Seats& seats, const Position& position) {
  const int order = finishedTeams_ + 1;
  for (int seat = 0; seat < seats.count(); ++seat) {
    if (hasFinished(seat) || !meetsGoal(rules, seats, position, seat)) continue;
    finishedSeats_ |= 1 << seat;
    const int partner = seats.partnerOf(rules, seat);
    if (!hasFinished(partner)) continue;
    finishOrder_[seat] = finishOrder_[partner] = order;
    ++finishedTeams_;
  }
}

void Standing::settleTurn(const Rules& rules, const Seats& seats, Position& position) {
  for (;; passTurn(seats, position)) {
    ending_ = endingAt(rules, seats, position);
    if (ending_ != Ending::None || !hasFinished(position.player)) return;
  }
}

Ending Standing::endingAt(const Rules& rules, const Seats& seats, const Position& position) const {
  if (rules.isCapture()) return hasCapture(rules, position.occupied) ? Ending::None : Ending::NoCaptures;
  const bool decided = rules.finish == Finish::First ||
                       (rules.finish == Finish::Round && position.player == 0) ||
                       (rules.finish == Finish::Places && racingTeams(rules, seats, *this) <= 1);
  if (finishedTeams_ > 0 && decided) return Ending::Finished;
  const int limit = stallLimit(rules, seats);
  return limit > 0 && idleMoves_ >= limit ? Ending::Stalled : Ending::None;
}

Game::Game(Setup setup)
    : setup_(std::move(setup)), position_(setup_.start), standing_(rules(), seats(), position_) {}

std::vector<Move> Game::moves() const {
  std::vector<Move> moves(history_.size());
  std::ranges::transform(history_, moves.begin(), &Ply::move);
  return moves;
}

int Game::round() const {
  if (history_.empty()) return 1;
  return history_.back().round + (player() <= history_.back().player ? 1 : 0);
}

std::optional<Refusal> Game::check(Move& move) const {
  if (isOver()) return Refusal{Refusal::Reason::GameOver};
  if (move.isPass()) {
    if (mustPass()) return std::nullopt;
    return Refusal{rules().isCapture() ? Refusal::Reason::CapturePass : Refusal::Reason::PassWithMoves};
  }
  if (auto refusal = Chain::checkPickUp(seats(), position_, move.from())) return refusal;
  Chain chain(rules(), position_, move.from());
  if (move.length() == 1) {
    if (auto refusal = chain.finishAt(move.to())) return refusal;
    move = chain.move();
    return std::nullopt;
  }
  for (int hop = 1; hop <= move.length(); ++hop) {
    if (auto refusal = chain.hop(move.route[hop])) return refusal;
  }
  return chain.checkEnd();
}

std::optional<Refusal> Game::play(Move move) {
  if (auto refusal = check(move)) return refusal;
  if (!move.isPass()) position_.carry(move.from(), move.to());
  if (rules().isCapture()) {
    position_.occupied -= capturedBy(move);
    position_.captures[player()] += move.length();
  }
  history_.push_back({std::move(move), player(), round(), standing_});
  standing_.afterMove(rules(), seats(), position_);
  return std::nullopt;
}

void Game::undo() {
  const Ply& last = history_.back();
  if (!last.move.isPass()) position_.carry(last.move.to(), last.move.from());
  if (rules().isCapture()) {
    position_.occupied |= capturedBy(last.move);
    position_.captures[last.player] -= last.move.length();
  }
  position_.player = last.player;
  standing_ = last.before;
  resigned_.reset();
  history_.pop_back();
}

void Game::rewind(int plies) {
  resigned_.reset();
  while (this->plies() > plies) undo();
}

bool Game::resign(int seat, Ending how) {
  const bool fits = how == Ending::Agreed ? seat == kEverybody && seats().count() > 1
                                          : seats().count() == 2 && (seat == 0 || seat == 1);
  if (!fits || isOver()) return false;
  resigned_ = {seat, how};
  return true;
}

void Game::giveUp(int seat) {
  if (!hasGivenUp(seat)) givenUp_.push_back(seat);
}

bool Game::canPlayOn() const {
  return ending() == Ending::Finished && racingTeams(rules(), seats(), standing_) > 1;
}

void Game::playOn() {
  Setup setup = setup_;
  setup.rules.finish = Finish::Places;
  Game longer(std::move(setup));
  for (const Ply& ply : history_) longer.play(ply.move);
  longer.givenUp_ = givenUp_;
  *this = std::move(longer);
}

std::vector<int> Game::places() const {
  // A lower rank is better. Teams that have finished get negative ranks, which puts them ahead of those who
  // are ranked by their remaining distance.
  const auto rank = [this](int seat) {
    const auto isOfTeam = [&](int other) { return teamOf(other) == teamOf(seat); };
    if (const auto left = std::ranges::find_if(givenUp_, isOfTeam); left != givenUp_.end())
      return INT_MAX - static_cast<int>(left - givenUp_.begin());
    if (resigned()) return seat == resigned() ? 1 : 0;
    if (resigned_ && !standing_.hasTeamFinished(seat)) return 0;
    if (rules().isCapture()) return -position_.captures[seat];
    if (!standing_.hasTeamFinished(seat)) return teamDistance(seat);
    return (rules().finish == Finish::Round ? 1 : standing_.finishOrder(seat)) - 2 * kMostPlayers;
  };
  std::vector<int> places(seats().count(), 1);
  for (int seat = 0; seat < seats().count(); ++seat) {
    for (int other = 0; other < seats().count(); ++other)
      places[seat] += other == teamOf(other) && rank(other) < rank(seat) ? 1 : 0;
  }
  return places;
}

Bitboard Game::movablePieces() const {
  Bitboard movable;
  if (rules().isCapture()) {
    for (const Hole hole : position_.occupied) {
      if (canCapture(rules(), position_.occupied, hole)) movable.add(hole);
    }
  } else {
    for (const RaceMove move : raceMoves(rules(), seats(), position_)) movable.add(move.from);
  }
  return movable;
}

bool isGoalBlocked(const Game& game, int seat) {
  if (game.rules().isCapture() || game.isOver() || game.standing().hasFinished(seat)) return false;
  const Position& position = game.position();
  const Bitboard own = position.piecesOf(game.seats(), seat);
  const Seats::Colours& colours = game.seats().coloursOf(seat);
  return std::ranges::all_of(colours, [&](Colour colour) {
    const Bitboard goal = game.rules().goalOf(colour), arrived = position.pieces(colour) & goal;
    if (arrived == position.pieces(colour)) return true;
    // Also require the player's own pieces to fill at least half of the goal. Otherwise a goal would count as
    // blocked at the start of the game, when an opponent's pieces fill it.
    return goal.within(position.occupied) && (own & goal) == arrived && 2 * arrived.count() >= goal.count();
  });
}

std::optional<Move> shufflingMove(const Game& game) {
  if (!isGoalBlocked(game, game.player())) return std::nullopt;
  std::optional<RaceMove> best;
  int leastCost = 0;
  for (const RaceMove move : raceMoves(game.rules(), game.seats(), game.position())) {
    const Colour colour = *game.position().colourAt(move.from);
    const int cost = stepsToGo(colour, move.to) - stepsToGo(colour, move.from);
    if (game.rules().goalOf(colour).has(move.from) || (best && cost >= leastCost)) continue;
    best = move;
    leastCost = cost;
  }
  return best ? std::optional(Move{{best->from, best->to}}) : std::nullopt;
}

}  // namespace sternhalma::inline game
