#include "base/text/unicode.h"
#include "base/text/words.h"
#include "support/catch.h"

using namespace sternhalma;
using namespace std::string_literals;

TEST_CASE("every character survives UTF-8") {
  int wrong = 0;
  for (char32_t character = 0; character <= 0x10ffff; character += character < 0x3000 ? 1 : 97) {
    if (character >= 0xd800 && character <= 0xdfff) continue;
    const std::string bytes = toUtf8(character);
    std::string_view rest = bytes;
    wrong += takeCharacter(rest) == character && rest.empty() ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("overlong, cut and surrogate sequences are not UTF-8") {
  CHECK(isUtf8("Zoë 星 \ufffd"));
  for (const char* bytes : {"\xc0\xaf", "\xe2\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x80", "Zo\xeb"})
    CHECK_FALSE(isUtf8(bytes));
}

TEST_CASE("controls that could rewrite a screen are stripped") {
  CHECK(withoutControls("a\x1b[2Jb\x07\x7f") == "a[2Jb");
  CHECK(withoutControls("a\xc2\x9b"
                        "b") == "ab");
  CHECK(withoutControls("a" + toUtf8(0x202e) + "b" + toUtf8(0x2066)) == "ab");
  CHECK(withoutControls("a\x9b") == "a\ufffd");
  CHECK(withoutControls("a\tb\nc") == "a b c");
}

TEST_CASE("text is cut and padded by the cells that it takes") {
  CHECK(displayWidth("星星e\u0301") == 5);
  CHECK(cutToWidth("星星星星", 7) == "星星..");
  CHECK(padToWidth("星", 4) == "星  ");
  CHECK(cutToWidth("abc", 0).empty());
}

TEST_CASE("a paragraph breaks at spaces, and a long word where it must") {
  CHECK(wrapped("one two three", 7) == std::vector{"one two"s, "three"s});
  CHECK(wrapped("abcdefgh", 3) == std::vector{"abc"s, "def"s, "gh"s});
  CHECK(wrapped("", 3) == std::vector{""s});
}

TEST_CASE("a paragraph of a million words is wrapped") {
  const std::vector<std::string> lines = wrapped(joined(std::vector(1'000'000, "né"s), " "), 5);
  CHECK(std::count(lines.begin(), lines.end(), "né né") == 500'000);
}

TEST_CASE("quotes hold the words of a command line together") {
  using Words = std::vector<std::string>;
  CHECK(shellWords(R"( "/my engines/e"  --name="a b" "" x:'6" Al')") ==
        Words{"/my engines/e", "--name=a b", "", "x:6\" Al"});
  CHECK(shellWords("name\u3000O'Brien\tZoë's '星\u3000星'") ==
        Words{"name", "O'Brien", "Zoë's", "星\u3000星"});
  CHECK(shellWords("$HOME a\\ Zo\xeb") == Words{"$HOME", "a\\", "Zo\ufffd"});
  CHECK(shellWords(" ") == Words{});
  for (const char* unclosed : {"'", "e \"a b", "a='b"}) CHECK_FALSE(shellWords(unclosed));
}

TEST_CASE("a number is digits only, within its limit") {
  CHECK(readNumber("20", 20) == 20);
  for (const char* text : {"21", "", "-1", "+1", "1.0", " 1", "99999999999999999999"})
    CHECK_FALSE(readNumber(text, 20));
}

TEST_CASE("full-width forms have plain ones, and other characters stay") {
  CHECK(plainForm("ｎ１０－Ｍ１１\u3000２。５ 王é①") == "n10-M11 2.5 王é①");
  CHECK(foldedWord("ＵＮＤＯ") == "undo");
  CHECK(readNumber("１２", 20) == 12);
}

TEST_CASE("bytes that are not UTF-8 are refused by their line, and never guessed at") {
  CHECK_THROWS_WITH(decodeTextFile("Zoë\r\nx\rZo\xeb\n"), "line 3 is not UTF-8");
  CHECK_THROWS_WITH(decodeTextFile("cut \xe2\x80"), "line 1 is not UTF-8");
  CHECK_THROWS_WITH(decodeTextFile("n\0001\0000\000"s), "line 1 is not UTF-8");
  CHECK_THROWS_WITH(decodeTextFile("\xff\xfe\n\0\x3d\xd8Z\0"s), says("line 2 is not UTF-16LE"));
  CHECK_THROWS_WITH(decodeTextFile("\n\xcd", "gbk"), "line 2 is not gbk");
}

TEST_CASE("an encoding has a name, which is never a path") {
  for (const char* name : {"gbk", "GB18030", "windows-1252", "cp1251", "latin1", "Shift_JIS", "utf8"})
    CHECK(isEncoding(name));
  for (const char* name : {"", "klingon", "../../etc/passwd"}) CHECK_FALSE(isEncoding(name));
}

TEST_CASE("a file is read as its byte order mark declares, or else in the encoding that is named") {
  CHECK(decodeTextFile("").empty());
  CHECK(decodeTextFile("\xef\xbb\xbfZoë\r\nx\ry", "gbk") == "Zoë\nx\ny");
  CHECK(decodeTextFile("Zo\xeb\xa0\x96\x93", "windows-1252") == "Zoë –“");
  CHECK(decodeTextFile("\xcd\xf5\xd0\xa1\xc3\xf7", "gbk") == "王小明");
  CHECK(decodeTextFile("\xff\xfe\0\0Z\0\0\0"s) == "Z");
  CHECK(decodeTextFile("\xff\xfeZ\0\x3d\xd8\x00\xde"s) == "Z😀");
  CHECK(decodeTextFile("\xfe\xff\0Z\0\xeb"s) == "Zë");
}

TEST_CASE("a first letter is made a capital in each language that has capitals") {
  using sternhalma::capitalised;
  CHECK(capitalised("red wins") == "Red wins");
  CHECK(capitalised("über") == "Über");
  CHECK(capitalised("él") == "Él");
  CHECK(capitalised("żółty") == "Żółty");
  CHECK(capitalised("синий") == "Синий");
  CHECK(capitalised("¿quién?") == "¿Quién?");
  CHECK(capitalised("¡ánimo!") == "¡Ánimo!");
  for (const char* text : {"", "¿", "红方", "÷", "ß", "3 moves", "Über", "\xc3"})
    CHECK(capitalised(text) == text);
}
