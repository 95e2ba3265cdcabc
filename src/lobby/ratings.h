#pragma once
// A player has a rating for each kind of game. People and bots have separate ladders.

#include "lobby/people.h"
#include "teach/strengths.h"

namespace sternhalma {

/// With fewer rated games of a kind, a rating is provisional and has no rank.
inline constexpr int kGamesForRank = 5;

struct KindRating {
  bool isProvisional() const { return games < kGamesForRank; }

  GameKind kind;
  Rating rating;
  int games = 0;
};

struct Rung {
  std::string name;
  bool isBot;
  KindRating standing;
  std::optional<int> rank;
};

struct PastRating {
  WallTime ended;
  double rating;
};

/// `race`, `hop-across` or `capture`.
std::string_view ladderName(GameKind kind);
/// "1658", or "1658?" while it is provisional; "new" before the first game.
std::string ratingFace(const KindRating& standing);

KindRating ratingOf(Lobby& lobby, PersonId player, GameKind kind);
/// After each rated game, the oldest first.
std::vector<PastRating> ratingHistory(Lobby& lobby, PersonId player, GameKind kind);
/// Each ladder in turn, the people's before the bots'. On each, the ranked come first, the strongest at the
/// top.
std::vector<Rung> ladders(Lobby& lobby);
/// Somebody as a table with these rules knows them.
Actor actorAt(Lobby& lobby, const Person& person, const Rules& rules);

// These belong inside a transaction.

/// Gives the players the ratings that the end of a rated game has left them with.
void storeRatings(Lobby& lobby, GameId game, const Table& table);
/// Takes back what a table, as it was before it was annulled, gave its players.
void withdrawRatings(Lobby& lobby, GameId game, const Table& before);
void forgetRatings(Lobby& lobby, PersonId player);

}  // namespace sternhalma
