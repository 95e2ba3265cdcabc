#include "club/pages/company.h"

#include <set>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/pages/club_text.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

bool ChatRoom::update(std::size_t most) {
  lines_ = read_();  // Old lines are read again too, since a speaker may have been renamed.
  const std::size_t fresh =
      std::count_if(lines_.begin(), lines_.end(), [this](const ChatLine& one) { return one.id > lastTold_; });
  if (fresh == 0) return false;
  for (const Text& one : text(std::min(fresh, most))) page_.speak(one.text);
  lastTold_ = lines_.back().id;
  return true;
}

void ChatRoom::updateAt(const Table& table) {
  if (update()) pliesAtLatest_ = table.game().plies();
}

void ChatRoom::showAt(const Table& table, View& view) const {
  constexpr int kMostChatShown = 20;
  view.board().chat = text(kMostChatShown);
  if (isMuted()) return view.board().chat.push_back({tr("(chat muted)"), Tone::Faint});
  if (pliesAtLatest_ == table.game().plies() && isUnfinished(table.stage) && !lines_.empty() &&
      lines_.back().isSpoken())
    view.tell(Priority::Chat, chatParagraph(lines_.back()));
}

std::vector<Text> ChatRoom::text(std::size_t most) const {
  std::vector<Text> shown;
  const bool muted = isMuted();
  for (std::size_t at = lines_.size() - std::min(most, lines_.size()); at < lines_.size(); ++at) {
    if (!lines_[at].isSpoken() || !muted) shown.push_back(chatParagraph(lines_[at]));
  }
  return shown;
}

void ChatRoom::mute(const std::string& name) {
  if (!name.empty()) return performClubAction(page_, "mute", name);
  page_.session().userData().set("chat", isMuted() ? "shown" : "muted");
  page_.say(isMuted() ? tr("The chat is hidden. Type mute again to show it.")
                      : tr("The chat is shown again."));
}

void ChatRoom::addActions(Actions& actions, std::function<void(const std::string&)> say) {
  actions.add("say", Parameter("TEXT", asTyped), tr("Says something to everybody here"), std::move(say));
  if (page_.session().options().host == nullptr) {
    actions.add("mute", tr("Hides the chat, or shows it again"), [this] { mute(""); });
  } else {
    actions.add("mute", Parameter("[NAME]", withPlainSpaces),
                tr("Hides the chat, or shows it again; blocks that person's chat and invitations"),
                [this](const std::string& name) { mute(name); });
  }
  actions.add("chat", tr("Everything that has been said"), [this] {
    const std::vector<Text> all = text(lines_.size());
    page_.answer(tr("Chat"), all.empty() ? std::vector<Text>{{tr("Nothing has been said.")}} : all);
  });
}

void Company::arrive() {
  table_.arrive();
  readPresence();
  presenceTold_ = presence();
}

void Company::readPresence() {
  present_ = whoIsAt(table_.visitor().lobby(), table_.id());
  std::set<PersonId> seen;
  std::erase_if(present_, [&seen](const Presence& other) { return !seen.insert(other.person).second; });
}

void Company::update() {
  chat_.updateAt(table_.table());
  readPresence();
  std::vector<std::string> lines = presence();
  if (std::exchange(presenceTold_, lines) == lines) return;
  for (std::string& line : lines) line = tr("{sentence}.", line);
  page_.speak(lines.empty() ? tr("Nobody else is here.") : sentences(lines));
}

std::vector<std::string> Company::presence(int most) const {
  const Table& table = table_.table();
  std::vector<std::string> here, away, watching, lines;
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    if (table.isComputer(seat) || table.isFree(seat)) continue;
    const auto sitsHere = [&](const Presence& other) { return table.holds(other.person, seat); };
    const TableSeat& sitter = table.seats[seat];
    const bool isHere =
        sitter.isBot ? !sitter.isAway : std::any_of(present_.begin(), present_.end(), sitsHere);
    if (table.seatOf(*sitter.person) == seat)
      (isHere ? here : away).push_back(markedName(sitter.name, sitter.isBot));
  }
  for (const Presence& other : present_) {
    if (!table.seatOf(other.person)) watching.push_back(shownName(other.name));
  }
  if (here.size() == 1 && away.empty() && watching.empty()) return {};
  const auto add = [&](Phrase wording, std::vector<std::string> names) {
    const std::int64_t rest = std::ssize(names) - most;
    if (rest > 0) names.resize(most);
    if (!names.empty())
      lines.push_back(tr(wording, withCommas(names) + (rest > 0 ? fmt::format(" +{}", rest) : "")));
  };
  add(Phrase("Here: {names}"), here);
  add(Phrase("Away: {names}"), away);
  add(Phrase("Watching: {names}"), watching);
  return lines;
}

void Company::addActions(Actions& actions) {
  chat_.addActions(actions, [this](const std::string& text) { table_.say(text); });
}

void Company::show(View& view) const {
  for (std::string& line : presence(2)) view.board().notes.push_back({std::move(line), Tone::Faint});
  chat_.showAt(table_.table(), view);
}

}  // namespace sternhalma::club
