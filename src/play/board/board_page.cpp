#include "play/board/board_page.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "notation/position_text.h"
#include "notation/refusal_text.h"
#include "notation/result_text.h"
#include "notation/seats_text.h"
#include "play/board/explanations.h"
#include "play/board/panel.h"
#include "play/board/star.h"
#include "text/words.h"

namespace sternhalma {

BoardPage::BoardPage(Session& session, const Game& game)
    : Page(session), steering_({game.rules(), game.seats(), game.position()}) {
  steering_.startOnAPiece();
}

Names BoardPage::names() const {
  return playerNames(game().seats(), std::vector(game().seats().count(), Player::human()));
}

void BoardPage::update() {
  animation_.advance(Clock::now());
  followGame();
}

void BoardPage::followGame() {
  steering_.follow({game().rules(), game().seats(), positionToSteer()});
  if (game().isOver()) steering_.putDown();
}

void BoardPage::onKey(const Key& key) {
  if (steerChoices(key)) return;
  followGame();
  const Steering::Outcome outcome = steering_.press(key);
  if (outcome.refusal) refuseMove(*outcome.refusal);
  if (outcome.move) offer(*outcome.move, steering_);
}

bool BoardPage::steerChoices(const Key& key) {
  const std::vector<Choice> offered = choices();
  const int count = static_cast<int>(offered.size());
  if (count == 0) return false;
  // The choices are not on the screen until the last move has been shown.
  if (isAnimating()) {
    finishAnimation();
    return true;
  }
  chosen_ = std::min(key.kind == Key::Kind::ClickItem ? key.item : chosen_, count - 1);
  if (key.kind == Key::Kind::Up || key.kind == Key::Kind::BackTab) chosen_ = (chosen_ + count - 1) % count;
  if (key.kind == Key::Kind::Down || key.kind == Key::Kind::Tab) chosen_ = (chosen_ + 1) % count;
  if (key.kind == Key::Kind::Enter || key.kind == Key::Kind::ClickItem)
    obey(offered[std::exchange(chosen_, 0)].word);
  return true;
}

void BoardPage::speakChoices() const {
  std::vector<std::string> words;
  for (const Choice& choice : choices()) words.push_back(choice.word);
  if (!words.empty()) speak(fmt::format("Type {}.", listed(words, "or")));
}

void BoardPage::onLine(const std::string& line) {
  if (line.empty()) return;
  if (!beginsLikeHole(line))
    refuse("{} is neither a move, such as e3-g5, nor a word here; type help", inQuotes(line));
  const Move move = readMove(line);
  followGame();
  offer(move, steering_.afterChoosing(move.route));
}

void BoardPage::offer(const Move& move, const Steering& asShown) {
  shownAlready_ = asShown.hand() ? asShown.hand()->move() : Move();
  steering_.putDown();
  onMove(move);
}

Move BoardPage::checked(Move move) const {
  if (const auto refusal = game().check(move))
    refuse("{}: {}", toShortText(move, 30), explain(*refusal, game()));
  return move;
}

void BoardPage::refuseMove(const Refusal& refusal) const {
  if (refusal.reason == Refusal::Reason::OthersPiece && positionToSteer().player != game().player()) {
    refuse("the piece on {} is {}, and not yours", toText(refusal.from), nameOf(*refusal.colour));
  }
  throw ReadError(explain(refusal, game()));
}

void BoardPage::animate(const Position& before, const Move& move) {
  constexpr std::array kMillisecondsPerHop{0, 60, 140, 320};
  const Milliseconds perHop(kMillisecondsPerHop[static_cast<int>(session().settings().pace)]);
  const Move shown = std::exchange(shownAlready_, {});
  if (perHop.count() == 0 || isPlain() || !session().options().animation || move.isPass()) return;
  // One's own piece is in hand already, so it sets off at once.
  const int hopsShown = !shown.isPass() && shown.from() == move.from() ? shown.length() + 1 : 0;
  animation_.add({before, move, game().rules().isCapture(), hopsShown, perHop}, Clock::now());
}

StarView BoardPage::plainStar() const {
  StarView star = starOf(game(), positionToSteer().player);
  star.facing = {steering_.cursor().isFlipped() ? Colour::Orange : Colour::Green};
  return star;
}

View BoardPage::content() const {
  const Steering shown = steering_.afterChoosing(isAsking() || game().isOver() ? std::vector<Hole>()
                                                                               : holesTypedSoFar(prompt()));
  BoardView board{.star = plainStar(), .chosen = chosen_};
  fillPanel(board, game(), names());
  StarView& star = board.star;
  star.suggestion = suggestion_;
  if (const auto& hand = shown.hand()) {
    if (hand->hasHopped()) star.position = shown.position();
    showUnderWay(star, hand->move(), game().rules().isCapture());
    star.targets = hand->targets();
  } else if (isAnimating()) {
    animation_.draw(star);
  }

  View view;
  if (!isAnimating()) {
    for (const Choice& choice : choices()) board.choices.push_back(choice.label);
  }
  if (board.choices.empty()) {
    star.cursor = shown.cursor().hole();
    view.status = {statusFor(shown, star)};
    view.buttons = {{{Key::Kind::Enter}, "pick/play"},
                    {Key::typed(' '), "hop"},
                    {{Key::Kind::Tab}, "next"},
                    {{Key::Kind::Escape}, "cancel"},
                    {Key::typed('?'), "help"}};
  } else {
    view.buttons = {{{Key::Kind::Up}},
                    {{Key::Kind::Down}, "move"},
                    {{Key::Kind::Enter}, "choose"},
                    {Key::typed('?'), "help"}};
  }
  view.body = std::move(board);
  return view;
}

std::string BoardPage::statusFor(const Steering& steering, const StarView& star) const {
  const Hole hole = steering.cursor().hole();
  std::string status = fmt::format("{}: {}", toText(hole), describeHole(star, hole));
  const auto& hand = steering.hand();
  if (!hand) return status;
  // Three or more typed holes are read hop by hop, so Enter would not look for a route to the last.
  const std::vector<Hole> typed = holesTypedSoFar(prompt());
  if (typed.size() > 2 && typed != hand->move().route) return status;
  if (const auto move = steering.moveAtCursor()) {
    status += ". Enter plays " + toShortText(*move, 36);
  } else if (hole == hand->at()) {
    status += hand->targets().any() || hand->nextHops().any() ? ", in hand" : ", which cannot move";
  }
  Chain further = *hand;
  const bool goesOn = !further.hop(hole) && further.nextHops().any();
  if (goesOn && game().rules().isCapture() && prompt().empty()) status += "; Space hops and goes on";
  return status;
}

void BoardPage::listMoves(const std::string& hole) {
  if (game().isOver()) refuse("the game is over");
  const auto from = hole.empty() ? std::nullopt : std::optional(readHole(hole));
  const Position position = positionToSteer();
  if (const auto refusal = from ? Chain::checkPickUp(game().seats(), position, *from) : std::nullopt)
    refuseMove(*refusal);
  answer("Moves", describeMoves(game(), position, from));
}

std::vector<Word> BoardPage::words() {
  std::vector<Word> words{
      {"moves", "[HOLE]", "The legal moves, furthest forward first",
       [this](const std::string& hole) { listMoves(hole); }},
      {"pieces", "[COLOUR]", "Where the pieces stand",
       [this](const std::string& colour) {
         answer("Pieces",
                describePieces(game(), colour.empty() ? std::nullopt : std::optional(readColour(colour))));
       }},
      {"around", "HOLE", "What stands next to a hole",
       [this](const std::string& hole) {
         answer("Around", {{describeAround(plainStar(), readHole(hole))}});
       }},
      simpleWord("last", "The moves since your last turn",
                 [this] { answer("Last moves", describeRecentMoves(game(), names())); }),
      simpleWord("score", "How everyone stands", [this] { answer("Score", describeScore(game(), names())); }),
      simpleWord("flip", "Turns the board half round",
                 [this] {
                   steering_.flip();
                   speak("The board is turned half round. Holes keep their names.");
                 }),
      simpleWord("pass", "Only for a player who has no move", [this] { onMove(Move()); }),
  };
  if (isPlain()) {
    words.push_back(simpleWord("board", "Prints the board", [this] {
      for (const std::string& line : diagramLines(game().position(), steering_.cursor().isFlipped()))
        speak(line);
    }));
  }
  for (Word& word : Page::words()) words.push_back(std::move(word));
  return words;
}

std::vector<Text> BoardPage::helpText() {
  std::vector<Text> text = howToPlay(game().rules(), isPlain());
  const auto add = [&text](const std::vector<Text>& part) {
    text.emplace_back();
    text.insert(text.end(), part.begin(), part.end());
  };
  add(Page::helpText());
  if (!isPlain()) add(marksHelp());
  return text;
}

}  // namespace sternhalma
