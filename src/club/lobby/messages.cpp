#include "club/lobby/messages.h"

#include <algorithm>
#include <vector>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "game/notation/rules_text.h"

namespace sternhalma::club {

using namespace store;

std::string clockInShort(const TimeControl& clock) {
  // Translators: A clock of so many days a move. Use the same sign for days as in "{days}d {hours}h".
  return clock.days > 0 ? tr("{days}d", clock.days) : toText(clock);
}

std::string termsInShort(const Message::Argument& terms) {
  if (const auto* inner = std::get_if<Message>(&terms))
    return inner->code == "commas" ? clauses(mapped(inner->arguments, termsInShort)) : toText(*inner);
  const auto* typed = std::get_if<std::string>(&terms);
  if (typed == nullptr) return "";
  try {
    return clockInShort(readTimeControl(*typed));
  } catch (const ReadError&) {
    // It is a rule set. Its house rules stay as they are typed.
    std::vector<std::string> parts = split(*typed, ',');
    if (!parts.empty()) parts[0] = gameInWords(parts[0]);
    return clauses(parts);
  }
}

std::string toText(const Message& message) {
  const Wording* wording = std::ranges::find(kWordings, message.code, &Wording::code);
  if (wording == std::end(kWordings)) return message.code;  // Only a damaged row has an unknown code.
  const auto named = wording->arguments();
  std::vector<std::string> texts;
  std::int64_t count = 0;
  for (std::size_t index = 0; const Message::Argument& argument : message.arguments) {
    const std::string_view name = index < named.count ? named.names[index++] : "";
    if (name == "terms") {
      texts.push_back(termsInShort(argument));
    } else if (const auto* plain = std::get_if<std::string>(&argument)) {
      texts.push_back(name == "name" ? shownName(*plain) : *plain);
    } else if (const auto* person = std::get_if<Mention>(&argument)) {
      texts.push_back(shownName(person->name));
    } else if (const auto* inner = std::get_if<Message>(&argument)) {
      texts.push_back(toText(*inner));
    } else if (const std::int64_t number = std::get<std::int64_t>(argument); name == "count") {
      count = number;
    } else {
      texts.push_back(name == "ordinal" ? ordinal(static_cast<int>(number)) : std::to_string(number));
    }
  }
  if (message.code == "list") return listed(texts);
  if (message.code == "commas") return clauses(texts);
  if (const auto* plural = std::get_if<Plural>(&wording->sentence)) return translated(*plural, count, texts);
  const Phrase phrase = std::get<Phrase>(wording->sentence);
  if (message.code == "versus") return joined(texts, tr(phrase));
  // This notice stores the time before the table's code, but names it after.
  if (message.code == "round-game-with-wait" && texts.size() == 5) std::swap(texts[3], texts[4]);
  return translated(phrase, texts);
}

std::string toText(Activity activity) {
  switch (activity) {
    case Activity::Connected: break;
    case Activity::InLobby: return tr(Phrase("what somebody is doing", "in the lobby"));
    case Activity::Playing: return tr(Phrase("what somebody is doing", "playing"));
    case Activity::Watching: return tr(Phrase("what somebody is doing", "watching"));
    case Activity::WaitingForGame: return tr(Phrase("what somebody is doing", "waiting for a game"));
    case Activity::WaitingForMove: return tr(Phrase("what somebody is doing", "waiting for a move"));
    case Activity::TakingLesson: return tr(Phrase("what somebody is doing", "taking a lesson"));
    case Activity::SolvingPuzzles: return tr(Phrase("what somebody is doing", "solving puzzles"));
    case Activity::Reviewing: return tr(Phrase("what somebody is doing", "reviewing a game"));
    case Activity::Analysing: return tr(Phrase("what somebody is doing", "analysing"));
  }
  return tr(Phrase("what somebody is doing", "connected"));
}

}  // namespace sternhalma::club
