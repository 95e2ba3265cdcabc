#include "club/pages/club_text.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "club/lobby/table_list.h"
#include "terminal/page/board/explanations.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

std::string ratingInWords(const KindRating& standing) {
  const auto [mean, deviation] = standing.rating;
  std::vector<std::string> parts{fmt::format("{:.0f} (+/- {:.0f})", mean, deviation),
                                 trn("{count} rated game", "{count} rated games", standing.games)};
  if (standing.isProvisional) parts.push_back(tr(Phrase("rating", "provisional")));
  return clauses(parts);
}

}  // namespace

std::string doingInWords(const Presence& person) {
  if (person.table.empty()) return toText(person.doing);
  return person.isSeated ? tr("playing at table {code}", person.table)
                         : tr("watching at table {code}", person.table);
}

std::vector<std::string> whoLines(Lobby& lobby) {
  return mapped(peopleHere(lobby), [](const Presence& person) {
    return tr("{label}: {text}", markedName(person.name, person.isBot), doingInWords(person));
  });
}

std::vector<Text> whoByActivity(const std::vector<Presence>& people) {
  constexpr std::size_t kMostNamed = 6;
  std::map<Activity, std::vector<std::string>> groups;
  for (const Presence& person : people) groups[person.doing].push_back(markedName(person.name, person.isBot));
  std::vector<Text> lines;
  for (auto& [doing, names] : groups) {
    const std::string count = names.size() > kMostNamed ? fmt::format(" ({})", names.size()) : "";
    names.resize(std::min(names.size(), 2 * kMostNamed));
    lines.insert(doing == Activity::InLobby ? lines.begin() : lines.end(),
                 {tr("{label}: {text}", capitalised(toText(doing)) + count, withCommas(names))});
  }
  return lines;
}

std::string ladderTitle(coach::GameKind kind) {
  if (kind == coach::GameKind::LongHopRace) return titleOf(Preset::HopAcross);
  return kind == coach::GameKind::Race ? tr(Phrase("ranking", "Race")) : tr(Phrase("ranking", "Capture"));
}

std::vector<std::string> ratingLines(Lobby& lobby, std::size_t most) {
  const std::vector<LadderRow> rows = ladders(lobby);
  if (rows.empty()) return {tr("Nobody has a rating yet. Open a rated table to get one.")};
  const auto ladderOf = [](const LadderRow& row) { return std::pair(row.standing.kind, row.isBot); };
  const bool needsTitles = ladderOf(rows.back()) != std::pair(coach::GameKind::Race, false);
  std::vector<std::string> lines;
  auto ladder = ladderOf(rows.front());
  std::size_t count = 0;
  for (const LadderRow& row : rows) {
    if (std::exchange(ladder, ladderOf(row)) != ladderOf(row)) count = 0;
    if (count == 0 && !lines.empty()) lines.emplace_back();
    const std::string title = ladderTitle(row.standing.kind);
    if (count == 0 && needsTitles) lines.push_back(row.isBot ? tr("{ranking}, bots", title) : title);
    if (count == most) lines.emplace_back(tr("... and more, whom the command `ratings` lists"));
    if (count++ >= most) continue;
    lines.push_back((row.rank ? fmt::format("{}. ", *row.rank) : "") +
                    tr("{label}: {text}", markedName(row.name, row.isBot), ratingInWords(row.standing)));
  }
  return lines;
}

std::string toText(const Results& tally) {
  return tr("won {won}, tied {tied}, lost {lost}", tally.won, tally.tied, tally.lost);
}

std::string describeKind(const KindHistory& kind) {
  return tr("{ranking}: {rating}; {results}.", ladderTitle(kind.standing.kind),
            kind.standing.games > 0 ? ratingInWords(kind.standing) : tr("no rating"), toText(kind.results));
}

std::string describeHistory(const std::vector<PastRating>& history) {
  constexpr std::size_t kMostTold = 10;
  std::vector<std::string> values;
  for (const PastRating& past : std::span(history).last(std::min(history.size(), kMostTold)))
    values.push_back(fmt::format("{:.0f}", past.rating));
  return values.empty()
             ? tr("No rated game yet.")
             : trn("After the last {count} rated game: {ratings}.",
                   "After the last {count} rated games: {ratings}.", std::ssize(values), withCommas(values));
}

std::vector<std::string> rivalLines(const Profile& profile) {
  std::vector<std::string> lines;
  lines.reserve(profile.rivals.size());
  for (const Rivalry& rival : profile.rivals)
    lines.push_back(tr("Against {name}: {results}", shownName(rival.name), toText(rival.results)));
  return lines;
}

std::vector<std::string> profileLines(const Profile& profile) {
  std::vector<std::string> lines{markedName(profile.player.name, profile.player.bot)};
  if (profile.kinds.empty()) lines.emplace_back(tr("No result against other players yet."));
  for (const KindHistory& kind : profile.kinds)
    lines.push_back(sentences({describeKind(kind), describeHistory(kind.history)}));
  for (std::string& line : rivalLines(profile)) lines.push_back(std::move(line));
  for (const TableSummary& table : profile.games) {
    lines.push_back(fmt::format(
        "{}  {}  {}", table.code, formatTime(table.game.updated, "%F"),
        tr("{label}: {text}", describeTerms(table.game.rules, table.terms), describeOutcome(table))));
  }
  return lines;
}

Text chatParagraph(const ChatLine& line) {
  return line.isSpoken() ? Text{toText(line.message)}
                         : Text{tr("{sentence}.", toText(line.message)), Tone::Faint};
}

}  // namespace sternhalma::club
