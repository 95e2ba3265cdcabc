// The actions that concern other people, and those that manage the visitor's own account.

#include <cmath>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/accounts.h"
#include "club/lobby/chat.h"
#include "club/pages/club_text.h"
#include "club/pages/pages.h"
#include "home/commands/options.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;
using namespace home;

namespace {

const Parameter kAnyName{"[NAME...]", withPlainSpaces};
const Parameter kOthersName{"NAME...", withPlainSpaces};
const Parameter kNickname{"[NICKNAME...]", withPlainSpaces};
const Parameter kLinkCode{"[CODE]", asTyped};
const Parameter kKeyNumber{"NUMBER", asTyped};

Json ratingAsJson(const KindRating& standing) {
  return {{"kind", ladderName(standing.kind)},
          {"rating", standing.games > 0 ? Json(std::lround(standing.rating.mean)) : Json()},
          {"deviation", std::lround(standing.rating.deviation)},
          {"games", standing.games},
          {"provisional", standing.isProvisional}};
}

Json withResults(Json object, const Results& tally) {
  object.update({{"won", tally.won}, {"tied", tally.tied}, {"lost", tally.lost}});
  return object;
}

Json profileAsJson(const Profile& profile) {
  const InEnglish english;
  Json ratings = Json::array(), rivals = Json::array(), games = Json::array();
  for (const KindHistory& kind : profile.kinds) {
    Json history = Json::array();
    for (const PastRating& past : kind.history)
      history.push_back({{"date", formatTime(past.ended, "%F")}, {"rating", std::lround(past.rating)}});
    ratings.push_back(withResults(ratingAsJson(kind.standing), kind.results));
    ratings.back()["history"] = std::move(history);
  }
  for (const Rivalry& rival : profile.rivals)
    rivals.push_back(withResults({{"name", rival.name}}, rival.results));
  for (const TableSummary& table : profile.games) {
    games.push_back({{"id", table.code}, {"date", formatTime(table.game.updated, "%F")}});
    games.back().update(tableFacts(table));
  }
  return {{"name", profile.player.name},
          {"bot", profile.player.bot},
          {"ratings", ratings},
          {"head_to_head", rivals},
          {"games", games}};
}

void listWhoIsHere(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (!request.has(kJsonOption)) return request.show(tr("Who is here"), whoLines(visitor.lobby()));
  const InEnglish english;
  Json list = Json::array();
  for (const Presence& person : peopleHere(visitor.lobby())) {
    list.push_back({{"name", person.name},
                    {"bot", person.isBot},
                    {"guest", person.isGuest},
                    {"doing", toText(person.doing)},
                    {"table", person.table.empty() ? Json() : Json(person.table)}});
  }
  request.say(list.dump());
}

void showProfile(Request& request) {
  Visitor& visitor = visitorOf(request);
  const Person player =
      request.has(kAnyName) ? playerNamed(visitor.lobby(), *request[kAnyName]) : visitor.person();
  if (request.page() != nullptr) return openProfile(request.page()->session(), visitor, player.id);
  const Profile profile = profileOf(visitor.lobby(), player, visitor.person().id);
  request.show("",
               request.has(kJsonOption) ? std::vector{profileAsJson(profile).dump()} : profileLines(profile));
}

void showRatings(Request& request) {
  constexpr std::size_t kMostOnScreen = 100;
  Visitor& visitor = visitorOf(request);
  if (!request.has(kJsonOption))
    return request.show(tr("Ratings"),
                        ratingLines(visitor.lobby(), request.page() != nullptr ? kMostOnScreen : SIZE_MAX));
  Json list = Json::array();
  for (const LadderRow& row : ladders(visitor.lobby())) {
    list.push_back({{"name", row.name}, {"bot", row.isBot}, {"rank", row.rank ? Json(*row.rank) : Json()}});
    list.back().update(ratingAsJson(row.standing));
  }
  request.say(list.dump());
}

void changeBlock(Request& request, const std::string& name, bool isBlocked) {
  Visitor& visitor = visitorOf(request);
  const Person other = personNamed(visitor.lobby(), name);
  setBlocked(visitor.lobby(), visitor.person(), other, isBlocked);
  // Translators: "unmute" is a typed word.
  request.say(isBlocked
                  ? tr("You get no more chat or invitations from {name}. unmute {name} takes that back.",
                       shownName(other.name))
                  : tr("You hear from {name} again.", shownName(other.name)));
}

void mute(Request& request) {
  if (request.has(kAnyName)) return changeBlock(request, *request[kAnyName], true);
  Visitor& visitor = visitorOf(request);
  std::vector<std::string> names;
  for (const Person& other : blockedBy(visitor.lobby(), visitor.person().id))
    names.push_back(shownName(other.name));
  request.say(names.empty() ? tr("You have muted nobody.") : tr("You have muted {names}.", listed(names)));
}

void changeNickname(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (const std::string name = request[kNickname].value_or(""); !name.empty()) {
    visitor.checkPace();
    setNickname(visitor.lobby(), visitor.person(), name);
    visitor.visit().refresh();
    if (request.page() != nullptr)
      return request.say(tr("You are now {name}.", shownName(visitor.person().name)));
  }
  request.say(tr("You are {name}.", shownName(visitor.person().name)));
}

void linkAnotherKey(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (const auto code = request[kLinkCode]) {
    const Person player = linkKey(visitor.lobby(), visitor.visit().arrival().key, *code);
    return request.say(tr("This key is now {name}'s too.", player.name));
  }
  request.show(tr("Link a key"),
               {tr("Within {minutes} minutes, run this with your other key:", kLinkCodeLife.count()),
                visitor.command("link " + makeLinkCode(visitor.lobby(), visitor.person()), false),
                tr("Whoever runs it becomes {name}, so keep it to yourself. It works once.",
                   shownName(visitor.person().name))});
}

void listKeys(Request& request) {
  Visitor& visitor = visitorOf(request);
  if (visitor.person().guest) return request.say(tr("A guest has no key."));
  for (int number = 0; const std::string& key : keysOf(visitor.lobby(), visitor.person().id)) {
    const bool isThisOne = key == visitor.visit().arrival().key;
    request.say(fmt::format("{}. {}", ++number, isThisOne ? tr("{key} (this one)", key) : key));
  }
}

void removeKey(Request& request) {
  Visitor& visitor = visitorOf(request);
  const std::string gone =
      unlinkKey(visitor.lobby(), visitor.person(), visitor.visit().arrival().key, *request[kKeyNumber]);
  request.say(tr("The key {key} is no longer yours.", gone));
}

void deleteOwnAccount(Request& request) {
  Visitor& visitor = visitorOf(request);
  const Person& player = visitor.person();
  if (!player.guest && nicknameKey(request[kNickname].value_or("")) != nicknameKey(player.name))
    refuse("nothing was deleted: that takes your nickname, {name}, to be sure", player.name);
  deleteAccount(visitor.lobby(), player);
  // Discard the wake-up that `deleteAccount` sent to this process. Handling that wake-up would end the visit
  // with an error message.
  visitor.visit().doorbell().answer();
  const std::string farewell = tr("The account of {name} is deleted.", player.name);
  if (request.page() == nullptr) return request.say(farewell);
  request.page()->session().farewell = farewell;
  request.page()->session().quit();
}

}  // namespace

void addPeopleActions(Actions& actions) {
  actions.add("who", Parameters{kJsonOption}, tr("Lists who is here, and what they are doing"), listWhoIsHere)
      .onEveryPage();
  actions.add("profile", {kAnyName, kJsonOption}, tr("Shows a player's ratings, results and games"),
              showProfile);
  actions.add("ratings", Parameters{kJsonOption}, tr("Shows the ladders"), showRatings);
  actions.add("mute", Parameters{kAnyName}, tr("Blocks a person's chat and invitations; alone, lists whom"),
              mute);
  actions
      .add("unmute", Parameters{kOthersName}, tr("Lets that person's chat and invitations through again"),
           [](Request& request) { changeBlock(request, *request[kOthersName], false); })
      .onEveryPage();
  actions.add("name", Parameters{kNickname}, tr("Changes your nickname"), changeNickname);
  actions.add("link", Parameters{kLinkCode},
              tr("Makes a one-time code; given one, makes this key that player's too"), linkAnotherKey);
  actions.add("keys", Parameters(), tr("Lists your keys"), listKeys);
  actions.add("unlink", Parameters{kKeyNumber}, tr("Takes one of your keys away"), removeKey);
  actions.add("delete", Parameters{kNickname}, tr("Deletes your account for good, if you give your nickname"),
              deleteOwnAccount);
}

}  // namespace sternhalma::club
