#include "terminal/picture/board_scene.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text/language.h"
#include "base/text/unicode.h"
#include "game/notation/move_text.h"
#include "game/notation/rules_text.h"
#include "terminal/picture/canvas.h"

namespace sternhalma::terminal {
namespace {

constexpr double kFaceRadius = 8.08, kRulerRadius = 7.72;
constexpr double kOwnMarble = 0.41, kOtherMarble = 0.36, kHoleRadius = 0.17;

/// Returns the point towards which a hop bends, so that the hop's arc leaves the jumped marble in sight.
Place bendOf(Place from, Place to) {
  const Place middle = (from + to) * 0.5, along = to - from;
  if (along.length() < 1.5) return middle;
  return middle + along.quarterTurned().withLength(along.x > 0 ? -0.75 : 0.75);
}

class SceneBuilder {
 public:
  SceneBuilder(const StarView& star, const Paints& paints, double coarsePixel)
      : star_(star), paints_(paints), pixel_(coarsePixel) {}

  Scene build() {
    addWood();
    for (const Hole hole : Bitboard::all()) addHole(hole);
    if (isCoarse() && !star_.trails.empty()) addCoarseTrail(star_.trails.back());
    for (const Hole hole : star_.position.occupied) {
      if (hole != star_.held) addMarble(hole, at(hole), 0);
    }
    const std::size_t firstOverlay = scene_.size();
    for (const Hole hole : star_.targets) addTarget(hole);
    addRoutes();
    for (const Hole hole : star_.captured - star_.targets) addCapture(at(hole));
    for (const Hole hole : star_.aim) addAim(hole);
    if (!star_.suggestion.isPass()) addAim(star_.suggestion.from());
    if (star_.held && star_.position.occupied.has(*star_.held)) addHeldMarble(*star_.held);
    if (star_.cursor) addHalo(at(*star_.cursor), Paints::kChalk);
    if (star_.celebration) addSparks();
    scene_.insert(scene_.end(), labels_.begin(), labels_.end());
    for (std::size_t index = firstOverlay; index < scene_.size(); ++index) scene_[index].isOverlay = true;
    return std::move(scene_);
  }

 private:
  using Kind = Shape::Kind;

  bool isCoarse() const { return pixel_ > 0; }
  Place at(Hole hole) const { return placeOf(spotOf(star_.facing.placeOf(hole))); }
  bool isOwn(Colour colour) const { return (star_.mine & star_.position.pieces(colour)).any(); }

  void disc(Place place, double radius, Rgb colour, double opacity = 1) {
    scene_.push_back({Kind::Disc, colour, {place}, radius, 0, opacity});
  }
  void ring(Place place, double radius, double width, Rgb colour) {
    scene_.push_back({Kind::Ring, colour, {place}, radius, width});
  }
  void line(Place from, Place to, double width, Rgb colour, double opacity = 1) {
    scene_.push_back({Kind::Curve, colour, {from, (from + to) * 0.5, to}, 0, width, opacity});
  }
  void label(Place place, std::string text, double size, Rgb colour) {
    labels_.push_back({Kind::Label, colour, {place}, size, 0, 1, std::move(text)});
  }

  void addWood() {
    if (isCoarse()) {
      for (const auto& [colour, width] : {std::pair{Paints::kRim, 1.36}, {paints_.wood, 1.36 - 2 * pixel_}}) {
        for (const int first : {0, 1})
          scene_.push_back({Kind::Triangle,
                            colour,
                            {at(kTips[first]), at(kTips[first + 2]), at(kTips[first + 4])},
                            0,
                            width});
      }
      return addPoints();
    }
    disc({}, (kBoardRadius + kFaceRadius) / 2, paints_.wood);
    ring({}, (kBoardRadius + kFaceRadius) / 2, kBoardRadius - kFaceRadius, Paints::kRim);
    addGrain();
    addPoints();
    for (const Hole hole : Bitboard::all()) {
      for (int direction = 0; direction < kDirectionCount / 2; ++direction) {
        const Ray &ahead = raysFrom(hole)[direction],
                  &behind = raysFrom(hole)[direction + kDirectionCount / 2];
        if (behind.length == 0 && ahead.length > 0)
          line(at(hole), at(ahead.holes[ahead.length - 1]), 0.03, Paints::kInk, 0.14);
      }
    }
    addRulers();
  }

  void addGrain() {
    constexpr int kStreaks = 22;
    for (int streak = 0; streak < kStreaks; ++streak) {
      // The sines make the streaks irregular, so that they look like the grain of wood.
      const double y = 15.0 * (streak + 0.5) / kStreaks - 7.5 + 0.2 * std::sin(streak * 2.4);
      const double reach = std::sqrt(7.95 * 7.95 - y * y);
      const Place bend{3 * std::sin(streak * 0.5), y * 0.93 + 0.45 * std::sin(streak * 0.8)};
      scene_.push_back({Kind::Curve,
                        Paints::kInk,
                        {Place{-reach, y}, bend, Place{reach, y}},
                        0,
                        0.13 + 0.08 * std::sin(streak * 1.7),
                        0.04});
    }
  }

  /// Tints each point of the star that is a goal or is closed.
  void addPoints() {
    for (const Colour colour : kColours) {
      const Hole tip = goalTip(colour);
      const Bitboard goal = star_.goals[indexOf(colour)];
      const double rows = goal.count() > kPoints[0].count() ? 4 : 3;
      const Place base = at(tip) - at(tip).withLength(rows * kRowHeight),
                  side = at(tip).quarterTurned().withLength(rows / 2);
      const auto tint = [&](Rgb shade, double width) {
        scene_.push_back({Kind::Triangle, shade, {at(tip), base + side, base - side}, 0, width});
      };
      if (goal.any() && isOwn(colour)) {
        if (!isCoarse()) tint(shadowSide(paints_.marble(colour)), 1.08);
        tint(paints_.goal(colour, true), isCoarse() ? 0.8 : 0.96);
        if (!isCoarse()) addGoalSign(colour);
      } else if (star_.closed.has(tip)) {
        tint(paints_.wood.towards(Paints::kInk, 0.26), 0.9);
      } else if (goal.any() && !isCoarse()) {
        tint(paints_.goal(colour, false), 0.9);
      }
    }
  }

  /// Puts a sign on the bare wood beside a goal, clear of the rulers.
  void addGoalSign(Colour colour) {
    const Place tip = at(goalTip(colour)), half{0.62, 0};
    const Place middle = std::abs(tip.x) < 1 ? Place{2.05, std::copysign(6.2, tip.y)}
                                             : Place{std::copysign(4.0, tip.x), std::copysign(4.55, tip.y)};
    line(middle - half, middle + half, 0.66, shadowSide(paints_.marble(colour)));
    // Translators: A small sign on the wooden board. More than 4 cells make its letters smaller.
    const std::string sign = tr("GOAL"), shown = canDraw(sign) ? sign : "GOAL";
    label(middle, shown, 0.46 * 4 / std::max(4, displayWidth(shown)), Paints::kChalk);
  }

  void addRuler(Place place, const std::string& text) {
    label(place, text, 0.42, paints_.wood.towards(Paints::kInk, 0.6));
  }

  /// Writes each row's letter at its left, and the columns' numbers along the rim. A board that is turned
  /// aslant has no level rows, so its six tips are named instead.
  void addRulers() {
    if (!star_.facing.keepsRows()) {
      for (const Hole tip : kTips) addRuler(at(tip) + at(tip).quarterTurned().withLength(1.15), toText(tip));
      return;
    }
    for (int row = 0; row < kRowCount; ++row) {
      const Hole first = star_.facing.holeAt(*Hole::at(row, kMiddleColumn + 1 - kRowLengths[row]));
      addRuler(at(first) - Place{0.92, 0}, toText(first).substr(0, 1));
    }
    for (int column = 1; column <= kColumnCount; ++column) {
      const double x = (column - kMiddleColumn) * (star_.facing.bottom == Colour::Green ? 0.5 : -0.5);
      const double y = std::sqrt(kRulerRadius * kRulerRadius - x * x);
      addRuler({x, column % 2 == 1 ? -y : y}, std::to_string(column));
    }
  }

  void addHole(Hole hole) {
    const bool isClosed = star_.closed.has(hole);
    const Rgb colour = paints_.wood.towards(Paints::kInk, isClosed || isCoarse() ? 0.3 : 0.57);
    if (!isClosed || !isCoarse())
      disc(at(hole), std::max(kHoleRadius / (isClosed ? 2 : 1), 0.6 * pixel_), colour);
  }

  /// Draws the marble of `hole` at `place`. A `lift` of 1 is the top of a hop.
  void addMarble(Hole hole, Place place, double lift) {
    const std::optional<Colour> colour = star_.position.colourAt(hole);
    const bool isMine = star_.mine.has(hole);
    const double radius =
        isCoarse() ? 0.45 : (isMine || star_.mine.none() ? kOwnMarble : kOtherMarble) + 0.1 * lift;
    const auto moved = std::ranges::find_if(
        star_.trails, [hole](const Trail& trail) { return !trail.move.isPass() && trail.move.to() == hole; });
    const bool hasMoved = moved != star_.trails.end(), isLatest = hasMoved && &*moved == &star_.trails.back();
    if (!isCoarse()) {
      disc(place + Place{0.05, 0.08} * (1 + 2 * lift), radius + (isMine ? 0.06 : 0), Paints::kInk, 0.26);
      if (isMine) disc(place, radius + 0.07, Paints::kChalk);
      if (hasMoved && hole != star_.held) {
        ring(place, radius + 0.1, isLatest ? 0.1 : 0.04, Paints::kInk);
        scene_.back().isOverlay = true;
      }
    }
    scene_.push_back({Kind::Marble, paints_.marble(colour), {place}, radius});

    const auto digit = star_.digits.find(hole);
    // In half blocks, a character marks the viewer's marbles and marbles that moved earlier. A thin ring
    // would be too fine to draw.
    const char mark = digit != star_.digits.end() ? digit->second
                      : !isCoarse()               ? '\0'
                      : hole == star_.held        ? '^'
                      : isMine                    ? '+'
                      : hasMoved && !isLatest     ? '.'
                                                  : '\0';
    const bool isLettered = paints_.hasLetters && colour;
    if (isLettered) label(place, {letterOf(colour)}, 1.3 * radius, paints_.writingOn(colour));
    if (mark == '\0') return;
    const Place badge = !isLettered ? place : place + (isCoarse() ? Place{0.26, 0} : Place{0.36, -0.32});
    const bool hasBadge = isCoarse() ? mark != '.' : isLettered;
    if (hasBadge) disc(badge, isCoarse() ? 0.6 * pixel_ : 0.25, Paints::kChalk);
    label(badge, {mark}, isLettered ? 0.42 : 0.6, hasBadge ? Paints::kInk : paints_.writingOn(colour));
  }

  void addHeldMarble(Hole hole) {
    if (!star_.glide || isCoarse()) return addMarble(hole, at(hole), 0.8);
    const Place from = at(hole), to = at(star_.glide->to);
    const double done = star_.glide->share, left = 1 - done;
    addMarble(hole, from * (left * left) + bendOf(from, to) * (2 * left * done) + to * (done * done),
              4 * left * done);
  }

  void addTarget(Hole hole) {
    if (!isCoarse()) disc(at(hole), 0.36, paints_.marble(star_.position.colourAt(star_.held.value_or(hole))));
    disc(at(hole), isCoarse() ? 0.36 : 0.3, Paints::kChalk);
    const auto digit = star_.digits.find(hole);
    if (digit != star_.digits.end()) label(at(hole), {digit->second}, 0.5, Paints::kInk);
  }

  void addRoutes() {
    if (!star_.trails.empty()) addRoute(star_.trails.back().move, paints_.marble(star_.trails.back().colour));
    addRoute(star_.suggestion, Paints::kAim);
    addRoute(star_.route, Paints::kChalk);
  }

  /// Draws a move as an arrow for each hop, and a ring where the move began.
  void addRoute(const Move& move, Rgb colour) {
    if (isCoarse()) return addCoarseRoute(move, colour == Paints::kChalk ? Paints::kInk : colour);
    const Bitboard covered = star_.position.occupied | star_.targets;
    for (const Hole hole : move.route) {
      if (covered.has(hole)) continue;
      const double radius = hole == move.from() ? 0.3 : 0.2;
      disc(at(hole), radius + 0.04, Paints::kInk);
      disc(at(hole), radius, colour);
      if (hole == move.from()) disc(at(hole), kHoleRadius, Paints::kInk);
    }
    for (int leg = 0; leg < move.length(); ++leg) {
      const Hole from = move.route[leg], to = move.route[leg + 1];
      const Place bend = bendOf(at(from), at(to)), back = (bend - at(to)).withLength(1);
      const Place start = at(from) + (bend - at(from)).withLength(covered.has(from) ? 0.42 : 0.26);
      const Place point = at(to) + back * (covered.has(to) ? 0.44 : 0.27), neck = point + back * 0.26,
                  barb = back.quarterTurned() * 0.15;
      for (const auto& [shade, edge] : {std::pair{Paints::kInk, 0.08}, {colour, 0.0}}) {
        if (stepsBetween(from, to) > 1)
          scene_.push_back({Kind::Curve, shade, {start, bend, neck}, 0, 0.09 + edge});
        scene_.push_back({Kind::Triangle, shade, {point, neck + barb, neck - barb}, 0, 0.01 + edge});
      }
    }
  }

  /// Draws the latest move under the marbles, as a line that ends in a dark ring round the moved piece.
  void addCoarseTrail(const Trail& trail) {
    const Move& move = trail.move;
    for (int leg = 0; leg < move.length(); ++leg)
      line(at(move.route[leg]), at(move.route[leg + 1]), 1.5 * pixel_, Paints::kInk);
    if (!move.isPass() && star_.position.occupied.has(move.to())) addHalo(at(move.to()), Paints::kInk);
  }

  /// Draws a move in half blocks, where each empty hole on the way has a character that points to the next
  /// hole.
  void addCoarseRoute(const Move& move, Rgb colour) {
    for (int leg = 0; leg < move.length(); ++leg) {
      const Hole hole = move.route[leg];
      if (star_.position.occupied.has(hole)) continue;
      const Place ahead = at(move.route[leg + 1]) - at(hole);
      const char arrow = ahead.y < 0 ? '^' : ahead.y > 0 ? 'v' : ahead.x < 0 ? '<' : '>';
      disc(at(hole), 0.3, colour.towards(Paints::kChalk, 0.5));
      if (!star_.digits.contains(hole)) label(at(hole), {arrow}, 0, Paints::kInk);
    }
  }

  void addCapture(Place place) {
    if (isCoarse()) return label(place, "x", 0, Paints::kChalk);
    for (const Place arm : {Place{0.22, 0.22}, Place{0.22, -0.22}})
      line(place - arm, place + arm, 0.13, paints_.marble(Colour::Red));
  }

  void addAim(Hole hole) {
    addHalo(at(hole), Paints::kAim);
    if (isCoarse() && !star_.position.occupied.has(hole) && !star_.digits.contains(hole))
      label(at(hole), "!", 0, Paints::kAim);
  }

  void addHalo(Place place, Rgb colour) {
    if (isCoarse()) return ring(place, 0.45 + 0.45 * pixel_, pixel_, colour);
    ring(place, 0.57, 0.2, Paints::kInk);
    ring(place, 0.57, 0.07, colour);
  }

  void addSparks() {
    for (const Spark& spark : sparksOf(*star_.celebration)) {
      const Place place = placeOf(spark.spot);
      if (place.length() < kRulerRadius)
        disc(place, std::max(0.17 - 0.04 * spark.age, 0.7 * pixel_), paints_.marble(spark.colour));
    }
  }

  const StarView& star_;
  const Paints& paints_;
  double pixel_;
  Scene scene_, labels_;  ///< The labels are added to the scene last, so that nothing covers them.
};

}  // namespace

Scene boardScene(const StarView& star, const Paints& paints, double coarsePixel) {
  return SceneBuilder(star, paints, coarsePixel).build();
}

}  // namespace sternhalma::terminal
