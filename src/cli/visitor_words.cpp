#include "cli/visitor_words.h"

#include <algorithm>

#include "cli/analyse.h"
#include "cli/game_json.h"
#include "cli/game_options.h"
#include "cli/interactive.h"
#include "cli/record_file.h"
#include "coach/analysis/analysis_page.h"
#include "coach/analysis/editor_page.h"
#include "lobby/codes.h"
#include "lobby/key_links.h"
#include "lobby/seating.h"
#include "lobby/table_rows.h"
#include "notation/seats_text.h"
#include "play/hosted/lobby_page.h"
#include "play/hosted/profile_page.h"
#include "play/hosted/table_page.h"
#include "text/words.h"

namespace sternhalma {
namespace {

constexpr std::string_view kVisitorHelp = R"(Sternhalma: Chinese Checkers. With no words you get the lobby.

With `ssh -t`:
  new [GAME] [--who LIST] [--open] [--rated] [--clock 5+3 or 2d]
                        Opens a table; --open lists it in the lobby
  join CODE [TOKEN]     Takes the next free seat, or your own again
  watch CODE            Looks on
  analyse [CODE] [GAME] Opens the analysis board; with --json it only prints the best lines
With or without:
  games [--json]        Lists your games
  export CODE [TOKEN]   Prints one of them as a record; with its number, a study
  ratings               Lists the rated players
  name NICKNAME         Changes your nickname
  link [CODE]           Makes a one-time code; given one, makes this key that player's too

GAME is any of --rules RULES, --players N, --sets N, --colour NAME, --seats SEATS, --position POSITION,
--handicap LIST.
LIST has human or computer[:LEVEL] for each seat, as in: new --who human,human,computer:2.5
LEVEL is 0.1 to 6, or auto for the one that suits your results.
--ascii, --plain, --no-animation and --look marbles go anywhere.
)";

/// One command of a visitor's. It declares its arguments, and calls `parse` before it does anything.
class VisitorCommand {
 public:
  VisitorCommand(const VisitorContext& context, std::vector<std::string> words)
      : context_(context), visitor_(context.visitor), arguments_("", "", std::move(words)) {}

  int lobby() {
    parse();
    return interact([this](Session& session) { session.open<LobbyPage>(visitor_); });
  }

  int newTable() {
    GameOptions options(arguments_);
    options.addWho(arguments_);
    Terms terms;
    std::optional<std::string> clock;
    arguments_.flag("--open", terms.listed, "");
    arguments_.flag("--rated", terms.rated, "");
    arguments_.text("--clock", "", clock, "");
    parse();
    try {
      if (clock) terms.clock = readTimeControl(*clock);
    } catch (const ReadError& error) {
      fail<UsageError>("--clock: {}", error.what());
    }
    const Setup setup = options.setup();
    TablePlan plan{setup, options.players(setup.seats), terms};
    if (terms.rated && !options.hasWho()) plan.players.assign(plan.players.size(), Player::human());
    if (const auto colour = options.choice().colour) plan.openersSeat = setup.seats.ownerOf(*colour);
    const GameId id = openTable(visitor_.lobby(), visitor_.person(), plan);
    return interact([&](Session& session) { session.open<TablePage>(visitor_, id).tellWayBack(); });
  }

  int join() {
    const auto [code, token] = parseCodeAndToken();
    return interact(
        [this, code = code, token = token](Session& session) { joinTable(session, visitor_, code, token); });
  }

  int watch() {
    const std::string code = parseOne("CODE");
    return interact([&](Session& session) { watchTable(session, visitor_, code); });
  }

  int games() {
    bool json = false;
    arguments_.flag("--json", json, "");
    parse();
    auto list = nlohmann::ordered_json::array();
    for (const TableSummary& table : tablesOf(visitor_.lobby(), visitor_.person().id)) {
      list.push_back(gameAsJson(table.game));
      list.back().update({{"id", table.code},
                          {"over", !isUnfinished(table.stage)},
                          {"stage", nameOf(table.stage)},
                          {"your_move", table.ownMove}});
      if (json) continue;
      fmt::print("{}  {}  {}  {}: {}\n", table.code, formatTime(table.game.updated, "%F %H:%M"),
                 describeTerms(table.game.rules, table.terms), describeStage(table), describePlayers(table));
    }
    if (json || list.empty()) fmt::print("{}\n", json ? list.dump() : "You have no games here yet.");
    return 0;
  }

  int exportGame() {
    RecordOptions records(arguments_, RecordOptions::Use::OnlyWrite);
    const auto [code, token] = parseCodeAndToken();
    const std::optional<GameId> study = ownStudy(code);
    fmt::print("{}", records.textOf(study ? storedGame(context_.store, *study).record()
                                          : ownTable(code, token).record()));
    return 0;
  }

  int analyse() {
    constexpr std::uint64_t kMostNodes = 2'000'000;
    std::optional<std::string> code;
    arguments_.text("CODE", "", code, "");
    LinesOptions lines(arguments_);
    GameOptions options(arguments_);
    parse();
    visitor_.checkMayAnalyse();
    const std::optional<GameId> study = ownStudy(code.value_or(""));
    const auto record = [&] {
      if (study) return storedGame(context_.store, *study).record();
      if (!code) return newStudy(options.setup());
      const Table table = ownTable(*code, "");
      if (isUnfinished(table.stage)) refuse("table {} can be analysed once its game is over", table.code);
      return table.record();
    };
    if (!lines.wantJson()) {
      return interact([&](Session& session) {
        const GameStarter start = hostedStarter(session, visitor_);
        study ? session.open<AnalysisPage>(*study, start) : session.open<AnalysisPage>(record(), start);
      });
    }
    if (lines.nodes() > kMostNodes) fail<UsageError>("--nodes takes at most {} on a host", kMostNodes);
    const std::atomic<bool> never = false;
    const Descriptor place = visitor_.thinkingGate()(never);
    lines.print(record().game);
    return 0;
  }

  int ratings() {
    parse();
    fmt::print("{}\n", joined(ratingLines(visitor_.lobby()), "\n"));
    return 0;
  }

  int name() {
    std::vector<std::string> words;
    arguments_.rest("NICKNAME", words, "");
    parse();
    if (!words.empty()) setNickname(visitor_.lobby(), visitor_.person(), joined(words, " "));
    visitor_.visit().refresh();
    fmt::print("You are {}.\n", visitor_.person().name);
    return 0;
  }

  int link() {
    std::optional<std::string> code;
    arguments_.text("CODE", "", code, "");
    parse();
    if (code) {
      fmt::print("This key is now {}'s too.\n",
                 linkKey(visitor_.lobby(), visitor_.visit().arrival().key, *code).name);
    } else {
      fmt::print("{}\n", joined(offerLink(visitor_), "\n"));
    }
    return 0;
  }

 private:
  void parse() {
    try {
      arguments_.parse();
    } catch (const HelpWanted&) {
      throw HelpWanted{std::string(kVisitorHelp)};
    }
    if (arguments_.common().data)
      fail<UsageError>("a visitor cannot name a directory, so there is no --data");
  }

  std::optional<GameId> ownStudy(const std::string& number) const {
    for (const StudySummary& study :
         listStudies(visitor_.lobby().database(), userDataOwner(visitor_.person().id))) {
      if (std::to_string(study.id) == number) return study.id;
    }
    return std::nullopt;
  }

  Table ownTable(const std::string& code, const std::string& token) const {
    Table table = loadTable(visitor_.lobby(), visitor_.tableWithCode(code));
    const PersonId person = visitor_.person().id;
    if (!table.formerSeatOf(person) && table.opener != person && !table.seatWithToken(normalCode(token)))
      refuse("table {} is not one of your games; a guest adds the seat's token after the code", table.code);
    return table;
  }

  std::string parseOne(const std::string& name) {
    std::optional<std::string> value;
    arguments_.text(name, "", value, "");
    arguments_.require(name);
    parse();
    return *value;
  }

  std::pair<std::string, std::string> parseCodeAndToken() {
    std::optional<std::string> code, token;
    arguments_.text("CODE", "", code, "");
    arguments_.require("CODE");
    arguments_.text("TOKEN", "", token, "");
    parse();
    return {*code, token.value_or("")};
  }

  int interact(const std::function<void(Session&)>& openPage) {
    const CommonFlags &own = arguments_.common(), &server = context_.serverFlags;
    SessionOptions options = sessionOptions({own.ascii || server.ascii,
                                             own.plain || server.plain,
                                             own.noAnimation || server.noAnimation,
                                             {},
                                             own.look ? own.look : server.look});
    options.visitor = true;
    options.owner = userDataOwner(visitor_.person().id);
    options.host = &visitor_;
    Session session(context_.store, options);
    openPage(session);
    const int status = runSession(session);
    if (!visitor_.dismissal().empty()) refuse("{}", visitor_.dismissal());
    return status;
  }

  const VisitorContext& context_;
  Visitor& visitor_;
  Arguments arguments_;
};

constexpr std::pair<std::string_view, int (VisitorCommand::*)()> kVisitorCommands[]{
    {"lobby", &VisitorCommand::lobby},     {"new", &VisitorCommand::newTable},
    {"join", &VisitorCommand::join},       {"watch", &VisitorCommand::watch},
    {"games", &VisitorCommand::games},     {"export", &VisitorCommand::exportGame},
    {"ratings", &VisitorCommand::ratings}, {"name", &VisitorCommand::name},
    {"link", &VisitorCommand::link},       {"analyse", &VisitorCommand::analyse},
    {"analyze", &VisitorCommand::analyse},
};

}  // namespace

int obeyVisitor(const VisitorContext& context, std::vector<std::string> words) {
  const auto word = skipCommonFlags(words);
  std::string name = "lobby";
  if (word != words.end() && !word->starts_with('-')) {
    name = *word;
    words.erase(word);
  }
  if (name == "help") throw HelpWanted{std::string(kVisitorHelp)};
  for (const auto& [known, run] : kVisitorCommands) {
    if (known != name) continue;
    VisitorCommand command(context, std::move(words));
    return (command.*run)();
  }
  fail<UsageError>("{} is not a command here; this server offers Chinese Checkers and nothing else",
                   inQuotes(name));
}

}  // namespace sternhalma
