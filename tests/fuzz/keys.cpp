// Bytes from a terminal go through the key decoder into the board's model, which is painted at some
// size. The first three bytes choose the game and the size.
#include "fuzz.h"
#include "notation/rules_text.h"
#include "notation/seats_text.h"
#include "play/game/game_page.h"
#include "screen/key_decoder.h"
#include "screen/painter.h"

namespace sternhalma {
namespace {

/// Everyone is at this keyboard, but for a third player who never moves.
class FuzzTable : public Table {
 public:
  explicit FuzzTable(const Setup& setup)
      : journal_({Game(setup), std::vector(setup.seats.count(), Player::human())}) {}

  const Journal& journal() const override { return journal_; }
  bool isMine(int seat) const override { return seat != 2; }
  bool drives(int seat) const override { return isMine(seat); }
  void submit(const std::vector<Event>& events) override {
    for (const Event& event : events) journal_.apply(event);
  }

 private:
  Journal journal_;
};

/// Has no word that writes a file, and leaves out the search of a hint.
class FuzzPage : public GamePage {
 public:
  FuzzPage(Session& session, const Setup& setup) : GamePage(session, std::make_unique<FuzzTable>(setup), 0) {}

  using GamePage::game;

 private:
  void hint() override {}
  void rematch() override {}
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
  session.columns = 1 + static_cast<std::uint8_t>(input[1] + 79) % 160;
  session.rows = 1 + static_cast<std::uint8_t>(input[2] + 23) % 64;
  const FuzzPage& page = session.open<FuzzPage>(setupNumber(input[0]));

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
  Grid grid(session.columns, session.rows, false);
  paintView(grid, Theme(ThemeName::Dark, 256), page.view());
  mustHold(readRecord(toText(Record{page.game()})).game == page.game());
}

}  // namespace sternhalma
