// The position editor, and the "Analyse" menu, which opens the editor or the analysis board.

#include <algorithm>

#include "base/text/words.h"
#include "coach/pages/pages.h"
#include "coach/study/position_draft.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "game/notation/rules_text.h"
#include "game/table/journal.h"
#include "terminal/page/board/choices.h"
#include "terminal/page/board/narration.h"
#include "terminal/page/board/star.h"
#include "terminal/page/board/steering.h"
#include "terminal/page/menu.h"
#include "terminal/page/session.h"

namespace sternhalma::coach {

using namespace store;
using namespace terminal;

namespace {

std::vector<Hole> readHoleList(const std::string& text) {
  std::string spaced = plainForm(text);
  std::ranges::replace(spaced, ',', ' ');
  return mapped(wordsOf(spaced), readHole);
}

std::vector<int> readCaptures(const std::string& list) {
  return mapped(split(plainForm(list), ','),
                [](const std::string& entry) { return static_cast<int>(between(0, kCapturePieces)(entry)); });
}

/// The position editor. The user places pieces by cursor, mouse or command, and can then play or analyse.
class EditorPage final : public Page {
 public:
  EditorPage(Session& session, const Setup& setup, GameStarter start)
      : Page(session), draft_(setup), start_(std::move(start)), menu_(*this, nullptr) {}

  void arrive() override {
    speak(tr(
        "The position editor. Type put green e3 e5, remove e3, clear, rules, turn, position, board, analyse, "
        "play, back or help."));
    speakState();
  }

 private:
  View content() const override {
    const bool capture = draft_.rules().isCapture();
    View view{.title = tr("Set up a position"), .body = BoardView{.star = star(), .notes = summary()}};
    if (!capture) {
      view.corner = {tr("Placing {colour}", nameOf(brush_)), Tone::Strong};
      view.mover = {brush_};
      view.board().star.mine = view.board().star.position.pieces(brush_);
    }
    const std::string fault = draft_.fault();
    view.message = fault.empty()
                       ? Text{tr("Ready. Type analyse or play, or press / for the menu."), Tone::Good}
                       : Text{asSentence(fault), Tone::Warning};
    // Translators: The buttons that put a piece on a hole, and take it off. Keep them short.
    view.buttons = withMenuAndHelp({{{Key::Kind::Enter}, wouldPut(cursor_.hole()) ? tr("put") : tr("take")}});
    if (!capture) view.buttons.insert(view.buttons.begin() + 1, {{Key::Kind::Tab}, tr("colour")});
    menu_.show(view);
    if (!view.board().choices.empty()) return view;
    view.board().star.cursor = cursor_.hole();
    view.status = {
        tr("{hole}: {description}", toText(cursor_.hole()), describeHole(view.board().star, cursor_.hole()))};
    return view;
  }

  bool onKey(const Key& key) override {
    if (key.is(kMenuKey) || menu_.isShowing()) return menu_.press(key);
    if (key.kind == Key::Kind::ClickHole || key.kind == Key::Kind::DragToHole) cursor_.moveTo(key.hole);
    switch (key.is(' ') ? Key::Kind::Enter : key.kind) {
      case Key::Kind::Left: cursor_.moveAlongRow(-1); break;
      case Key::Kind::Right: cursor_.moveAlongRow(1); break;
      case Key::Kind::Up: cursor_.moveAcrossRows(-1); break;
      case Key::Kind::Down: cursor_.moveAcrossRows(1); break;
      case Key::Kind::Tab: brush_ = turned(brush_, 1); break;
      case Key::Kind::BackTab: brush_ = turned(brush_, kColourCount - 1); break;
      case Key::Kind::Enter:
      case Key::Kind::ClickHole: toggle(cursor_.hole()); break;
      case Key::Kind::DragToHole: dragPuts_ ? draft_.put(key.hole, brush_) : draft_.remove(key.hole); break;
      case Key::Kind::Backspace:
      case Key::Kind::Delete: draft_.remove(cursor_.hole()); break;
      case Key::Kind::Escape: menu_.openMenu(); break;
      default: return false;
    }
    return true;
  }

  void onLine(const std::string& line) override {
    if (!line.empty())
      refuseStrayLine(*this, line,
                      tr("{text} is not a word here; type put green e3 e5 to place pieces", inQuotes(line)));
  }

  void addActions(Actions& actions) override {
    actions
        .add("analyse", tr("Opens the analysis board here"),
             [this] { openAnalysis(session(), newStudy(draft_.setup()), start_); })
        .inMenu(tr("Analyse from here"))
        .alsoCalled("analyze");
    actions
        .add("play", tr("Starts a game here, against the computer"),
             [this] { start_(gameFrom(draft_.setup())); })
        .inMenu(tr("Play from here"));
    actions.add("put", Parameter("[COLOUR] HOLES", asPlain), tr("Places pieces"),
                [this](const std::string& rest) {
                  const std::size_t end = beginsLikeHole(rest) ? 0 : std::min(rest.find(' '), rest.size());
                  const std::vector<Hole> holes = readHoleList(rest.substr(end));
                  if (end > 0) brush_ = readColour(rest.substr(0, end));
                  if (holes.empty()) refuse("say where, as in put green e3 e5");
                  for (const Hole hole : holes) draft_.put(hole, brush_);
                  speakState();
                });
    actions.add("remove", Parameter("HOLES", readHoleList), tr("Takes pieces off"),
                [this](const std::vector<Hole>& holes) {
                  for (const Hole hole : holes) draft_.remove(hole);
                  speakState();
                });
    actions.add("clear", tr("Empties the board"), [this] { draft_.clear(), speakState(); })
        .inMenu(tr("Empty the board"));
    actions.add("reset", tr("Puts every colour back at home"), [this] { draft_.reset(), speakState(); })
        .inMenu(tr("Pieces back home"));
    addRuleActions(actions);
    actions
        .add("position", Parameter("[POSITION]", readPosition),
             tr("Prints the position as text, or reads one"),
             [this](const std::optional<WrittenPosition>& written) {
               if (!written) return answer(tr("Position"), {{toText(draft_.position(), draft_.seats())}});
               draft_.setPosition(*written);
               speakState();
             })
        .inMenu(tr("The position as text"));
    if (isPlain())
      actions.add("board", tr("Prints the board"), [this] {
        for (const std::string& line : diagramLines(draft_.position())) speak(line);
      });
    actions.add("back", tr("Leaves the editor"), [this] { session().close(); })
        .inMenu(tr("Leave the editor"));
  }

  std::vector<Text> help(const std::vector<Text>& actionList) const override {
    if (isPlain()) return actionList;
    const std::vector<Text> keys{
        {tr("Keys"), Tone::Strong},
        Text::defining(tr("Enter, click"),
                       tr("Puts a piece on a hole, or takes it off. Dragging goes on doing so")),
        Text::defining(tr("Tab"), tr("The next colour")),
        Text::defining(tr("Backspace"), tr("Empties a hole")),
        Text::defining("/", tr("The menu: rules, who moves, analyse, play")),
        {}};
    return keys + actionList;
  }

  StarView star() const {
    StarView star{.position = draft_.position()};
    for (const Colour colour : draft_.seats().colours())
      star.goals[indexOf(colour)] = draft_.rules().goalOf(colour);
    return star;
  }

  std::vector<Text> summary() const {
    const Position& position = draft_.position();
    const Seats seats = draft_.seats();
    std::vector<std::string> counts, captures;
    for (const Colour colour : kColours) {
      if (position.pieces(colour).any())
        // Translators: How many pieces of a colour are on the board, as in "10 green".
        counts.push_back(tr("{number} {colour}", position.pieces(colour).count(), nameOf(colour)));
    }
    for (int seat = 0; seat < seats.count(); ++seat)
      captures.push_back(std::to_string(position.captures[seat]));
    const bool capture = draft_.rules().isCapture();
    if (counts.empty()) counts = {std::to_string(position.occupied.count())};
    return {
        {tr("Rules: {rules}", toText(draft_.rules()))},
        {capture ? tr("Captures: {numbers}", joined(captures, ",")) : tr("Seats: {seats}", toText(seats))},
        {tr("To move: {name}", nameOfSeat(seats, position.player))},
        Text::entry(tr("Pieces: {counts}", withCommas(counts)))};
  }

  void speakState() const {
    std::vector<std::string> state =
        mapped(summary(), [](const Text& line) { return asSentence(line.text); });
    const std::string fault = draft_.fault();
    state.push_back(fault.empty() ? tr("A game can start here.") : asSentence(fault));
    speak(sentences(state));
  }

  /// Whether Enter would put a piece on `hole`, rather than remove one. Enter removes only a piece that has
  /// the selected colour or no colour.
  bool wouldPut(Hole hole) const {
    const Position& position = draft_.position();
    return !position.occupied.has(hole) || position.colourAt(hole).value_or(brush_) != brush_;
  }

  void toggle(Hole hole) {
    dragPuts_ = wouldPut(hole);
    dragPuts_ ? draft_.put(hole, brush_) : draft_.remove(hole);
  }

  void addRuleActions(Actions& actions) {
    const auto setRules = [this](std::optional<Rules> rules) {
      const Preset next = kPresets[(static_cast<std::size_t>(draft_.rules().preset) + 1) % kPresets.size()];
      draft_.setRules(rules.value_or(Rules::of(next)));
      speakState();
    };
    const auto readMover = [this](const std::string& text) { return readSeat(text, draft_.seats(), {}); };
    const auto setMover = [this](std::optional<int> seat) {
      draft_.setMover(seat.value_or(draft_.position().player + 1));
      speakState();
    };
    actions
        .add("rules", Parameter("[RULES]", readRules),
             tr("Sets the rules, such as xt or classic,leave=no; alone, the next game"), setRules)
        .inMenu(tr("Change the rules"));
    actions
        .add("turn", Parameter("[PLAYER]", readMover),
             tr("Who moves, by colour or number; alone, the next player"), setMover)
        .inMenu(tr("Next player to move"));
    actions.add("seats", Parameter("[SEATS]", readSeats),
                tr("Each player's colours, such as GR,OP; alone, one colour each"),
                [this](const std::optional<Seats>& seats) { draft_.setSeats(seats), speakState(); });
    actions.add("captures", Parameter("LIST", readCaptures),
                tr("What each player of the capture game has taken: 4,0,2"),
                [this](const std::vector<int>& captures) { draft_.setCaptures(captures), speakState(); });
  }

  PositionDraft draft_;
  GameStarter start_;
  Choices menu_;
  Cursor cursor_;
  Colour brush_ = Colour::Green;
  bool dragPuts_ = false;
};

/// The "Analyse" menu. It offers a new study, the position editor and the stored studies.
class StudiesPage final : public Menu {
 public:
  StudiesPage(Session& session, GameStarter start) : Menu(session), start_(std::move(start)) {}

 private:
  std::string title() const override { return tr(Phrase("a page's name", "Analyse")); }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> items{
        {tr("New study"), tr("Move for every side from the start, and see what the computer would play."),
         [this] { openAnalysis(session(), newStudy(settle({})), start_); }},
        {tr("Set up a position"),
         tr("Place the pieces, choose the rules and who moves, and then analyse or play."),
         [this] { openEditor(session(), settle({}), start_); }}};
    std::vector<StudySummary> studies;
    guarded([&] { studies = listStudies(session().store().database(), session().options().owner); });
    for (const StudySummary& study : studies) {
      const auto remove = [this, study] {
        confirm(tr("Delete the study {name} for good?", inQuotes(study.name)), [this, id = study.id] {
          deleteGame(session().store().database(), id);
          arrive();
        });
      };
      items.push_back({.label = study.name,
                       .description = tr("Study {number}.", study.id),
                       .choose = [this, id = study.id] { openStudy(session(), id, start_); },
                       .remove = remove,
                       .preview = previewOf(session().store(), study.id),
                       .startsGroup = items.size() == 2});
    }
    return items;
  }

  std::optional<StarView> preview() const override { return starOf(Game(settle({}))); }

  GameStarter start_;
};

}  // namespace

Record newStudy(Setup setup) {
  const std::vector players(setup.seats.count(), Player::human());
  return newRecord(std::move(setup), players);
}

Record gameFrom(Setup setup) {
  std::vector<Player> players(setup.seats.count(), Player::automaticComputer());
  players[setup.start.player] = Player::human();
  return newRecord(std::move(setup), std::move(players));
}

void openEditor(Session& session, const Setup& setup, GameStarter start) {
  session.open<EditorPage>(setup, std::move(start));
}

void openStudyList(Session& session, GameStarter start) { session.open<StudiesPage>(std::move(start)); }

}  // namespace sternhalma::coach
