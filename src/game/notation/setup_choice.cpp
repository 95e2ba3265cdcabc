#include "game/notation/setup_choice.h"

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"

namespace sternhalma::inline game {
namespace {

Bitboard colouredPieces(const Position& position) {
  Bitboard pieces;
  for (const Bitboard ofOneColour : position.byColour) pieces |= ofOneColour;
  return pieces;
}

void checkKindOfPosition(const Rules& rules, const WrittenPosition& written) {
  const Position& position = written.position;
  const Bitboard coloured = colouredPieces(position);
  if (!rules.isCapture()) {
    if (coloured != position.occupied)
      cannotRead("the position has X pieces, which need the rules `capture`");
    if (written.captureLists > 0) cannotRead("the position lists captures, which need the rules `capture`");
    if (coloured.none()) cannotRead("the position has no pieces");
    return;
  }
  if (coloured.any())
    cannotRead("a position of the capture game has only X pieces, and this one has colours");
  if (position.occupied.count() > kCapturePieces) {
    cannotRead("the position has {found} pieces; the capture game has at most {most}",
               position.occupied.count(), kCapturePieces);
  }
  if (written.captureLists == 0)
    cannotRead("a position of the capture game ends with each player's captures, such as 0,0");
}

Seats captureSeats(const SetupChoice& choice) {
  if (choice.seats || choice.colour || choice.sets) {
    throw Disagreement(tr("the capture game has no seats, sets or colours; give the number of players"));
  }
  const int players = choice.position ? choice.position->captureLists : choice.players.value_or(2);
  if (players < 1 || players > kMostPlayers)
    throw Disagreement(tr("the capture game is for 1 to {most} players", kMostPlayers));
  return Seats::forCapture(players);
}

Seats raceSeats(const Rules& rules, const SetupChoice& choice) {
  if (choice.seats) return *choice.seats;
  if (choice.position) {
    std::vector<Seats::Colours> players;
    for (const Colour colour : kColours) {
      if (choice.position->position.pieces(colour).any()) players.push_back({colour});
    }
    return Seats(std::move(players));
  }
  const int players = choice.players.value_or(2 * rules.teamSize());
  if (players < 1 || players > kColourCount) {
    throw Disagreement(tr("a race is for 1 to {most} players; the capture game takes up to {more}",
                          kColourCount, kMostPlayers));
  }
  const int sets = choice.sets.value_or(Seats::usualSets(rules, players));
  if (auto seats = Seats::standard(players, sets, choice.colour.value_or(Colour::Green))) return *seats;
  throw Disagreement(trn(
      "there is no seating for {count} player with {sets} sets; two players can have up to three sets, and three can have two",
      "there is no seating for {count} players with {sets} sets each; two players can have up to three sets, and three can have two",
      players, sets));
}

void checkSeats(const Rules& rules, const Seats& seats, const SetupChoice& choice) {
  // Seats that were not given come from the position.
  const std::string written = toText(seats);
  if (choice.players && *choice.players != seats.count()) {
    throw Disagreement(choice.seats ? trn("the seats {seats} have {count} player, not {number}",
                                          "the seats {seats} have {count} players, not {number}",
                                          seats.count(), written, *choice.players)
                                    : trn("the position has {count} player, not {number}",
                                          "the position has {count} players, not {number}", seats.count(),
                                          *choice.players));
  }
  if (choice.sets && *choice.sets != seats.sets()) {
    throw Disagreement(choice.seats ? trn("the seats {seats} have {count} set a player, not {number}",
                                          "the seats {seats} have {count} sets a player, not {number}",
                                          seats.sets(), written, *choice.sets)
                                    : trn("the position has {count} set a player, not {number}",
                                          "the position has {count} sets a player, not {number}",
                                          seats.sets(), *choice.sets));
  }
  if (choice.colour && !seats.ownerOf(*choice.colour)) {
    throw Disagreement(choice.seats
                           ? tr("the seats {seats} have no {colour}", written, nameOf(*choice.colour))
                           : tr("the position has no {colour}", nameOf(*choice.colour)));
  }
  if (rules.teams && !seats.fitTeams()) {
    throw Disagreement(tr(
        "teams=yes is for four or six players with one set each, in pairs of opposite colours such as G,R,O,P, "
        "and not for {seats}",
        written));
  }
  if (rules.pieces == 15 && !seats.fitFifteenPieces()) {
    throw Disagreement(tr(
        "pieces=15 is for seats with no two neighbouring colours, such as G,O or G,B,P, and not for {seats}",
        written));
  }
}

void checkPieces(const Rules& rules, const Seats& seats, const Position& position) {
  for (const Colour colour : kColours) {
    const int found = position.pieces(colour).count();
    if (!seats.ownerOf(colour)) {
      if (found > 0)
        cannotRead("the position has {colour} pieces, but the seats are {seats}", nameOf(colour),
                   toText(seats));
    } else if (found < 1 || found > rules.pieces) {
      throw ReadError(trn("the position has {count} {colour} piece; it needs 1 to {most}",
                          "the position has {count} {colour} pieces; it needs 1 to {most}", found,
                          nameOf(colour), rules.pieces));
    }
  }
  if (position.player >= seats.count()) {
    throw ReadError(trn("the position has player {number} to move, but only {count} player",
                        "the position has player {number} to move, but only {count} players", seats.count(),
                        position.player + 1));
  }
}

void checkHandicap(const Rules& rules, const Seats& seats, const SetupChoice& choice) {
  if (rules.isCapture()) {
    throw Disagreement(tr(
        "a handicap is for the races (classic, hop-across and xt); in the capture game the pieces belong to "
        "nobody"));
  }
  if (choice.position)
    throw Disagreement(
        tr("a handicap makes the starting position, so give a handicap or a position, not both"));
  if (std::ssize(*choice.handicap) != seats.count()) {
    std::vector<std::string> example(seats.count(), "0");
    example.front() = "3";
    throw Disagreement(trn(
        "the game has {count} player, so the handicap needs one number, such as {example}",
        "the game has {count} players, so the handicap needs a number for each, in turn order, such as {example}",
        seats.count(), joined(example, ",")));
  }
  for (const int pieces : *choice.handicap) {
    if (pieces < rules.pieces) continue;
    throw Disagreement(
        tr("a handicap is 0 to {most} pieces, not {number}, since a colour has {pieces} and must keep one",
           rules.pieces - 1, pieces, rules.pieces));
  }
}

}  // namespace

Handicap readHandicap(std::string_view text) {
  constexpr int kAnyNumber = 1'000'000;  // The real limit depends on the rules, so `settle` checks it.
  Handicap handicap;
  for (const std::string& entry : split(plainForm(text), ',')) {
    const auto pieces = readNumber(entry, kAnyNumber);
    if (!pieces) {
      cannotRead(
          "a handicap lists how many pieces each player leaves off, 0 to 9 (to 14 with pieces=15), such as "
          "3,0, and not {text}",
          inQuotes(text));
    }
    handicap.push_back(static_cast<int>(*pieces));
  }
  return handicap;
}

Setup settle(const SetupChoice& choice) {
  const Rules rules = choice.rules.value_or(Rules());
  if (choice.position) checkKindOfPosition(rules, *choice.position);
  const Seats seats = rules.isCapture() ? captureSeats(choice) : raceSeats(rules, choice);
  checkSeats(rules, seats, choice);
  if (choice.handicap) {
    checkHandicap(rules, seats, choice);
    return {rules, seats, handicapStart(rules, seats, *choice.handicap)};
  }
  if (!choice.position) return {rules, seats};
  checkPieces(rules, seats, choice.position->position);
  return {rules, seats, choice.position->position};
}

}  // namespace sternhalma::inline game
