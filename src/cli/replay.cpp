#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/game_options.h"
#include "cli/record_file.h"
#include "notation/result_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string resultAsJson(const Game& game) {
  nlohmann::ordered_json result{{"plies", game.plies()},
                                {"position", toText(game.position(), game.seats())},
                                {"over", game.isOver()},
                                {"places", nullptr}};
  if (game.isOver()) result["places"] = game.places();
  if (game.rules().isCapture()) {
    const auto& captures = game.position().captures;
    result["captures"] = std::vector(captures.begin(), captures.begin() + game.seats().count());
  }
  return result.dump();
}

}  // namespace

int replayCommand(Arguments& arguments) {
  std::optional<std::string> file;
  bool json = false;
  arguments.text("FILE", "", file, "A record, or - for standard input");
  arguments.require("FILE");
  arguments.flag("--json", json, "Print one JSON object");
  GameOptions options(arguments);
  arguments.parse();

  const Record record = loadRecord(*file, {options.choice(), Player::human()});
  const Game& game = record.game;
  if (json) {
    fmt::print("{}\n", resultAsJson(game));
  } else {
    fmt::print("{}\n\nPosition: {}\n{}\n", joined(diagramLines(game.position()), "\n"),
               toText(game.position(), game.seats()),
               joined(describeResult(game, playerNames(game.seats(), record.players)), "\n"));
  }
  return 0;
}

}  // namespace sternhalma
