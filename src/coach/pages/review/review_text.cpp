#include "coach/pages/review/review_text.h"

#include <algorithm>
#include <cmath>

#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/record_tree.h"

namespace sternhalma::coach {

using namespace terminal;

namespace {

/// Formats hundredths of a move or a piece without the unit: 80 becomes "0.8".
std::string bareAmount(int hundredths) {
  const int tenths = (hundredths + 5) / 10;
  return withDecimalSign(fmt::to_string(tenths / 10.0));
}

/// Returns a note such as "Ada's lost moves: opening 1.2, middle 3", or "" for a player who made no move.
std::string lossesInBrief(const Findings& findings, int seat) {
  const bool isCapture = findings.game().rules().isCapture();
  // Translators: A phase of the game, and the moves or pieces that were lost in it. The packing is the
  // filling of the goal.
  const std::array phases{Phrase("opening {lost}"), Phrase("middle {lost}"),
                          isCapture ? Phrase("ending {lost}") : Phrase("packing {lost}")};
  std::vector<std::string> parts;
  for (int phase = 0; const std::optional<int>& loss : findings.lossesOf(seat)) {
    if (loss) parts.push_back(tr(phases[phase], bareAmount(*loss)));
    ++phase;
  }
  if (parts.empty()) return "";
  return tr(isCapture ? Phrase("{name}'s lost pieces: {phases}") : Phrase("{name}'s lost moves: {phases}"),
            findings.names()[seat], withCommas(parts));
}

/// Returns a sentence for each phase in which the player made a move.
std::string lossesInWords(const Findings& findings, int seat) {
  const Rules& rules = findings.game().rules();
  // Translators: {amount} is a number with its unit, such as "1.2 moves" or "3 pieces".
  const std::array phases{Phrase("{name} lost {amount} in the opening."),
                          Phrase("{name} lost {amount} in the middle."),
                          rules.isCapture() ? Phrase("{name} lost {amount} in the ending.")
                                            : Phrase("{name} lost {amount} in the packing.")};
  std::vector<std::string> parts;
  for (int phase = 0; const std::optional<int>& loss : findings.lossesOf(seat)) {
    if (loss) parts.push_back(tr(phases[phase], findings.names()[seat], amountInWords(rules, *loss)));
    ++phase;
  }
  return sentences(parts);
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
  return tr("{name}'s chances fall from {before}% to {after}%.", findings.names()[findings.moverOf(ply)],
            best, played);
}

std::string moveInWords(const Findings& findings, int ply) {
  return tr("Round {round}", roundOf(findings, ply)) + '\t' +
         sentences({tr("{name} plays {move}.", findings.names()[findings.moverOf(ply)],
                       toText(findings.game().history()[ply].move)),
                    verdictAt(findings, ply)});
}

/// Returns, for example, "Round 12: 62% to 31%". `namesMover` is for a list of several players' moves.
std::string decisiveNote(const Findings& findings, int ply, bool namesMover) {
  const int round = roundOf(findings, ply);
  if (isSolitaire(findings))
    return tr("Round {round} cost {amount}", round,
              amountInWords(findings.game().rules(), findings.costOf(ply)));
  const MoveChances chances = findings.chancesOfMove(ply);
  const int before = percentOf(chances.best), after = percentOf(chances.played);
  // Translators: A player's winning chances fell in this round. Keep it short, for the side panel.
  if (!namesMover) return tr("Round {round}: {before}% to {after}%", round, before, after);
  return tr("{round}. {name}: {before}% to {after}%", round, findings.names()[findings.moverOf(ply)], before,
            after);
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
  if (isNegligible(rules, cost)) return cost == 0 ? tr("The best move.") : tr("A good move.");
  if (!findings.isMistake(ply)) return "";
  const Reason* reason = findings.reasonAt(ply);
  // Translators: {amount} is a number with its unit, such as "1.2 moves" or "3 pieces".
  return sentences({tr("A mistake that costs {amount}.", amountInWords(rules, cost)),
                    reason != nullptr ? describeBriefly(*reason, findings.names()) : ""});
}

std::string answerAt(const Findings& findings, int ply) {
  if (const Reason* reason = findings.reasonAt(ply)) return describeFully(*reason, findings.names());
  return tr("{better} is {amount} better than {played}.", toText(findings.analysisOf(ply)->best),
            amountInWords(findings.game().rules(), std::max(findings.costOf(ply), 10)),
            toText(findings.game().history()[ply].move));
}

std::string happeningAt(const Findings& findings, int position, int moveWidth) {
  const Game& game = findings.game();
  if (position == game.plies())
    return game.isOver() ? tr(Phrase("full stop", "{sentence}."), verdictOf(game, findings.names()))
                         : tr("The game has come this far.");
  const Game::Ply& ply = game.history()[position];
  return tr("{name} plays {move}.", nameWithColour(game, findings.names(), ply.player),
            moveInSentence(ply.move, moveWidth));
}

std::string costOfTry(const Rules& rules, const Names& names, const Retry::Judged& tried) {
  return sentences({tr("That costs {amount}.", amountInWords(rules, std::max(tried.analysis.cost, 10))),
                    tried.reason ? describeBriefly(*tried.reason, names) : ""});
}

Text verdictOnTry(const Findings& findings, int ply, const Retry::Judged& tried) {
  const Rules& rules = findings.game().rules();
  const int cost = tried.analysis.cost;
  if (cost == 0) return {tr("You found the best move!"), Tone::Good};
  if (isNegligible(rules, cost)) return {tr("That is about as good as the best move."), Tone::Good};
  const std::string verdict = costOfTry(rules, findings.names(), tried);
  if (!tried.isFirst || findings.analysisOf(ply) == nullptr)
    return {verdict, cost >= computer::leastMistake(rules) ? Tone::Warning : Tone::Plain};
  if (cost < findings.costOf(ply)) return {sentences({verdict, tr("It is better than the game.")})};
  return {sentences({verdict, tr("It is no better than the game.")}), Tone::Warning};
}

std::optional<HabitTally::Entry> habitIn(const Findings& findings, int seat) {
  HabitTally tally;
  findings.addHabits(tally, seat);
  return tally.costliest();
}

std::string habitInWords(const Findings& findings, int seat, const HabitTally::Entry& habit) {
  return sentences({tr("{name}'s costliest habit: {habit}.", findings.names()[seat], tr(habit.habit->name)),
                    trn("{count} mistake cost {amount}.", "{count} mistakes cost {amount}.", habit.mistakes,
                        amountInWords(findings.game().rules(), habit.cost))});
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
      {isRiskyWin(findings, seats) ? tr("What risked the win") : tr("What decided the game"), Tone::Strong}};
  std::vector<std::string> rounds;
  for (const int ply : findings.decisiveOf(seats)) {
    const std::string round = std::to_string(roundOf(findings, ply));
    if (std::ranges::count(rounds, round) == 0) rounds.push_back(round);
    if (!isNarrow) lines.push_back(Text::entry(decisiveNote(findings, ply, seats.size() > 1), Tone::Warning));
  }
  if (rounds.empty()) lines.push_back({tr("No single move decided it.")});
  if (isNarrow && !rounds.empty())
    lines.push_back({trn("Round {rounds}", "Rounds {rounds}", std::ssize(rounds), withCommas(rounds))});
  for (std::size_t index = 0; index < std::min(seats.size(), kMostPlayersShown); ++index) {
    const auto habit = habitIn(findings, seats[index]);
    const std::string losses = lossesInBrief(findings, seats[index]);
    if (habit)
      lines.push_back(
          Text::entry(tr("{name}'s habit: {habit}", findings.names()[seats[index]], tr(habit->habit->name)),
                      Tone::Strong));
    // Both lines together would leave the graph too few rows.
    if (!losses.empty() && !habit) lines.push_back(Text::entry(losses));
  }
  return lines;
}

std::vector<Text> overviewInWords(const Findings& findings, const std::vector<int>& seats) {
  if (findings.movesOf(seats).empty()) return {};
  std::vector<Text> lines{
      {isRiskyWin(findings, seats) ? tr("What risked the win:") : tr("What decided the game:"),
       Tone::Strong}};
  for (const int ply : findings.decisiveOf(seats))
    lines.push_back({sentences({moveInWords(findings, ply), fallAt(findings, ply)})});
  if (lines.size() == 1) lines.push_back({tr("No single move decided it.")});
  for (const int seat : seats) {
    const std::string losses = lossesInWords(findings, seat);
    if (!losses.empty()) lines.push_back({losses});
    if (const auto habit = habitIn(findings, seat))
      lines.push_back(
          {sentences({habitInWords(findings, seat, *habit), tr("Type habit for its lesson and puzzles.")})});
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
    const std::string name = nameWithColour(game, findings.names(), seat);
    lines.push_back({mistakes == 0 ? tr("{name}: 0 mistakes.", name)
                                   : trn("{name}: {count} mistake, costing {amount}.",
                                         "{name}: {count} mistakes, costing {amount}.", mistakes, name,
                                         amountInWords(game.rules(), cost)),
                     Tone::Strong});
  }
  for (const int ply : findings.movesOf(findings.shownSeats())) {
    if (findings.isMistake(ply)) lines.push_back({moveInWords(findings, ply)});
  }
  return lines;
}

std::vector<Text> reviewHelp(bool plain) {
  const Text about{tr(
      "The board shows the position in which a move was made. A cost says how much longer the race "
      "becomes, in moves, or how many pieces are lost in the capture game. The better move stays hidden "
      "until you ask, so that you can look for it. On the screen, marks show what a mistake is about. Your mistakes come back among the puzzles.")};
  if (plain) return {about, {}};
  return {
      about,
      {},
      {tr("Keys"), Tone::Strong},
      Text::defining(tr("Left, Right"), tr("The move before, the next move")),
      Text::defining(tr("Up, Down"), tr("A round back, a round on")),
      Text::defining(tr("Home, End"), tr("The start, with what decided the game; the end")),
      Text::defining(tr("Tab, Shift-Tab"), tr("The next mistake, the one before")),
      Text::defining("*", tr("The moves that decided the game, one after another")),
      Text::defining("#", tr("The costliest habit, with its lesson and puzzles")),
      Text::defining(tr("Enter"), tr("Try another move, with the keys of a game; Esc ends the try")),
      Text::defining("!", tr("Show the best move, and why it is better")),
      Text::defining(">", tr("Play the better line out")),
      {},
      {tr("The graph shows the chances of winning. Under it, ? marks a mistake and ^ is where you are. A click on "
          "the graph or on a move goes there.")},
      {tr("A long chain is shortened to its two ends. The number after it, as in e3..i7 (8), counts its hops.")},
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
    graph.caption = tr("Analysing: {percent}%", findings.percentKnown());
    return graph;
  }
  if (findings.isShownMistake(position)) graph.caption = fallAt(findings, position);
  if (graph.caption.empty())
    graph.caption =
        tr("{name}'s chances: {percent}%", findings.names()[seat], *graph.points[position].hundredths);
  return graph;
}

std::vector<Text> graphInWords(const Findings& findings, int seat) {
  constexpr int kLines = 10;
  if (isSolitaire(findings))
    return {{tr("A game for one has no chances to show. Type summary for the mistakes.")}};
  const Game& game = findings.game();
  const auto percentAt = [&](int position) {
    return std::to_string(percentOf(*findings.chancesAt(position, seat))) + '%';
  };
  std::vector<Text> lines{{tr("{name}'s chances of winning:", findings.names()[seat]), Tone::Strong}};
  for (int ply = 0, round = 1; ply < game.plies(); ++ply) {
    if (game.history()[ply].round < round) continue;
    lines.push_back(Text::defining(tr("Round {round}", round), percentAt(ply)));
    round += (game.history().back().round + kLines - 1) / kLines;
  }
  lines.push_back(Text::defining(tr("At the end"), percentAt(game.plies())));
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
