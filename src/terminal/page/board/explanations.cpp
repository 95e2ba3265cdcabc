#include "terminal/page/board/explanations.h"

#include <fmt/format.h>

#include <map>

#include "base/text/words.h"

namespace sternhalma::terminal {

std::string explain(Preset preset) {
  constexpr std::array kSummaries{
      Phrase("The classic race: be first to bring all your pieces to the opposite point."),
      Phrase("A faster race, with long symmetrical hops over distant pieces."),
      Phrase("A race with the side points closed, in which the last round is played out."),
      Phrase("Hop over pieces to take them. Whoever takes the most wins.")};
  return tr(kSummaries[static_cast<int>(preset)]);
}

std::string explain(const RuleKey& key, const Rules& rules) {
  if (key.name == "stall") {
    if (rules.stall == 0) return tr("The game goes on for ever, even if nobody makes progress.");
    return trn("If nobody makes progress for {count} round, whoever is ahead wins.",
               "If nobody makes progress for {count} rounds, whoever is ahead wins.", rules.stall);
  }
  // A sentence should fit one line of an 80-column menu, which holds 71 characters.
  static const std::map<std::string, Phrase> kSentences{
      {"hop=adjacent", Phrase("A hop goes over a neighbouring piece, into the hole just beyond.")},
      {"hop=long", Phrase("A hop may also go over a distant piece, and land equally far beyond.")},
      {"corners=open", Phrase("A piece may stop in any point of the star.")},
      {"corners=pass", Phrase("A piece may hop through the four side points, but not stop in them.")},
      {"corners=closed", Phrase("A piece may never land in the four side points.")},
      {"leave=yes", Phrase("A piece may leave its goal again.")},
      {"leave=no", Phrase("A piece may hop out of its goal only if it is back in the same move.")},
      {"leave=never", Phrase("A piece never leaves its goal, even in the middle of a move.")},
      {"goal=strict", Phrase("You finish when all your own pieces are in your goal.")},
      {"goal=filled", Phrase("A piece parked in your goal counts as yours.")},
      {"finish=first", Phrase("The game ends as soon as somebody finishes.")},
      {"finish=round", Phrase("The last round is played out, and all who finish in it tie.")},
      {"finish=places", Phrase("Play goes on until every place is decided.")},
      {"pieces=10", Phrase("Each colour has ten pieces.")},
      {"pieces=15", Phrase("Each colour has fifteen pieces, and a goal that is one row larger.")},
      {"teams=no", Phrase("Everybody plays alone.")},
      {"teams=yes", Phrase("Opposite players are partners, and their team finishes when both have.")},
      {"teams,goal=filled", Phrase("An opponent's piece parked in your goal counts as yours.")},
      {"teams,finish=first", Phrase("The game ends as soon as a team finishes.")},
      {"teams,finish=round", Phrase("The last round is played out, and all teams that finish in it tie.")},
      {"capture,corners=open", Phrase("A piece may stop in any point of the star.")},
      {"capture,corners=pass",
       Phrase("A piece may hop through the points of the star, but not stop in them.")},
      {"capture,corners=closed", Phrase("A piece may never land in the points of the star.")},
      {"capture,chain=yes", Phrase("A turn has as many hops as you like.")},
      {"capture,chain=no", Phrase("A turn is one hop, so that many players get more turns.")},
  };
  const std::string usual = fmt::format("{}={}", key.name, key.valueIn(rules));
  const std::string special = (rules.isCapture() ? "capture," : rules.teams ? "teams," : "") + usual;
  return tr(kSentences.at(kSentences.contains(special) ? special : usual));
}

std::vector<Text> howToPlay(const Rules& rules, bool plain) {
  std::vector<Text> text;
  if (!plain) {
    text = {
        {tr("Keys"), Tone::Strong},
        Text::defining(tr("1 to 9, 0"), tr("Pick up that piece, and then go to that hole. Enter plays.")),
        Text::defining(tr("Arrows, Tab"), tr("Move the cursor. Tab goes to the next piece or marked hole.")),
        Text::defining(tr("Enter, click"), tr("Picks up a piece, or plays it to a marked hole. Or drag it.")),
        Text::defining(tr("Space"), tr("Adds one hop to a chain; Enter plays the chain.")),
        Text::defining(tr("Backspace, Esc"), tr("Take back a hop; put the piece down.")),
        Text::defining("-  !  /", tr("Undo; a hint; the menu. The bottom bar's keys are buttons too."))};
  }
  // Translators: Stands beside the names of keys, and says how to enter a move by typing it.
  text.push_back(Text::defining(
      tr("Typing"), rules.isCapture() ? tr("A move with every hop, such as g11-i13-i9. Or a word.")
                                      : tr("A move, e3-g5-i7, or just its ends, e3-i7. Or a word.")));
  if (plain)
    text.push_back({tr(
        "A hole is a row, a to q from the top, and a column, 1 to 25 from the left. A row uses every second "
        "column.")});
  text.emplace_back();
  text.push_back({tr("The rules of this game: {game}", titleOf(rules.preset)), Tone::Strong});
  if (rules.isCapture()) {
    text.push_back({tr(
        "Take any piece and hop over a neighbour into the empty hole beyond. The piece hopped over is yours. "
        "When no hop is left, the most captures win.")});
  } else {
    text.push_back({tr(
        "Race your pieces to the opposite point. A move is one step to an empty neighbour, or a chain of hops over "
        "pieces of any colour. A chain may turn, and stop after any hop. Nothing is captured.")});
  }
  for (const RuleKey& key : ruleKeys()) {
    if (key.appliesTo(rules) && (key.name != "teams" || rules.teams))
      text.push_back({"- " + explain(key, rules)});
  }
  if (!rules.isCapture() && rules.corners != Corners::Open) {
    text.push_back({tr("A piece's side points are those that are neither its home nor its goal.")});
  }
  return text;
}

std::vector<Text> marksHelp() {
  return {
      {tr("Marks on the board"), Tone::Strong},
      Text::defining(tr("Solid pieces"), tr("Yours. The digit beside a piece is the key that picks it up.")),
      Text::defining(tr("A tint, or +"), tr("Your goal.")),
      Text::defining("[ ]  ( )", tr("The cursor, and the piece in hand.")),
      Text::defining("*", tr("A hole that the piece in hand can reach.")),
      Text::defining(
          "->  /^  \\v",
          tr("A route: the last move, or the one that Enter would play. # is where a move will end.")),
      Text::defining(": :  x",
                     tr("The piece that moved last, and where it captured. Earlier movers are underlined.")),
      Text::defining("{ }  !", tr("A hint, a lesson's aim, a review's point, or a waiting move.")),
      Text::defining("-", tr("A closed point.")),
      {tr("With marbles, yours have a white edge, the cursor is a ring, and routes are arrows.")}};
}

}  // namespace sternhalma::terminal
