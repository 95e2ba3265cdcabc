#include "coach/teach/chances.h"

#include <algorithm>
#include <cmath>

#include "computer/engine/analysis.h"
#include "computer/engine/race/rating.h"

namespace sternhalma::coach {
namespace {

constexpr ChanceModel kChanceModels[]{
#include "coach/teach/data/chances.inc"
};

/// The level that is assumed for people who play only each other.
constexpr Level kPersonsLevel = 3;

double wasteOf(Level level, const ChanceModel& model) {
  std::size_t above = 1;
  while (kFittedLevels[above] < level.tenths()) ++above;
  return model.waste[above] + (model.waste[above - 1] - model.waste[above]) *
                                  (kFittedLevels[above] - level.tenths()) /
                                  (kFittedLevels[above] - kFittedLevels[above - 1]);
}

/// Returns the odds on a player who is `lead` standard deviations ahead. The curve is near `exp(1.7 * lead)`,
/// but avoids `exp`, which rounds differently between machines.
double oddsOn(double lead) {
  const double step = 1.7 * lead / 8;
  double odds = step + std::sqrt(1 + step * step);
  for (int doubling = 0; doubling < 3; ++doubling) odds *= odds;
  return odds;
}

ChanceKind chanceKindOf(const Game& game) {
  if (game.rules().isCapture()) return ChanceKind::Capture;
  const bool isDuel = networkKindOf(computer::Race(game, fastestCpuPath())) == computer::NetworkKind::Duel;
  if (game.rules().hop == Hop::Long) return isDuel ? ChanceKind::LongHopDuel : ChanceKind::LongHopRace;
  return isDuel ? ChanceKind::Duel : ChanceKind::Race;
}

std::vector<double> sharesOfWin(const Game& game) {
  const std::vector<int> places = game.places();
  const double winners = static_cast<double>(std::ranges::count(places, 1)) / (game.rules().teams ? 2 : 1);
  std::vector<double> shares(places.size());
  std::ranges::transform(places, shares.begin(), [&](int place) { return place == 1 ? 1 / winners : 0; });
  return shares;
}

/// Returns the lead, in pieces, that the player to move can expect in a capture game for two.
double captureLead(const Game& game) {
  int lead = 0;
  computer::Computer({.hashMiB = 1})
      .choose(game, {.nodes = 4000, .needsScore = true},
              [&](const computer::SearchReport& report) { lead = report.score; });
  return lead / 100.0;
}

}  // namespace

Prospects Prospects::improvedFor(int seat, int hundredths) const {
  Prospects improved = *this;
  for (Seat& one : improved.seats) one.result -= one.team == seats[seat].team ? hundredths / 100.0 : 0;
  return improved;
}

Prospects prospectsOf(const Game& game, const std::vector<Player>& players) {
  constexpr int kNodes = 400;
  const Rules& rules = game.rules();
  const int count = game.seats().count();
  Prospects prospects{.kind = chanceKindOf(game), .sets = rules.isCapture() ? 1 : game.seats().sets()};
  if (game.isOver() || count == 1 || (game.standing().finishedTeams() > 0 && rules.finish != Finish::Round)) {
    prospects.settled = sharesOfWin(game);
    return prospects;
  }
  const std::vector<int> outlook = computer::outlookOf(game, kNodes);
  for (int seat = 0; seat < count; ++seat) {
    const bool isPerson = players[seat].kind != Player::Kind::Computer;
    const Level level =
        isPerson ? levelOfComputers(players, seat).value_or(kPersonsLevel) : players[seat].level;
    // Waiting for one's turn costs a part of a move. Under `finish=round`, only whole rounds count.
    const double wait = rules.finish == Finish::Round
                            ? (seat < game.player() ? 1 : 0)
                            : (seat - game.player() + count) % count / (1.0 * count);
    const double amount = outlook[seat] / 100.0;
    prospects.seats.push_back({wait + (rules.isCapture() ? -amount : amount),
                               rules.isCapture() ? game.position().occupied.count() / (1.0 * count) : amount,
                               level, game.teamOf(seat), isPerson});
  }
  if (rules.isCapture() && count == 2)
    prospects.seats[game.player()].result = prospects.seats[1 - game.player()].result - captureLead(game);
  return prospects;
}

std::vector<double> chancesOf(const Prospects& prospects) {
  return chancesOf(prospects, kChanceModels[static_cast<int>(prospects.kind)]);
}

std::vector<double> chancesOf(const Prospects& prospects, const ChanceModel& model) {
  if (!prospects.settled.empty()) return prospects.settled;
  // A team is numbered by its first seat, and gets the average of its partners' figures.
  std::array<double, kMostPlayers> means{}, variances{}, weights{};
  int teams = 0;
  for (const Prospects::Seat& seat : prospects.seats) teams = std::max(teams, seat.team + 1);
  const double share = teams / static_cast<double>(prospects.seats.size());
  for (const Prospects::Seat& seat : prospects.seats) {
    // Nobody wastes the move that finishes.
    const double left = std::max(seat.left - 1, 0.0);
    means[seat.team] += share * (seat.result + left * wasteOf(seat.level, model));
    // Even a strong person plays less evenly than the high levels, which hardly vary at all.
    const double waste =
        std::max(0.0, wasteOf(seat.isPerson ? std::min(seat.level, kPersonsLevel) : seat.level, model));
    const double perMove =
        model.variancePerMove + model.variancePerWaste * waste / (1 + model.damping * waste);
    variances[seat.team] += share * (model.fixedVariance + left * perMove * prospects.sets);
  }
  double total = 0;
  for (int team = 0; team < teams; ++team) {
    double against = 0;
    for (int rival = 0; rival < teams; ++rival)
      against += oddsOn((means[team] - means[rival]) / std::sqrt(variances[team] + variances[rival]));
    total += weights[team] = 1 / against;
  }
  std::vector<double> chances(prospects.seats.size());
  std::ranges::transform(prospects.seats, chances.begin(),
                         [&](const Prospects::Seat& seat) { return weights[seat.team] / total; });
  return chances;
}

}  // namespace sternhalma::coach
