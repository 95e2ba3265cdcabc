// What the page of a hosted table shows and says.
#include <algorithm>
#include <cmath>

#include "lobby/table_list.h"
#include "notation/result_text.h"
#include "notation/rules_text.h"
#include "play/hosted/table_page.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// "Here: ada, bob", "Away: cy" and "Watching: dee". Beyond `most` names, a line only counts the rest.
std::vector<std::string> companyAt(const HostedTable& table, int most) {
  const TableState& state = table.state();
  const std::vector<Present>& present = table.present();
  std::vector<std::string> here, away, watching, lines;
  for (int seat = 0; seat < std::ssize(state.seats); ++seat) {
    if (state.isComputer(seat) || state.isFree(seat)) continue;
    const auto sitsHere = [&](const Present& other) { return other.person == state.seats[seat].person; };
    (std::any_of(present.begin(), present.end(), sitsHere) ? here : away).push_back(state.seats[seat].name);
  }
  for (const Present& other : present) {
    if (!state.seatOf(other.person)) watching.push_back(other.name);
  }
  if (here.size() == 1 && away.empty() && watching.empty()) return {};
  const auto add = [&](std::string_view label, std::vector<std::string> names) {
    const std::int64_t rest = std::ssize(names) - most;
    if (rest > 0) names.resize(most);
    if (names.empty()) return;
    lines.push_back(
        fmt::format("{}: {}{}", label, joined(names, ", "), rest > 0 ? fmt::format(" +{}", rest) : ""));
  };
  add("Here", here);
  add("Away", away);
  add("Watching", watching);
  return lines;
}

std::string ratingChanges(const TableState& state) {
  std::vector<std::string> changes;
  for (const TableSeat& seat : state.seats) {
    if (seat.ratingChange)
      changes.push_back(fmt::format("{} {:+}", seat.name, std::lround(*seat.ratingChange)));
  }
  return changes.empty() ? "" : "Rating: " + joined(changes, ", ");
}

void showRatingChanges(BoardView& board, const TableState& state) {
  for (PlayerRow& row : board.players)
    row.ratingChange = std::lround(state.seats[row.seat].ratingChange.value_or(0));
}

}  // namespace

Names TablePage::names() const {
  Names names = playerNames(game().seats(), state().players());
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    if (state().isFree(seat)) names[seat] = "Empty seat";
  }
  return names;
}

std::string TablePage::joinCommand() const { return visitor_.command("join " + state().code); }

std::string TablePage::commandBack() const {
  const std::optional<int> seat = hosted().ownSeat();
  if (!seat) return visitor_.command("watch " + state().code);
  return std::string(trimmed(joinCommand() + ' ' + state().seats[*seat].token));
}

void TablePage::tellWayBack() { notice_ = {"To come back: " + commandBack(), game().plies()}; }

std::vector<Text> TablePage::aboutTable() const {
  std::vector<Text> text{
      {fmt::format("Table {}: {}.", state().code, describeTerms(toText(game().rules()), state().terms))}};
  if (state().stage == Stage::Closed) text.push_back({"The table is closed."});
  if (state().stage == Stage::Waiting) text.push_back({"To join: " + joinCommand()});
  if (const std::optional<int> seat = hosted().ownSeat()) {
    const std::string& token = state().seats[*seat].token;
    if (!token.empty()) text.push_back({"Your token: " + token});
    text.push_back({"To come back: " + commandBack()});
  }
  text.push_back({"To watch: " + visitor_.command("watch " + state().code)});
  for (const std::string& line : companyAt(hosted(), kMostPlayers)) text.push_back({line + '.'});
  for (int seat = 0; seat < game().seats().count() && state().terms.clock; ++seat) {
    if (state().isComputer(seat)) continue;
    text.push_back({fmt::format("{} has {} left.", names()[seat],
                                clockFace(state().timeLeft(seat, visitor_.lobby().now())))});
  }
  return text;
}

std::vector<Text> TablePage::chatText(std::int64_t after) const {
  std::vector<Text> text;
  const bool muted = isMuted();
  for (const ChatLine& line : hosted().chat()) {
    if (line.id <= after) continue;
    if (line.speaker.empty()) text.push_back({line.text + '.', Tone::Faint});
    if (!line.speaker.empty() && !muted) text.push_back({line.speaker + ": " + line.text});
  }
  return text;
}

std::string TablePage::standingRequest() const {
  if (!hosted().ownSeat()) return "";
  if (state().undoTo) {
    const std::string moves = counted(game().plies() - *state().undoTo, "move");
    return isAskedToUndo() ? fmt::format("Do you agree to undo {}? Type yes or no.", moves)
                           : fmt::format("Waiting for consent to undo {}.", moves);
  }
  return state().rematch.empty()
             ? ""
             : fmt::format("The rematch is at table {}. Type rematch to go there.", state().rematch);
}

void TablePage::arrive() {
  hosted().arrive();
  if (isPlain()) showSheet("", aboutTable());
  told_.company = companyAt(hosted(), kMostPlayers);
  GamePage::arrive();
}

void TablePage::tellNews() {
  for (const Text& line : chatText(told_.chatLine)) speak(line.text);
  if (const auto& chat = hosted().chat(); !chat.empty() && chat.back().id != told_.chatLine) {
    const ChatLine& last = chat.back();
    // The panel is narrow, and at a large table it has no room at all.
    if (!last.speaker.empty() && !isMuted()) notice_ = {last.speaker + ": " + last.text, game().plies()};
    told_.chatLine = last.id;
  }

  const std::vector<std::string> company = companyAt(hosted(), kMostPlayers);
  if (std::exchange(told_.company, company) != company)
    speak(company.empty() ? "Nobody else is here." : joined(company, ". ") + '.');

  const std::string request = standingRequest();
  if (std::exchange(told_.request, request) != request && !request.empty()) {
    clearMessage();
    speak(request);
    if (isAskedToUndo()) onMyTurn();
  }

  const Stage before = std::exchange(told_.stage, state().stage);
  if (before == state().stage) return;
  if (state().stage == Stage::Closed) speak("The table is closed.");
  if (before == Stage::Waiting && state().stage == Stage::Playing) {
    notice_ = {};
    if (isMyTurn()) onMyTurn();
  }
  if (const std::string changes = ratingChanges(state()); !changes.empty()) speak(changes + '.');
}

void TablePage::showClocks(BoardView& board) const {
  for (PlayerRow& row : board.players) {
    if (!state().isComputer(row.seat)) row.clock = state().timeLeft(row.seat, visitor_.lobby().now());
  }
}

View TablePage::content() const {
  View view = GamePage::content();
  auto& board = std::get<BoardView>(view.body);
  view.title = fmt::format("Sternhalma - table {} - {}", state().code,
                           describeTerms(toText(game().rules()), state().terms));
  if (state().terms.clock && !game().isOver()) showClocks(board);
  if (game().isOver() && state().seats[0].ratingChange) showRatingChanges(board, state());

  const std::optional<int> seat = hosted().ownSeat();
  if (seat && !state().seats[*seat].token.empty() && !game().isOver()) {
    board.notes.push_back({"Your token: " + state().seats[*seat].token, Tone::Strong});
  }

  for (std::string& line : companyAt(hosted(), 2)) board.notes.push_back({std::move(line), Tone::Faint});
  constexpr int kMostChatShown = 20;
  const std::vector<ChatLine>& chat = hosted().chat();
  board.chat = chatText(std::ssize(chat) > kMostChatShown ? chat.end()[-kMostChatShown - 1].id : 0);
  if (isMuted()) board.chat.push_back({"(chat muted)", Tone::Faint});

  // What is said about a move that waits for its turn, or a hint, comes before the table's messages.
  if (isUnfinished(state().stage) && (!board.star.suggestion.isPass() || GamePage::isBusy()) &&
      !isAskedToUndo())
    return view;
  if (!seat && game().plies() == 0 && !game().isOver()) view.message = {"You are watching."};
  if (!notice_.text.empty() && notice_.plies == game().plies() && !game().isOver())
    view.message = {notice_.text};
  if (state().stage == Stage::Waiting) view.message = {"To join: " + joinCommand(), Tone::Good};
  if (state().stage == Stage::Closed) view.corner = view.message = {"The table is closed", Tone::Strong};
  if (const std::string request = standingRequest(); !request.empty()) view.message = {request, Tone::Strong};
  return view;
}

}  // namespace sternhalma
