#include "play/menus/setup_form.h"

#include <fmt/core.h>

#include <algorithm>

#include "computer/levels.h"
#include "notation/seats_text.h"
#include "play/board/explanations.h"
#include "play/board/star.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr int kLargeCaptureTable = 7;

std::vector<std::string> oneTo(int last) {
  std::vector<std::string> numbers;
  for (int number = 1; number <= last; ++number) numbers.push_back(std::to_string(number));
  return numbers;
}

template <typename Values>
std::vector<std::string> namesOfAll(const Values& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.push_back(nameOf(value));
  return names;
}

}  // namespace

std::vector<Text> SetupForm::introduction() const {
  if (const auto easy = draft_.seats().easySeat()) {
    return {{fmt::format("{} races into an empty goal: give that easy seat to a beginner.",
                         capitalised(nameOfSeat(draft_.seats(), *easy))),
             Tone::Good}};
  }
  if (draft_.rules().isCapture() && draft_.rules().chain && draft_.playerCount() >= kLargeCaptureTable) {
    return {{"With so many players, try chain=no: chains leave each only a few turns.", Tone::Good}};
  }
  return {{explain(draft_.rules().preset)}};
}

StarView SetupForm::preview() const { return starOf(Game({draft_.rules(), draft_.seats()})); }

std::vector<MenuItem> SetupForm::itemsAfter(std::vector<MenuItem> items, const SeatFinisher& finishSeat) {
  const auto addGroup = [&items](std::vector<MenuItem> group) {
    group.front().startsGroup = true;
    items.insert(items.end(), group.begin(), group.end());
  };
  addGroup(tableItems());

  std::vector<MenuItem> seats(draft_.playerCount());
  for (int seat = 0; seat < draft_.playerCount(); ++seat) {
    seats[seat] = seatItem(seat);
    if (finishSeat) finishSeat(seats[seat], seat);
  }
  addGroup(std::move(seats));

  std::vector<MenuItem> rules;
  for (const RuleKey& key : ruleKeys()) {
    if (key.appliesTo(draft_.rules()) && (key.name != "pieces" || draft_.seats().fitFifteenPieces()))
      rules.push_back(ruleItem(key));
  }
  addGroup(std::move(rules));
  return items;
}

std::vector<MenuItem> SetupForm::tableItems() {
  const Preset preset = draft_.rules().preset;
  std::vector<MenuItem> items{
      pickItem("Game", fmt::format("{}. {}", titleOf(preset), explain(preset)), namesOfAll(kPresets),
               static_cast<int>(preset), [this](int index) { draft_.setPreset(kPresets[index]); }),
      pickItem("Players", "How many play, people and computers together.", oneTo(draft_.mostPlayers()),
               draft_.playerCount() - 1, [this](int index) { draft_.setPlayerCount(index + 1); }),
  };
  if (draft_.rules().isCapture()) return items;
  items.push_back(pickItem(
      "Sets", "Colours for each player. Two players can have up to three, and three can have two.",
      oneTo(draft_.mostSets()), draft_.seats().sets() - 1, [this](int index) { draft_.setSets(index + 1); }));
  items.push_back(
      pickItem("Colour", "Turns the table so that this colour plays. Green, or the next to its left, starts.",
               namesOfAll(kColours), indexOf(draft_.colour()),
               [this](int index) { draft_.setColour(kColours[index]); }));
  return items;
}

MenuItem SetupForm::seatItem(int seat) {
  const Player& player = draft_.players()[seat];
  std::vector<std::string> options{"human"};
  for (const std::string& level : oneTo(kTopLevel.whole())) options.push_back("computer " + level);
  const std::string description =
      player.isHuman() ? "A person plays this seat. Type a name to give them one."
                       : fmt::format("{}: {}", levelName(player.level), levelDescription(player.level));
  const bool easy = draft_.seats().easySeat() == seat;
  MenuItem item =
      pickItem(capitalised(nameOfSeat(draft_.seats(), seat)) + (easy ? " (easy)" : ""), description, options,
               player.isHuman() ? 0 : std::max(1, player.level.whole()), [this, seat](int level) {
                 draft_.setPlayer(seat, level == 0 ? Player::human() : Player::computer(level));
               });
  item.edit = [this, seat](const std::string& text) { draft_.setPlayer(seat, readRecordedPlayer(text)); };
  if (!player.name.empty()) item.value = player.name;
  if (!player.isHuman()) item.value = "computer " + toText(player.level);
  return item;
}

MenuItem SetupForm::ruleItem(const RuleKey& key) {
  const auto set = [this, &key](const std::string& value) {
    Rules rules = draft_.rules();
    key.set(rules, key.read(lowered(value)));
    draft_.setRules(rules);
  };
  const std::string value = key.valueIn(draft_.rules());
  std::vector<std::string> options =
      key.values.empty() ? std::vector<std::string>{"0", "10", "20", "50", "100"} : key.values;
  if (std::count(options.begin(), options.end(), value) == 0) options.push_back(value);
  const auto option = std::find(options.begin(), options.end(), value) - options.begin();
  MenuItem item = pickItem(capitalised(std::string(key.name)), explain(key, draft_.rules()), options,
                           static_cast<int>(option), [set, options](int index) { set(options[index]); });
  if (key.values.empty()) item.edit = set;
  return item;
}

}  // namespace sternhalma
