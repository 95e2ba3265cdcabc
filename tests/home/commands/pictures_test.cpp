// Games as SVG, PNG and GIF.
#include <gif_lib.h>

#include <memory>

#include "base/os/files.h"
#include "support/catch.h"
#include "support/program.h"

namespace sternhalma {
namespace {

const std::string kShortGame =
    "[Seats \"B,Y\"]\n[Player1 \"human:<i>R&D</i>\"]\n[Player2 \"human:Zoë\"]\ng5-h6 k21-j20 e3-g5-i7\n";

Outcome exported(const std::string& options, const std::string& record = kShortGame) {
  const Scratch data;
  return runSternhalma(wordsOf("export - --data " + data.path() + ' ' + options), record);
}

std::string picture(const std::string& options) {
  const Outcome outcome = exported(options);
  CHECK(outcome.status == 0);
  return outcome.out;
}

int widthOfPng(const std::string& bytes) {
  REQUIRE(bytes.starts_with("\x89PNG"));
  return static_cast<unsigned char>(bytes.at(18)) * 256 + static_cast<unsigned char>(bytes.at(19));
}

/// Decodes a GIF file, and returns its width and its number of frames.
std::pair<int, int> widthAndFramesOf(const std::string& path) {
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpenFileName(path.c_str(), nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  REQUIRE(gif);
  REQUIRE(DGifSlurp(gif.get()) == GIF_OK);
  return {gif->SWidth, gif->ImageCount};
}

}  // namespace

TEST_CASE("an SVG has the names as escaped text, and shows the position after --ply") {
  CHECK_THAT(picture("--as svg"), says(">&lt;i&gt;R&amp;D&lt;/i&gt;</text>") && says(">Zoë</text>") &&
                                      !says("<i>") && says("e3-g5-i7") && says("width=\"720\""));
  CHECK_THAT(picture("--as svg --ply 2"), says("k21-j20") && !says("e3-g5-i7"));
}

TEST_CASE("a PNG is 720 pixels wide, or as wide as --size says") {
  CHECK(widthOfPng(picture("--as png")) == 720);
  CHECK(widthOfPng(picture("--as png --size 201")) == 201);
}

TEST_CASE("a GIF has the start, and then a frame or more for each move") {
  const Scratch folder;
  writeFileAtomically(folder / "game.gif", picture("--as gif --size 200"));
  const auto [width, frames] = widthAndFramesOf(folder / "game.gif");
  CHECK(width == 200);
  CHECK(frames > 3);
}

TEST_CASE("a picture that cannot be made is refused with the reason") {
  std::string longGame = "[Seats \"G\"]\n";
  for (int move = 0; move < 2002; move += 2) longGame += "o11-m9 m9-o11\n";
  CHECK_THAT(exported("--as gif", longGame).err, says("--ply 2000"));
  CHECK(exported("--as gif --ply 2 --size 200", longGame).status == 0);
  CHECK_THAT(exported("--as png --ply 4").err, says("has 3 moves"));
  for (const char* wrong : {"--as jpeg", "--as png --size 199", "--as png --size 2001", "--ply 1"})
    CHECK(exported(wrong).status == 2);

  const Scratch data;
  PseudoTerminal terminal({{"export", "--as", GENERATE("png", "gif"), "--data", data.path()}});
  CHECK(terminal.waitForExit() == 1);
  CHECK(terminal.shows("terminal"));
}

TEST_CASE("save goes by the file's ending, and the end screen and the review offer share") {
  const Scratch home;
  writeFileAtomically(home / "game.txt", kShortGame);
  const std::string lines = "save " + home / "a.PNG" + "\nresign\nyes\nshare\n" + home / "b" +
                            "\nreview\nshare\n" + home / "c.svg" + "\n";
  CHECK_THAT(runSternhalma({"resume", home / "game.txt", "--plain", "--data", home.path()}, lines).out,
             says("analyse, share"));
  CHECK(widthOfPng(readFile(home / "a.PNG", 100)) == 720);
  CHECK(widthAndFramesOf(home / "b.gif").second > 3);
  // The review has opened at the first position, and so saves that one.
  CHECK_THAT(readFile(home / "c.svg", 1 << 20), says("Zoë") && !says("e3-g5-i7"));
}

}  // namespace sternhalma
