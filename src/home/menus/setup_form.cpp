#include "home/menus/setup_form.h"

#include <algorithm>
#include <set>

#include "base/text/words.h"
#include "coach/teach/even_game.h"
#include "game/notation/errors.h"
#include "game/notation/result_text.h"
#include "game/table/journal.h"
#include "home/game/friends.h"
#include "home/game/level_text.h"
#include "home/menus/pages.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/star.h"
#include "terminal/page/session.h"

namespace sternhalma::home {

using namespace terminal;
using namespace coach;

namespace {

constexpr int kLargeCaptureTable = 7;

bool asksForColours(const Draft& draft) { return draft.playerCount() == 3 && !draft.rules().isCapture(); }

std::vector<std::string> numbersFrom(int first, int last) {
  std::vector<std::string> numbers;
  for (int number = first; number <= last; ++number) numbers.push_back(std::to_string(number));
  return numbers;
}

/// Styles `item` for the menu of house rules: the item shows `sentence`, and is highlighted unless `isUsual`.
MenuItem asHouseRule(MenuItem item, std::string sentence, bool isUsual) {
  item.sentence = std::move(sentence);
  item.tone = isUsual ? Tone::Plain : Tone::Good;
  return item;
}

bool isLevelStart(const Handicap& handicap) {
  return std::ranges::count(handicap, 0) == std::ssize(handicap);
}

std::optional<Handicap> suggestionFor(const Draft& draft, const Strengths& strengths) {
  std::optional<Handicap> even = evenHandicap(strengths, draft.rules(), draft.players());
  const bool hasPerson = std::ranges::any_of(draft.players(), &Player::isHuman);
  return even && hasPerson && !isLevelStart(*even) ? even : std::nullopt;
}

std::string nameInDraft(const Draft& draft, int seat) {
  const Player& player = draft.players()[seat];
  return player.isHuman() && !player.name.empty() ? player.name
                                                  : nameOf(draft.seats().coloursOf(seat).front());
}

int worthOf(const Draft& draft, const Strengths& strengths, int seat, int pieces) {
  return movesSaved(strengths, draft.setup(), draft.players(), seat, pieces);
}

/// Returns a list such as "3 for Tim (about 11 moves)".
std::string handicapInWords(const Draft& draft, const Strengths& strengths, const Handicap& handicap) {
  std::vector<std::string> parts;
  for (int seat = 0; seat < draft.playerCount(); ++seat) {
    if (handicap[seat] == 0) continue;
    parts.push_back(
        trn("{pieces} for {name} (about {count} move)", "{pieces} for {name} (about {count} moves)",
            worthOf(draft, strengths, seat, handicap[seat]), handicap[seat], nameInDraft(draft, seat)));
  }
  return listed(parts);
}

MenuItem wholeHandicapItem(Draft& draft, const Strengths& strengths) {
  const std::optional<Handicap> suggestion = suggestionFor(draft, strengths), &chosen = draft.handicap();
  std::vector<std::string> options{tr(Phrase("handicap", "none")), tr(Phrase("handicap", "by seat"))};
  std::vector<std::optional<Handicap>> choices{std::nullopt, Handicap(draft.playerCount())};
  if (suggestion) {
    options.insert(options.begin() + 1, tr(Phrase("handicap", "suggested")));
    choices.insert(choices.begin() + 1, suggestion);
  }
  const int option = !chosen ? 0 : chosen == suggestion ? 1 : static_cast<int>(options.size()) - 1;
  MenuItem item = pickItem(
      tr("Handicap"), tr("With a handicap, a weaker player has fewer pieces, and so finishes sooner."),
      options, option, [&draft, choices](int index) { draft.setHandicap(choices[index]); });
  item.edit = [&draft](const std::string& text) { draft.setHandicap(readHandicap(text)); };
  if (!chosen) return asHouseRule(item, tr("Everybody starts with all their pieces."), true);
  if (isLevelStart(*chosen)) return asHouseRule(item, tr("Each player may start with fewer pieces."), true);
  return asHouseRule(item, tr("Pieces are left off: {handicap}.", handicapInWords(draft, strengths, *chosen)),
                     false);
}

MenuItem seatHandicapItem(Draft& draft, const Strengths& strengths, const Handicap& handicap, int seat) {
  const int pieces = handicap[seat];
  MenuItem item =
      pickItem(tr("Handicap {colour}", nameOf(draft.seats().coloursOf(seat).front())),
               tr("The pieces that are left off are those at the back."),
               numbersFrom(0, draft.rules().pieces - 1), pieces, [&draft, handicap, seat](int index) {
                 Handicap changed = handicap;
                 changed[seat] = index;
                 draft.setHandicap(changed);
               });
  const std::string name = capitalised(nameInDraft(draft, seat));
  const std::string leftOff =
      draft.seats().sets() > 1
          ? trn("{name} leaves off {count} piece of each colour.",
                "{name} leaves off {count} pieces of each colour.", pieces, name)
          : trn("{name} leaves off {count} piece.", "{name} leaves off {count} pieces.", pieces, name);
  item.sentence =
      pieces == 0
          ? tr("{name} leaves off no pieces.", name)
          : sentences({leftOff, trn("That saves about {count} move.", "That saves about {count} moves.",
                                    worthOf(draft, strengths, seat, pieces))});
  return item;
}

MenuItem ruleItem(Draft& draft, const RuleKey& key) {
  const auto set = [&draft, &key](const std::string& value) {
    Rules rules = draft.rules();
    key.set(rules, key.read(foldedWord(value)));
    draft.setRules(rules);
  };
  const Rules& rules = draft.rules();
  const std::vector<std::string> usualNumbers{"0", "10", "20", "50", "100"};
  MenuItem item = pickOrTypeItem(
      capitalised(std::string(key.name)),
      key.values.empty()
          ? tr("Left and Right change the number of rounds. Or type a number; 0 turns the rule off.")
          : tr("Left and Right show the other ways to play."),
      key.values.empty() ? usualNumbers : key.values, key.valueIn(rules), set);
  if (!key.values.empty()) item.edit = nullptr;
  return asHouseRule(item, explain(key, rules), key.get(rules) == key.get(Rules::of(rules.preset)));
}

MenuItem teamsItem(Draft& draft) {
  return yesOrNoItem(tr("Teams"), tr("With teams, opposite players are partners, and win or lose together."),
                     draft.rules().teams, [&draft](bool hasTeams) {
                       Rules rules = draft.rules();
                       rules.teams = hasTeams;
                       draft.setRules(rules);
                     });
}

MenuItem setsItem(Draft& draft) {
  const int sets = draft.seats().sets();
  return asHouseRule(
      pickItem(tr("Sets"),
               tr("Two players can have up to three colours each, and three players can have two."),
               numbersFrom(1, draft.mostSets()), sets - 1, [&draft](int index) { draft.setSets(index + 1); }),
      std::array{tr("Each player has one colour."), tr("Each player has two colours."),
                 tr("Each player has three colours.")}[sets - 1],
      sets == 1 || draft.playerCount() == 3);
}

/// Returns the seat of the only person at this keyboard, if there is exactly one.
std::optional<int> onlyPerson(const Draft& draft) {
  const auto isHere = [](const Player& player) { return player.isHuman() && !player.isFriend; };
  if (std::ranges::count_if(draft.players(), isHere) != 1) return std::nullopt;
  return std::ranges::find_if(draft.players(), isHere) - draft.players().begin();
}

MenuItem colourItem(Draft& draft) {
  const bool isOwn = onlyPerson(draft) == draft.seats().ownerOf(draft.colour());
  MenuItem item =
      pickItem(tr("Colour"), tr("Green moves first, or else the next colour clockwise."),
               mapped(kColours, [](Colour colour) { return nameOf(colour); }), indexOf(draft.colour()),
               [&draft](int index) { draft.setColour(kColours[index]); });
  item.sentence =
      isOwn ? tr("You play {colour}.", item.value) : tr("One of the players has {colour}.", item.value);
  return item;
}

/// Returns the "Handicap" menu item and, once a handicap is chosen, an item for each seat.
std::vector<MenuItem> handicapItems(Draft& draft, const Strengths& strengths) {
  std::vector<MenuItem> items{wholeHandicapItem(draft, strengths)};
  if (const std::optional<Handicap>& handicap = draft.handicap()) {
    for (int seat = 0; seat < draft.playerCount(); ++seat)
      items.push_back(seatHandicapItem(draft, strengths, *handicap, seat));
  }
  return items;
}

class HouseRulesPage final : public Menu {
 public:
  HouseRulesPage(Session& session, SetupForm& form) : Menu(session), form_(form) {}

 private:
  std::string title() const override { return tr("House rules"); }
  std::optional<StarView> preview() const override { return form_.preview(); }
  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items = form_.houseRules();
    appendGroup(items, {{tr("Done"), tr("Goes back, with the rules as they stand here."),
                         [this] { session().close(); }}});
    return items;
  }

  SetupForm& form_;
};

/// Sets up a game at this terminal.
class SetupPage final : public Menu {
 public:
  SetupPage(Session& session, GameStarter start)
      : Menu(session), form_(session, kKeyboard), start_(std::move(start)) {}

 private:
  std::string title() const override { return tr("New game"); }
  std::vector<Text> introduction() const override { return form_.introduction(); }
  std::optional<StarView> preview() const override { return form_.preview(); }
  std::vector<MenuItem> items() override {
    return form_.items(
        {tr(Phrase("verb", "Start")), tr("Begins the game as it is set up here."), [this] { start(); }});
  }

  void start() {
    const Draft& draft = form_.draft();
    draft.remember(session().userData());
    session().close();
    start_(newRecord(draft.setup(), draft.players()));
  }

  SetupForm form_;
  GameStarter start_;
};

}  // namespace

Player readTypedPlayer(const std::string& text) {
  std::vector<std::string> words = wordsOf(foldedWord(text));
  const bool saysSo = std::erase(words, "computer") + std::erase(words, "level") > 0;
  if (words.size() == 1 &&
      (saysSo || words[0] == "auto" || words[0].find_first_not_of("0123456789.") == std::string::npos))
    return readPlayer("computer:" + words[0]);
  return foldedWord(partedAt(text, ':').before) == "friend" ? readPlayer(text) : readRecordedPlayer(text);
}

std::vector<Player> computersOnOffer(std::set<Level> levels) {
  for (int tenths = 5; tenths <= kTopLevel.tenths(); tenths += 5) levels.insert(Level::ofTenths(tenths));
  return mapped(levels, Player::computer);
}

MenuItem playerItem(std::string label, std::string description, const std::vector<Player>& offered,
                    const Player& present, const std::function<void(const Player&)>& set) {
  std::vector<std::string> options;
  int selected = 0;
  for (const Player& player : offered) {
    if (player.isHuman() == present.isHuman() && player.isFriend == present.isFriend &&
        player.automatic == present.automatic && player.level == present.level)
      selected = static_cast<int>(options.size());
    options.push_back(player.isFriend    ? tr("friend elsewhere")
                      : player.isHuman() ? tr("human")
                      : player.automatic ? tr("computer")
                                         : tr("computer level {level}", toText(player.level)));
  }
  return pickItem(std::move(label), std::move(description), options, selected,
                  [set, offered](int index) { set(offered[index]); });
}

void appendGroup(std::vector<MenuItem>& items, std::vector<MenuItem> group) {
  if (!group.empty()) group.front().startsGroup = true;
  items.insert(items.end(), group.begin(), group.end());
}

MenuItem yesOrNoItem(std::string label, std::string description, bool present,
                     const std::function<void(bool)>& set) {
  return pickItem(std::move(label), std::move(description), {tr("no"), tr("yes")}, present ? 1 : 0,
                  [set](int index) { set(index == 1); });
}

MenuItem gameItem(Preset present, const std::function<void(Preset)>& set) {
  MenuItem item = pickItem(tr("Game"), explain(present), mapped(kPresets, titleOf), static_cast<int>(present),
                           [set](int index) { set(kPresets[index]); });
  item.synonyms = mapped(kPresets, [](Preset preset) { return std::string(nameOf(preset)); });
  return item;
}

SetupForm::SetupForm(Session& session, PersonId owner)
    : session_(session),
      takesNames_(owner == kKeyboard),
      draft_(session.userData()),
      strengths_(session.resultsOf(owner)) {}

std::vector<Text> SetupForm::introduction() const {
  if (const auto even = suggestionFor(draft_, strengths_); even && even != draft_.handicap()) {
    return {{tr("For an even game, leave pieces off under House rules: {handicap}.",
                handicapInWords(draft_, strengths_, *even)),
             Tone::Good}};
  }
  if (const auto easy = draft_.seats().easySeat()) {
    return {{tr("{colour} races into an empty goal: give that easy seat to a beginner.",
                capitalised(nameOfSeat(draft_.seats(), *easy))),
             Tone::Good}};
  }
  if (draft_.rules().isCapture() && draft_.rules().chain && draft_.playerCount() >= kLargeCaptureTable) {
    return {{tr("With so many players, each gets few turns. Try one hop a turn, under House rules."),
             Tone::Good}};
  }
  if (draft_.rules().teams) {
    const Names colours = playerNames(draft_.seats(), std::vector(draft_.playerCount(), Player::human()));
    return {{tr("{sentence}.", lineUpOf(draft_.rules(), draft_.seats(), colours)), Tone::Good}};
  }
  if (asksForColours(draft_))
    return {{tr("Two colours each, or one? Two is the balanced game, and one is shorter."), Tone::Good}};
  return {{explain(draft_.rules().preset)}};
}

StarView SetupForm::preview() const { return starOf(Game(draft_.setup())); }

std::vector<MenuItem> SetupForm::items(MenuItem start, std::vector<MenuItem> terms,
                                       const SeatFinisher& finishSeat) {
  std::vector<MenuItem> items{std::move(start)}, seats(draft_.playerCount());
  for (int seat = 0; seat < draft_.playerCount(); ++seat) {
    seats[seat] = seatItem(seat);
    if (finishSeat) finishSeat(seats[seat], seat);
  }
  terms.push_back(houseRulesItem());
  appendGroup(items, tableItems());
  appendGroup(items, std::move(seats));
  appendGroup(items, std::move(terms));
  return items;
}

std::vector<MenuItem> SetupForm::tableItems() {
  std::vector<MenuItem> items{
      gameItem(draft_.rules().preset, [this](Preset preset) { draft_.setPreset(preset); }),
      pickItem(tr("Players"), tr("How many play, people and computers together."),
               numbersFrom(1, draft_.mostPlayers()), draft_.playerCount() - 1,
               [this](int index) { draft_.setPlayerCount(index + 1); }),
  };
  if (draft_.seats().fitTeams()) items.push_back(teamsItem(draft_));
  if (!asksForColours(draft_)) return items;
  const int sets = draft_.seats().sets();
  items.push_back(pickItem(tr("Each has"),
                           sets == 2 ? tr("Two colours each is the balanced game: every goal starts full.")
                                     : tr("One colour each is the shorter game: every goal starts empty."),
                           {tr("one colour"), tr("two colours")}, sets - 1,
                           [this](int index) { draft_.setSets(index + 1); }));
  items.back().synonyms = numbersFrom(1, 2);
  return items;
}

std::vector<MenuItem> SetupForm::houseRules() {
  std::vector<MenuItem> items;
  for (const RuleKey& key : ruleKeys()) {
    if (key.appliesTo(draft_.rules()) && key.name != "teams" &&
        (key.name != "pieces" || draft_.seats().fitFifteenPieces()))
      items.push_back(ruleItem(draft_, key));
  }
  if (draft_.rules().isCapture()) return items;
  appendGroup(items, {colourItem(draft_), setsItem(draft_)});
  appendGroup(items, handicapItems(draft_, strengths_));
  return items;
}

MenuItem SetupForm::houseRulesItem() {
  MenuItem item{
      .label = tr("House rules"),
      .description = tr("Change the rules, choose your colour, or give a weaker player a head start."),
      .choose = [this] { session_.open<HouseRulesPage>(*this); },
      .inner = houseRules()};
  std::vector<std::string> unusual;
  for (const MenuItem& rule : item.inner) {
    if (rule.tone == Tone::Good) unusual.push_back(rule.sentence);
  }
  item.value =
      unusual.empty() ? tr("as usual") : trn("{count} changed", "{count} changed", std::ssize(unusual));
  if (!unusual.empty()) item.description = sentences(unusual);
  return item;
}

std::string SetupForm::describeSeat(int seat) const {
  const Player& player = draft_.players()[seat];
  if (player.isFriend)
    return tr("A friend plays this seat from another machine. The board shows a line to send them.");
  if (player.isHuman())
    return tr("A person plays this seat. Type a name, and their results are kept under it.");
  if (!player.automatic)
    return tr("{title}: {description} Or type a level.", levelName(player.level),
              levelDescription(player.level));
  const Level level = evenLevel(strengths_, draft_.setup(), draft_.players(), seat);
  return tr("The computer plays at the level that suits you: now {level} ({title}). Or type a level.",
            toText(level), levelName(level));
}

MenuItem SetupForm::seatItem(int seat) {
  const Player& player = draft_.players()[seat];
  std::vector<Player> offered = computersOnOffer({kLowestLevel, player.level});
  offered.insert(offered.begin(), {Player::human(), Player::automaticComputer()});
  if (takesNames_ && friendsHook) offered.insert(offered.begin(), Player::friendNamed());
  const std::string name = capitalised(nameOfSeat(draft_.seats(), seat));
  MenuItem item =
      playerItem(draft_.seats().easySeat() == seat ? tr("{colour} (easy)", name) : name, describeSeat(seat),
                 offered, player, [this, seat](const Player& chosen) { draft_.setPlayer(seat, chosen); });
  item.edit = [this, seat](const std::string& text) {
    Player typed = readTypedPlayer(text);
    if (takesNames_) checkCanSeat(typed);
    // If only a name is typed, a friend's seat stays a friend's seat.
    if (typed.isHuman() && typed.name == text) typed.isFriend = draft_.players()[seat].isFriend;
    if (!typed.name.empty() && !takesNames_)
      refuse("a seat is for human, computer or a level from 0.1 to 6, not {text}; @NAME invites a player",
             inQuotes(text));
    draft_.setPlayer(seat, typed);
  };
  if (onlyPerson(draft_) == seat) item.value = tr("you");
  if (!player.name.empty()) item.value = player.isFriend ? tr("{name}, elsewhere", player.name) : player.name;
  return item;
}

void openSetupPage(Session& session, GameStarter start) { session.open<SetupPage>(std::move(start)); }

}  // namespace sternhalma::home
