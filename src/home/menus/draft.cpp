#include "home/menus/draft.h"

#include <algorithm>
#include <functional>

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/rules_text.h"
#include "game/notation/setup_choice.h"

namespace sternhalma::home {

using namespace store;

namespace {

Player rememberedPlayer(const UserData& userData, const std::string& name, const Player& otherwise) {
  try {
    const std::string text = userData.get(name, toText(otherwise));
    return text.starts_with("friend") ? readPlayer(text) : readRecordedPlayer(text);
  } catch (const ReadError&) {
    return otherwise;
  }
}

}  // namespace

Player usualHuman(const UserData& userData) {
  return rememberedPlayer(userData, "setup.human", Player::human());
}

Draft::Draft(const UserData& userData) {
  try {
    rules_ = readRules(userData.get("setup.rules", "classic"));
    colour_ = readColour(userData.get("setup.colour", "green"));
  } catch (const ReadError&) {
    // A stored choice that cannot be read keeps its default.
  }
  const auto count = readNumber(userData.get("setup.players"), mostPlayers()).value_or(2);
  players_.assign(std::max<int>(1, count), Player::automaticComputer());
  players_.front() = Player::human();
  for (int seat = 0; seat < playerCount(); ++seat) {
    players_[seat] = rememberedPlayer(userData, fmt::format("setup.player{}", seat + 1), players_[seat]);
  }
  sets_ = std::max<int>(1, readNumber(userData.get("setup.sets"), mostSets()).value_or(1));
  setRules(rules_);
  try {
    setHandicap(readHandicap(userData.get("setup.handicap")));
  } catch (const ReadError&) {
    // The last game had no handicap.
  }
}

void Draft::remember(UserData& userData) const {
  userData.set("setup.rules", toText(rules_));
  userData.set("setup.colour", toText(colour_));
  userData.set("setup.players", std::to_string(playerCount()));
  userData.set("setup.sets", std::to_string(sets_));
  for (int seat = 0; seat < playerCount(); ++seat)
    userData.set(fmt::format("setup.player{}", seat + 1), toText(players_[seat]));
  std::vector<std::string> pieces;
  for (const int count : handicap_.value_or(Handicap())) pieces.push_back(std::to_string(count));
  userData.set("setup.handicap", setup().hasStandardStart() ? "" : joined(pieces, ","));
  const auto person =
      std::ranges::find_if(players_, [](const Player& one) { return one.isHuman() && !one.isFriend; });
  if (person != players_.end()) userData.set("setup.human", toText(*person));
}

Seats Draft::seats() const {
  return rules_.isCapture() ? Seats::forCapture(playerCount())
                            : *Seats::standard(playerCount(), sets_, colour_);
}

Setup Draft::setup() const {
  return handicap_ ? Setup{rules_, seats(), handicapStart(rules_, seats(), *handicap_)}
                   : Setup{rules_, seats()};
}

void Draft::setHandicap(const std::optional<Handicap>& handicap) {
  if (handicap)
    settle({.rules = rules_,
            .seats = rules_.isCapture() ? std::nullopt : std::optional(seats()),
            .handicap = handicap});
  handicap_ = handicap;
}

int Draft::mostSets() const {
  int sets = 1;
  while (!rules_.isCapture() && Seats::standard(playerCount(), sets + 1)) ++sets;
  return sets;
}

void Draft::setPreset(Preset preset) {
  const bool teams = rules_.teams;
  rules_ = Rules::of(preset);
  rules_.teams = teams;
  setPlayerCount(std::min(playerCount(), mostPlayers()));
}

void Draft::setRules(const Rules& rules) {
  rules_ = rules;
  if (!seats().fitFifteenPieces()) rules_.pieces = 10;
  if (!seats().fitTeams()) rules_.teams = false;
  if (rules_.isCapture()) handicap_.reset();
  if (!handicap_) return;
  for (int& pieces : *handicap_) pieces = std::min(pieces, rules_.pieces - 1);
}

void Draft::setPlayerCount(int count) {
  if (count != playerCount()) handicap_.reset();
  // When removing seats, remove computers first. When adding seats, add people if two or more people are
  // playing without a computer, and otherwise add computers.
  while (playerCount() > count) {
    const auto computer = std::find_if_not(players_.rbegin(), players_.rend(), std::mem_fn(&Player::isHuman));
    players_.erase(computer != players_.rend() ? computer.base() - 1 : players_.end() - 1);
  }
  const auto computer = std::ranges::find_if_not(players_, std::mem_fn(&Player::isHuman));
  players_.resize(count, computer != players_.end() ? Player(*computer)
                         : playerCount() > 1        ? Player::human()
                                                    : Player::automaticComputer());
  setSets(Seats::usualSets(rules_, count));
}

void Draft::setSets(int sets) {
  sets_ = sets;
  reseat();
}

void Draft::setColour(Colour colour) {
  colour_ = colour;
  reseat();
}

void Draft::reseat() {
  setRules(rules_);
  // A person who plays only against computers gets the chosen colour.
  if (std::ranges::count_if(players_, &Player::isHuman) != 1) return;
  if (const auto seat = seats().ownerOf(colour_)) {
    const auto person = std::ranges::find_if(players_, std::mem_fn(&Player::isHuman));
    if (handicap_) std::swap((*handicap_)[*seat], (*handicap_)[person - players_.begin()]);
    std::swap(players_[*seat], *person);
  }
}

}  // namespace sternhalma::home
