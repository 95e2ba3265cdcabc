// The page that lists who is connected, and the page with a player's profile.

#include <cmath>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/chat.h"
#include "club/lobby/ratings.h"
#include "club/pages/club_text.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "home/menus/setup_form.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

HistoryGraphView ratingGraph(const KindHistory& kind) {
  HistoryGraphView graph{.name = ladderTitle(kind.standing.kind), .scale = HistoryGraphView::Scale::Rating};
  for (const PastRating& past : kind.history)
    graph.values.push_back(static_cast<int>(std::lround(past.rating)));
  return graph;
}

/// Lists the people who are connected. Choosing a person opens their profile.
class PeoplePage final : public ClubMenu {
 public:
  using ClubMenu::ClubMenu;

 private:
  std::string title() const override { return tr("People here"); }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items;
    for (const Presence& other : peopleHere(visitor_.lobby())) {
      items.push_back(
          {markedName(other.name, other.isBot),
           other.person == visitor_.person().id ? tr("That is you.")
                                                : tr("Their profile, from which you can challenge them."),
           [this, person = other.person] { openProfile(session(), visitor_, person); }, doingInWords(other)});
    }
    const auto find = [this](const std::string& name) {
      if (!name.empty()) performClubAction(*this, "profile", name);
    };
    items.push_back({.label = tr("By name"),
                     .description = tr("For a player who is not connected."),
                     .choose = [this, find] { ask(tr("Their nickname:"), find); },
                     .startsGroup = true});
    return items;
  }
};

/// Shows a player's ratings, results and games. On their own profile, a visitor can also change their
/// nickname, manage their keys and delete their account.
class ProfilePage final : public Menu {
 public:
  ProfilePage(Session& session, Visitor& visitor, PersonId player)
      : Menu(session), visitor_(visitor), player_(player) {}

 private:
  std::string title() const override { return tr("Profile"); }

  std::vector<Text> introduction() const override {
    const Person& person = profile_.player;
    if (isOwn() && person.guest) {
      return {
          {tr("You are {name}, with no key. Run ssh-keygen once and connect again, and this server "
              "will know you: your nickname, games, rating and progress.",
              shownName(person.name))}};
    }
    const std::string name = markedName(person.name, person.bot);
    std::vector<Text> text{
        {isOwn() ? tr("You are {name}.", name) : tr("This is {name}.", name), Tone::Strong}};
    if (profile_.kinds.empty())
      text[0].text = sentences({text[0].text, tr("No result against other players yet.")});
    for (const KindHistory& kind : profile_.kinds) text.push_back({describeKind(kind)});
    return text;
  }

  std::vector<MenuItem> items() override {
    profile_ = profileOf(visitor_.lobby(), personWithId(visitor_.lobby(), player_), visitor_.person().id);
    std::vector<MenuItem> items = isOwn() ? ownItems() : othersItems();
    home::appendGroup(items, historyItems());
    home::appendGroup(items, careItems());
    return items;
  }

  std::optional<HistoryGraphView> graph() const override {
    const auto most =
        std::max_element(profile_.kinds.begin(), profile_.kinds.end(),
                         [](const auto& a, const auto& b) { return a.history.size() < b.history.size(); });
    return most == profile_.kinds.end() ? std::nullopt : std::optional(ratingGraph(*most));
  }

  void act(std::string_view name, std::string_view rest = "") {
    performClubAction(*this, name, rest);
    refresh();
  }

  bool isOwn() const { return player_ == visitor_.person().id; }

  std::vector<MenuItem> ownItems() {
    if (profile_.player.guest) return {};
    return {
        {tr("Nickname"), tr("Changes the name that others see."),
         [this] { ask(tr("Your new nickname:"), [this](const std::string& name) { act("name", name); }); }},
        {tr("Link a key"), tr("Makes a one-time code with which another computer's key becomes you too."),
         [this] { act("link"); }}};
  }

  std::vector<MenuItem> othersItems() {
    const Person& other = profile_.player;
    const bool isBlocked = hasBlocked(visitor_.lobby(), visitor_.person().id, other.id);
    std::vector<MenuItem> items;
    if (!other.guest)
      items.push_back({tr(Phrase("verb", "Challenge")),
                       tr("Sets up a game for the two of you, and invites them."),
                       [this, other] { openTableSetup(session(), visitor_, other); }});
    items.push_back({isBlocked ? tr("Unmute") : tr("Mute"), tr("Whether you get their chat and invitations."),
                     [=, this] { act(isBlocked ? "unmute" : "mute", other.name); }});
    return items;
  }

  std::vector<MenuItem> historyItems() {
    std::vector<MenuItem> items;
    for (const KindHistory& kind : profile_.kinds) {
      if (kind.history.empty()) continue;
      const std::string history = describeHistory(kind.history);
      items.push_back({.label = ladderTitle(kind.standing.kind),
                       .description = history,
                       .choose = [this, history] { say(history); },
                       .value = ratingFace(kind.standing),
                       .graph = ratingGraph(kind)});
    }
    if (!profile_.rivals.empty())
      items.push_back({tr("Head to head"), tr("The results against each opponent."),
                       [this] { showSheet(tr("Head to head"), asParagraphs(rivalLines(profile_))); }});
    if (!profile_.games.empty())
      items.push_back({tr("Games to review"), tr("The latest that were played to a result."),
                       [this] { openTableList(session(), visitor_, TableList::ToReview, player_); }});
    return items;
  }

  std::vector<MenuItem> careItems() {
    if (!isOwn()) return {};
    Lobby& lobby = visitor_.lobby();
    std::vector<MenuItem> items;
    for (const std::string& key : keysOf(lobby, player_)) {
      const bool isInUse = key == visitor_.visit().arrival().key;
      const auto unlink = [this, key] { act("unlink", key); };
      items.push_back(
          {tr("Key {number}", items.size() + 1),
           isInUse ? tr("{key}, with which you have come.", key) : tr("{key}. Choose it to unlink it.", key),
           [=, this] { isInUse ? unlink() : confirm(tr("Unlink that key?"), unlink); },
           isInUse ? tr(Phrase("key", "this one")) : ""});
    }
    for (const Person& other : blockedBy(lobby, player_)) {
      items.push_back({tr("Unmute {name}", shownName(other.name)),
                       tr("You get no chat or invitations from them now."),
                       [this, other] { act("unmute", other.name); }});
    }
    const auto erase = [this](const std::string& typed) { performClubAction(*this, "delete", typed); };
    if (!profile_.player.guest)
      items.push_back(
          {tr("Delete account"), tr("For good. Games under way are lost, and past ones become anonymous."),
           [this, erase] { ask(tr("To delete your account for good, type your nickname:"), erase); }});
    return items;
  }

  Visitor& visitor_;
  PersonId player_;
  Profile profile_{};
};

}  // namespace

void openPeopleList(Session& session, Visitor& visitor) { session.open<PeoplePage>(visitor); }

void openProfile(Session& session, Visitor& visitor, PersonId player) {
  session.open<ProfilePage>(visitor, player);
}

}  // namespace sternhalma::club
