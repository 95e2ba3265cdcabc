#include "play/menus/draft.h"

#include <algorithm>
#include <functional>

#include "notation/errors.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

Player rememberedPlayer(const UserData& userData, const std::string& name, const Player& otherwise) {
  try {
    return readRecordedPlayer(userData.get(name, toText(otherwise)));
  } catch (const ReadError&) {
    return otherwise;
  }
}

}  // namespace

Player usualHuman(const UserData& userData) {
  return rememberedPlayer(userData, "setup.human", Player::human());
}

Player usualComputer(const UserData& userData) {
  return rememberedPlayer(userData, "setup.computer", Player::computer());
}

Draft::Draft(const UserData& userData) {
  try {
    rules_ = readRules(userData.get("setup.rules", "classic"));
    colour_ = readColour(userData.get("setup.colour", "green"));
  } catch (const ReadError&) {
    // What cannot be read is as good as forgotten.
  }
  const auto count = readNumber(userData.get("setup.players"), mostPlayers()).value_or(2);
  players_ = usualPlayers(std::max<int>(1, count));
  for (int seat = 0; seat < playerCount(); ++seat) {
    players_[seat] = rememberedPlayer(userData, fmt::format("setup.player{}", seat + 1), players_[seat]);
  }
  sets_ = std::max<int>(1, readNumber(userData.get("setup.sets"), mostSets()).value_or(1));
  setRules(rules_);
}

void Draft::remember(UserData& userData) const {
  userData.set("setup.rules", toText(rules_));
  userData.set("setup.colour", nameOf(colour_));
  userData.set("setup.players", std::to_string(playerCount()));
  userData.set("setup.sets", std::to_string(sets_));
  for (int seat = 0; seat < playerCount(); ++seat)
    userData.set(fmt::format("setup.player{}", seat + 1), toText(players_[seat]));
  for (const bool human : {true, false}) {
    const auto first =
        std::find_if(players_.begin(), players_.end(), [&](const Player& p) { return p.isHuman() == human; });
    if (first != players_.end()) userData.set(human ? "setup.human" : "setup.computer", toText(*first));
  }
}

Seats Draft::seats() const {
  return rules_.isCapture() ? Seats::forCapture(playerCount())
                            : *Seats::standard(playerCount(), sets_, colour_);
}

int Draft::mostSets() const {
  int sets = 1;
  while (!rules_.isCapture() && Seats::standard(playerCount(), sets + 1)) ++sets;
  return sets;
}

void Draft::setPreset(Preset preset) {
  rules_ = Rules::of(preset);
  setPlayerCount(std::min(playerCount(), mostPlayers()));
}

void Draft::setRules(const Rules& rules) {
  rules_ = rules;
  if (!seats().fitFifteenPieces()) rules_.pieces = 10;
}

void Draft::setPlayerCount(int count) {
  // Computers leave the table before people do, and a family gets another person.
  while (playerCount() > count) {
    const auto computer = std::find_if_not(players_.rbegin(), players_.rend(), std::mem_fn(&Player::isHuman));
    players_.erase(computer != players_.rend() ? computer.base() - 1 : players_.end() - 1);
  }
  const auto computer = std::find_if_not(players_.begin(), players_.end(), std::mem_fn(&Player::isHuman));
  players_.resize(count, computer != players_.end() ? Player(*computer)
                         : playerCount() > 1        ? Player::human()
                                                    : Player::computer());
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
  // Someone who is alone with the computer plays the chosen colour.
  if (std::count_if(players_.begin(), players_.end(), std::mem_fn(&Player::isHuman)) != 1) return;
  if (const auto seat = seats().ownerOf(colour_)) {
    std::swap(players_[*seat],
              *std::find_if(players_.begin(), players_.end(), std::mem_fn(&Player::isHuman)));
  }
}

}  // namespace sternhalma
