#include "game/notation/result_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text/language.h"
#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

std::string nameOfProgram(const std::string& command) {
  const std::string path = command.substr(0, command.find(' '));
  return withoutControls(path.substr(path.rfind('/') + 1));
}

std::vector<std::string> winnersOf(const Game& game, const Names& names) {
  std::vector<std::string> winners;
  const std::vector<int> places = game.places();
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    if (places[seat] == 1 && seat == game.teamOf(seat))
      winners.push_back(nameOfTeam(game.rules(), game.seats(), names, seat));
  }
  return winners;
}

std::string seatMark(int seat) { return fmt::format(" #{}", seat + 1); }

}  // namespace

std::string defaultName(const Seats& seats, int seat) {
  return capitalised(seats.sets() > 0 ? nameOf(seats.coloursOf(seat)[0]) : nameOfSeat(seats, seat));
}

Names playerNames(const Seats& seats, const std::vector<Player>& players) {
  std::vector<std::string> names;
  for (const Player& player : players) {
    const int seat = static_cast<int>(names.size());
    if (player.kind == Player::Kind::Computer) {
      // Translators: The name of a computer player. {level} is a number such as 3 or 2.5.
      names.push_back(tr("Computer {level}", toText(player.level)));
    } else if (player.kind == Player::Kind::Engine) {
      names.push_back(nameOfProgram(player.name));
    } else {
      names.push_back(player.name.empty() ? defaultName(seats, seat) : shownName(player.name));
    }
  }
  if (seats.sets() > 0) return names;
  // The capture game has no colours, so players with the same name are told apart by their seat numbers.
  Names distinct = names;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (std::ranges::count(names, names[seat]) > 1) distinct[seat] += seatMark(static_cast<int>(seat));
  }
  return distinct;
}

std::string nameWithColour(const Game& game, const Names& names, int seat) {
  const std::string colours = nameOfSeat(game.seats(), seat);
  if (lowered(names[seat]) == lowered(defaultName(game.seats(), seat))) return capitalised(colours);
  if (game.rules().isCapture() && names[seat].ends_with(seatMark(seat))) return names[seat];
  return nameWithNote(names[seat], colours);
}

Names namesWithColours(const Game& game, const Names& names) {
  Names full = names;
  for (int seat = 0; seat < game.seats().count(); ++seat) full[seat] = nameWithColour(game, names, seat);
  return full;
}

std::string nameOfTeam(const Rules& rules, const Seats& seats, const Names& names, int seat) {
  return rules.teams ? listed({names[seat], names[seats.partnerOf(rules, seat)]}) : names[seat];
}

std::string lineUpOf(const Rules& rules, const Seats& seats, const Names& names) {
  std::string lineUp;
  for (int seat = 0; seat < seats.count(); ++seat) {
    if (seat != seats.teamOf(rules, seat)) continue;
    const std::string team = nameOfTeam(rules, seats, names, seat);
    // Translators: "Versus", between the sides of a game. Keep it short.
    lineUp = seat == 0 ? team : tr("{side} v {other}", lineUp, team);
  }
  return lineUp;
}

std::string verdictOf(const Game& game, const Names& names) {
  if (game.seats().count() == 1) {
    return game.rules().isCapture() ? trn("{name} captured {count} piece", "{name} captured {count} pieces",
                                          game.position().captures[0], names[0])
                                    : trn("{name} finished in {count} move",
                                          "{name} finished in {count} moves", game.plies(), names[0]);
  }
  const std::vector<std::string> winners = winnersOf(game, names);
  if (!game.rules().teams)
    return winners.size() == 1 ? tr("{name} wins", winners[0]) : tr("{names} tie", listed(winners));
  if (2 * std::ssize(winners) == game.seats().count()) return tr("The teams tie");
  // Translators: A team is two names, such as "Ada and Bo".
  if (winners.size() == 1) return tr("{team} win", winners[0]);
  return tr("{team} tie with {other}", winners[0], winners[1]);
}

std::string reasonForEnding(const Game& game, const Names& names) {
  if (game.isOver() && game.hasAnybodyGivenUp() && game.ending() != Ending::Agreed)
    return tr("Whoever gave up a seat is placed behind those who played on.");
  switch (game.ending()) {
    case Ending::Resigned: return tr("{name} resigned.", names[*game.resigned()]);
    case Ending::OutOfTime: return tr("{name} ran out of time.", names[*game.resigned()]);
    case Ending::Abandoned: return tr("{name} abandoned the game.", names[*game.resigned()]);
    case Ending::Agreed: return tr("The players agreed to a tie.");
    case Ending::NoCaptures: return tr("No hop is left, so the most captures win.");
    case Ending::Stalled:
      return trn("The game stalled: nobody made progress in {count} move, so the distance to go decides.",
                 "The game stalled: nobody made progress in {count} moves, so the distance to go decides.",
                 game.standing().idleMoves());
    case Ending::Finished:
      if (game.seats().count() == 1) return tr("Every piece is in the goal.");
      if (game.rules().finish == Finish::Places) return tr("Every place is decided.");
      if (game.rules().finish == Finish::Round) {
        return game.rules().teams ? tr("The round in which a team finished has been played out.")
                                  : tr("The round in which a goal was filled has been played out.");
      }
      return game.rules().teams ? tr("The first team to fill both its goals wins.")
                                : tr("The first to fill their goal wins.");
    case Ending::None: break;
  }
  return "";
}

std::string standingOf(const Game& game, int seat) {
  // Translators: How a player stands, after their name: they left the game.
  if (game.isOver() && game.hasGivenUp(seat)) return tr("gave up");
  if (game.rules().isCapture())
    return trn("{count} captured", "{count} captured", game.position().captures[seat]);
  // Translators: How a player stands, after their name: all their pieces are in the goal.
  if (game.standing().hasFinished(seat)) return tr("finished");
  return trn("{count} step to go", "{count} steps to go", game.distance(seat));
}

std::vector<int> seatsByPlace(const Game& game) {
  const std::vector<int> places = game.places();
  std::vector<int> seats(places.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::stable_sort(seats, {}, [&](int seat) { return std::pair(places[seat], game.teamOf(seat)); });
  return seats;
}

std::vector<std::string> describeResult(const Game& game, const Names& names) {
  const Names full = namesWithColours(game, names);
  if (!game.isOver())
    return {trn("After {count} move, {name} is to move.", "After {count} moves, {name} is to move.",
                game.plies(), full[game.player()])};
  std::vector<std::string> lines{
      tr("Game over: {verdict}. {reason}", verdictOf(game, full), reasonForEnding(game, full))};
  const std::vector<int> places = game.places();
  for (const int seat : seatsByPlace(game)) {
    // Translators: Such as "2nd: Ada, 12 steps to go".
    lines.push_back(
        tr("{place}: {name}, {standing}", ordinal(places[seat]), full[seat], standingOf(game, seat)));
  }
  return lines;
}

}  // namespace sternhalma::inline game
