#include "terminal/page/board/explanations.h"

#include <fmt/format.h>

#include <map>

#include "base/text/words.h"

namespace sternhalma::terminal {

std::string titleOf(Preset preset) {
  return std::array{"Classic", "Hop Across", "X.T. Checkers", "Capture the Most"}[static_cast<int>(preset)];
}

std::string gameInWords(const std::string& rules) {
  const auto [name, keys] = partedAt(rules, ',');
  for (const Preset preset : kPresets) {
    if (name == nameOf(preset))
      return keys ? fmt::format("{} with house rules", titleOf(preset)) : titleOf(preset);
  }
  return rules;
}

std::string explain(Preset preset) {
  return std::array{"The classic race: be first to bring all your pieces to the opposite point.",
                    "A faster race, with long symmetrical hops over distant pieces.",
                    "A race with the side points closed, in which the last round is played out.",
                    "Hop over pieces to take them. Whoever takes the most wins."}[static_cast<int>(preset)];
}

std::string explain(const RuleKey& key, const Rules& rules) {
  if (key.name == "stall") {
    if (rules.stall == 0) return "The game goes on for ever, even if nobody makes progress.";
    return fmt::format("If nobody makes progress for {:# round|# rounds}, whoever is ahead wins.",
                       Count(rules.stall));
  }
  // A sentence should fit one line of an 80-column menu, which holds 71 characters.
  static const std::map<std::string, const char*> kSentences{
      {"hop=adjacent", "A hop goes over a neighbouring piece, into the hole just beyond."},
      {"hop=long", "A hop may also go over a distant piece, and land equally far beyond."},
      {"corners=open", "A piece may stop in any point of the star."},
      {"corners=pass", "A piece may hop through the four side points, but not stop in them."},
      {"corners=closed", "A piece may never land in the four side points."},
      {"leave=yes", "A piece may leave its goal again."},
      {"leave=no", "A piece may hop out of its goal only if it is back in the same move."},
      {"leave=never", "A piece never leaves its goal, even in the middle of a move."},
      {"goal=strict", "You finish when all your own pieces are in your goal."},
      {"goal=filled", "A piece parked in your goal counts as yours."},
      {"finish=first", "The game ends as soon as somebody finishes."},
      {"finish=round", "The last round is played out, and all who finish in it tie."},
      {"finish=places", "Play goes on until every place is decided."},
      {"pieces=10", "Each colour has ten pieces."},
      {"pieces=15", "Each colour has fifteen pieces, and a goal that is one row larger."},
      {"teams=no", "Everybody plays alone."},
      {"teams=yes", "Opposite players are partners, and their team finishes when both have."},
      {"teams,goal=filled", "An opponent's piece parked in your goal counts as yours."},
      {"teams,finish=first", "The game ends as soon as a team finishes."},
      {"teams,finish=round", "The last round is played out, and all teams that finish in it tie."},
      {"capture,corners=open", "A piece may stop in any point of the star."},
      {"capture,corners=pass", "A piece may hop through the points of the star, but not stop in them."},
      {"capture,corners=closed", "A piece may never land in the points of the star."},
      {"capture,chain=yes", "A turn has as many hops as you like."},
      {"capture,chain=no", "A turn is one hop, so that many players get more turns."},
  };
  const std::string usual = fmt::format("{}={}", key.name, key.valueIn(rules));
  const std::string special = (rules.isCapture() ? "capture," : rules.teams ? "teams," : "") + usual;
  return kSentences.at(kSentences.contains(special) ? special : usual);
}

std::vector<Text> howToPlay(const Rules& rules, bool plain) {
  std::vector<Text> text;
  if (!plain) {
    text = {{"Keys", Tone::Strong},
            {"1 to 9, 0\tPick up that piece, and then go to that hole. Enter plays."},
            {"Arrows, Tab\tMove the cursor. Tab goes to the next piece or marked hole."},
            {"Enter, click\tPicks up a piece, or plays it to a marked hole. Or drag it."},
            {"Space\tAdds one hop to a chain; Enter plays the chain."},
            {"Backspace, Esc\tTake back a hop; put the piece down."},
            {"-  !  /\tUndo; a hint; the menu. The bottom bar's keys are buttons too."}};
  }
  text.push_back({rules.isCapture() ? "Typing\tA move with every hop, such as g11-i13-i9. Or a word."
                                    : "Typing\tA move, e3-g5-i7, or just its ends, e3-i7. Or a word."});
  if (plain)
    text.push_back(
        {"A hole is a row, a to q from the top, and a column, 1 to 25 from the left. A row uses every second "
         "column."});
  text.emplace_back();
  text.push_back({fmt::format("The rules of this game: {}", titleOf(rules.preset)), Tone::Strong});
  if (rules.isCapture()) {
    text.push_back(
        {"Take any piece and hop over a neighbour into the empty hole beyond. The piece hopped over is yours. "
         "When no hop is left, the most captures win."});
  } else {
    text.push_back(
        {"Race your pieces to the opposite point. A move is one step to an empty neighbour, or a chain of hops over "
         "pieces of any colour. A chain may turn, and stop after any hop. Nothing is captured."});
  }
  for (const RuleKey& key : ruleKeys()) {
    if (key.appliesTo(rules) && (key.name != "teams" || rules.teams))
      text.push_back({"- " + explain(key, rules)});
  }
  if (!rules.isCapture() && rules.corners != Corners::Open) {
    text.push_back({"A piece's side points are those that are neither its home nor its goal."});
  }
  return text;
}

std::vector<Text> marksHelp() {
  return {
      {"Marks on the board", Tone::Strong},
      {"Solid pieces\tYours. The digit beside a piece is the key that picks it up."},
      {"A tint, or +\tYour goal."},
      {"[ ]  ( )\tThe cursor, and the piece in hand."},
      {"*\tA hole that the piece in hand can reach."},
      {"->  /^  \\v\tA route: the last move, or the one that Enter would play. # is where a move will end."},
      {": :  x\tThe piece that moved last, and where it captured. Earlier movers are underlined."},
      {"{ }  !\tA hint, a lesson's aim, a review's point, or a waiting move."},
      {"-\tA closed point."},
      {"With marbles, yours have a white edge, the cursor is a ring, and routes are arrows."}};
}

}  // namespace sternhalma::terminal
