#include <sys/ioctl.h>

#include "club/ssh/hosting.h"

namespace sternhalma {

TEST_CASE("a visitor learns, solves and reviews from the lobby, and their progress is their own") {
  GameServer server(FrontDoor::Host);
  CHECK_THAT(server.command("ada", "", "learn\nsteps\nm13-l12\nk13-k11\ne13-d12\n").out,
             says("Lesson complete!"));
  CHECK_THAT(server.command("ada", "", "puzzles\nsolitaire\n").out, says("Par is 27"));
  const std::string game = "play\nn10-m11\nm11-n10\nresign\nyes\n";
  const std::string review = "review\nmistake\nsave " + server.file("game.txt") + "\nplay\nm11-l12\n";
  CHECK_THAT(server.command("ada", "", game + review).out,
             says("plays m11-n10. A mistake") && says("is neither a move") && says("plays m11-l12"));
  CHECK(gamesOf(server, "ada").size() == 2);
  CHECK_THAT(server.command("ada", "", "progress\n").out, says("Lessons: 1 of 14") && says("won 0, lost 1"));
  CHECK_THAT(server.command("bob", "", "progress\n").out, says("Lessons: 0 of 14") && !says("lost 1"));
}

TEST_CASE("a visitor sees a real picture, and is told the line that makes a GIF of their game") {
  GameServer server(FrontDoor::Host);
  const auto ada = server.connect("ada", "new --who human,computer:1 --look marbles --no-animation");
  // This terminal gives its size in pixels only to ssh, and not in an answer.
  ada->answer = "\033[?62;4c";
  REQUIRE(ada->waitUntil([&] { return !ada->images().empty(); }));
  const winsize size{24, 81, 81 * 7, 24 * 14};
  ioctl(ada->fd(), TIOCSWINSZ, &size);
  CHECK(ada->waitUntil([&] {
    if (ada->images().empty()) return false;
    const std::string& image = ada->images()[0].bytes;
    const std::vector<std::string> header = split(image.substr(0, image.find('#')), ';');
    return std::stoi(header.at(3)) % 7 == 0 && std::stoi(header.at(4)) % 14 == 0;
  }));

  const std::string told = server.command("bob", "", "play\nn10-m11\nresign\nyes\nshare\n").out;
  const std::string code = gamesOf(server, "bob").at(0)["id"];
  CHECK_THAT(told, says("export " + code + " --as gif > game.gif"));
  CHECK(server.command("bob", "export " + code + " --as gif --size 200").out.starts_with("GIF89a"));
  CHECK(server.command("bob", "export --all --as gif").status == 2);
}

}  // namespace sternhalma
