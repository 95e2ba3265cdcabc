#include "coach/teach/progress.h"

#include <algorithm>

#include "base/text/ranges.h"

namespace sternhalma::coach {
namespace {

void countIn(Tally& tally, const ScoreSheet& sheet, const ScoreSheet::Line& own) {
  const auto firsts = std::ranges::count(sheet.lines, 1, &ScoreSheet::Line::place);
  ++(own.place > 1                     ? tally.lost
     : own.isHelped                    ? tally.helped
     : firsts > sheet.rules.teamSize() ? tally.tied
                                       : tally.won);
}

/// Returns the strongest opponent's level, if the person played alone against computers.
std::optional<Level> bestComputer(const ScoreSheet& sheet, const ScoreSheet::Line& own) {
  if (sheet.rules.teams) return std::nullopt;
  std::optional<Level> best;
  for (const ScoreSheet::Line& other : sheet.lines) {
    if (&other == &own) continue;
    if (!other.level) return std::nullopt;
    best = std::max(best, other.level);
  }
  return best;
}

}  // namespace

Progress::Progress(const std::vector<ScoreSheet>& oldestFirst) {
  for (const ScoreSheet& sheet : oldestFirst) add(sheet);
}

void Progress::add(const ScoreSheet& sheet) {
  strengths_.add(sheet);
  for (const ScoreSheet::Line& line : sheet.lines) {
    if (!sheet.countsFor(line)) continue;
    latestKind_ = kindOf(sheet.rules);
    PersonalProgress& person = people_[personKey(*line.person)];
    person.name = *line.person;
    countIn(person.games, sheet, line);
    if (const auto level = bestComputer(sheet, line))
      countIn(person.againstLevel[level->whole()], sheet, line);
    const Strength strength = strengths_.of(person.name, latestKind_);
    std::vector<Level>& levels = person.levels[latestKind_];
    if (strength.games > std::ssize(levels)) levels.push_back(strength.nearestLevel());
  }
}

PersonalProgress Progress::of(const std::string& name) const {
  const auto found = people_.find(personKey(name));
  return found == people_.end() ? PersonalProgress{name} : found->second;
}

std::vector<PersonalProgress> Progress::scoreboard(GameKind kind) const {
  std::vector<PersonalProgress> people = mapped(people_, [](const auto& entry) { return entry.second; });
  const auto rank = [&](const PersonalProgress& person) {
    const Strength strength = strengths_.of(person.name, kind);
    return std::tuple(strength.games > 0, strength.level, person.games.won);
  };
  std::ranges::stable_sort(people, std::greater(), rank);
  return people;
}

}  // namespace sternhalma::coach
