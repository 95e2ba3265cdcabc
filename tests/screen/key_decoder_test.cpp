#include "screen/key_decoder.h"

#include "support/catch.h"

using namespace sternhalma;

namespace {

/// The keys that come of some bursts of bytes with a pause between them.
std::vector<Key> decoded(const std::vector<std::string>& bursts, Milliseconds pause = Milliseconds(10)) {
  KeyDecoder decoder(
      [](Point where) { return Key{.kind = Key::Kind::ClickItem, .item = 1000 * where.row + where.column}; });
  Instant now;
  for (const std::string& burst : bursts) {
    for (const char byte : burst) decoder.feed(byte, now);
    now += pause;
  }
  return decoder.take(now + std::chrono::minutes(1));
}

constexpr Key kUpKey{Key::Kind::Up}, kEscapeKey{Key::Kind::Escape}, kEnterKey{Key::Kind::Enter};

}  // namespace

TEST_CASE("an arrow is an arrow in either form, with modifiers, and in pieces") {
  for (const char* bytes : {"\033[A", "\033OA", "\033[1;5A"}) CHECK(decoded({bytes}) == std::vector{kUpKey});
  CHECK(decoded({"\033", "[", "A"}) == std::vector{kUpKey});
  CHECK(decoded({"\033[", "A"}, Milliseconds(800)) == std::vector{kUpKey});
}

TEST_CASE("an arrow that comes long after its Esc leaves no letters behind") {
  CHECK(decoded({"\033", "[A"}, Milliseconds(500)) == std::vector{kEscapeKey, kUpKey});
  CHECK(decoded({"\033", "OA"}, Milliseconds(500)) == std::vector{kEscapeKey, kUpKey});
}

TEST_CASE("what is typed after Esc is kept, even a capital O") {
  CHECK(decoded({"\033e"}) == std::vector{kEscapeKey, Key::typed('e')});
  CHECK(decoded({"\033\033"}) == std::vector{kEscapeKey, kEscapeKey});
  for (const int pause : {0, 500}) {
    CHECK(decoded({"\033", "O", "1"}, Milliseconds(pause)) ==
          std::vector{kEscapeKey, Key::typed('O'), Key::typed('1')});
  }
}

TEST_CASE("sequences that mean nothing here are dropped whole") {
  CHECK(decoded({"\033[15~\033[[A\033OP\033[<2;3;4M\033[M#ab\033[200~x"}) == std::vector{Key::typed('x')});
}

TEST_CASE("Enter and Backspace come in several spellings") {
  CHECK(decoded({"\r\n", "\n", "\r", "\033OM"}) == std::vector(4, kEnterKey));
  CHECK(decoded({"\b\x7f"}) == std::vector(2, Key{Key::Kind::Backspace}));
}

TEST_CASE("a letter is a letter, whatever its number, and broken UTF-8 is dropped") {
  CHECK(decoded({"\xc4", "\x83"}) == std::vector{Key::typed(U'\u0103')});
  CHECK(decoded({"\xc4x\x83\xff"}) == std::vector{Key::typed('x')});
}

TEST_CASE("each press of the left button is a click, in the old form and the new") {
  const auto click = [](int item) { return Key{.kind = Key::Kind::ClickItem, .item = item}; };
  CHECK(decoded({"\033[<0;3;4M\033[<0;3;4m\033[<0;20", "0;1M\033[M \xa0\""}) ==
        std::vector{click(3002), click(199), click(1127)});
}
