#include "teach/progress.h"

#include "support/catch.h"

namespace sternhalma {
namespace {

/// A level and a result for each game, such as "1w 2l 2t".
Progress progressAfter(std::string_view games) {
  Progress progress;
  for (std::size_t at = 0; at < games.size(); at += 3) {
    progress.add({Player::computer(games[at] - '0'), Player::human()},
                 {games[at + 1] == 'w' ? 2 : 1, games[at + 1] == 'l' ? 2 : 1});
  }
  return progress;
}

}  // namespace

TEST_CASE("results are counted for each level") {
  const Progress progress = progressAfter("1w 2l 2t 2w 2l");
  CHECK(progress.against(1).won == 1);
  CHECK(progress.against(2).won == 1);
  CHECK(progress.against(2).tied == 1);
  CHECK(progress.against(2).lost == 2);
  CHECK(progress.against(3).played() == 0);
}

TEST_CASE("the advice follows the latest games") {
  const auto [games, level] = GENERATE(table<std::string, int>({{"", 1},
                                                                {"1w", 2},
                                                                {"3l", 3},
                                                                {"3l 3w", 3},
                                                                {"3l 3w 3w", 4},
                                                                {"3w 3l 3l", 2},
                                                                {"3l 4l", 4},
                                                                {"3l 3t 3l", 3},
                                                                {"1l 1l", 1},
                                                                {"6w 6w", 6}}));
  CHECK(progressAfter(games).advice().level == level);
}

TEST_CASE("only a finished game of one person against computers counts") {
  Progress progress;
  progress.add({Player::human(), Player::computer(2)}, {});
  progress.add({Player::human()}, {1});
  progress.add({Player::human(), Player::human(), Player::computer(2)}, {1, 2, 3});
  progress.add({Player::computer(2), Player::computer(2)}, {1, 2});
  progress.add({Player::human(), {Player::Kind::Engine, "other"}}, {1, 2});
  for (int level = 1; level <= kTopLevel.whole(); ++level) CHECK(progress.against(level).played() == 0);
  progress.add({Player::computer(2), Player::human(), Player::computer(5)}, {1, 2, 3});
  CHECK(progress.against(5).lost == 1);
}

}  // namespace sternhalma
