#include "play/hosted/company.h"

#include <set>

#include "text/words.h"

namespace sternhalma {

void Company::arrive() {
  table_.arrive();
  readPresence();
  presenceTold_ = presence();
}

void Company::readPresence() {
  present_ = whoIsAt(table_.visitor().lobby(), table_.id());
  std::set<PersonId> seen;
  std::erase_if(present_, [&seen](const Present& other) { return !seen.insert(other.person).second; });
}

void Company::update() {
  const std::int64_t lastTold = chat_.empty() ? 0 : chat_.back().id;
  chat_ = chatAfter(table_.visitor().lobby(), table_.id(), 0);  // All of it, since names change.
  const auto fresh =
      std::count_if(chat_.begin(), chat_.end(), [&](const ChatLine& line) { return line.id > lastTold; });
  for (const Text& line : chatText(fresh)) page_.speak(line.text);
  // The panel is narrow, and at a large table it has no room at all.
  if (fresh > 0 && !chat_.back().speaker.empty() && !isMuted()) {
    latest_ = chat_.back().id;
    pliesAtLatest_ = table_.table().game().plies();
  }
  readPresence();
  const std::vector<std::string> lines = presence();
  if (std::exchange(presenceTold_, lines) != lines)
    page_.speak(lines.empty() ? "Nobody else is here." : joined(lines, ". ") + '.');
}

std::vector<std::string> Company::presence(int most) const {
  const Table& table = table_.table();
  std::vector<std::string> here, away, watching, lines;
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    if (table.isComputer(seat) || table.isFree(seat)) continue;
    const auto sitsHere = [&](const Present& other) { return table.holds(other.person, seat); };
    (std::any_of(present_.begin(), present_.end(), sitsHere) ? here : away).push_back(table.seats[seat].name);
  }
  for (const Present& other : present_) {
    if (!table.seatOf(other.person)) watching.push_back(other.name);
  }
  if (here.size() == 1 && away.empty() && watching.empty()) return {};
  const auto add = [&](std::string_view label, std::vector<std::string> names) {
    const std::int64_t rest = std::ssize(names) - most;
    if (rest > 0) names.resize(most);
    if (!names.empty())
      lines.push_back(
          fmt::format("{}: {}{}", label, joined(names, ", "), rest > 0 ? fmt::format(" +{}", rest) : ""));
  };
  add("Here", here);
  add("Away", away);
  add("Watching", watching);
  return lines;
}

std::vector<Text> Company::chatText(std::size_t most) const {
  std::vector<Text> text;
  const bool muted = isMuted();
  for (std::size_t at = chat_.size() - std::min(most, chat_.size()); at < chat_.size(); ++at) {
    const ChatLine& line = chat_[at];
    if (line.speaker.empty()) text.push_back({line.text + '.', Tone::Faint});
    if (!line.speaker.empty() && !muted) text.push_back({line.speaker + ": " + line.text});
  }
  return text;
}

void Company::toggleMute() {
  latest_ = 0;
  page_.session().userData().set("chat", isMuted() ? "shown" : "muted");
  page_.say(isMuted() ? "The chat is hidden. Type mute again to show it." : "The chat is shown again.");
}

void Company::addCommands(Commands& commands) {
  commands.add("say", "TEXT", "Says something to the table",
               [this](const std::string& text) { table_.say(text); });
  commands.add("mute", "Hides the chat, or shows it again", [this] { toggleMute(); });
  commands.add("chat", "Everything that has been said", [this] {
    const std::vector<Text> lines = chatText(chat_.size());
    page_.answer("Chat", lines.empty() ? std::vector<Text>{{"Nothing has been said."}} : lines);
  });
}

void Company::show(View& view) const {
  constexpr int kMostChatShown = 20;
  BoardView& board = view.board();
  for (std::string& line : presence(2)) board.notes.push_back({std::move(line), Tone::Faint});
  board.chat = chatText(kMostChatShown);
  if (isMuted()) board.chat.push_back({"(chat muted)", Tone::Faint});
  if (pliesAtLatest_ != table_.table().game().plies() || !isUnfinished(table_.table().stage)) return;
  for (const ChatLine& line : chat_) {
    if (line.id == latest_) view.tell(Priority::Chat, {line.speaker + ": " + line.text});
  }
}

}  // namespace sternhalma
