// The start screen, and the settings.

#include "coach/pages/learn/achievements.h"
#include "game/notation/rules_text.h"
#include "game/notation/setup_choice.h"
#include "home/game/friends.h"
#include "home/game/pages.h"
#include "home/menus/draft.h"
#include "home/menus/pages.h"
#include "store/games.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/star.h"
#include "terminal/page/menu.h"

namespace sternhalma::home {

using namespace store;
using namespace terminal;

namespace {

/// The start screen. Its first item always starts or continues a game, so pressing Enter is enough to play.
class StartPage final : public Menu {
 public:
  using Menu::Menu;

 private:
  std::string title() const override { return tr("Sternhalma - Chinese Checkers"); }

  std::vector<Text> introduction() const override {
    std::vector<Text> text;
    if (isFirstUse_)
      text.push_back(
          {tr("New to the game? Choose Learn: three short lessons, and you can play."), Tone::Good});
    if (session().room.canShowMarbles && session().settings().look == LookName::Ascii)
      text.push_back({tr("For a wooden board with marbles, type look."), Tone::Faint});
    if (!trouble_.empty()) text.push_back({tr("Games cannot be stored: {reason}.", trouble_), Tone::Warning});
    if (text.empty()) text.push_back({tr("Step and hop across the star.")});
    return text;
  }

  std::vector<MenuItem> items() override {
    const GameStarter play = localStarter(session());
    std::vector<MenuItem> items{
        playTheComputerItem(session(), kKeyboard, play),
        {tr("New game"), tr("Choose the game and who plays it."),
         [=, this] { openSetupPage(session(), play); }},
        {tr("Stored games"), tr("Look through your games, and continue, review or delete one."),
         [this] { openStoredGames(session()); }},
        howToPlayItem(*this),
        settingsItem(session()),
        {tr("Quit"), tr("Every game is stored as it is played."), [this] { quit(); }},
    };
    items[4].startsGroup = true;
    const auto learning = learningItems(session(), kKeyboard, play);
    items.insert(items.begin() + 3, learning.begin(), learning.end());
    if (friendsHook) {
      const auto invite = [=, this] {
        play(newRecord(settle({}), {usualHuman(session().userData()), Player::friendNamed()}));
      };
      items.insert(items.begin() + 1,
                   {tr("Play a friend"),
                    tr("A classic game with somebody on another machine. You send them one line."), invite});
    }
    if (auto unfinished = continueItem()) items.insert(items.begin(), std::move(*unfinished));
    return items;
  }

  std::optional<StarView> preview() const override { return fullStar(); }

  std::optional<MenuItem> continueItem() {
    try {
      trouble_.clear();
      const auto game = latestUnfinishedGame(session().store().database());
      isFirstUse_ = listGames(session().store().database(), 1).empty() &&
                    coach::Achievements(session().userData()).lessonsLearned() == 0;
      if (!game) return std::nullopt;
      return MenuItem{.label = tr("Continue"),
                      .description = tr("{players}. {game}: {state}.", playersInWords(*game),
                                        gameInWords(game->rules), stateInWords(*game)),
                      .choose = [this, id = game->id] { openStored(session(), id, freshSeed()); },
                      .preview = previewOf(session().store(), game->id)};
    } catch (const StoreError& error) {
      trouble_ = error.what();
      return std::nullopt;
    }
  }

  std::string trouble_;
  bool isFirstUse_ = false;
};

class SettingsPage final : public Menu {
 public:
  using Menu::Menu;

 private:
  std::string title() const override { return tr("Settings"); }
  std::vector<Text> introduction() const override {
    const bool isStored = session().userData().trouble().empty();
    return {{isStored ? tr("A change takes effect at once, and is remembered.")
                      : tr("A change takes effect at once.")}};
  }
  void onOpen() override { warnGuest(); }
  bool hasLookWord() const override { return false; }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items;
    for (const Setting& setting : allSettings()) {
      const auto pick = [this, &setting](int index) {
        session().changeSetting(setting.code, setting.options[index].code);
      };
      items.push_back(pickItem(tr(setting.label), tr(setting.description), setting.labels(),
                               setting.valueIn(session().userData()), pick));
    }
    return items;
  }

  std::optional<StarView> preview() const override {
    StarView star = fullStar();
    star.isSample = true;
    if (!session().settings().digits) return star;
    for (const Hole hole : star.position.pieces(Colour::Green))
      star.digits.emplace(hole, "1234567890"[star.digits.size()]);
    return star;
  }
};

}  // namespace

void openStartPage(Session& session) { session.openAlone<StartPage>(); }

MenuItem howToPlayItem(Page& page) {
  return {tr("How to play"), tr("The rules and the keys, in a page."),
          [&page] { page.showSheet(tr("How to play"), howToPlay(Rules(), page.isPlain())); }};
}

MenuItem settingsItem(Session& session) {
  return {tr("Settings"), tr("The look, animation, mouse and bell."),
          [&session] { session.open<SettingsPage>(); }};
}

void addSettingsAction(Actions& actions, Session& session) {
  actions
      .add("settings", tr("The look, animation, mouse and bell"),
           [&session] { session.open<SettingsPage>(); })
      .inMenu(tr("Settings"));
}

}  // namespace sternhalma::home
