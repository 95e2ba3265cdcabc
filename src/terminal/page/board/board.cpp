
#include "terminal/page/board/board.h"

#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/narration.h"

namespace sternhalma::terminal {
namespace {

PlayerRow playerRow(const Game& game, const Names& names, int seat) {
  const Rules& rules = game.rules();
  PlayerRow row{.seat = seat,
                .colours = game.seats().coloursOf(seat),
                .name = names[seat],
                .toMove = !game.isOver() && seat == game.player(),
                .captured = game.position().captures[seat]};
  if (game.isOver()) row.place = game.places()[seat];
  if (rules.teams) row.team = game.teamOf(seat);
  if (rules.isCapture()) return row;
  row.race = {game.distance(seat), distanceOf(game.seats(), Position::start(rules, game.seats()), seat),
              game.standing().hasFinished(seat)};
  return row;
}

/// Adds the players and the latest moves to the panel. Partners are listed together. Once the game is
/// over, players are sorted by place.
void fillPanel(BoardView& board, const Game& game, const Names& names, int viewer) {
  for (int seat = 0; seat < game.seats().count(); ++seat)
    board.players.push_back(playerRow(game, names, seat));
  board.players[viewer].isMine = true;
  std::ranges::stable_sort(board.players, {},
                           [](const PlayerRow& row) { return std::pair(row.place, row.team); });

  constexpr int kMostShown = 100;
  const auto& history = game.history();
  for (int index = std::max(0, game.plies() - kMostShown); index < game.plies(); ++index) {
    const Game::Ply& ply = history[index];
    const bool beginsRound = index == 0 || history[index - 1].round != ply.round;
    board.moves.push_back(
        {index, beginsRound ? ply.round : 0, game.seats().coloursOf(ply.player), ply.player, ply.move});
  }
}

}  // namespace

Board::Board(Page& page, const Game& game, Hooks hooks)
    : page_(page), game_(game), hooks_(std::move(hooks)), choices_(page, hooks_.choices), steering_(game) {}

Names Board::names() const {
  return hooks_.names ? hooks_.names()
                      : playerNames(game_.seats(), std::vector(game_.seats().count(), Player::human()));
}

void Board::update() {
  if (!page_.typed().empty()) animation_.endCelebration();
  animation_.advance(Clock::now());
  followGame();
}

void Board::followGame() {
  steering_.follow(game_, positionToSteer());
  if (game_.isOver()) steering_.putDown();
  if (isTurnedByHand_ || game_.isOver() || isAnimating()) return;
  const Seats::Colours& own = game_.seats().coloursOf(steering_.position().player);
  const bool turns = page_.session().settings().ownColourAtBottom && ownPosition() && !own.empty();
  steering_.face(turns ? Facing{own.front()} : Facing());
}

void Board::startTurn() {
  // For this long after the user moves the cursor, the program does not move it. Otherwise the cursor could
  // jump between two presses of an arrow key.
  constexpr Milliseconds kPause{1500};
  followGame();
  const bool isSteered = holdsPiece() || (lastSteered_ && Clock::now() - *lastSteered_ < kPause);
  if (!isSteered && !steering_.isOnMovablePiece()) steering_.startOnAPiece();
}

void Board::reset() {
  finishAnimation();
  suggest({});
  steering_.putDown();
  followGame();
  steering_.startOnAPiece();
}

void Board::propose(const Move& move) {
  suggest(move);
  if (move.isPass()) return;
  steering_.putDown();
  steering_.moveTo(move.to());
}

bool Board::press(const Key& key) {
  // If an animation is hiding the list of choices, a key only ends the animation, so that no unseen choice is
  // picked. A typed character is still handled as usual.
  if (isAnimating() && choices_.isShowing() && !key.endsClick()) {
    finishAnimation();
    if (key.kind != Key::Kind::Character) return true;
  }
  if (key.is(kMenuKey) || choices_.isShowing()) return choices_.press(key);
  followGame();
  if (!page_.typed().empty() && !key.endsClick()) {
    // A cursor key or click continues a move that is partly typed at the prompt.
    steering_ = steering_.afterChoosing(holesTypedSoFar(page_.typed()));
    // Clear the prompt if it holds the start of a move, or a single word.
    if (beginsLikeHole(page_.typed()) || !partedAt(page_.typed(), ' ').after) page_.takeTyped();
  }
  return steer(key);
}

bool Board::steer(const Key& key) {
  const bool wouldOpenMenu = std::exchange(enterOpensMenu_, false);
  if (key.kind == Key::Kind::Enter && !holdsPiece()) {
    if (const auto suggested = moveOnEnter(steering_)) {
      offer(*suggested, steering_);
      return true;
    }
    if (wouldOpenMenu) {
      choices_.openMenu();
      return true;
    }
  }
  const Steering::Outcome outcome = steering_.press(key);
  if (!outcome.isUsed) return false;
  if (!key.endsClick()) lastSteered_ = Clock::now();
  if (outcome.move) offer(*outcome.move, steering_);
  const char digit = static_cast<char>(key.plain());
  if (outcome.isStrayDigit && holdsPiece()) refuse("no marked hole carries the digit {digit}", digit);
  if (outcome.isStrayDigit) refuse("no piece carries the digit {digit}", digit);
  if (outcome.isStuck)
    refuse("the piece on {hole} cannot move; try another", toText(steering_.cursor().hole()));
  if (!outcome.refusal) return true;
  // Pressing Enter twice on an empty hole opens the menu. This is for users who have only the arrows and
  // Enter.
  enterOpensMenu_ = key.kind == Key::Kind::Enter && outcome.refusal->reason == Refusal::Reason::NoPiece;
  if (enterOpensMenu_)
    throw Refused(sentences({asSentence(reasonFor(*outcome.refusal)), tr("Enter again opens the menu.")}));
  throw Refused(reasonFor(*outcome.refusal));
}

void Board::enter(const std::string& line) {
  if (line.empty()) return;
  if (!beginsLikeHole(line))
    refuseStrayLine(
        page_, line,
        tr("{text} is neither a move, such as e3-g5, nor a word here; help lists those", inQuotes(line)));
  const Move move = readMove(line.substr(0, line.find_last_not_of('.') + 1));
  followGame();
  offer(move, steering_.afterChoosing(move.route));
}

void Board::offer(const Move& move, const Steering& asShown) {
  shownAlready_ = asShown.hand() ? asShown.hand()->move() : Move();
  steering_.putDown();
  lastSteered_.reset();
  hooks_.onMove(Move(move));
}

std::optional<Move> Board::moveOnEnter(const Steering& steering) const {
  const bool isAtEnd = suggestion_.length() > 0 && steering.cursor().hole() == suggestion_.to();
  return isAtEnd && !steering.hand() ? suggestion_ : steering.moveAtCursor();
}

Move Board::checked(Move move) const {
  const auto refusal = game_.check(move);
  if (!refusal) return move;
  // The typed word `pass` is not repeated, since it would get a capital at the start of the sentence.
  if (move.isPass()) throw Refused(explain(*refusal, game_));
  refuse("{move}: {reason}", toShortText(move, 30), explain(*refusal, game_));
}

void Board::checkPickUp(Hole hole) const {
  if (const auto refusal = Chain::checkPickUp(game_.seats(), positionToSteer(), hole))
    throw Refused(reasonFor(*refusal));
}

std::string Board::reasonFor(const Refusal& refusal) const {
  if (refusal.reason == Refusal::Reason::OthersPiece && positionToSteer().player != game_.player())
    return tr("the piece on {hole} is {colour}, and not yours", toText(refusal.from),
              nameOf(*refusal.colour));
  return explain(refusal, game_);
}

Milliseconds Board::timePerHop() const {
  constexpr std::array kMillisecondsPerHop{0, 60, 140, 320};
  if (page_.isPlain() || !page_.session().options().animation) return {};
  return Milliseconds(kMillisecondsPerHop[static_cast<int>(page_.session().settings().pace)]);
}

void Board::animate(const Position& before, const Move& move) {
  const Move shown = std::exchange(shownAlready_, {});
  if (timePerHop().count() == 0 || move.isPass()) return;
  // Skip the hops that the user already saw while entering the move. Skip one more hop if the board is drawn
  // in characters, since characters cannot show a piece gliding.
  const int hopsShown = !shown.isPass() && shown.from() == move.from()
                            ? shown.length() + (page_.session().room.showsPicture ? 0 : 1)
                            : 0;
  animation_.add({before, move, game_.rules().isCapture(), hopsShown, timePerHop()}, Clock::now());
}

void Board::celebrate(Bitboard pieces) {
  if (timePerHop().count() > 0) animation_.celebrate(pieces, Clock::now());
}

int Board::viewer() const {
  return ownSeat().value_or(game_.isOver() ? seatsByPlace(game_).front() : positionToSteer().player);
}

StarView Board::plainStar() const {
  StarView star = starOf(game_, viewer());
  star.facing = steering_.cursor().facing();
  return star;
}

View Board::view(Names panelNames) const {
  using Kind = Key::Kind;
  const bool isTypingMove = !page_.isAsking() && !game_.isOver();
  const Steering shown =
      steering_.afterChoosing(isTypingMove ? holesTypedSoFar(page_.typed()) : std::vector<Hole>());
  View view{.body = BoardView{.star = plainStar()}};
  if (const std::string lead = describeLead(game_, panelNames, ownSeat()); !lead.empty())
    view.board().standing.push_back({lead});
  if (const auto own = ownSeat()) panelNames[*own] = nameAsYou(game_, panelNames, *own);
  fillPanel(view.board(), game_, panelNames, viewer());
  StarView& star = view.board().star;
  star.suggestion = suggestion_;
  if (const auto& hand = shown.hand()) {
    if (hand->hasHopped()) star.position = shown.position();
    star.trails.clear();
    showUnderWay(star, hand->move(), game_.rules().isCapture());
    star.targets = hand->targets();
  } else if (isAnimating()) {
    animation_.draw(star);
  }
  if (star.mine.any()) star.mine = star.position.piecesOf(game_.seats(), viewer());
  if (!isAnimating()) choices_.show(view);
  if (!view.board().choices.empty()) return view;
  if (isAnimating() && game_.isOver()) {
    // Translators: A button that ends the animation.
    view.buttons = {{{Kind::Enter}, tr("skip")}, Button::help()};
    return view;
  }

  if (ownPosition() && !game_.isOver()) {
    if (page_.typed().empty() && page_.session().settings().digits) star.digits = shown.digits();
    std::erase_if(star.digits, [&](const auto& digit) {
      return !shown.hand() && !star.position.occupied.has(digit.first);
    });
  }
  star.cursor = shown.cursor().hole();
  // Draw the route that Enter would play. If three or more holes are typed, draw the route only if each typed
  // hop is legal.
  const std::vector<Hole> typed = holesTypedSoFar(page_.typed());
  if (typed.size() <= 2 || (shown.hand() && typed == shown.hand()->move().route))
    star.route = moveOnEnter(shown).value_or(Move());
  if (lastSteered_ || shown.hand() || !typed.empty() || !star.route.isPass())
    view.status = {statusFor(shown, star)};
  view.buttons = withMenuAndHelp(buttonsFor(shown, star));
  return view;
}

/// Lists the keys that would do something now, with the most useful first.
std::vector<Button> Board::buttonsFor(const Steering& steering, const StarView& star) const {
  using Kind = Key::Kind;
  if (!ownPosition() || game_.isOver()) return hooks_.buttons;
  std::vector<Button> buttons;
  const auto offer = [&](const Key& key, const std::string& label) {
    if (steering.respondsTo(key)) buttons.push_back({key, label});
  };
  const int digits = static_cast<int>(star.digits.size());
  if (!star.route.isPass()) buttons.push_back({{Kind::Enter}, tr(Phrase("button: play the move", "play"))});
  if (steering.hand()) {
    if (digits > 0 && star.route.isPass())
      buttons.push_back({.label = tr("choose a hole"),
                         .keys = digits == 1    ? "1"
                                 : digits == 10 ? "0-9"
                                                : fmt::format("1-{}", digits)});
    // Translators: A button that lets go of the piece in hand.
    buttons.push_back({{Kind::Escape}, tr("put down")});
    offer({Kind::Tab}, tr(Phrase("button: the next piece or hole", "next")));
    if (!star.position.occupied.has(steering.cursor().hole()))
      offer(Key::typed(' '), tr(Phrase("button: add a hop", "hop")));
    return buttons;
  }
  if (star.route.isPass() && steering.isOnMovablePiece() && (lastSteered_ || digits == 0)) {
    buttons.push_back({{Kind::Enter}, tr(Phrase("button: pick the piece up", "pick"))});
  } else if (star.route.isPass() && digits > 0) {
    buttons.push_back({.label = tr("pick a piece"), .keys = "0-9"});
  }
  buttons.insert(buttons.end(), hooks_.buttons.begin(), hooks_.buttons.end());
  offer({Kind::Tab}, tr(Phrase("button: the next piece or hole", "next")));
  return buttons;
}

std::string Board::statusFor(const Steering& steering, const StarView& star) const {
  const Hole hole = steering.cursor().hole();
  const bool plays = !star.route.isPass();
  const std::string name = toText(hole), content = describeHole(star, hole),
                    move = toShortText(star.route, 36);
  std::optional<Chain> hand = steering.hand();
  if (hand && !plays && hole == hand->at()) {
    // Translators: The status line. {content} is what is in the hole, such as "blue piece" or "empty".
    if (hand->targets().any() || hand->nextHops().any())
      return tr("{hole}: {content}, in hand", name, content);
    return tr("{hole}: {content}, which cannot move", name, content);
  }
  if (hand && game_.rules().isCapture() && page_.typed().empty() && !hand->hop(hole) &&
      hand->nextHops().any()) {
    return plays ? tr("{hole}: {content}. Enter plays {move}; Space hops and goes on", name, content, move)
                 : tr("{hole}: {content}; Space hops and goes on", name, content);
  }
  return plays ? tr("{hole}: {content}. Enter plays {move}", name, content, move)
               : tr("{hole}: {content}", name, content);
}

void Board::flip(std::optional<Colour> bottom) {
  isTurnedByHand_ = true;
  steering_.face({bottom.value_or(opposite(steering_.cursor().facing().bottom))});
  page_.speak(
      bottom ? tr("The board is turned with {colour} at the bottom. Holes keep their names.", nameOf(*bottom))
             : tr("The board is turned half round. Holes keep their names."));
}

void Board::addActions(Actions& actions) {
  actions.add("moves", Parameter("[HOLE]", readHole), tr("The legal moves, furthest forward first"),
              [this](std::optional<Hole> from) {
                if (game_.isOver()) refuse("the game is over");
                if (from) checkPickUp(*from);
                page_.answer(tr("Moves"), describeMoves(game_, positionToSteer(), from));
              });
  actions.add(
      "pieces", Parameter("[COLOUR]", readColour), tr("Where the pieces stand"),
      [this](std::optional<Colour> colour) { page_.answer(tr("Pieces"), describePieces(game_, colour)); });
  actions.add("around", Parameter("HOLE", readHole), tr("What stands next to a hole"),
              // Translators: The title of a list of what is next to a hole.
              [this](Hole hole) { page_.answer(tr("Around"), {{describeAround(plainStar(), hole)}}); });
  actions.add("last", tr("The moves since your last turn"),
              [this] { page_.answer(tr("Last moves"), describeRecentMoves(game_, names())); });
  actions
      .add("flip", Parameter("[COLOUR]", readColour),
           tr("Turns the board half round, or that colour to the bottom"),
           [this](std::optional<Colour> bottom) { flip(bottom); })
      .inMenu(tr("Turn the board"));
  if (!page_.isPlain()) return;
  actions.add("board", tr("Prints the board"), [this] {
    for (const std::string& line : describeBoard(game_.position(), steering_.cursor().facing()))
      page_.speak(line);
  });
}

void Board::addContestActions(Actions& actions) {
  actions.add("score", tr("How everyone stands"),
              [this] { page_.answer(tr("Score"), describeScore(game_, names())); });
  actions.add("pass", tr("Only for a player who has no move"), [this] { hooks_.onMove(Move()); });
}

std::vector<Text> Board::help(const std::vector<Text>& actionList) const {
  const std::vector<Text> gap(1), text = howToPlay(game_.rules(), page_.isPlain()) + gap + actionList;
  return page_.isPlain() ? text : text + gap + marksHelp();
}

}  // namespace sternhalma::terminal
