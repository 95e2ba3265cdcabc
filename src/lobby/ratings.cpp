#include "lobby/ratings.h"

namespace sternhalma {
namespace {

/// Lists of players show one rating, that of the kind that they have played most.
void sumUpRatings(Lobby& lobby, PersonId player) {
  Database& database = lobby.database();
  database.run("DELETE FROM ratings WHERE player = ? AND games <= 0", player);
  Statement row = database.query(
      "SELECT rating, deviation, sum(games) OVER () FROM ratings WHERE player = ? ORDER BY games DESC, kind",
      player);
  const bool isRated = row.step();
  const Rating main = isRated ? Rating{row.real(0), row.real(1)} : Rating();
  database.run("UPDATE players SET rating = ?, deviation = ?, rated_games = ? WHERE id = ?", main.mean,
               main.deviation, isRated ? row.number(2) : 0, player);
}

}  // namespace

std::string_view ladderName(GameKind kind) {
  constexpr std::array<std::string_view, kGameKinds.size()> kNames{"race", "hop-across", "capture"};
  return kNames[static_cast<int>(kind)];
}

std::string ratingFace(const KindRating& standing) {
  return standing.games == 0
             ? "new"
             : fmt::format("{:.0f}{}", standing.rating.mean, standing.isProvisional() ? "?" : "");
}

KindRating ratingOf(Lobby& lobby, PersonId player, GameKind kind) {
  Statement row =
      lobby.database().query("SELECT rating, deviation, games FROM ratings WHERE player = ? AND kind = ?",
                             player, static_cast<int>(kind));
  return row.step() ? KindRating{kind, {row.real(0), row.real(1)}, static_cast<int>(row.number(2))}
                    : KindRating{kind};
}

std::vector<PastRating> ratingHistory(Lobby& lobby, PersonId player, GameKind kind) {
  std::vector<PastRating> history;
  for (Statement row = lobby.database().query(
           "SELECT ended, rating FROM rating_history WHERE player = ? AND kind = ? ORDER BY id", player,
           static_cast<int>(kind));
       row.step();) {
    history.push_back({row.number(0), row.real(1)});
  }
  return history;
}

std::vector<Rung> ladders(Lobby& lobby) {
  std::vector<Rung> rungs;
  for (Statement row =
           lobby.database().query("SELECT name, is_bot, kind, r.rating, r.deviation, games FROM ratings r "
                                  "JOIN players ON id = player WHERE NOT banned AND name_key IS NOT NULL "
                                  "AND kind BETWEEN 0 AND 2 ORDER BY is_bot, kind, games < ?, r.rating DESC",
                                  kGamesForRank);
       row.step();) {
    Rung rung{
        row.text(0),
        row.number(1) != 0,
        {static_cast<GameKind>(row.number(2)), {row.real(3), row.real(4)}, static_cast<int>(row.number(5))}};
    const bool isFirst =
        rungs.empty() || rungs.back().isBot != rung.isBot || rungs.back().standing.kind != rung.standing.kind;
    if (!rung.standing.isProvisional()) rung.rank = isFirst ? 1 : rungs.back().rank.value_or(0) + 1;
    rungs.push_back(std::move(rung));
  }
  return rungs;
}

Actor actorAt(Lobby& lobby, const Person& person, const Rules& rules) {
  Actor actor = actorOf(person);
  actor.rating = ratingOf(lobby, person.id, kindOf(rules)).rating;
  return actor;
}

void storeRatings(Lobby& lobby, GameId game, const Table& table) {
  const int kind = static_cast<int>(kindOf(table.game().rules()));
  for (const TableSeat& seat : table.seats) {
    // Somebody may have deleted their account since they gave the seat up.
    if (!seat.ratingChange || personWithId(lobby, *seat.person).guest) continue;
    lobby.database().run(
        "INSERT INTO ratings (player, kind, rating, deviation, games) VALUES (?1, ?2, ?3, ?4, 1) "
        "ON CONFLICT (player, kind) DO UPDATE SET rating = ?3, deviation = ?4, games = games + 1",
        seat.person, kind, seat.rating.mean, seat.rating.deviation);
    lobby.database().run(
        "INSERT INTO rating_history (player, game, kind, ended, rating) VALUES (?, ?, ?, ?, ?)", seat.person,
        game, kind, lobby.now(), seat.rating.mean);
    sumUpRatings(lobby, *seat.person);
  }
}

void withdrawRatings(Lobby& lobby, GameId game, const Table& before) {
  Database& database = lobby.database();
  const int kind = static_cast<int>(kindOf(before.game().rules()));
  for (const TableSeat& seat : before.seats) {
    if (!seat.ratingChange) continue;
    database.run("UPDATE ratings SET rating = rating - ?, games = games - 1 WHERE player = ? AND kind = ?",
                 seat.ratingChange, seat.person, kind);
    database.run(
        "UPDATE rating_history SET rating = rating - ?1 WHERE player = ?2 AND kind = ?3 "
        "AND id > (SELECT id FROM rating_history WHERE player = ?2 AND game = ?4)",
        seat.ratingChange, seat.person, kind, game);
    database.run("DELETE FROM rating_history WHERE player = ? AND game = ?", seat.person, game);
    sumUpRatings(lobby, *seat.person);
  }
}

void forgetRatings(Lobby& lobby, PersonId player) {
  lobby.database().run("DELETE FROM ratings WHERE player = ?", player);
  lobby.database().run("DELETE FROM rating_history WHERE player = ?", player);
  sumUpRatings(lobby, player);
}

}  // namespace sternhalma
