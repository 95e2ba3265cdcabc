#include "home/commands/options.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/os/files.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "computer/arena/command_text.h"
#include "computer/arena/mover.h"
#include "computer/engine/analysis.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "game/notation/record_reader.h"
#include "game/notation/rules_text.h"

namespace sternhalma::home {

using namespace computer;
using namespace store;
using namespace terminal;

namespace {

std::vector<SeatRequest> readSeatRequests(const std::string& list) {
  std::vector<SeatRequest> requests;
  for (const std::string& entry : playerEntries(list)) {
    const auto [before, invitee] = partedAt(entry, '@');
    requests.push_back(before.empty() && !invitee.value_or("").empty()
                           ? SeatRequest{Player::human(), std::string(*invitee)}
                           : SeatRequest{readPlayer(entry)});
  }
  return requests;
}

std::string readEncoding(const std::string& text) {
  if (isEncoding(plainForm(text))) return plainForm(text);
  cannotRead("{name} is not an encoding; there are windows-1252, gbk, shift_jis and many more",
             inQuotes(text));
}

const Parameter kRulesOption{"--rules RULES", readRules,
                             Phrase("classic, hop-across, xt or capture[,key=value]"),
                             oneOf("classic hop-across xt capture")};
const Parameter kPlayersOption{"--players N", between(1, kMostPlayers),
                               Phrase("1 to 6, or up to 12 in the capture game")};
const Parameter kSetsOption{"--sets N", between(1, 3), Phrase("Colours for each player")};
const Parameter kColourOption{"--colour,--color NAME", readColour,
                              Phrase("Your colour, unless --who says who sits where"),
                              oneOf("green red blue orange purple yellow")};
const Parameter kSeatsOption{"--seats SEATS", readSeats,
                             Phrase("Each player's colours in turn order: GR,OP")};
// The value is kept as text and parsed in `setupChoice`, so that a bad position is reported as an input error
// and not as a usage error.
const Parameter kPositionOption{"--position POSITION", asTyped, Phrase("Another starting position")};
const Parameter kHandicapOption{"--handicap LIST", readHandicap,
                                Phrase("Pieces that each player leaves off: 3,0")};

const Parameter kLinesOption{"--lines N", between(1, kMostLines), Phrase("How many lines --json prints (3)")};
const Parameter kNodesOption{"--nodes N", between(1, 1'000'000'000'000),
                             Phrase("The work that goes into them (300000)")};

const Parameter kGameOption{"--game N", between(1, INT32_MAX),
                            Phrase("Which game of a file that holds several")};
const Parameter kEncodingOption{
    "--encoding NAME", readEncoding, Phrase("For a record not in UTF-8: windows-1252, gbk, ..."),
    oneOf("utf-8 utf-16le windows-1250 windows-1251 windows-1252 gbk big5 shift_jis euc-kr")};

std::string nameOfFile(const std::string& path) {
  return path == "-" ? tr("standard input") : withoutControls(path);
}

void withRecordFile(const Arguments& arguments, const std::string& path, RecordDefaults defaults,
                    std::size_t mostBytes, const std::function<void(const RecordFile&)>& use) {
  const std::string name = nameOfFile(path);
  defaults.notation = notationOf(arguments);
  defaults.encoding = arguments[kEncodingOption].value_or(std::string(kUtf8));
  try {
    const std::string bytes = readFile(path, mostBytes + 1);
    if (bytes.size() > mostBytes)
      cannotRead("the file is larger than {size} MiB, which is the limit", mostBytes >> 20);
    const RecordFile file(bytes, defaults);
    for (const std::string& warning : file.warnings())
      fmt::print(stderr, "sternhalma: {}\n", tr("{file}: warning: {warning}", name, warning));
    if (arguments[kGameOption] > file.gameCount())
      throw ReadError(trn("there is no game {number}; it holds {count} game",
                          "there is no game {number}; it holds {count} games", file.gameCount(),
                          *arguments[kGameOption]));
    use(file);
  } catch (const Disagreement&) {
    throw;  // The options are at fault, so the file's name is not added to the message.
  } catch (const ReadError& error) {
    cannotRead("{file}: {reason}", name, error.what());
  }
}

}  // namespace

const Parameter<std::int64_t> kStartTimeOption{"--start-time SECONDS", between(1, 3600),
                                               "How long an engine may take to greet (30)"};

std::chrono::seconds startTimeOf(const Arguments& arguments) {
  return std::chrono::seconds(arguments[kStartTimeOption].value_or(kUsualStartTime.count()));
}

const Flag kJsonOption{"--json", Phrase("Print JSON")};
const Parameter<Notation> kNotationOption{"--notation NAME", readNotation,
                                          Phrase("A record's holes: letters, numbers or axial"),
                                          oneOf("letters numbers axial")};

const Parameters& gameOptions() {
  static const Parameters kOptions{kRulesOption, kPlayersOption,  kSetsOption,    kColourOption,
                                   kSeatsOption, kPositionOption, kHandicapOption};
  return kOptions;
}

SetupChoice setupChoice(const Arguments& arguments) {
  SetupChoice choice{
      .rules = arguments[kRulesOption], .players = arguments[kPlayersOption], .sets = arguments[kSetsOption]};
  choice.seats = arguments[kSeatsOption];
  choice.colour = arguments[kColourOption];
  if (const auto position = arguments[kPositionOption]) choice.position = readPosition(*position);
  if (const auto handicap = arguments[kHandicapOption]) choice.handicap = *handicap;
  if (const auto who = arguments[whoOption()]; who && !choice.players) choice.players = std::ssize(*who);
  return choice;
}

Parameter<std::vector<SeatRequest>> whoOption(Help help) {
  return {"--who LIST", readSeatRequests, help,
          oneOf("human,computer human,computer:auto human,human computer,computer")};
}

std::optional<std::vector<SeatRequest>> seatRequests(const Arguments& arguments, const Seats& seats) {
  auto requests = arguments[whoOption()];
  if (requests && std::ssize(*requests) != seats.count())
    throw UsageError(trn("--who names {count} player, but the game has {seats}",
                         "--who names {count} players, but the game has {seats}", std::ssize(*requests),
                         seats.count()));
  return requests;
}

std::vector<Player> playersOf(const Arguments& arguments, const Seats& seats) {
  const auto requests = seatRequests(arguments, seats);
  const std::optional<Colour> colour = arguments[kColourOption];
  std::vector<Player> players;
  if (!requests) {
    players.assign(seats.count(), Player::automaticComputer());
    players[colour ? seats.ownerOf(*colour).value_or(0) : 0] = Player::human();
    return players;
  }
  for (const auto& [player, invitee] : *requests) {
    if (!invitee.empty())
      throw UsageError(tr("--who: @NAME invites a player on a host; at home, write human:NAME"));
    players.push_back(player);
  }
  return players;
}

nlohmann::ordered_json gameAsJson(const GameSummary& game) {
  return {{"id", std::to_string(game.id)},
          {"plies", game.plies},
          {"over", game.over},
          {"rules", game.rules},
          {"players", mapped(game.players, [](const Player& player) { return toText(player); })},
          {"places", game.over ? nlohmann::ordered_json(game.places) : nullptr},
          {"played", formatTime(game.updated, "%FT%T%z")},
          {"study", game.study ? nlohmann::ordered_json(*game.study) : nullptr}};
}

const Parameters& linesOptions() {
  static const Parameters kOptions{
      Flag("--json", Phrase("Print the best lines of the last position, and open nothing")), kLinesOption,
      kNodesOption};
  return kOptions;
}

std::optional<std::uint64_t> nodesForLines(const Arguments& arguments) {
  if (arguments.has(kJsonOption)) return arguments[kNodesOption].value_or(300'000);
  if (arguments.has(kLinesOption) || arguments.has(kNodesOption))
    throw UsageError(tr("--lines and --nodes go with --json; on the board, type lines 5"));
  return std::nullopt;
}

void printBestLines(const Arguments& arguments, const Game& game) {
  nlohmann::ordered_json result{{"position", toText(game.position(), game.seats())},
                                {"lines", nlohmann::ordered_json::array()}};
  // `rewind` clears any resignation, so that the final position can still be searched.
  Game position = game;
  position.rewind(game.plies());
  for (const ScoredLine& line :
       LineFinder().find(position, static_cast<int>(arguments[kLinesOption].value_or(3)),
                         nodesForLines(arguments).value())) {
    const auto moves = mapped(line.moves, [](const Move& move) { return toText(move); });
    result["lines"].push_back({{"moves", moves}, {"score", line.score}});
    if (line.provedFinish) result["lines"].back()["proved_finish"] = *line.provedFinish;
    if (line.proved)
      result["lines"].back()["proved"] = {{"winner", line.proved->winner + 1}, {"moves", line.proved->moves}};
  }
  fmt::print("{}\n", result.dump());
}

Notation notationOf(const Arguments& arguments) {
  return arguments[kNotationOption].value_or(Notation::Letters);
}

const Parameters& recordOptions() {
  static const Parameters kOptions{kGameOption, kEncodingOption, kNotationOption};
  return kOptions;
}

Record loadRecord(const Arguments& arguments, const std::string& path, const RecordDefaults& defaults,
                  std::size_t mostBytes) {
  std::optional<Record> record;
  withRecordFile(arguments, path, defaults, mostBytes, [&](const RecordFile& file) {
    const auto number = arguments[kGameOption];
    record = number ? file.game(static_cast<int>(*number) - 1) : file.onlyGame();
  });
  return std::move(*record);
}

int forEachRecord(const Arguments& arguments, const std::string& path, const RecordDefaults& defaults,
                  const std::function<void(const Record& record, int number, int count)>& use,
                  std::size_t mostBytes) {
  int unreadable = 0;
  withRecordFile(arguments, path, defaults, mostBytes, [&](const RecordFile& file) {
    for (int number = 1; number <= file.gameCount(); ++number) {
      if (arguments[kGameOption].value_or(number) != number) continue;
      try {
        use(file.game(number - 1), number, file.gameCount());
      } catch (const Disagreement&) {
        throw;
      } catch (const ReadError& error) {
        ++unreadable;
        std::fflush(stdout);  // Keeps the games in order if stdout and stderr go to the same place.
        fmt::print(stderr, "sternhalma: {}: {}\n", nameOfFile(path), withoutControls(error.what()));
      }
    }
  });
  return unreadable;
}

std::optional<GameId> storedGameNamed(Store& store, const std::string& name) {
  const auto id = readNumber(name, INT64_MAX);
  if (!id) return std::nullopt;
  if (isLocalGame(store.database(), *id)) return id;
  if (fileExists(name)) return std::nullopt;
  refuseMissingGame(store, name);
}

GameId newestGame(Store& store) {
  const std::vector<GameSummary> games = listGames(store.database(), 1);
  if (games.empty())
    refuse("there is no game in {directory} yet; `sternhalma play` starts one", store.directory());
  return games.front().id;
}

}  // namespace sternhalma::home
