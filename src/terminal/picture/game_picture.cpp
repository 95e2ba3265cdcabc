#include "terminal/picture/game_picture.h"

#include <algorithm>
#include <functional>

#include "base/text/catalogue.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"
#include "game/notation/result_text.h"
#include "game/notation/rules_text.h"
#include "terminal/page/board/explanations.h"
#include "terminal/page/board/star.h"
#include "terminal/picture/board_scene.h"
#include "terminal/picture/indexed_picture.h"

namespace sternhalma::terminal {
namespace {

/// Replaces the code points that Unicode reserves as non-characters, which neither cairo nor XML accepts.
std::string drawable(const std::string& text) {
  const std::string clean = withoutControls(text);
  std::string result;
  for (std::string_view rest = clean; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    const bool isReserved = (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
    result += toUtf8(isReserved ? kReplacementCharacter : character);
  }
  return result;
}

/// An SVG holds its text as characters, which the viewer's own fonts draw.
bool canShow(const PictureRequest& request, const std::string& text) {
  return request.format == PictureFormat::Svg || canDraw(drawable(text));
}

/// Lays out the pictures of one game.
class Poster {
 public:
  Poster(const Record& record, const PictureRequest& request)
      : paints(request.theme),
        names_(playerNames(record.game.seats(), record.players)),
        columns_(names_.size() == 4 ? 2 : std::min<int>(3, names_.size())) {
    // Players who share a name, as computers of one level do, go by their colours. So do those whose
    // names no font has.
    const Names given = names_;
    for (int seat = 0; seat < std::ssize(given); ++seat) {
      if (std::ranges::count(given, given[seat]) > 1 || !canShow(request, given[seat]))
        names_[seat] = defaultName(record.game.seats(), seat);
    }
    // If only one person has played, that person's marbles and goal stand out.
    if (std::ranges::count_if(record.players, &Player::isHuman) == 1)
      viewer_ = std::ranges::find_if(record.players, &Player::isHuman) - record.players.begin();
    const int rows = (static_cast<int>(names_.size()) + columns_ - 1) / columns_;
    const double scale = request.width / (2 * kHalfWidth);
    viewport = {request.width,
                static_cast<int>(scale * (kHalfWidth + kLegendTop + rows * kLegendRow + 0.2)),
                {request.width / 2.0, request.width / 2.0},
                {scale, scale}};
  }

  /// Draws a game, with `change` applied to its board.
  Scene sceneOf(const Game& game, const std::function<void(StarView&)>& change = {}) const {
    StarView star = starOf(game, viewer_.value_or(game.player()));
    if (!viewer_) star.closed = {};
    if (change) change(star);
    star.mine =
        viewer_ && !game.rules().isCapture() ? star.position.piecesOf(game.seats(), *viewer_) : Bitboard();
    Scene scene = boardScene(star, paints);
    scene.insert(scene.begin(), {Shape::Kind::Disc, paints.paper, {}, 3 * kHalfWidth});
    addText(scene, Shape::Kind::Label, {0, kBoardRadius + 0.65}, headlineOf(game), 0.52, 2 * kBoardRadius);
    const std::vector<int> places = game.places();
    for (int seat = 0; seat < game.seats().count(); ++seat) addPlayer(scene, game, seat, places);
    return scene;
  }

  Paints paints;
  Viewport viewport{};

 private:
  static constexpr double kHalfWidth = kBoardRadius + 0.25, kLegendTop = kBoardRadius + 1.25,
                          kLegendRow = 1.4;

  std::string headlineOf(const Game& game) const {
    if (game.isOver()) return verdictOf(game, namesWithColours(game, names_));
    if (game.plies() == 0) return std::string(titleOf(game.rules().preset));
    const Game::Ply& last = game.history().back();
    return tr("Round {round}: {player}, {move}", last.round, nameWithColour(game, names_, last.player),
              toShortText(last.move, 32));
  }

  /// Adds a text, in a font that is smaller than `size` if the text would be wider than `room`.
  void addText(Scene& scene, Shape::Kind kind, Place at, const std::string& text, double size,
               double room) const {
    constexpr double kLetterWidth = 0.66;
    scene.push_back({.kind = kind,
                     .colour = paints.print,
                     .points = {at},
                     .size = std::min(size, room / (kLetterWidth * std::max(1, displayWidth(text)))),
                     .text = drawable(text)});
  }

  void addPlayer(Scene& scene, const Game& game, int seat, const std::vector<int>& places) const {
    const double width = 2 * kBoardRadius / columns_, left = seat % columns_ * width - kBoardRadius;
    const int row = seat / columns_;
    Place at{left + 0.6, kLegendTop + (row + 0.5) * kLegendRow};
    // Draw a shaded strip behind the leader's name, unless all the players are tied.
    if (places[seat] == 1 && std::ranges::max(places) > 1)
      scene.push_back({Shape::Kind::Curve,
                       paints.paper.towards(paints.print, 0.25),
                       {at, at, Place{left + width - 0.7, at.y}},
                       0,
                       1.25});
    for (const Colour colour : game.seats().coloursOf(seat)) {
      scene.push_back({Shape::Kind::Marble, paints.marble(colour), {at}, 0.36});
      if (paints.hasLetters)
        scene.push_back({Shape::Kind::Label, paints.writingOn(colour), {at}, 0.46, 0, 1, {letterOf(colour)}});
      at.x += 0.76;
    }
    at.x -= 0.2;
    const double room = left + width - 0.3 - at.x;
    addText(scene, Shape::Kind::Caption, at - Place{0, 0.26}, names_[seat], 0.46, room);
    addText(scene, Shape::Kind::Caption, at + Place{0, 0.28},
            clauses({ordinal(places[seat]), standingOf(game, seat)}), 0.34, room);
  }

  Names names_;
  int columns_;
  std::optional<int> viewer_;
};

std::string gifOf(const Game& whole, const Poster& poster) {
  // `kGlidingFrames` is divided among all the hops of the game, so that a long game's file stays small.
  constexpr int kGlidingFrames = 500, kMostFramesForHop = 4;
  constexpr int kHopTime = 20, kMoveTime = 50, kStartTime = 100, kEndTime = 400;  // In centiseconds.
  int hops = 1;
  for (const Game::Ply& ply : whole.history()) hops += ply.move.length();
  const int framesForHop = std::min(kGlidingFrames / hops, kMostFramesForHop);

  GifWriter gif(poster.viewport, poster.paints);
  Game game = whole;
  game.rewind(0);
  const auto onlyLastTrail = [](StarView& star) {
    if (!star.trails.empty()) star.trails.erase(star.trails.begin(), star.trails.end() - 1);
  };
  for (const Game::Ply& ply : whole.history()) {
    gif.addFrame(poster.sceneOf(game, onlyLastTrail), game.plies() == 0 ? kStartTime : kMoveTime);
    for (int frame = 1; frame < ply.move.length() * framesForHop; ++frame) {
      const auto underWay = [&](StarView& star) {
        showHop(star, ply.move, 1.0 * frame / framesForHop, game.rules().isCapture());
      };
      gif.addFrame(poster.sceneOf(game, underWay), kHopTime / framesForHop);
    }
    game.play(ply.move);
  }
  gif.addFrame(poster.sceneOf(whole, onlyLastTrail), kEndTime);
  return gif.finish();
}

}  // namespace

std::string pictureOf(Record record, const PictureRequest& request) {
  constexpr int kMostGifMoves = 2000;
  Game& game = record.game;
  if (request.ply > game.plies())
    throw Refused(trn("the game has {count} move, so there is no position after move {number}",
                      "the game has {count} moves, so there is no position after move {number}", game.plies(),
                      *request.ply));
  if (request.ply && *request.ply < game.plies()) game.rewind(*request.ply);
  if (request.format == PictureFormat::Gif && game.plies() > kMostGifMoves)
    refuse(
        "a GIF holds at most {most} moves, and this game has {moves}; `export --as gif --ply {most}` cuts it there",
        kMostGifMoves, game.plies());

  std::optional<InEnglish> english;
  if (!canShow(request, currentLanguage().name())) english.emplace();
  const Poster poster(record, request);
  if (request.format == PictureFormat::Gif) return gifOf(game, poster);
  if (request.format == PictureFormat::Svg) return svgOf(poster.sceneOf(game), poster.viewport);
  Canvas canvas(poster.viewport);
  canvas.draw(poster.sceneOf(game));
  return canvas.png();
}

}  // namespace sternhalma::terminal
