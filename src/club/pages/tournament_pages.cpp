// The list of tournaments, the page of a single tournament, and the form for a new tournament.

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/lobby.h"
#include "club/pages/pages.h"
#include "club/pages/visitor.h"
#include "club/pairing/standings.h"
#include "club/tournaments/hosted_tournament.h"
#include "club/tournaments/organising.h"
#include "club/tournaments/tournament_text.h"
#include "game/notation/rules_text.h"
#include "game/table/referee.h"
#include "home/menus/setup_form.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/menu.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

/// Formats `wait` as `readWait` accepts it, such as "5m", in the largest unit that divides it exactly.
std::string shortWait(Milliseconds wait) {
  const std::int64_t seconds = wait.count() / 1000;
  for (const auto& [unit, length] : {std::pair('d', 86'400), {'h', 3600}, {'m', 60}}) {
    if (seconds % length == 0) return fmt::format("{}{}", seconds / length, unit);
  }
  return fmt::format("{}s", seconds);
}

/// Lists the host's tournaments, with a menu line for creating a new one.
class TournamentsPage final : public ClubMenu {
 public:
  using ClubMenu::ClubMenu;

 private:
  std::string title() const override { return tr("Events"); }

  std::vector<Text> introduction() const override {
    if (!tournaments_.empty()) return {};
    return {
        {tr("An event is a tournament for people, bots and the computer's levels. There is none here yet.")}};
  }

  std::vector<MenuItem> items() override {
    tournaments_ = listTournaments(visitor_.lobby());
    std::vector<MenuItem> items;
    for (const TournamentSummary& tournament : tournaments_) {
      items.push_back({tournament.plan.name,
                       tr("{terms}. Run by {name}, with the code {code}.", describeTerms(tournament.plan),
                          shownName(tournament.organiserName), tournament.code),
                       [this, id = tournament.id] { openTournamentPage(session(), visitor_, id); },
                       describeStage(tournament)});
    }
    items.push_back({.label = tr("New event"),
                     .description = tr("A round robin or a Swiss, which you run."),
                     .choose = [this] { openTournamentSetup(session(), visitor_); },
                     .startsGroup = true});
    return items;
  }

  bool takeLine(const std::string& line) override {
    if (beginsWithCode(line))
      openTournamentPage(session(), visitor_, tournamentWithCode(visitor_.lobby(), line));
    return beginsWithCode(line);
  }

  std::vector<TournamentSummary> tournaments_;
};

/// The page of one tournament. It shows what the visitor can do in the tournament, and the standings.
class TournamentPage final : public ClubMenu {
 public:
  TournamentPage(Session& session, Visitor& visitor, TournamentId id)
      : ClubMenu(session, visitor), tournament_(loadTournament(visitor.lobby(), id)) {}

 private:
  std::string title() const override {
    return tr("Event {code} - {event}", tournament_.code, tournament_.plan.name);
  }

  std::vector<Text> introduction() const override {
    if (isCalledOff_) return {{tr("This event has been called off.")}};
    std::vector<Text> text{{describeProgress(tournament_), Tone::Strong},
                           {tr("{sentence}.", describeTerms(tournament_.plan))}};
    if (tournament_.stage != TournamentStage::Over)
      text.push_back({describeWaiting(tournament_.plan), Tone::Faint});
    if (const std::string repeats = describeRepeats(tournament_); !repeats.empty()) text.push_back({repeats});
    if (tournament_.stage == TournamentStage::Open && isOrganiser())
      text.push_back(
          {tr("To enter: {command}", visitor_.command("event join " + tournament_.code, false)), Tone::Good});
    return text;
  }

  std::vector<MenuItem> items() override {
    try {
      tournament_ = loadTournament(visitor_.lobby(), tournament_.id);
    } catch (const Refused&) {
      isCalledOff_ = true;
      return {};
    }
    std::vector<MenuItem> items = deedItems();
    home::appendGroup(items, standingItems());
    return items;
  }

  void addOwnActions(Actions& actions) override {
    actions.add("join", Parameter("[TABLE]", asPlain),
                tr("Enters the event; once you have a game, goes to it"), [this](const std::string& code) {
                  const std::optional<EntrantId> own = tournament_.entrantOf(visitor_.person().id);
                  const std::optional<int> open = own && tournament_.course.isActive[*own]
                                                      ? tournament_.openPairingOf(*own)
                                                      : std::nullopt;
                  if (code.empty() && !open) return act("event join");
                  performClubAction(*this, "join", code.empty() ? tournament_.games[*open].table : code);
                });
    if (!isOrganiser()) return;
    actions.add("add", Parameter("[LEVEL or BOT]", asPlain), tr("Enters a computer or a bot"),
                [this](const std::string& who) { add(who); });
    addResultAction(actions, *this, tournament_.code);
    actions.add("rounds", Parameter("[N]", asPlain), tr("Changes the number of a Swiss's rounds"),
                [this](const std::string& count) { setRounds(count); });
    if (tournament_.awaitsNext) actions.add("next", tr("Pairs the next round"), [this] { pairNext(); });
  }

  /// Pairs the round at once if the organiser types "pair". Only a key or a click, which may be a slip, needs
  /// confirming.
  bool takeLine(const std::string& line) override {
    const std::string typed = foldedWord(line);
    const bool pairs = tournament_.awaitsNext && isOrganiser() && typed.size() >= 4 &&
                       (typed == "pair" || foldedWord(pairingLabel()).starts_with(typed));
    if (pairs) act("event next");
    return pairs;
  }

  std::string pairingLabel() const { return tr("Pair round {round}", tournament_.round + 1); }
  bool isOrganiser() const { return tournament_.organiser == visitor_.person().id; }

  /// Returns the "Your game" menu line. It is shown even while the entrant has no game, so that it is already
  /// selected when a round begins.
  MenuItem ownGameItem(EntrantId own) {
    const std::optional<int> open = tournament_.openPairingOf(own);
    if (tournament_.awaitsNext) {
      return {tr("Your game"), tr("You are told on any page when it is ready."),
              [this] { say(describeProgress(tournament_)); },
              tr("once round {round} is paired", tournament_.round + 1)};
    }
    if (!open) {
      const bool isOpen = tournament_.stage == TournamentStage::Open;
      return {
          tr("Your game"), tr("You are told on any page when it is ready."),
          [=, this] {
            say(isOpen ? tr("Your game comes once it starts.") : tr("Your game comes in the next round."));
          },
          isOpen ? tr("once it starts") : tr("in the next round")};
    }
    const std::string code = tournament_.games[*open].table;
    return {tr("Your game"), tr("Takes you to table {code}.", code),
            [this, code] { performClubAction(*this, "join", code); },
            tr("now, with {names}",
               toText(opponentsMessage(tournament_, tournament_.course.pairings[*open], own)))};
  }

  std::vector<MenuItem> deedItems() {
    const std::optional<EntrantId> own = tournament_.entrantOf(visitor_.person().id);
    const bool isIn = own && tournament_.course.isActive[*own],
               isOver = tournament_.stage == TournamentStage::Over,
               isOpen = tournament_.stage == TournamentStage::Open;
    const TournamentId id = tournament_.id;
    std::vector<MenuItem> items;
    if (tournament_.awaitsNext && isOrganiser()) {
      items.push_back(
          {pairingLabel(), tr("Opens the round's tables, and tells the players."), [this] { pairNext(); }});
    } else if (!isOver && own && (isIn || tournament_.openPairingOf(*own))) {
      items.push_back(ownGameItem(*own));
    }
    const MenuItem enter{tr("Take part"),
                         isOpen ? tr("Enters you in the event.") : tr("Enters you from the next round on."),
                         [this] { act("event join"); }};
    if (isOpen && !isIn) items.push_back(enter);
    if (!isOpen) {
      items.push_back({tr("Cross-table"), tr("Every result, and the way to each game."),
                       [=, this] { openCrossTable(session(), visitor_, id); }});
      items.push_back({tr("Games"), tr("To watch or review, the latest round first."),
                       [=, this] { openTournamentGames(session(), visitor_, id); }});
    }
    if (isOver) return items;
    if (!isOpen && !isIn) items.push_back(enter);
    if (isOrganiser()) {
      items.push_back({tr("Add"), tr("Enters one of the computer's levels, or a bot."), [this] { add(""); }});
      if (isOpen)
        items.push_back({tr(Phrase("verb", "Start")),
                         tournament_.plan.pace == RoundPace::Manual
                             ? tr("Pairs the first round. You pair each of the others here too.")
                             : tr("Pairs the first round. The others follow by themselves."),
                         [this] { act("event start"); }});
      if (tournament_.plan.format == Format::Swiss)
        items.push_back({tr("Rounds"), tr("Changes the number of rounds."), [this] { setRounds(""); }});
    }
    const auto leave = [this] { act("event leave"); };
    if (isIn) {
      items.push_back({tr("Withdraw"), tr("Takes you out of the event."), [=, this] {
                         isOpen ? leave()
                                : confirm(tr("Withdraw, and forfeit a game that you have not begun?"), leave);
                       }});
    }
    if (isOrganiser())
      items.push_back(
          {isOpen ? tr("Call off") : tr("End early"), tr("Stops the event for good."), [this] { end(); }});
    return items;
  }

  std::string scoreOf(const StandingsRow& row) const {
    if (isPlain()) return clauses({describeRank(row), toText(scoreMessage(row))});
    const std::string rank = describeRank(row);
    const int indent = std::max(0, displayWidth(ordinal(tournament_.entrantCount)) - displayWidth(rank));
    return fmt::format("{}{}  {}", std::string(indent, ' '), rank,
                       isNarrow(session()) ? tr("{points} of {games}", pointsText(row.points), row.games)
                                           : toText(scoreMessage(row)));
  }

  std::vector<MenuItem> standingItems() {
    const bool isOpen = tournament_.stage == TournamentStage::Open;
    std::vector<MenuItem> items;
    for (const StandingsRow& row : standingsOf(tournament_.course)) {
      MenuItem item{.label = labelOf(tournament_, row.entrant),
                    .description = tr("Waits for the start."),
                    .value = tr("entered")};
      const Entry& entry = tournament_.entries[row.entrant];
      if (!isOpen) {
        item.description = describeTieBreaks(tournament_, row);
        item.value = scoreOf(row);
        item.choose = [this, id = entry.id] { openTournamentGames(session(), visitor_, tournament_.id, id); };
      }
      if (isOrganiser() && tournament_.stage != TournamentStage::Over &&
          tournament_.course.isActive[row.entrant]) {
        const std::string who = entry.level ? toText(Player::computer(*entry.level)) : entry.name;
        item.remove = [this, who, name = entry.name] {
          confirm(tr("Take {name} out of the event?", name), [this, who] { act("event remove", who); });
        };
      }
      items.push_back(std::move(item));
    }
    return items;
  }

  /// Runs an action such as `event join` for this tournament.
  void act(std::string_view name, const std::string& rest = "") {
    performClubAction(*this, name, fmt::format("{} {}", tournament_.code, rest));
    const std::size_t entrantsBefore = tournament_.entries.size();
    const int roundBefore = tournament_.round;
    const TournamentStage stageBefore = tournament_.stage;
    refresh();
    const bool hasMovedOn = tournament_.stage != stageBefore || tournament_.round != roundBefore;
    if (hasMovedOn) select(0);
    if (hasMovedOn || tournament_.entries.size() != entrantsBefore)
      speak(tr("The lines have new numbers now. Type list to hear them."));
  }

  /// Runs an action that takes one value after the code. If `value` is empty, asks `question` to get one.
  void actOrAsk(const std::string& name, const std::string& value, const std::string& question) {
    if (!value.empty()) return act(name, value);
    ask(question, [this, name](const std::string& answer) {
      if (!answer.empty()) act(name, answer);
    });
  }

  void add(const std::string& who) {
    actOrAsk("event add", who, tr("A level from 0.1 to 6, or a bot's name:"));
  }
  void setRounds(const std::string& count) { actOrAsk("event rounds", count, tr("How many rounds in all?")); }

  void pairNext() {
    confirm(tr("Pair round {round} now?", tournament_.round + 1), [this] { act("event next"); });
  }

  void end() {
    confirm(tournament_.stage == TournamentStage::Open ? tr("Call the event off?")
                                                       : tr("End the event, without its unfinished games?"),
            [this] { act("event end"); });
  }

  HostedTournament tournament_;
  bool isCalledOff_ = false;
};

/// The form in which the organiser sets the terms of a new tournament.
class TournamentSetupPage final : public Menu {
 public:
  TournamentSetupPage(Session& session, Visitor& visitor)
      : Menu(session), visitor_(visitor), plan_{usualName(visitor), settle({})} {}

 private:
  /// The name has no words, since it is stored, and people read it in every language.
  static std::string usualName(Visitor& visitor) {
    return visitor.person().name + formatTime(visitor.lobby().now(), " %F");
  }

  /// Applies a change to the plan, or refuses it if no tournament could be held on those terms.
  void amend(const std::function<void(TournamentPlan&)>& change) {
    TournamentPlan plan = plan_;
    change(plan);
    checkTournamentPlan(plan);
    plan_ = std::move(plan);
  }

  std::string title() const override { return tr("New event"); }

  std::vector<MenuItem> items() override {
    using Plan = TournamentPlan;
    const auto create = [this] {
      visitor_.checkPace();
      session().replace<TournamentPage>(visitor_, openTournament(visitor_.lobby(), visitor_.person(), plan_));
    };
    std::vector<std::string> presets;
    presets.reserve(kPresets.size());
    for (const Preset preset : kPresets) presets.push_back(nameOf(preset));
    std::vector<MenuItem> items{
        {tr("Create"), tr("Opens the event for entries. You start it when all are in."), create},
        termItem(tr("Name"), tr("Type a name."), {}, plan_.name,
                 [](Plan& plan, const std::string& text) { plan.name = text; }),
        termItem(
            tr("Format"),
            tr("Everybody can meet everybody, in a round robin. For many players, a Swiss pairs those with equal scores."),
            {"round-robin", "swiss"}, std::string(nameOf(plan_.format)),
            [](Plan& plan, const std::string& text) { plan.format = readFormat(text); },
            plan_.format == Format::Swiss ? tr("Swiss") : tr("all play all")),
        termItem(
            tr("Rounds"),
            tr("Automatic is as many as the entrants need. Or type a number; with too many, opponents meet again."),
            {"automatic", "3", "5", "7", "9"}, plan_.rounds ? std::to_string(*plan_.rounds) : "automatic",
            [](Plan& plan, const std::string& text) {
              plan.rounds.reset();
              if (foldedWord(text) != "automatic") plan.rounds = between(1, kMostRounds)(text);
            },
            plan_.rounds ? "" : tr(Phrase("rounds", "automatic"))),
        termItem(
            tr("Pace"),
            tr("A round can begin when the last has ended. Or it waits for you, as for one round each evening."),
            {"auto", "manual"}, std::string(nameOf(plan_.pace)),
            [](Plan& plan, const std::string& text) { plan.pace = readPace(text); },
            plan_.pace == RoundPace::Manual ? tr("when you say") : tr("round after round")),
        termItem(
            tr("Game"), tr("The game at every table. For house rules, type them, as in classic,goal=filled."),
            presets, toText(plan_.setup.rules),
            [](Plan& plan, const std::string& text) {
              plan.setup = settle({.rules = readRules(text), .players = plan.setup.seats.count()});
            },
            gameInWords(toText(plan_.setup.rules))),
        termItem(tr("Players"), tr("How many sit at each table."), {"2", "3", "4", "5", "6"},
                 std::to_string(plan_.setup.seats.count()),
                 [](Plan& plan, const std::string& text) {
                   plan.setup = settle(
                       {.rules = plan.setup.rules, .players = between(2, kLargestTournamentTable)(text)});
                 }),
        clockItem(
            plan_.clockOrUsual(),
            [this](std::optional<TimeControl> clock) {
              amend([&](Plan& plan) {
                plan.clock = clock;
                if (plan.clockOrUsual().days > 0) plan.wait.reset();
              });
            },
            false),
        home::yesOrNoItem(tr("Rated"), tr("Tables of only people, or of only bots, count for the ratings."),
                          plan_.rated, [this](bool isRated) { plan_.rated = isRated; })};
    items[1].startsGroup = items[5].startsGroup = true;
    if (plan_.clockOrUsual().days > 0) return items;
    const Milliseconds wait = plan_.wait.value_or(usualWait(plan_.clockOrUsual()));
    items.push_back(termItem(
        tr(Phrase("noun", "Wait")),
        tr("How long a player may be away from the table, at the start or on their move. The clock is for thinking."),
        {"1m", "5m", "15m", "1h", "1d"}, shortWait(wait),
        [](Plan& plan, const std::string& text) { plan.wait = readWait(text); }, toText(waitMessage(wait))));
    return items;
  }

  /// Returns a menu line whose value can be picked from `options` or typed. The line shows `inWords`, if
  /// given.
  MenuItem termItem(std::string label, std::string description, std::vector<std::string> options,
                    const std::string& value,
                    const std::function<void(TournamentPlan&, const std::string&)>& set,
                    const std::string& inWords = "") {
    const auto edit = [this, set](const std::string& text) {
      amend([&](TournamentPlan& plan) { set(plan, text); });
    };
    if (options.empty())
      return {.label = std::move(label), .description = std::move(description), .value = value, .edit = edit};
    MenuItem item = pickOrTypeItem(std::move(label), std::move(description), std::move(options), value, edit);
    if (!inWords.empty()) item.value = inWords;
    return item;
  }

  Visitor& visitor_;
  TournamentPlan plan_;
};

}  // namespace

void openTournamentList(Session& session, Visitor& visitor) { session.open<TournamentsPage>(visitor); }

void openTournamentPage(Session& session, Visitor& visitor, TournamentId id) {
  session.open<TournamentPage>(visitor, id);
}

void openTournamentSetup(Session& session, Visitor& visitor) { session.open<TournamentSetupPage>(visitor); }

}  // namespace sternhalma::club
