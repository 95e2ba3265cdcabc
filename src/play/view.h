#pragma once
// What a page shows, with no word of sizes or colours: screen/ decides those.

#include <string>
#include <variant>
#include <vector>

#include "rules/position.h"

namespace sternhalma {

enum class Tone { Plain, Faint, Strong, Good, Warning };

/// A paragraph. It is wrapped where there is room, and cut where there is not.
struct Text {
  std::string text;
  Tone tone = Tone::Plain;
};

struct StarView {
  Position position;
  std::array<Bitboard, kColourCount> goals{};
  Bitboard closed;
  bool flipped = false;

  Bitboard trail;  ///< Where the last move started and landed.
  std::optional<Colour> trailColour;
  Bitboard captured;  ///< Where the pieces stood that it took.
  Bitboard moved;     ///< The pieces that moved last.
  Bitboard targets;   ///< Where the piece in hand can go.
  Move suggestion;    ///< A move that is drawn but not made.
  std::optional<Hole> held;
  std::optional<Hole> cursor;
};

struct PlayerRow {
  Seats::Colours colours;
  std::string label;  ///< Before the colours: a place, or a seat's number.
  std::string name;
  std::string figures;
  bool toMove = false;
};

struct MoveRow {
  int round = 0;  ///< 0 unless the move begins a round.
  Seats::Colours colours;
  int seat = 0;
  Move move;
};

struct GraphPoint {
  std::optional<int> hundredths;  ///< Empty until it is known.
  bool isMistake = false;
};

/// The course of a game, with a point for each position.
struct GraphView {
  std::string caption;
  std::vector<GraphPoint> points;
  int current = 0;
};

/// The star with a panel beside it. The panel has the players, any graph, the choices and notes; the moves
/// and the chat share what is left, each showing its last lines.
struct BoardView {
  StarView star;
  std::string figuresHeading;
  std::vector<PlayerRow> players;
  GraphView graph;
  std::vector<std::string> choices;
  int chosen = 0;
  std::vector<Text> notes;
  std::vector<MoveRow> moves;
  std::vector<Text> chat;
};

struct MenuRow {
  std::string label;
  std::string value;
  bool adjustable = false;
  bool startsGroup = false;
};

struct MenuView {
  std::vector<Text> introduction;
  std::vector<MenuRow> rows;
  int selected = 0;
  std::string description;
  std::optional<StarView> preview;
};

/// Lines that fit the screen already.
struct SheetView {
  std::vector<Text> lines;
};

struct KeyHint {
  std::string key, action;
};

struct View {
  std::string title;
  Text corner;  ///< At the right of the title.
  std::variant<BoardView, MenuView, SheetView> body;
  Text status;
  std::string prompt;
  bool asking = false;  ///< The message is a question, and the prompt waits for the answer.
  Text message;
  std::vector<KeyHint> keys;  ///< The last one is kept when they do not all fit.
};

}  // namespace sternhalma
