#include "home/game/game_board.h"

#include <algorithm>
#include <utility>

#include "base/text/words.h"
#include "coach/teach/even_game.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/record.h"
#include "game/notation/rules_text.h"
#include "game/rules/game.h"
#include "game/table/referee.h"
#include "game/table/table_access.h"
#include "home/game/level_text.h"
#include "store/games.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/narration.h"
#include "terminal/page/view.h"

namespace sternhalma::home {

using namespace terminal;

namespace {

/// The screen columns that a sentence about a move needs in addition to the move's own text.
constexpr int kWordsRoundMove = 52;

constexpr Phrase kShuffleAdvice = Phrase(
    "Your goal is blocked. Type shuffle, and your moves are made for you until the piece leaves or the game "
    "stalls.");

/// Returns the lines that the plain mode prints when the game opens.
std::vector<std::string> introductionTo(const TableAccess& access) {
  const Game& game = access.table().game();
  std::vector<std::string> lines{sentences({tr("{game}, played by {names}.", titleOf(game.rules().preset),
                                               listed(namesWithColours(game, access.table().names()))),
                                            explain(game.rules().preset)})};
  if (game.rules().teams) {
    const Names colours = playerNames(game.seats(), std::vector(game.seats().count(), Player::human()));
    lines.push_back(tr("The teams are {teams}. A team finishes when both partners have.",
                       lineUpOf(game.rules(), game.seats(), colours)));
  }
  for (const int seat : access.mySeats()) {
    for (const Colour colour : game.seats().coloursOf(seat))
      lines.push_back(tr("{colour} races to the point whose tip is {hole}.", capitalised(nameOf(colour)),
                         toText(goalTip(colour))));
  }
  lines.emplace_back(
      tr("Type a move, or moves, pieces, around, last, score, board, hint, undo, help or quit."));
  return lines;
}

std::string turnInWords(const TableAccess& access, const Names& names) {
  const Game& game = access.table().game();
  if (access.mySeats() == std::vector{game.player()})
    return tr("Your move, {colour}", nameOfSeat(game.seats(), game.player()));
  return tr("{name} to move", nameWithColour(game, names, game.player()));
}

/// Returns the winner's number of moves, longest chain and margin. Partners are counted together.
std::vector<Text> figuresOfWin(const Game& game) {
  const std::vector<int> order = seatsByPlace(game);
  int moves = 0, longest = 0;
  for (const Game::Ply& ply : game.history()) {
    if (game.teamOf(ply.player) != order[0] || ply.move.isPass()) continue;
    ++moves;
    if (stepsBetween(ply.move.route[0], ply.move.route[1]) > 1)
      longest = std::max(longest, ply.move.length());
  }
  if (moves == 0 || game.conceder() || game.hasAnybodyGivenUp()) return {};
  std::vector<Text> figures{{tr("Moves taken: {moves}", moves)},
                            {trn("Longest chain: {count} hop", "Longest chain: {count} hops", longest)}};
  if (order.size() == 1) return figures;
  const auto& captures = game.position().captures;
  const int second = order[game.rules().teamSize()];
  if (game.rules().isCapture()) {
    figures.push_back(
        {trn("Margin: {count} piece", "Margin: {count} pieces", captures[order[0]] - captures[second])});
  } else if (!game.standing().hasTeamFinished(second)) {
    const int left = game.standing().hasTeamFinished(order[0]) ? 0 : game.teamDistance(order[0]);
    figures.push_back(
        {trn("Margin: {count} step", "Margin: {count} steps", game.teamDistance(second) - left)});
  }
  return figures;
}

/// Returns a message that names the levels chosen for `computer:auto`, or "" if the game has no such player.
std::string describeChosenLevels(const Record& start) {
  const std::vector<std::string> levels = mapped(chosenLevels(start), levelWithName);
  return levels.empty() ? ""
                        : tr("The computer chose level {levels}. It follows your results.", listed(levels));
}

/// Returns the players' names, with each computer called by its colour.
Names shortNamesAt(const Table& table) {
  Names names = table.names();
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    if (table.journal.players()[seat].kind == Player::Kind::Computer)
      names[seat] = defaultName(table.game().seats(), seat);
  }
  return names;
}

/// Lists the computers' levels in the order of their seats, or gives one level if all are the same.
std::string describeLevels(const Table& table) {
  std::vector<std::string> levels;
  for (const Player& player : table.journal.players()) {
    if (player.kind == Player::Kind::Computer) levels.push_back(toText(player.level));
  }
  if (levels.empty()) return "";
  if (std::ranges::count(levels, levels.front()) == std::ssize(levels)) levels.resize(1);
  return trn("Computer level {levels}", "Computer levels {levels}", std::ssize(levels), withCommas(levels));
}

Names helpedPeople(const Table& table) {
  Names helped;
  for (int seat = 0; seat < table.seatCount(); ++seat) {
    if (table.journal.isHelped(seat) && !table.isComputer(seat)) helped.push_back(table.names()[seat]);
  }
  return helped;
}

std::string describeHelp(const Names& helped) {
  if (helped.empty()) return "";
  return tr("For {names} this game is helped: it cannot raise a level, or count as a win.", listed(helped));
}

}  // namespace

std::string gameTitle(Rules rules) {
  const bool hasTeams = std::exchange(rules.teams, false);
  const std::string name = gameInWords(toText(rules));
  return hasTeams ? clauses({name, tr("teams")}) : name;
}

GameBoard::GameBoard(Page& page, TableAccess& access, Choices::Offer choices)
    : page_(page),
      access_(access),
      shown_(table().journal),
      board_(
          page, game(),
          {.onMove = [this](const Move& move) { onMove(move); },
           .choices =
               [this, choices = std::move(choices)] {
                 return isUnfinished(table().stage) ? std::vector<Choice>() : choices();
               },
           .names = [this] { return table().names(); },
           .position =
               [this] { return access_.mySeats().empty() ? std::nullopt : std::optional(positionAhead()); },
           .ownSeat =
               [this] {
                 const std::vector<int> mine = access_.mySeats();
                 return mine.size() == 1 ? std::optional(mine[0]) : std::nullopt;
               },
           .buttons = {Button::of("undo", tr("undo")), Button::of("hint", tr("hint"))}}),
      adviser_(page, access, board_) {
  board_.reset();
}

void GameBoard::arrive() {
  // The levels follow the results of whoever opened the table, so only that person is told.
  if (const std::string chosen = describeChosenLevels(table().journal.start());
      !chosen.empty() && game().round() == 1 && !game().isOver() && table().opener &&
      access_.person() == table().opener) {
    // While other people are expected, the message line is needed for the command that brings them.
    const bool expectsOthers =
        table().freeSeats() > 0 || std::ranges::any_of(table().players(), &Player::isFriend);
    expectsOthers ? page_.speak(chosen) : page_.say(chosen, Tone::Good);
  }
  for (const std::string& line : introductionTo(access_)) page_.speak(line);
  if (game().plies() > 0) page_.speak(describeLastMove(game(), table().names()));
  announceTurn();
}

bool GameBoard::awaitsComputer() const {
  if (!table().awaitsComputer() || !access_.person()) return false;
  // A visitor who has finished or left does not wait for the computers that are still racing.
  const std::vector<int> mine = access_.mySeats();
  return access_.person() == kKeyboard ||
         std::ranges::any_of(mine, [this](int seat) { return !game().standing().hasFinished(seat); });
}

void GameBoard::update() {
  catchUp();
  board_.update();
  adviser_.update();
  if (const std::string request = undoRequest();
      std::exchange(undoRequestTold_, request) != request && !request.empty()) {
    page_.clearMessage();
    page_.speak(request);
    if (isAskedToUndo()) callForAttention();
  }
  if (premoves_.empty() || (isUnfinished(table().stage) && !access_.isMyTurn())) return;
  // Play only one premove in each update, so that keys and signals are handled in between.
  page_.session().waker().wake();
  isObeyingPremove_ = true;
  const std::string line = premoves_.front();
  premoves_.pop_front();
  page_.guarded([&] { page_.obey(line); });
  catchUp();
  isObeyingPremove_ = false;
}

void GameBoard::catchUp() {
  const std::vector<Event>& events = table().journal.events();
  // Apply any leading `Helped` events, which only record that advice was taken. This comes before
  // `adviser_.forget()`, so that such an event does not cancel the search for that advice.
  while (shown_.eventCount() < std::ssize(events) && events[shown_.eventCount()].as<Helped>() != nullptr) {
    const Event& event = events[shown_.eventCount()];
    shown_.apply(event);
    announce(event, game().position());
  }
  if (shown_.eventCount() == std::ssize(events)) return;
  adviser_.forget();
  bool othersMoved = false;
  while (shown_.eventCount() < std::ssize(events)) {
    const Event& event = events[shown_.eventCount()];
    const Position before = game().position();
    shown_.apply(event);
    if (event.as<Shuffling>() == nullptr && event.as<Helped>() == nullptr)
      othersMoved = event.as<Moved>() != nullptr && !access_.isMine(before.player);
    announce(event, before);
  }
  if (game().isOver()) page_.clearMessage();
  announceTurn();
  if (othersMoved && access_.isMyTurn()) callForAttention();
  if (!access_.mySeats().empty()) board_.startTurn();
  const int winner = seatsByPlace(game()).front(), partner = game().partnerOf(winner);
  const auto piecesOf = [this](int seat) { return game().position().piecesOf(game().seats(), seat); };
  if (table().stage == Stage::Over && events.back().as<Moved>() != nullptr &&
      (access_.isMine(winner) || access_.isMine(partner)))
    board_.celebrate(game().rules().isCapture() ? Bitboard() : piecesOf(winner) | piecesOf(partner));
  page_.session().waker().wake();
}

void GameBoard::announce(const Event& event, const Position& before) {
  const Names names = table().names();
  if (const auto* moved = event.as<Moved>()) {
    board_.animate(before, moved->move);
    // A pass draws nothing on the board, so it is announced with `say`, whose message stays on the screen.
    if (moved->move.isPass()) return page_.say(describeLastMove(game(), names));
    page_.speak(describeLastMove(game(), names));
    for (int seat = 0; seat < game().seats().count() && !game().isOver(); ++seat) {
      if (game().standing().hasFinished(seat) && !game().history().back().before.hasFinished(seat))
        page_.say(tr("{name} has finished.", nameWithColour(game(), names, seat)), Tone::Good);
    }
  } else if (event.as<TookBack>() != nullptr) {
    board_.finishAnimation();
    page_.say(tr("Taken back to round {round}.", game().round()));
    // Cancel the premoves after an undo, unless the undo itself came from the premove queue. In that case the
    // remaining premoves were typed to follow the undo.
    if (!premoves_.empty() && !isObeyingPremove_) cancelPremoves();
  } else if (const auto* reseated = event.as<Reseated>()) {
    const Player player = table().players()[reseated->seat];
    const std::string colour = nameOfSeat(game().seats(), reseated->seat);
    // A person without a name is called by their colour. A friend is announced once they have given a name.
    if (!player.isHuman() || !player.name.empty()) {
      page_.say(tr("{name} now plays {colour}.",
                   playerNames(game().seats(), table().players())[reseated->seat], colour));
    } else if (!player.isFriend) {
      page_.say(tr("A person now plays {colour}.", colour));
    }
  } else if (const auto* shuffling = event.as<Shuffling>()) {
    const std::string who = nameWithColour(game(), names, shuffling->seat);
    page_.say(shuffling->begins ? tr("The table shuffles for {name} while the goal is blocked.", who)
                                : tr("The table no longer shuffles for {name}.", who),
              Tone::Good);
  } else if (const auto* helped = event.as<Helped>(); helped != nullptr && shown_.isHelped(helped->seat)) {
    page_.say(describeHelp({names[helped->seat]}), Tone::Warning);
  } else if (event.as<PlayedOn>() != nullptr) {
    page_.say(tr("Playing on for places."));
  }
}

void GameBoard::announceTurn() const {
  if (table().stage == Stage::Closed) return;
  if (game().isOver()) {
    for (const std::string& line : describeResult(game(), table().names())) page_.speak(line);
    for (const Text& figure : figuresOfWin(game())) page_.speak(tr("{sentence}.", figure.text));
    if (const Names helped = helpedPeople(table()); !helped.empty()) page_.speak(describeHelp(helped));
    return board_.choices().speak();
  }
  if (awaitsComputer()) return;
  if (const std::string why = standstillOf(table()); !why.empty()) return page_.speak(why);
  if (const std::string warning = stallWarning(game()); !warning.empty()) page_.speak(warning);
  if (couldShuffle()) page_.speak(tr(kShuffleAdvice));
  // Translators: this only ends a sentence with a full stop.
  page_.speak(tr("{sentence}.", turnInWords(access_, table().names())));
}

void GameBoard::callForAttention() const {
  const Bell bell = page_.session().settings().bell;
  if (bell == Bell::Always || (bell == Bell::SharedTables && access_.hasCompany())) page_.session().ring();
}

void GameBoard::onMove(const Move& move) {
  if (!isUnfinished(table().stage) || access_.mySeats().empty())
    return access_.submit(PlayMove{move});  // Throws the referee's refusal.
  if (access_.isMyTurn()) return access_.submit(PlayMove{board_.checked(move)});
  if (move.isPass()) refuse("it is not your turn");
  if (!access_.isMine(nextOwnSeat())) refuse("you have finished, and have no more moves to make");
  access_.checkNotAnswered();
  // In a race, check that the premove starts from a piece that can be picked up. Skip the check in the
  // capture game, where another player may still move a piece to the starting hole.
  if (!game().rules().isCapture()) board_.checkPickUp(move.from());
  addPremove(toText(move));
  page_.speak(tr("Not your turn yet: {move} waits for it.", toText(move)));
}

void GameBoard::addPremove(std::string line) {
  if (std::ssize(premoves_) == kMostPremoves)
    refuse("at most {limit} moves can wait for their turn, so that one was dropped", kMostPremoves);
  premoves_.push_back(std::move(line));
}

void GameBoard::cancelPremoves() {
  page_.say(trn("Cancelled {moves}.", "Cancelled {moves}.", std::ssize(premoves_),
                listed({premoves_.begin(), premoves_.end()})));
  premoves_.clear();
}

Position GameBoard::positionAhead() const {
  Position position = game().position();
  const int count = game().seats().count();
  const auto comeRound = [&](int from) {
    for (int seat = from; seat < from + count; ++seat) {
      if (access_.isMine(seat % count) && !game().standing().hasFinished(seat % count)) return seat % count;
    }
    return game().player();
  };
  position.player = comeRound(position.player);
  for (const std::string& line : premoves_) {
    const Move move{holesTypedSoFar(line)};
    if (move.length() < 1) continue;
    if (position.occupied.has(move.from()) && !position.occupied.has(move.to()))
      position.carry(move.from(), move.to());
    position.player = comeRound(position.player + 1);
  }
  return position;
}

bool GameBoard::postpones(const std::string& line) {
  // An action may be queued for the user's turn only if all opponents are computers, since the wait is then
  // short.
  const bool waitsBriefly = awaitsComputer() && !access_.hasCompany() && !access_.mySeats().empty();
  if (line.empty() || !(waitsBriefly || access_.isMyTurn())) return false;
  if (premoves_.empty()) {
    const Actions actions = page_.actions();
    const std::vector<const Action*> named = actions.matching(line);
    if (!waitsBriefly || named.size() != 1 || !named[0]->needsTurn) return false;
  }
  addPremove(line);
  return true;
}

bool GameBoard::press(const Key& key) {
  if (key.kind != Key::Kind::Escape || board_.holdsPiece() || premoves_.empty()) return board_.press(key);
  cancelPremoves();
  return true;
}

bool GameBoard::isAskedToUndo() const {
  const std::vector<int> mine = access_.mySeats();
  return table().undoTo && !mine.empty() && !table().seats[mine[0]].agreesToUndo;
}

std::string GameBoard::undoRequest() const {
  if (!table().undoTo || access_.mySeats().empty()) return "";
  const int moves = table().game().plies() - *table().undoTo;
  return isAskedToUndo() ? trn("Do you agree to undo {count} move? Type yes or no.",
                               "Do you agree to undo {count} moves? Type yes or no.", moves)
                         : trn("Waiting for consent to undo {count} move.",
                               "Waiting for consent to undo {count} moves.", moves);
}

bool GameBoard::couldShuffle() const {
  return !shown_.isShuffling(game().player()) && access_.allows(Shuffle{game().player()});
}

void GameBoard::shuffle() {
  const std::vector<int> mine = access_.mySeats();
  const auto shuffling = std::ranges::find_if(mine, [this](int seat) { return shown_.isShuffling(seat); });
  access_.submit(Shuffle{shuffling != mine.end() && !couldShuffle() ? *shuffling : nextOwnSeat()});
}

void GameBoard::undo() {
  isAskedToUndo() ? access_.submit(AgreeToUndo{*table().undoTo}) : access_.submit(AskToUndo{});
}

Intent GameBoard::givingUp(std::optional<Level> successor) const {
  // Giving up a hosted one-player game closes the table. An open table would still count against the player's
  // limit of tables.
  if (game().seats().count() == 1 && access_.person() != kKeyboard) return Close{};
  return Resign{resigningSeat(), successor};
}

int GameBoard::resigningSeat() const {
  const std::vector<int> mine = access_.mySeats();
  return mine.size() == 1 ? mine[0] : nextOwnSeat();
}

void GameBoard::resign() {
  const int seat = resigningSeat();
  if (access_.mySeats().empty()) return access_.submit(Resign{seat});  // Throws the referee's refusal.
  const coach::Strengths strengths(page_.session().resultsOf(access_.person().value_or(kKeyboard)));
  const Intent intent =
      givingUp(coach::tableLevel(strengths, game().setup(), table().journal.players(), seat));
  // Try the intent on a copy of the table, so that the confirmation prompt can say what will happen.
  Table trial = table();
  trial.terms.clock.reset();
  const TableOutcome outcome = orRefuse(act(trial, {access_.person()}, intent, 0), trial);
  const std::string who = nameWithColour(game(), table().names(), seat);
  page_.confirm(
      outcome.has(TableReport::Kind::Closed)    ? tr("Give up, and close the table?")
      : outcome.has(TableReport::Kind::StoodUp) ? tr("Give up your seat, for somebody else to take?")
      : game().seats().count() > 2 ? tr("Resign for {name}, and let the computer take the seat?", who)
                                   : tr("Resign for {name}?", who),
      [this, intent] { access_.submit(intent); });
}

std::vector<Choice> GameBoard::endChoices() const {
  if (table().stage != Stage::Over) return {};
  std::vector<Choice> choices{{"rematch", game().seats().count() > 1 ? tr("Rematch") : tr("Play again")}};
  if (access_.allows(PlayOn{})) choices.push_back({"continue", tr("Play on for places")});
  return choices;
}

void GameBoard::addGameActions(Actions& actions, std::function<void()> rematch) {
  if (const std::optional<int> plies = table().undoTo) {
    actions.add("yes", tr("Agrees to the undo"), [=, this] { access_.submit(AgreeToUndo{*plies}); })
        .inMenu(tr("Agree to the undo"))
        .when(access_.allowing(AgreeToUndo{*plies}));
    actions.add("no", tr("Refuses the undo"), [this] { access_.submit(RefuseUndo{}); }).inMenu(tr("No undo"));
  }
  actions.add("undo", tr("Back to your last turn"), [this] { undo(); })
      .inMenu(tr("Undo"))
      .onKey('-')
      .when([this] { return isAskedToUndo() || access_.allows(AskToUndo{}); });
  actions.add("redo", tr("On to your next turn"), [this] { access_.submit(Redo{}); })
      .inMenu(tr("Redo"))
      .onKey('+')
      .when(access_.allowing(Redo{}));
  // In company `hint` takes no abbreviation, since `hi` is then more likely a greeting.
  actions.add("hint", tr("A good move, which Enter then plays"), [this] { adviser_.hint(); })
      .inMenu(tr("Hint"))
      .onKey('!')
      .when([this] {
        return access_.allows(TakeHint{}) || (awaitsComputer() && access_.allows(TakeGuidance{}));
      })
      .afterComputer()
      .takesAbbreviation = !access_.hasCompany();
  const auto readPlayerSeat = [this](const std::string& who) {
    return readSeat(who, game().seats(), table().names());
  };
  const auto guide = [this](std::optional<int> seat) { adviser_.toggleGuide(seat.value_or(nextOwnSeat())); };
  actions
      .add("guide", Parameter("[PLAYER]", readPlayerSeat),
           tr("Marks a good move on each of that player's turns, or stops"), guide)
      .inMenu(adviser_.hasGuide(nextOwnSeat()) ? tr("Guide off") : tr("Guide on"))
      .when([this] { return adviser_.allowsGuides(); });
  actions
      .add("shuffle", tr("While a parked piece blocks your goal, makes your moves; or stops"),
           [this] { shuffle(); })
      .inMenu(tr("Shuffle for me"))
      .when([this] { return couldShuffle(); });
  actions.add("resign", tr("Gives up; asks first"), [this] { resign(); })
      .inMenu(tr("Resign"))
      .when(access_.allowing(givingUp({})))
      .grave();
  if (game().isOver()) actions.add("rematch", tr("Again, with the first move passed on"), std::move(rematch));
  if (game().canPlayOn())
    actions.add("continue", tr("Plays on for places"), [this] { access_.submit(PlayOn{}); });
}

void GameBoard::addBoardActions(Actions& actions) {
  board_.addActions(actions);
  board_.addContestActions(actions);
}

std::string GameBoard::describeEnd() const {
  const std::string reason = reasonForEnding(game(), table().names()),
                    help = describeHelp(helpedPeople(table()));
  // In company, the chat and the people leave the panel no room for the list of moves.
  const bool hidesMoves = access_.person() != kKeyboard || access_.hasCompany();
  if (!hidesMoves || (game().ending() != Ending::Finished && game().ending() != Ending::NoCaptures))
    return sentences({reason, help});
  return sentences(
      {describeLastMove(game(), shortNamesAt(table()), page_.session().room.messageWidth - kWordsRoundMove),
       help.empty() ? reason : help});
}

View GameBoard::view() const {
  const Names shortNames = shortNamesAt(table());
  View view = board_.view(shortNames);
  view.title = "Sternhalma - " + gameTitle(game().rules());
  BoardView& board = view.board();
  if (const std::string levels = describeLevels(table()); !levels.empty())
    board.standing.push_back({levels, Tone::Faint});
  if (table().stage == Stage::Closed) {
    view.corner = view.message = {tr("The table is closed"), Tone::Strong};
    for (PlayerRow& row : board.players) {
      row.place.reset();
      row.toMove = false;
    }
    return view;
  }
  if (game().isOver()) {
    view.corner = {tr("Game over"), Tone::Strong};
    view.message = {describeEnd()};
    // Translators: the verdict is a sentence such as "Ada wins".
    view.status = {tr("{verdict}!", verdictOf(game(), namesWithColours(game(), table().names()))),
                   Tone::Good};
    if (!isAnimating()) board.notes = figuresOfWin(game());
    return view;
  }

  view.corner = {tr("Round {round} - {turn}", game().round(), turnInWords(access_, shortNames)),
                 access_.isMyTurn() ? Tone::Strong : Tone::Plain};
  view.mover = game().seats().coloursOf(game().player());
  view.message = {game().plies() > 0          ? describeLastMove(game(), shortNames,
                                                                 page_.session().room.messageWidth - kWordsRoundMove)
                  : access_.mySeats().empty() ? tr("You are watching.")
                  : game().rules().isCapture()
                      ? tr("Hop any piece over another to take it. A digit or Enter picks one up.")
                      : tr("Race to the opposite point. A digit or Enter picks up a piece; or type a move.")};
  if (couldShuffle()) view.tell(Priority::Invitation, {tr(kShuffleAdvice), Tone::Good});
  if (adviser_.isBusy()) view.tell(Priority::Pending, {tr("Looking for a good move...")});
  if (!premoves_.empty()) {
    view.tell(Priority::Pending,
              {tr("Not your turn yet: {move} waits for it. Esc cancels.", premoves_.front())});
    board.star.suggestion = {holesTypedSoFar(premoves_.front())};
  }
  if (const std::string warning = stallWarning(game()); !warning.empty())
    board.notes.push_back({warning, Tone::Warning});
  if (const std::string why = standstillOf(table()); !why.empty())
    view.tell(Priority::Invitation, {why, Tone::Warning});
  if (const std::string request = undoRequest(); !request.empty())
    view.tell(isAskedToUndo() ? Priority::Request : Priority::Invitation, {request, Tone::Strong});
  return view;
}

}  // namespace sternhalma::home
