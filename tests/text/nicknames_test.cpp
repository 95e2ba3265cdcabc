#include "text/nicknames.h"

#include "support/catch.h"

namespace sternhalma {

TEST_CASE("a name is the same in any case, width and encoding of its accents") {
  for (const auto& [one, other] : {std::pair{"Émile", "e\u0301mile"},
                                   {"Straße", "STRASSE"},
                                   {"ΟΔΥΣΣΕΥΣ", "οδυσσευς"},
                                   {"Аня", "аня"},
                                   {"Ａｄａ", "a·d-a"},
                                   {"ada", "a\u00adda\u3164"}}) {
    CHECK(nicknameKey(one) == nicknameKey(other));
  }
  CHECK(nicknameKey("Émile") != nicknameKey("Emile"));
  CHECK(nicknameKey("कमल") != nicknameKey("कमला"));
}

TEST_CASE("a name holds nothing that cannot be seen") {
  CHECK(tidyName("\u2800a\u00add\u200ba\ufe0f\u3000\u00a0L\u3164") == "ada L");
  CHECK(faultOfNickname(tidyName("\u3164\u0301")));
  CHECK_FALSE(faultOfNickname("星"));
}

TEST_CASE("nobody is called as the program calls things") {
  for (const char* label : {"Empty seat", "2 empty seats", "Ｃomputer 2.5", "Away", "bob （guest）"})
    CHECK(faultOfNickname(label));
  CHECK(nicknameLike("empty-seat") == "player");
  CHECK(nicknameLike("bob （guest）") == "bob guest");
}

}  // namespace sternhalma
