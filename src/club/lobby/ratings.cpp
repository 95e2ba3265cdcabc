#include "club/lobby/ratings.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "game/notation/rules_text.h"
#include "store/club/ratings.h"

namespace sternhalma::club {

using namespace store;
using namespace coach;

namespace {

KindRating standingOf(const RatingRow& row) {
  return {static_cast<GameKind>(row.kind), row.rating, row.games,
          std::min(row.games, row.opponents) < kNeededForRank};
}

/// A lower place is better.
void countPlace(Results& tally, int own, int other) {
  ++(own < other ? tally.won : own == other ? tally.tied : tally.lost);
}

/// Returns the seat of a player's partner, or nothing in a game without teams.
std::optional<int> partnerIn(Lobby& lobby, const PastGame& game, const PastSeat& own) try {
  // Partners share a place. Testing that first saves reading the rules of nearly every game.
  if (game.seats.size() < 4 || std::ranges::count(game.seats, own.place, &PastSeat::place) < 2)
    return std::nullopt;
  const GameSummary summary = summaryOf(lobby, game.id).value();
  const Rules rules = readRules(summary.rules);
  return rules.teams ? std::optional(summary.seats.partnerOf(rules, own.number)) : std::nullopt;
} catch (const DamagedData&) {
  return std::nullopt;
}

/// Adds a game to a player's results: to `ofKind`, their total for this kind of game, and to `rivals`, their
/// total against each opponent. Whoever gave up a seat in a team has lost, whatever the team's place.
void countGame(const PastGame& game, const PastSeat& own, std::optional<int> partner, Results& ofKind,
               std::map<PersonId, Results>& rivals) {
  const int place = partner && own.hasGivenUp ? kMostPlayers : own.place;
  int bestOther = kMostPlayers;
  bool hasRival = false;
  for (const PastSeat& other : game.seats) {
    if (other.person == own.person || other.number == partner) continue;
    bestOther = std::min(bestOther, other.place);
    if (other.person) countPlace(rivals[*other.person], place, other.place);
    hasRival = hasRival || other.person;
  }
  if (hasRival) countPlace(ofKind, place, bestOther);
}

}  // namespace

std::string_view ladderName(GameKind kind) {
  constexpr std::array<std::string_view, kGameKinds.size()> kNames{"race", "hop-across", "capture"};
  return kNames[static_cast<int>(kind)];
}

std::string ratingFace(const KindRating& standing) {
  // Translators: In place of a rating, for a player who has none yet. Keep it short.
  if (standing.games == 0) return tr(Phrase("rating", "new"));
  return fmt::format("{:.0f}{}", standing.rating.mean, standing.isProvisional ? "?" : "");
}

KindRating ratingOf(Lobby& lobby, PersonId player, GameKind kind) {
  const std::optional<RatingRow> row = findRating(lobby, player, static_cast<int>(kind), kNeededForRank);
  return row ? standingOf(*row) : KindRating{kind};
}

std::vector<LadderRow> ladders(Lobby& lobby) {
  std::vector<LadderRow> rows;
  for (const RatingRow& row : allRatings(lobby, kNeededForRank))
    rows.push_back({row.name, row.isBot, standingOf(row)});
  std::ranges::stable_sort(rows, {}, [](const LadderRow& rung) {
    return std::tuple(rung.isBot, rung.standing.kind, rung.standing.isProvisional);
  });
  std::map<std::pair<bool, GameKind>, int> ranked;
  for (LadderRow& rung : rows) {
    if (!rung.standing.isProvisional) rung.rank = ++ranked[{rung.isBot, rung.standing.kind}];
  }
  return rows;
}

Profile profileOf(Lobby& lobby, const Person& player, PersonId viewer) {
  constexpr int kMostGames = 20, kMostRivals = 50;
  Profile profile{.player = player, .games = finishedTablesOf(lobby, player.id, viewer, kMostGames)};
  for (const GameKind kind : kGameKinds) profile.kinds.push_back({ratingOf(lobby, player.id, kind)});
  std::map<PersonId, Results> byRival;
  for (const PastGame& game : pastGamesOf(lobby, player.id)) {
    KindHistory& kind = profile.kinds.at(game.kind);
    const auto seatOf = [&](PersonId person) {
      return std::ranges::find(game.seats, std::optional(person), &PastSeat::person);
    };
    // A win with help (see `Journal::isHelped`) does not count in the player's results. Use their first seat
    // that is not such a win; if there is none, the game is not counted.
    const auto own = std::ranges::find_if(game.seats, [&](const PastSeat& seat) {
      return seat.person == player.id && !(seat.isHelped && seat.place == 1);
    });
    if (const std::optional<double> rating = seatOf(player.id)->rating)
      kind.history.push_back({game.ended, *rating});
    if (own != game.seats.end() && (game.isRated || game.isListed || seatOf(viewer) != game.seats.end()))
      countGame(game, *own, partnerIn(lobby, game, *own), kind.results, byRival);
  }
  std::erase_if(profile.kinds,
                [](const KindHistory& kind) { return kind.standing.games + kind.results.games() == 0; });

  std::vector<std::pair<PersonId, Results>> rivals(byRival.begin(), byRival.end());
  std::ranges::stable_sort(rivals, {}, [](const auto& rival) { return -rival.second.games(); });
  rivals.resize(std::min<std::size_t>(rivals.size(), kMostRivals));
  for (const auto& [rival, tally] : rivals)
    profile.rivals.push_back({personWithId(lobby, rival).name, tally});
  return profile;
}

}  // namespace sternhalma::club
