#include <map>

#include "base/text/catalogue.h"
#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "support/catch.h"

namespace sternhalma {
namespace {

/// Makes the process speak the language of xx_YY.po.
struct InTestLanguage {
  InTestLanguage() { setLanguage(*languageOf("xx_YY")); }
  ~InTestLanguage() { setLanguage(*languageOf("en")); }
};

std::string preferredWith(std::map<std::string, std::string> variables) {
  return std::string(preferredLanguage([&](const char* name) { return variables[name]; }).code);
}

std::string movesFor(int count) {
  return trn("One move for {name}", "{count} moves for {name}", count, "Ada");
}

}  // namespace

TEST_CASE_METHOD(InTestLanguage, "a sentence is found by its English and its context") {
  CHECK(tr("Open") == "Otwarty");
  CHECK(tr(Phrase("verb", "Open")) == "Otwórz");
  const InEnglish english;
  CHECK(tr("Open") == "Open");
}

TEST_CASE_METHOD(InTestLanguage, "a missing or fuzzy entry is shown in English") {
  CHECK(tr("Hello, {name}", "Ada") == "Hello, Ada");
  CHECK(tr(Phrase("noun", "Open")) == "Open");
  CHECK(tr("Doubtful") == "Doubtful");
  CHECK(trn("{count} hop", "{count} hops", 5) == "5 hops");
  CHECK(tr(Phrase()).empty());
}

TEST_CASE_METHOD(InTestLanguage,
                 "a translation may reorder and repeat arguments, whose values are left alone") {
  CHECK(tr("{name} sat down at table {code}.", "{code}", 7) == "Stół 7: {code}, {code}!");
}

TEST_CASE_METHOD(InTestLanguage, "the marks that are stored with a name are translated when it is shown") {
  CHECK(shownName("ada") == "ada");
  CHECK(shownName("Gus (guest)") == "Gus（gość）");
  CHECK(shownName("(guest)") == "（gość）");
  CHECK(shownName(kDeletedName) == "（usunięty）");
  for (const char* name : {"Gus (guest)", "Gus（gość）"}) {
    CHECK(withoutGuestMark(name) == "Gus");
    CHECK(nameWithNote(name, "red") == "Gus（gość, red）");
  }
  CHECK(nameWithNote("（gość）", "red") == "A guest (red)");
}

TEST_CASE("nobody poses as the computer or as a guest in another reader's language") {
  for (const char* name : {"Maszyna 3 stopnia", "maszyna 2.5 stopnia", "Gus（gość）"})
    CHECK(faultOfNickname(name));
  CHECK_FALSE(faultOfNickname("Maszynista"));
}

TEST_CASE_METHOD(InTestLanguage, "the catalogue's own rule picks the plural") {
  CHECK(movesFor(1) == "Ada: ruch");
  CHECK(movesFor(22) == "Ada: 22 ruchy");
  CHECK(movesFor(12) == "Ada: 12 ruchów");
  const InEnglish english;
  CHECK(movesFor(1) == "One move for Ada");
  CHECK(movesFor(0) == "0 moves for Ada");
}

TEST_CASE("a language's name comes from its catalogue") {
  CHECK(std::string(languageOf("en")->name()) == "English");
  CHECK(std::string(languageOf("zh_CN")->name()) == "简体中文");
}

TEST_CASE("a locale gives its language, whatever its region and encoding") {
  CHECK(preferredWith({{"LANG", "de_AT@euro"}}) == "de");
  CHECK(preferredWith({{"LANG", "es_MX.UTF-8"}}) == "es");
  for (const char* chinese : {"zh", "zh_SG.UTF-8", "zh-cn"})
    CHECK(preferredWith({{"LANG", chinese}}) == "zh_CN");
  for (const char* other : {"", "C.UTF-8", "POSIX", "den", "../de"})
    CHECK(preferredWith({{"LANG", other}}) == "en");
}

TEST_CASE("LANGUAGE comes first, and then the first locale that is set") {
  CHECK(preferredWith({{"LANGUAGE", "qq::es:de"}, {"LC_ALL", "zh_CN"}}) == "es");
  CHECK(preferredWith({{"LANGUAGE", "en_GB:de"}}) == "en");
  CHECK(preferredWith({{"LANGUAGE", "qq"}, {"LANG", "de_DE"}}) == "de");
  CHECK(preferredWith({{"LC_ALL", "C"}, {"LC_MESSAGES", "es_ES"}}) == "en");
  CHECK(preferredWith({{"LC_MESSAGES", "es_ES"}, {"LANG", "de_DE"}}) == "es");
}

TEST_CASE("a space beside an argument is dropped only between Chinese characters") {
  CHECK(tr("让 {name} 走 {move}", "小明", "e3-g5") == "让小明走 e3-g5");
  CHECK(tr("让 {name} 走", "Ada") == "让 Ada 走");
  CHECK(tr("{name} {other}", "小 明", "小红") == "小 明小红");
  CHECK(tr("{name} 차례", "민수") == "민수 차례");
}

TEST_CASE("clauses and decimals have the language's own signs") {
  const InTestLanguage restoresEnglish;
  setLanguage(*languageOf("zh_CN"));
  CHECK(clauses({withCommas({"a", "b"}), "c"}) == "a、b，c");
  setLanguage(*languageOf("de"));
  CHECK(withDecimalSign("+0.35") == "+0,35");
  CHECK(withDecimalSign("3") == "3");
}

TEST_CASE("Chinese wraps between characters, but punctuation stays with its text") {
  using Lines = std::vector<std::string>;
  CHECK(wrapped("轮到你走棋了", 7) == Lines{"轮到你", "走棋了"});
  CHECK(wrapped("轮到你，请走。", 6) == Lines{"轮到", "你，请", "走。"});
  CHECK(wrapped("输入“帮助”吧", 5) == Lines{"输入", "“帮", "助”吧"});
  CHECK(wrapped("请走e3-g5这步", 8) == Lines{"请走", "e3-g5这", "步"});
  CHECK(wrapped("Play e3-g5 now", 8) == Lines{"Play", "e3-g5", "now"});
}

}  // namespace sternhalma
