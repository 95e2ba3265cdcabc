#pragma once
// Reads and writes rule sets, colours and seats.

#include <string>
#include <string_view>
#include <vector>

#include "game/rules/rules.h"
#include "game/rules/seats.h"

namespace sternhalma::inline game {

/// One key of a rule set, such as `corners`.
struct RuleKey {
  std::string_view name;
  std::vector<std::string> values;  ///< The key's named values. A key that takes a number has none.
  bool inRace, inCapture;
  int (*get)(const Rules&);  ///< Returns the index of the key's value in `values`, or the key's number.
  void (*set)(Rules&, int);

  bool appliesTo(const Rules& rules) const { return rules.isCapture() ? inCapture : inRace; }
  std::string valueIn(const Rules& rules) const;
  /// Turns a written value into the argument for `set`. Throws ReadError.
  int read(const std::string& value) const;
};

const std::vector<RuleKey>& ruleKeys();

/// The name by which users choose a preset, such as "hop-across".
std::string nameOf(Preset preset);
/// Gives a preset's full name, such as "Hop Across".
std::string titleOf(Preset preset);
/// Names the game of a written rule set, as "Classic" or "Classic with house rules".
std::string gameInWords(const std::string& rules);
/// Writes the preset and the keys that differ from it: `classic,corners=pass`.
std::string toText(const Rules& rules);
/// Throws ReadError.
Rules readRules(std::string_view text);

/// Returns a colour's capital letter, or `X` for a piece of the capture game, which has no colour.
char letterOf(std::optional<Colour> colour);
std::optional<Colour> colourOfLetter(char letter);
/// A colour's name in the reader's language.
std::string nameOf(Colour colour);
/// A colour's English name, as it is typed and stored.
std::string toText(Colour colour);
std::string lettersOf(const Seats::Colours& colours);
/// Names a seat by its colours, as "green and red", or in the capture game as "player 3".
std::string nameOfSeat(const Seats& seats, int seat);
/// Writes each player's colours in turn order, as "GR,BO,PY".
std::string toText(const Seats& seats);

// The `read` functions below throw ReadError on invalid text.
/// Reads a colour's name or its letter.
Colour readColour(std::string_view text);
Seats readSeats(std::string_view text);
/// Reads a seat that is given by its number, by one of its colours, or by its player's name in `names`.
int readSeat(std::string_view text, const Seats& seats, const std::vector<std::string>& names);
/// Like `readSeat`, but returns nothing instead of throwing.
std::optional<int> findSeat(std::string_view text, const Seats& seats, const std::vector<std::string>& names);

}  // namespace sternhalma::inline game
