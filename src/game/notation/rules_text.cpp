#include "game/notation/rules_text.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::inline game {
namespace {

template <auto Member>
RuleKey keyFor(std::string_view name, std::vector<std::string> values, bool inRace, bool inCapture) {
  using Value = std::remove_cvref_t<decltype(Rules().*Member)>;
  return {name,
          std::move(values),
          inRace,
          inCapture,
          [](const Rules& rules) { return static_cast<int>(rules.*Member); },
          [](Rules& rules, int value) { rules.*Member = static_cast<Value>(value); }};
}

Preset readPreset(const std::string& word) {
  for (const Preset preset : kPresets) {
    if (word == nameOf(preset)) return preset;
  }
  cannotRead("{text} is not a game; the games are classic, hop-across, xt and capture", inQuotes(word));
}

const RuleKey& keyNamed(const std::string& name, const Rules& rules) {
  std::vector<std::string> known;
  for (const RuleKey& key : ruleKeys()) {
    if (!key.appliesTo(rules)) continue;
    if (key.name == name) return key;
    known.emplace_back(key.name);
  }
  cannotRead("{game} has no key {text}; its keys are {keys}", nameOf(rules.preset), inQuotes(name),
             listed(known));
}

constexpr std::string_view kColourLetters = "GRBOPY";
constexpr std::array kColourNames{
    // Translators: The six colours name the players, and stand in sentences as a person's name would.
    Phrase("green"), Phrase("red"), Phrase("blue"), Phrase("orange"), Phrase("purple"), Phrase("yellow")};

/// Finds a colour by its letter, or by its name in English or in the reader's language.
std::optional<Colour> findColour(std::string_view text) {
  const std::string word = foldedWord(text);
  if (word.size() == 1) return colourOfLetter(word[0]);
  for (const Colour colour : kColours) {
    if (word == toText(colour) || folded(word) == folded(nameOf(colour))) return colour;
  }
  return std::nullopt;
}

}  // namespace

std::string RuleKey::valueIn(const Rules& rules) const {
  return values.empty() ? std::to_string(get(rules)) : values[get(rules)];
}

int RuleKey::read(const std::string& value) const {
  if (values.empty()) {
    if (const auto number = readNumber(value, kLongestStall)) return static_cast<int>(*number);
    cannotRead("{key} is a number from 0 to {most}, not {text}", name, kLongestStall, inQuotes(value));
  }
  const auto found = std::ranges::find(values, value);
  if (found == values.end())
    cannotRead("{key} is {values}, not {text}", name, alternatives(values), inQuotes(value));
  return static_cast<int>(found - values.begin());
}

const std::vector<RuleKey>& ruleKeys() {
  static const std::vector<RuleKey> kKeys{
      keyFor<&Rules::hop>("hop", {"adjacent", "long"}, true, false),
      keyFor<&Rules::corners>("corners", {"open", "pass", "closed"}, true, true),
      keyFor<&Rules::leave>("leave", {"no", "yes", "never"}, true, false),
      keyFor<&Rules::goal>("goal", {"strict", "filled"}, true, false),
      keyFor<&Rules::finish>("finish", {"first", "round", "places"}, true, false),
      {"pieces",
       {"10", "15"},
       true,
       false,
       [](const Rules& rules) { return rules.pieces == 15 ? 1 : 0; },
       [](Rules& rules, int value) { rules.pieces = value == 1 ? 15 : 10; }},
      keyFor<&Rules::stall>("stall", {}, true, false),
      keyFor<&Rules::chain>("chain", {"no", "yes"}, false, true),
      keyFor<&Rules::teams>("teams", {"no", "yes"}, true, false),
  };
  return kKeys;
}

std::string nameOf(Preset preset) {
  return std::array{"classic", "hop-across", "xt", "capture"}[static_cast<int>(preset)];
}

std::string titleOf(Preset preset) {
  // Translators: The names of the four games.
  constexpr std::array kTitles{Phrase("Classic"), Phrase("Hop Across"), Phrase("X.T. Checkers"),
                               Phrase("Capture the Most")};
  return tr(kTitles[static_cast<int>(preset)]);
}

std::string gameInWords(const std::string& rules) {
  const auto [name, keys] = partedAt(rules, ',');
  for (const Preset preset : kPresets) {
    if (name == nameOf(preset))
      return keys ? tr("{game} with house rules", titleOf(preset)) : titleOf(preset);
  }
  return rules;
}

std::string toText(const Rules& rules) {
  std::string text = nameOf(rules.preset);
  for (const RuleKey& key : ruleKeys()) {
    if (key.get(rules) != key.get(Rules::of(rules.preset)))
      text += fmt::format(",{}={}", key.name, key.valueIn(rules));
  }
  return text;
}

Rules readRules(std::string_view text) {
  const std::vector<std::string> parts = split(foldedWord(text), ',');
  Rules rules = Rules::of(readPreset(parts[0]));
  std::set<std::string> given;
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    const std::vector<std::string> sides = split(*part, '=');
    if (sides.size() != 2)
      cannotRead("{text} should be a key and its value, such as corners=pass", inQuotes(*part));
    const RuleKey& key = keyNamed(sides[0], rules);
    if (!given.insert(sides[0]).second) cannotRead("the rules give the key {key} twice", key.name);
    key.set(rules, key.read(sides[1]));
  }
  return rules;
}

char letterOf(std::optional<Colour> colour) { return colour ? kColourLetters[indexOf(*colour)] : 'X'; }

std::optional<Colour> colourOfLetter(char letter) {
  for (const Colour colour : kColours) {
    if (lowered(letterOf(colour)) == lowered(letter)) return colour;
  }
  return std::nullopt;
}

std::string nameOf(Colour colour) { return tr(kColourNames[indexOf(colour)]); }

std::string toText(Colour colour) { return std::string(kColourNames[indexOf(colour)].english); }

std::string lettersOf(const Seats::Colours& colours) {
  std::string letters;
  for (const Colour colour : colours) letters += letterOf(colour);
  return letters;
}

std::string nameOfSeat(const Seats& seats, int seat) {
  if (seats.sets() == 0) return tr("player {number}", seat + 1);
  return listed(mapped(seats.coloursOf(seat), [](Colour colour) { return nameOf(colour); }));
}

std::string toText(const Seats& seats) {
  std::vector<std::string> players(seats.count());
  for (int seat = 0; seat < seats.count(); ++seat) players[seat] = lettersOf(seats.coloursOf(seat));
  return joined(players, ",");
}

Colour readColour(std::string_view text) {
  if (const auto colour = findColour(trimmed(text))) return *colour;
  cannotRead("{text} is not a colour; the colours are green, red, blue, orange, purple and yellow",
             inQuotes(text));
}

Seats readSeats(std::string_view text) {
  std::vector<Seats::Colours> players;
  std::array<bool, kColourCount> seated{};
  for (const std::string& letters : split(plainForm(text), ',')) {
    Seats::Colours& owned = players.emplace_back();
    for (const char letter : letters) {
      const auto colour = colourOfLetter(letter);
      if (!colour)
        cannotRead("the seats {seats} may hold only the letters G R B O P Y, as in G,O or GR,OP",
                   inQuotes(text));
      if (std::exchange(seated[indexOf(*colour)], true))
        cannotRead("the seats {seats} have {colour} twice", inQuotes(text), nameOf(*colour));
      owned.push_back(*colour);
    }
    if (owned.empty())
      cannotRead("the seats {seats} have a player with no colour; write them like G,O", inQuotes(text));
    if (owned.size() != players[0].size())
      cannotRead("the seats {seats} must give every player equally many colours", inQuotes(text));
  }
  return Seats(std::move(players));
}

std::optional<int> findSeat(std::string_view text, const Seats& seats,
                            const std::vector<std::string>& names) {
  if (const auto number = readNumber(text, seats.count()); number > 0) return static_cast<int>(*number) - 1;
  if (const auto colour = findColour(text); colour && seats.ownerOf(*colour)) return seats.ownerOf(*colour);
  const auto isNamed = [wanted = folded(text)](const std::string& name) { return folded(name) == wanted; };
  if (std::ranges::count_if(names, isNamed) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find_if(names, isNamed) - names.begin());
}

int readSeat(std::string_view text, const Seats& seats, const std::vector<std::string>& names) {
  if (const auto seat = findSeat(text, seats, names)) return *seat;
  if (seats.sets() == 0)
    cannotRead("{text} is not one player of this game; give a number from 1 to {most}", inQuotes(text),
               seats.count());
  cannotRead("{text} is not one player of this game; give a colour that plays, or a number from 1 to {most}",
             inQuotes(text), seats.count());
}

}  // namespace sternhalma::inline game
