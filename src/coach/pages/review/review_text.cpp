
#include "coach/pages/review/review_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tree.h"
#include "game/table/journal.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

/// Formats hundredths of a move or a piece without the unit: 80 becomes "0.8".
std::string bareAmount(int hundredths) { return fmt::format("{:g}", std::round(hundredths / 10.0) / 10); }

/// Returns, for example, "Ada lost 1.2 moves in the opening, 3 in the middle and 0.4 in the packing." Returns
/// "" for a player who made no move.
std::string lossesInWords(const Findings& findings, int seat, bool isBrief) {
  const Rules& rules = findings.game().rules();
  const std::array brief{"opening {}", "middle {}", rules.isCapture() ? "ending {}" : "packing {}"};
  const std::array full{"{} in the opening", "{} in the middle",
                        rules.isCapture() ? "{} in the ending" : "{} in the packing"};
  std::vector<std::string> parts;
  for (int phase = 0; const std::optional<int>& loss : findings.lossesOf(seat)) {
    const char* const wording = (isBrief ? brief : full)[phase++];
    const bool hasUnit = !isBrief && parts.empty();
    if (loss)
      parts.push_back(
          fmt::format(fmt::runtime(wording), hasUnit ? amountInWords(rules, *loss) : bareAmount(*loss)));
  }
  if (parts.empty()) return "";
  return isBrief
             ? fmt::format(fmt::runtime(rules.isCapture() ? "{}'s lost pieces: {}" : "{}'s lost moves: {}"),
                           findings.names()[seat], joined(parts, ", "))
             : fmt::format("{} lost {}.", findings.names()[seat], listed(parts));
}

int roundOf(const Findings& findings, int ply) { return findings.game().history()[ply].round; }

bool isSolitaire(const Findings& findings) { return findings.game().seats().count() == 1; }

/// Rounds a chance to per cent. Only a certainty becomes 0 or 100.
int percentOf(double chance) {
  const int percent = static_cast<int>(std::lround(100 * chance));
  return chance > 0 && chance < 1 ? std::clamp(percent, 1, 99) : percent;
}

/// Returns, for example, "Ada's chances fall from 62% to 31%." Returns "" if move `ply` lost no chances.
std::string fallAt(const Findings& findings, int ply) {
  const int best = percentOf(findings.chancesOfMove(ply).best),
            played = percentOf(findings.chancesOfMove(ply).played);
  if (best == played) return "";
  return fmt::format("{}'s chances fall from {}% to {}%.", findings.names()[findings.moverOf(ply)], best,
                     played);
}

Text moveInWords(const Findings& findings, int ply) {
  return {fmt::format("Round {}\t{} plays {}. {}", roundOf(findings, ply),
                      findings.names()[findings.moverOf(ply)], toText(findings.game().history()[ply].move),
                      verdictAt(findings, ply))};
}

/// Returns, for example, "Round 12: 62% to 31%". `namesMover` is for a list of several players' moves.
std::string decisiveNote(const Findings& findings, int ply, bool namesMover) {
  const int round = roundOf(findings, ply);
  if (isSolitaire(findings))
    return fmt::format("Round {} cost {}", round,
                       amountInWords(findings.game().rules(), findings.costOf(ply)));
  const MoveChances chances = findings.chancesOfMove(ply);
  return fmt::format(fmt::runtime(namesMover ? "{0}. {1}: {2}% to {3}%" : "Round {0}: {2}% to {3}%"), round,
                     findings.names()[findings.moverOf(ply)], percentOf(chances.best),
                     percentOf(chances.played));
}

/// Whether all of `seats` won in spite of mistakes that lost many chances.
bool isRiskyWin(const Findings& findings, const std::vector<int>& seats) {
  const std::vector<int> places = findings.game().places();
  return findings.game().isOver() && !findings.decisiveOf(seats).empty() &&
         std::ranges::count(places, 1) < std::ssize(places) &&
         std::ranges::all_of(seats, [&](int seat) { return places[seat] == 1; });
}

}  // namespace

std::string verdictAt(const Findings& findings, int ply) {
  if (findings.analysisOf(ply) == nullptr || !findings.isShown(ply)) return "";
  const Rules& rules = findings.game().rules();
  const int cost = findings.costOf(ply);
  if (isNegligible(rules, cost)) return cost == 0 ? "The best move." : "A good move.";
  if (!findings.isMistake(ply)) return "";
  const std::string amount = amountInWords(rules, cost);
  const Reason* reason = findings.reasonAt(ply);
  if (reason == nullptr) return fmt::format("A mistake that costs {}.", amount);
  return fmt::format("A mistake that costs {}: {}.", amount, describeBriefly(*reason, findings.names()));
}

std::string answerAt(const Findings& findings, int ply) {
  if (const Reason* reason = findings.reasonAt(ply)) return describeFully(*reason, findings.names());
  return fmt::format("{} is {} better than {}.", toText(findings.analysisOf(ply)->best),
                     amountInWords(findings.game().rules(), std::max(findings.costOf(ply), 10)),
                     toText(findings.game().history()[ply].move));
}

std::string happeningAt(const Findings& findings, int position, int moveWidth) {
  const Game& game = findings.game();
  if (position == game.plies())
    return game.isOver() ? verdictOf(game, findings.names()) + '.' : "The game has come this far.";
  const Game::Ply& ply = game.history()[position];
  return fmt::format("{} plays {}.", nameWithColour(game, findings.names(), ply.player),
                     toShortText(ply.move, moveWidth));
}

std::string costOfTry(const Rules& rules, const Names& names, const Retry::Judged& tried) {
  const std::string amount = amountInWords(rules, std::max(tried.analysis.cost, 10));
  return tried.reason ? fmt::format("That costs {}: {}.", amount, describeBriefly(*tried.reason, names))
                      : fmt::format("That costs {}.", amount);
}

Text verdictOnTry(const Findings& findings, int ply, const Retry::Judged& tried) {
  const Rules& rules = findings.game().rules();
  const int cost = tried.analysis.cost;
  if (cost == 0) return {"You found the best move!", Tone::Good};
  if (isNegligible(rules, cost)) return {"That is about as good as the best move.", Tone::Good};
  const std::string verdict = costOfTry(rules, findings.names(), tried);
  if (!tried.isFirst || findings.analysisOf(ply) == nullptr)
    return {verdict, cost >= computer::leastMistake(rules) ? Tone::Warning : Tone::Plain};
  if (cost < findings.costOf(ply)) return {verdict + " It is better than the game."};
  return {verdict + " It is no better than the game.", Tone::Warning};
}

std::optional<HabitTally::Entry> habitIn(const Findings& findings, int seat) {
  HabitTally tally;
  for (const int ply : findings.movesOf({seat})) {
    const Reason* reason = findings.isMistake(ply) ? findings.reasonAt(ply) : nullptr;
    if (reason != nullptr && playerAt(findings.record(), seat, ply) == findings.record().players[seat])
      tally.add(*reason, findings.costOf(ply));
  }
  return tally.costliest();
}

std::string habitInWords(const Findings& findings, int seat, const HabitTally::Entry& habit) {
  return fmt::format("{}'s costliest habit is {}: {:# mistake|# mistakes}, costing {}.",
                     findings.names()[seat], habit.habit->name, Count(habit.mistakes),
                     amountInWords(findings.game().rules(), habit.cost));
}

void markReason(StarView& star, const Findings& findings, int ply, bool showsAnswer) {
  const Reason* reason = findings.reasonAt(ply);
  if (reason == nullptr || !(showsAnswer || findings.isShownMistake(ply))) return;
  // A lone mark on the better move's last hole would give the answer away. Once the answer is drawn, a mark
  // on the played move's last hole would look like advice.
  if (reason->holes != Bitboard((showsAnswer ? reason->played : reason->better).to()))
    star.aim = reason->holes;
  // A reason that marks no holes is about another player's chain, which does not give the answer away.
  if (reason->holes.none() || (showsAnswer && reason->followUp != reason->better))
    star.route = reason->followUp;
}

std::vector<Text> overviewOf(const Findings& findings, const std::vector<int>& seats, bool isNarrow) {
  constexpr std::size_t kMostPlayersShown = 2;
  std::vector<Text> lines{
      {isRiskyWin(findings, seats) ? "What risked the win" : "What decided the game", Tone::Strong}};
  std::vector<std::string> moves;
  for (const int ply : findings.decisiveOf(seats)) {
    moves.push_back(std::to_string(roundOf(findings, ply)));
    if (!isNarrow) lines.push_back({decisiveNote(findings, ply, seats.size() > 1), Tone::Warning});
  }
  if (moves.empty()) lines.push_back({kNothingDecisive});
  if (isNarrow && !moves.empty())
    lines.push_back({fmt::format("{:Round|Rounds} {}", Count(moves.size()), joined(moves, ", "))});
  for (std::size_t index = 0; index < std::min(seats.size(), kMostPlayersShown); ++index) {
    const auto habit = habitIn(findings, seats[index]);
    const std::string losses = lossesInWords(findings, seats[index], true);
    if (habit)
      lines.push_back(
          {fmt::format("{}'s habit: {}", findings.names()[seats[index]], habit->habit->name), Tone::Strong});
    // Both lines together would leave the graph too few rows.
    if (!losses.empty() && !habit) lines.push_back({losses});
  }
  return lines;
}

std::vector<Text> overviewInWords(const Findings& findings, const std::vector<int>& seats) {
  if (findings.movesOf(seats).empty()) return {};
  std::vector<Text> lines{
      {isRiskyWin(findings, seats) ? "What risked the win:" : "What decided the game:", Tone::Strong}};
  for (const int ply : findings.decisiveOf(seats))
    lines.push_back({std::string(trimmed(moveInWords(findings, ply).text + ' ' + fallAt(findings, ply)))});
  if (lines.size() == 1) lines.push_back({kNothingDecisive});
  for (const int seat : seats) {
    const std::string losses = lossesInWords(findings, seat, false);
    if (!losses.empty()) lines.push_back({losses});
    if (const auto habit = habitIn(findings, seat))
      lines.push_back({habitInWords(findings, seat, *habit) + " Type habit for its lesson and puzzles."});
  }
  return lines;
}

std::vector<Text> summaryOf(const Findings& findings, const std::vector<int>& seats) {
  const Game& game = findings.game();
  std::vector<Text> lines = overviewInWords(findings, seats);
  if (!lines.empty()) lines.emplace_back();
  for (const int seat : findings.shownSeats()) {
    int mistakes = 0, cost = 0;
    for (const int ply : findings.movesOf({seat})) {
      mistakes += findings.isMistake(ply) ? 1 : 0;
      cost += findings.isMistake(ply) ? findings.costOf(ply) : 0;
    }
    const char* const wording =
        mistakes > 0 ? "{}: {:# mistake|# mistakes}, costing {}." : "{}: {:# mistake|# mistakes}.";
    lines.push_back({fmt::format(fmt::runtime(wording), nameWithColour(game, findings.names(), seat),
                                 Count(mistakes), amountInWords(game.rules(), cost)),
                     Tone::Strong});
  }
  for (const int ply : findings.movesOf(findings.shownSeats())) {
    if (findings.isMistake(ply)) lines.push_back(moveInWords(findings, ply));
  }
  return lines;
}

std::vector<Text> reviewHelp(bool plain) {
  const Text about{
      "The board shows the position in which a move was made. A cost says how much longer the race "
      "becomes, in moves, or how many pieces are lost in the capture game. The better move stays hidden "
      "until you ask, so that you can look for it. On the screen, marks show what a mistake is about. Your mistakes come back among the puzzles."};
  if (plain) return {about, {}};
  return {
      about,
      {},
      {"Keys", Tone::Strong},
      {"Left, Right\tThe move before, the next move"},
      {"Up, Down\tA round back, a round on"},
      {"Home, End\tThe start, with what decided the game; the end"},
      {"Tab, Shift-Tab\tThe next mistake, the one before"},
      {"*\tThe moves that decided the game, one after another"},
      {"#\tThe costliest habit, with its lesson and puzzles"},
      {"Enter\tTry another move, with the keys of a game; Esc ends the try"},
      {"!\tShow the best move, and why it is better"},
      {">\tPlay the better line out"},
      {},
      {"The graph shows the chances of winning. Under it, ? marks a mistake and ^ is where you are. A click on "
       "the graph or on a move goes there."},
      {}};
}

GraphView graphOf(const Findings& findings, int seat, int position) {
  GraphView graph{.current = position};
  if (isSolitaire(findings)) return graph;
  for (int at = 0; at <= findings.plies(); ++at) {
    const std::optional<double> chance = findings.chancesAt(at, seat);
    graph.points.push_back(
        {chance ? std::optional(percentOf(*chance)) : std::nullopt, findings.isShownMistake(at)});
  }
  if (!findings.isComplete()) {
    graph.caption = fmt::format("Analysing: {}%", findings.percentKnown());
    return graph;
  }
  if (findings.isShownMistake(position)) graph.caption = fallAt(findings, position);
  if (graph.caption.empty())
    graph.caption =
        fmt::format("{}'s chances: {}%", findings.names()[seat], *graph.points[position].hundredths);
  return graph;
}

std::vector<Text> graphInWords(const Findings& findings, int seat) {
  constexpr int kLines = 10;
  if (isSolitaire(findings))
    return {{"A game for one has no chances to show. Type summary for the mistakes."}};
  const Game& game = findings.game();
  const auto percentAt = [&](int position) { return percentOf(*findings.chancesAt(position, seat)); };
  std::vector<Text> lines{{fmt::format("{}'s chances of winning:", findings.names()[seat]), Tone::Strong}};
  for (int ply = 0, round = 1; ply < game.plies(); ++ply) {
    if (game.history()[ply].round < round) continue;
    lines.push_back({fmt::format("Round {}\t{}%", round, percentAt(ply))});
    round += (game.history().back().round + kLines - 1) / kLines;
  }
  lines.push_back({fmt::format("At the end\t{}%", percentAt(game.plies()))});
  return lines;
}

void listMoves(BoardView& board, const Findings& findings, const Game& line, int current, int parting) {
  constexpr int kMostEachSide = 100;
  const Record& record = findings.record();
  const int first = std::max(0, current - kMostEachSide);
  board.moves.clear();
  for (int ply = first; ply < std::min(line.plies(), current + kMostEachSide); ++ply) {
    const Game::Ply& made = line.history()[ply];
    const bool isNumbered = ply == first || ply == parting || line.history()[ply - 1].round != made.round;
    MoveRow& row = board.moves.emplace_back(MoveRow{ply, isNumbered ? made.round : 0,
                                                    line.seats().coloursOf(made.player), made.player,
                                                    made.move, ply >= parting ? 1 : 0, ply == parting});
    if (ply >= parting) continue;
    const auto mark = record.marks.find(ply + 1);
    row.mark = mark != record.marks.end() ? mark->second : findings.isShownMistake(ply) ? "?" : "";
  }
  board.currentMove = current - first;
}

}  // namespace sternhalma::coach
