#include "play/hosted/profile_page.h"

#include "lobby/key_links.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string ratingInWords(const Person& player) {
  return fmt::format("{:.0f} (+/- {:.0f}), {}", player.rating.mean, player.rating.deviation,
                     counted(player.ratedGames, "rated game"));
}

}  // namespace

std::vector<Text> ProfilePage::introduction() const {
  const Person& person = visitor_.person();
  if (person.guest) {
    return {
        {fmt::format("You are {}, with no key. Run ssh-keygen once and connect again, and this server "
                     "will know you: your nickname, games, rating and progress.",
                     person.name)}};
  }
  std::vector<Text> text{{fmt::format("You are {}: {}.", person.name,
                                      person.ratedGames > 0 ? ratingInWords(person) : "no rated game yet")}};
  for (const std::string& key : keysOf(visitor_.lobby(), person.id))
    text.push_back({"Key " + key, Tone::Faint});
  return text;
}

std::vector<MenuItem> ProfilePage::items() {
  if (visitor_.person().guest) return {};
  const auto showLink = [this] {
    std::vector<Text> text;
    for (std::string& line : offerLink(visitor_)) text.push_back({std::move(line)});
    showSheet("Link a key", text);
  };
  return {
      {"Nickname", "Changes the name that others see.",
       [this] { ask("Your new nickname:", [this](const std::string& name) { changeNickname(name); }); }},
      {"Link a key", "Makes a one-time code with which another computer's key becomes you too.", showLink}};
}

void ProfilePage::changeNickname(const std::string& name) {
  if (name.empty()) return;
  visitor_.checkPace();
  setNickname(visitor_.lobby(), visitor_.person(), name);
  visitor_.visit().refresh();
  say(fmt::format("You are now {}.", visitor_.person().name), Tone::Good);
}

std::vector<std::string> offerLink(Visitor& visitor) {
  const std::string code = makeLinkCode(visitor.lobby(), visitor.person());
  return {fmt::format("Within {} minutes, run this with your other key:", kLinkCodeLife.count()),
          visitor.command("link " + code, false),
          fmt::format("Whoever runs it becomes {}, so keep it to yourself. It works once.",
                      visitor.person().name)};
}

std::vector<std::string> ratingLines(Lobby& lobby) {
  std::vector<std::string> lines;
  for (const Person& player : ratedPlayers(lobby)) {
    lines.push_back(fmt::format("{}. {}: {}", lines.size() + 1, player.name, ratingInWords(player)));
  }
  if (lines.empty()) lines.emplace_back("Nobody has a rating yet. Open a rated table to get one.");
  return lines;
}

}  // namespace sternhalma
