// Bytes from a terminal go through the key decoder into the board's model, which is painted at some
// size. The first three bytes choose the game and the size.
#include "fuzz.h"
#include "game/notation/rules_text.h"
#include "game/table/referee.h"
#include "home/game/game_board.h"
#include "terminal/screen/key_decoder.h"
#include "terminal/screen/painter.h"

namespace sternhalma {
namespace {

/// Everyone is at this keyboard, but for a third player who never moves.
class FuzzTable : public TableAccess {
 public:
  explicit FuzzTable(const Setup& setup)
      : table_(homeTable(Journal({Game(setup), std::vector(setup.seats.count(), Player::human())}))) {
    if (table_.seatCount() > 2) table_.seats[2].person = kKeyboard + 1;
  }

  const Table& table() const override { return table_; }
  std::optional<PersonId> person() const override { return kKeyboard; }
  void submit(const Intent& intent) override {
    if (std::holds_alternative<TakeHint>(intent)) refuse("a search would take too long");
    orRefuse(act(table_, {kKeyboard}, intent, 0), table_);
  }

 private:
  Table table_;
};

/// Has no command that writes a file.
class FuzzPage final : public Page {
 public:
  FuzzPage(Session& session, const Setup& setup)
      : Page(session), table_(setup), board_(*this, table_, [this] { return board_.endChoices(); }) {}

  void update() override { board_.update(); }
  const Game& game() const { return table_.table().game(); }

 private:
  View content() const override { return board_.view(); }
  bool onKey(const Key& key) override { return board_.press(key); }
  void onLine(const std::string& line) override { board_.enter(line); }
  bool intercepts(const std::string& line) override { return board_.postpones(line); }
  void addActions(Actions& actions) override {
    board_.addGameActions(actions, [] {});
    board_.addBoardActions(actions);
  }
  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    return board_.help(actionList);
  }

  FuzzTable table_;
  GameBoard board_;
};

Setup setupNumber(std::uint8_t number) {
  static const std::vector<Setup> kSetups{
      {readRules("classic"), readSeats("B,Y")},
      {readRules("hop-across,corners=pass,leave=no,stall=1"), readSeats("GR,OP")},
      {readRules("xt"), readSeats("G,B,P")},
      {readRules("classic,pieces=15"), readSeats("G")},
      {readRules("capture,corners=pass"), Seats::forCapture(2)},
      {readRules("capture,chain=no"), Seats::forCapture(12)},
  };
  return kSetups[number % kSetups.size()];
}

}  // namespace

void fuzzOne(std::string_view input) {
  if (input.size() < 3) return;
  Store store("/dev/null/nowhere");
  Session session(store, {});
  const int columns = 1 + static_cast<std::uint8_t>(input[1] + 79) % 160;
  const int rows = 1 + static_cast<std::uint8_t>(input[2] + 23) % 64;
  session.room = roomIn(columns, rows);
  FuzzPage& page = session.open<FuzzPage>(setupNumber(input[0]));

  KeyDecoder decoder([](Point where) {
    return Key{.kind = Key::Kind::ClickHole, .hole = Hole(std::abs(where.row + where.column) % kHoleCount)};
  });
  Instant now;
  for (const char byte : input.substr(3)) {
    if (byte == '\xff') now += KeyDecoder::kEscapeWait;  // No key sends this byte, so it stands for a pause.
    decoder.feed(byte, now);
    for (const Key& key : decoder.take(now)) {
      session.page().press(key);
      session.update();
      if (session.isOver()) return;
    }
  }
  Grid grid(columns, rows, false);
  paintView(grid, Theme(ThemeName::Dark, 256), page.view());
  mustHold(readRecord(toText(Record{page.game()})).game == page.game());
}

}  // namespace sternhalma
