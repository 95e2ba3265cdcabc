#include "computer/arena/ccp.h"

#include <algorithm>

#include "base/text/words.h"
#include "computer/arena/protocol.h"
#include "game/notation/errors.h"
#include "game/notation/record_holes.h"
#include "game/rules/moves.h"

namespace sternhalma::computer {
namespace {

constexpr std::array kCcpColours{Colour::Orange, Colour::Green};

/// Returns a game by CCP's rules, from `position` or else from the start. The stall rule is off, since the
/// referee has its own rule for ending a game that makes no progress.
Game ccpGame(const std::optional<WrittenPosition>& position) {
  Rules rules{.leave = Leave::Never, .goal = Goal::Filled, .stall = 0};
  // Use `finish=round` only if green's home has no green piece left. This imitates the CCP referee, which
  // gives green a last move after orange finishes, unless a green piece is still in orange's goal.
  if (position && (position->position.pieces(Colour::Green) & rules.homeOf(Colour::Green)).none())
    rules.finish = Finish::Round;
  return Game(
      settle({.rules = rules, .seats = Seats({{kCcpColours[0]}, {kCcpColours[1]}}), .position = position}));
}

Position readCells(const std::string& cells) {
  if (cells.size() != kHoleCount || cells.find_first_not_of(".01") != std::string::npos) {
    throw ReadError(fmt::format("cells takes {} characters, each of them ., 0 or 1; not {}", kHoleCount,
                                inQuotes(cells)));
  }
  Position position;
  for (const Hole hole : Bitboard::all()) {
    if (cells[hole.index()] != '.') position.put(hole, kCcpColours[cells[hole.index()] - '0']);
  }
  return position;
}

/// Infers the current player's move from where their pieces stand in the position `later`, and plays it.
/// Returns whether the move was legal.
bool playTowards(Game& game, const Position& later) {
  const Colour colour = kCcpColours[game.player()];
  Bitboard left = game.position().pieces(colour) - later.pieces(colour);
  Bitboard come = later.pieces(colour) - game.position().pieces(colour);
  return !game.play(left.any() && come.any() ? Move{{left.takeFirst(), come.takeFirst()}} : Move{});
}

}  // namespace

CcpPosition readCcpPosition(std::span<const std::string> words) {
  constexpr int kLatestPly = 1'000'000;
  if (words.size() == 1 && words[0] == "startpos") return {ccpGame({})};
  if (words.size() != 6 || words[0] != "cells" || words[2] != "player" || words[4] != "ply") {
    throw ReadError("in CCP write position startpos or position cells CELLS player P ply N");
  }
  WrittenPosition written{readCells(words[1])};
  written.position.player = static_cast<int>(readSetting("player", words[3], 0, 1));
  return {ccpGame(written), static_cast<int>(readSetting("ply", words[5], 0, kLatestPly))};
}

std::string toCcpText(const Move& move) { return move.isPass() ? "0000" : toText(move, Notation::Numbers); }

const Game& CcpHistory::arriveAt(const CcpPosition& now) {
  const Position& position = now.game.position();
  const int plies = now.ply - ply_;
  bool follows = game_ && game_->rules() == now.game.rules() && plies <= 2;
  for (int ply = 0; follows && ply < plies; ++ply) follows = playTowards(*game_, position);
  if (!follows || plies < 0 || game_->position() != position) game_ = now.game;
  ply_ = now.ply;
  seen_.erase(seen_.lower_bound(ply_), seen_.end());
  seen_[ply_] = position;
  return *game_;
}

std::vector<Move> CcpHistory::repeatingMoves() const {
  std::vector<Move> repeating, drawing;
  const std::vector<Move> moves = legalMoves(game_->rules(), game_->seats(), game_->position());
  for (const Move& move : moves) {
    Game ahead({game_->rules(), game_->seats(), game_->position()});
    ahead.play(move);
    const auto isInReach = [&](const auto& entry) {
      const Position& earlier = entry.second;
      const Colour own = kCcpColours[game_->player()];
      if (earlier.pieces(own) != ahead.position().pieces(own) || occurrences(earlier) < 2) return false;
      Game reply = ahead;
      return playTowards(reply, earlier) && reply.position() == earlier;
    };
    const int before = occurrences(ahead.position());
    const bool draws = before >= 2 || std::ranges::any_of(seen_, isInReach);
    if (draws) drawing.push_back(move);
    if (draws || before > 0) repeating.push_back(move);
  }
  return repeating.size() < moves.size() ? repeating : drawing;
}

void CcpHistory::answer(const Move& move) {
  Game after = *game_;
  after.play(move);
  seen_[ply_ + 1] = after.position();
}

int CcpHistory::occurrences(const Position& position) const {
  return static_cast<int>(
      std::ranges::count_if(seen_, [&](const auto& entry) { return entry.second == position; }));
}

}  // namespace sternhalma::computer
