#include "play/review/review_page.h"

#include <algorithm>

#include "notation/errors.h"
#include "notation/move_text.h"
#include "os/files.h"
#include "play/review/review_text.h"
#include "store/journal.h"
#include "text/words.h"

namespace sternhalma {
namespace {

int firstPerson(const std::vector<Player>& players) {
  const auto person =
      std::find_if(players.begin(), players.end(), [](const Player& player) { return player.isHuman(); });
  return person == players.end() ? 0 : static_cast<int>(person - players.begin());
}

}  // namespace

ReviewPage::ReviewPage(Session& session, const Record& record, GameStarter start, std::optional<int> seat)
    : BoardPage(session, Game(record.game.setup())),
      commentary_(record, session.waker(), session.thinkingGate()),
      start_(std::move(start)),
      seat_(seat.value_or(firstPerson(record.players))),
      shown_(record.game.setup()),
      judging_(session.waker()) {}

void ReviewPage::update() {
  BoardPage::update();
  commentary_.update(ply());
  if (const auto analysis = judging_.take()) judgeTry(*analysis);
  // What was awaited may itself begin another wait.
  while (awaited_) {
    std::function<bool()> awaited = std::exchange(awaited_, nullptr);
    if (awaited()) continue;
    awaited_ = std::move(awaited);
    break;
  }
}

void ReviewPage::goTo(int position) {
  const Game& whole = commentary_.game();
  shown_.rewind(std::min(position, ply()));
  while (ply() < position) shown_.play(whole.history()[ply()].move);
  if (isAtEnd()) shown_ = whole;
  retrying_ = false;
  tried_ = {};
  suggest({});
  judging_.cancel();
  steering().putDown();
  clearMessage();
  if (!isPlain()) return;
  awaited_ = [this] {
    if (!commentary_.knows(ply())) return false;
    const std::string number =
        isAtEnd() ? "The end." : fmt::format("Move {} of {}.", ply() + 1, commentary_.plies());
    speak(trimmed(fmt::format("{} {} {}", number, happening(), comment())));
    return true;
  };
}

void ReviewPage::step(int by) {
  if (by < 0 ? ply() == 0 : isAtEnd()) refuse("this is the {} of the game", by < 0 ? "start" : "end");
  goTo(std::clamp(ply() + by, 0, commentary_.plies()));
}

void ReviewPage::goToMove(const std::string& number) {
  const auto move = readNumber(number, commentary_.plies());
  if (move.value_or(0) == 0)
    refuse("the game has {}, and none is number {}", counted(commentary_.plies(), "move"), inQuotes(number));
  goTo(static_cast<int>(*move) - 1);
}

void ReviewPage::seekMistake(int by) {
  awaited_ = [this, by] {
    for (int at = ply() + by; at >= 0 && at < commentary_.plies(); at += by) {
      if (!commentary_.knows(at)) return false;
      if (!isMistakeToStudy(commentary_, at)) continue;
      goTo(at);
      return true;
    }
    say(fmt::format("There is no {} mistake.", by > 0 ? "later" : "earlier"));
    return true;
  };
}

void ReviewPage::whenComplete(std::function<void()> action) {
  awaited_ = [this, action = std::move(action)] {
    if (commentary_.isComplete()) action();
    return commentary_.isComplete();
  };
}

void ReviewPage::onKey(const Key& key) {
  awaited_ = nullptr;
  if (retrying_) {
    tried_ = {};
    return key.kind == Key::Kind::Escape && !steering().hand() ? goTo(ply()) : BoardPage::onKey(key);
  }
  clearMessage();
  const int round = shown_.seats().count();
  switch (key.kind) {
    case Key::Kind::Left: return step(-1);
    case Key::Kind::Character:
    case Key::Kind::Right: return step(1);
    case Key::Kind::Up: return step(-round);
    case Key::Kind::Down: return step(round);
    case Key::Kind::PageUp: return step(-5 * round);
    case Key::Kind::PageDown: return step(5 * round);
    case Key::Kind::Home: return goTo(0);
    case Key::Kind::End: return goTo(commentary_.plies());
    case Key::Kind::Tab: return seekMistake(1);
    case Key::Kind::BackTab: return seekMistake(-1);
    case Key::Kind::Enter: return retry();
    case Key::Kind::Escape: return session().depth() > 1 ? session().close() : say("Type quit to leave.");
    default: return;
  }
}

void ReviewPage::onLine(const std::string& line) {
  if (line.empty()) return step(1);
  if (isDigit(line.front())) return goToMove(line);
  BoardPage::onLine(line);
}

void ReviewPage::retry() {
  if (shown_.isOver()) refuse("the game is over here; step back to try a move");
  retrying_ = true;
  steering().follow({shown_.rules(), shown_.seats(), shown_.position()});
  steering().startOnAPiece();
  speak(fmt::format("Type a move for {}.", nameWithColour(shown_, names(), shown_.player())));
}

void ReviewPage::onMove(const Move& move) {
  awaited_ = nullptr;
  tried_ = checked(move);
  retrying_ = true;
  judging_.start(
      [game = shown_, move = tried_, gate = session().thinkingGate()](const std::atomic<bool>& stop) {
        const Descriptor place = gate(stop);
        return analyseMove(game, move, &stop);
      });
}

void ReviewPage::judgeTry(const MoveAnalysis& analysis) {
  if (analysis.cost == 0) return say("You found the best move!", Tone::Good);
  const MoveAnalysis* played = commentary_.analysisOf(ply());
  const bool isBetter = played != nullptr && analysis.cost < played->cost;
  say(fmt::format("That costs {}{}. Try again, or type hint.",
                  amountInWords(shown_.rules(), std::max(analysis.cost, 10)),
                  played == nullptr ? ""
                  : isBetter        ? ", which is better than the game"
                                    : ", and is no better than the game"),
      isBetter ? Tone::Good : Tone::Warning);
}

void ReviewPage::playOn() {
  if (shown_.isOver()) refuse("the game is over here; step back to play on");
  Record record = newRecord(shown_.setup(), commentary_.record().players);
  record.game = shown_;
  if (!record.players[seat_].isHuman()) record.players[shown_.player()] = Player::human();
  // A visitor has only their own seat.
  for (int seat = 0; seat < shown_.seats().count() && session().options().visitor; ++seat) {
    if (seat != seat_ && record.players[seat_].isHuman() && record.players[seat].isHuman())
      record.players[seat] = Player::computer();
  }
  start_(record);
}

void ReviewPage::save(const std::string& name) {
  const std::string path = typedPath(name);
  const auto write = [this, path] {
    whenComplete([this, path] {
      writeFileAtomically(path, toText(commentary_.annotated()));
      say(fmt::format("Saved with the comments to {}.", path), Tone::Good);
    });
  };
  if (!fileExists(path)) return write();
  confirm(fmt::format("Overwrite {}, which exists already?", path), write);
}

void ReviewPage::exportRecord() {
  std::vector<Text> lines;
  for (std::string& line : split(toText(commentary_.annotated()), '\n')) lines.push_back({std::move(line)});
  showSheet("The record, with comments", lines);
}

}  // namespace sternhalma
