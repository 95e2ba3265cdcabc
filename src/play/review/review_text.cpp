#include "play/review/review_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "notation/move_text.h"
#include "notation/record_tree.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string leadInWords(const Game& game, const std::string& name, int lead) {
  const std::string amount = amountInWords(game.rules(), std::abs(lead));
  if (game.seats().count() == 1) return amount + (game.rules().isCapture() ? " taken" : " to go");
  if (std::abs(lead) < 5) return name + " is level";
  return fmt::format("{} is {} {}", name, amount, lead > 0 ? "ahead" : "behind");
}

/// In a race, whoever has just moved looks a turn better off, so a round is averaged.
std::optional<int> steadyLead(const Commentary& commentary, int seat, int position) {
  const bool isFact = position == commentary.plies() || commentary.game().rules().isCapture();
  if (isFact || !commentary.knows(position)) return commentary.leadOf(seat, position);
  const int last = std::min(commentary.plies(), position + commentary.game().seats().count() - 1);
  int sum = 0;
  int count = 0;
  for (int near = position; near <= last && commentary.knows(near); ++near, ++count)
    sum += *commentary.leadOf(seat, near);
  return sum / count;
}

}  // namespace

bool isMistakeToStudy(const Commentary& commentary, int ply) {
  if (!commentary.isMistake(ply)) return false;
  const std::vector<Player>& players = commentary.record().players;
  return players[commentary.game().history()[ply].player].isHuman() ||
         std::none_of(players.begin(), players.end(), [](const Player& player) { return player.isHuman(); });
}

GraphView graphOf(const Commentary& commentary, const Names& names, int seat, int position) {
  GraphView graph{.current = position};
  for (int at = 0; at <= commentary.plies(); ++at) {
    graph.points.push_back({steadyLead(commentary, seat, at), isMistakeToStudy(commentary, at)});
  }
  const auto lead = graph.points[position].hundredths;
  graph.caption = lead ? leadInWords(commentary.game(), names[seat], *lead) : "";
  return graph;
}

std::vector<Text> graphInWords(const Commentary& commentary, const Names& names, int seat) {
  constexpr int kLines = 10;
  const Game& game = commentary.game();
  const auto inWords = [&](int position) {
    return leadInWords(game, names[seat], *steadyLead(commentary, seat, position));
  };
  std::vector<Text> lines;
  for (int ply = 0, round = 1; ply < game.plies(); ++ply) {
    if (game.history()[ply].round < round) continue;
    lines.push_back({fmt::format("Round {}\t{}.", round, inWords(ply))});
    round += (game.history().back().round + kLines - 1) / kLines;
  }
  lines.push_back({fmt::format("At the end\t{}.", inWords(game.plies()))});
  return lines;
}

std::vector<Text> summaryOf(const Commentary& commentary, const Names& names) {
  const Game& game = commentary.game();
  std::vector<int> mistakes(names.size()), costs(names.size());
  std::vector<Text> studied;
  for (int ply = 0; ply < game.plies(); ++ply) {
    if (!commentary.isMistake(ply)) continue;
    const Game::Ply& made = game.history()[ply];
    ++mistakes[made.player];
    costs[made.player] += commentary.analysisOf(ply)->cost;
    if (!isMistakeToStudy(commentary, ply)) continue;
    studied.push_back({fmt::format("Move {}\t{} plays {}. {}", ply + 1, names[made.player], toText(made.move),
                                   verdictOn(game.rules(), *commentary.analysisOf(ply)))});
  }
  std::vector<Text> lines;
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    const std::string cost =
        mistakes[seat] > 0 ? ", costing " + amountInWords(game.rules(), costs[seat]) : "";
    lines.push_back({fmt::format("{}: {}{}.", nameWithColour(game, names, seat),
                                 counted(mistakes[seat], "mistake"), cost),
                     Tone::Strong});
  }
  lines.insert(lines.end(), studied.begin(), studied.end());
  return lines;
}

std::string happeningAt(const Commentary& commentary, const Names& names, int position, int moveWidth) {
  const Game& game = commentary.game();
  if (position == game.plies())
    return game.isOver() ? verdictOf(game, names) + '.' : "The game has come this far.";
  const Game::Ply& ply = game.history()[position];
  return fmt::format("{} plays {}.", nameWithColour(game, names, ply.player),
                     toShortText(ply.move, moveWidth));
}

Text verdictOnTry(const Commentary& commentary, int position, const MoveAnalysis& tried) {
  if (tried.cost == 0) return {"You found the best move!", Tone::Good};
  const MoveAnalysis* played = commentary.analysisOf(position);
  const bool isBetter = played != nullptr && tried.cost < played->cost;
  const char* comparison = played == nullptr ? ""
                           : isBetter        ? ", which is better than the game"
                                             : ", and is no better than the game";
  return {fmt::format("That costs {}{}. Try again, or type hint.",
                      amountInWords(commentary.game().rules(), std::max(tried.cost, 10)), comparison),
          isBetter ? Tone::Good : Tone::Warning};
}

std::vector<Text> linesOfRecord(const Commentary& commentary) {
  std::vector<Text> lines;
  for (std::string& line : split(toText(commentary.annotated()), '\n')) lines.push_back({std::move(line)});
  return lines;
}

std::vector<Text> reviewHelp(bool plain) {
  const Text about{
      "The board shows the position in which a move was made. A cost says how much longer the race "
      "becomes, in moves, or how many pieces are lost in the capture game."};
  if (plain) return {about, {}};
  return {about,
          {},
          {"Keys", Tone::Strong},
          {"Left, Right\tThe move before, the next move"},
          {"Up, Down\tA round back, a round on"},
          {"Home, End\tThe start, the end"},
          {"Tab, Shift-Tab\tThe next mistake, the one before"},
          {"Enter\tTry another move, with the keys of a game; Esc ends the try"},
          {},
          {"In the graph, bars above the line are a lead, ? marks a mistake and ^ is where you are."},
          {}};
}

}  // namespace sternhalma
