#include "terminal/page/board/narration.h"

#include <algorithm>
#include <utility>

#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "game/notation/position_text.h"
#include "game/notation/rules_text.h"
#include "game/rules/chain.h"
#include "game/rules/moves.h"
#include "terminal/page/board/steering.h"

namespace sternhalma::terminal {
namespace {

int stepsGained(Colour colour, const Move& move) {
  return stepsToGo(colour, move.from()) - stepsToGo(colour, move.to());
}

std::string pieceOrEmpty(const Position& position, Hole hole) {
  if (const auto colour = position.colourAt(hole)) return nameOf(*colour);
  return position.occupied.has(hole) ? tr("a piece") : tr(Phrase("of a hole", "empty"));
}

/// Describes one move in a sentence. The move must be from the latest round, because the piece is looked up
/// on the move's last hole in the current position.
std::string describePly(const Game& game, const Names& names, const Game::Ply& ply, int moveWidth = INT_MAX) {
  const std::string who = nameWithColour(game, names, ply.player), move = toShortText(ply.move, moveWidth);
  if (ply.move.isPass()) return tr("{name} has no move, and passes.", who);
  const int hops = ply.move.length();
  if (game.rules().isCapture())
    return trn("{name} plays {move}: captures {count} piece.",
               "{name} plays {move}: captures {count} pieces.", hops, who, move);
  const int gain = stepsGained(*game.position().colourAt(ply.move.to()), ply.move);
  if (stepsBetween(ply.move.route[0], ply.move.route[1]) == 1) {
    return gain > 0   ? tr("{name} plays {move}: a step forward.", who, move)
           : gain < 0 ? tr("{name} plays {move}: a step back.", who, move)
                      : tr("{name} plays {move}: a step sideways.", who, move);
  }
  const std::string progress = gain > 0   ? trn("{count} step forward", "{count} steps forward", gain)
                               : gain < 0 ? trn("{count} step back", "{count} steps back", -gain)
                                          : tr("sideways");
  // Translators: {progress} is the second item of a list: "4 steps forward", "2 steps back" or "sideways".
  return trn("{name} plays {move}: {count} hop, {progress}.",
             "{name} plays {move}: {count} hops, {progress}.", hops, who, move, progress);
}

std::vector<Move> firstHops(const Game& game, const Position& position) {
  std::vector<Move> hops;
  for (const Hole from : position.occupied) {
    for (const Hole to : Chain(game.rules(), position, from).nextHops()) hops.push_back({{from, to}});
  }
  return hops;
}

std::vector<Move> movesFurthestFirst(const Game& game, const Position& position) {
  std::vector<Move> moves = legalMoves(game.rules(), game.seats(), position);
  const auto rank = [&](const Move& move) {
    const Colour colour = *position.colourAt(move.from());
    return std::pair(-stepsGained(colour, move), forwardness(colour, move.to()).second);
  };
  // Sort only lists of two or more moves. A lone move may be a pass, which `rank` cannot handle.
  if (moves.size() > 1) std::ranges::stable_sort(moves, {}, rank);
  return moves;
}

}  // namespace

std::string describeHole(const StarView& star, Hole hole) {
  // Each colour has an entry of its own, since an adjective must agree with its noun in many languages.
  constexpr std::array kPieces{Phrase("green piece"),  Phrase("red piece"),    Phrase("blue piece"),
                               Phrase("orange piece"), Phrase("purple piece"), Phrase("yellow piece")};
  if (const auto colour = star.position.colourAt(hole)) return tr(kPieces[indexOf(*colour)]);
  if (star.position.occupied.has(hole)) return tr("a piece");
  if (star.closed.has(hole)) return tr("empty, closed point");
  for (const Colour colour : kColours) {
    if (star.goals[indexOf(colour)].has(hole)) return tr("empty, {colour}'s goal", nameOf(colour));
  }
  return tr(Phrase("of a hole", "empty"));
}

std::string describeAround(const StarView& star, Hole hole) {
  // Translators: A direction on the screen, the hole that lies there, and what is in it.
  constexpr std::array kWays{Phrase("right {hole} {content}"),     Phrase("down right {hole} {content}"),
                             Phrase("down left {hole} {content}"), Phrase("left {hole} {content}"),
                             Phrase("up left {hole} {content}"),   Phrase("up right {hole} {content}")};
  std::vector<std::string> parts;
  for (int way = 0; way < kDirectionCount; ++way) {
    const Ray& ray = raysFrom(hole)[(way + indexOf(star.facing.bottom)) % kDirectionCount];
    if (ray.length > 0)
      parts.push_back(tr(kWays[way], toText(ray.holes[0]), pieceOrEmpty(star.position, ray.holes[0])));
  }
  // Translators: What stands between the longer items of a list.
  const std::string neighbours = joined(parts, tr(Phrase("between items", "; ")));
  return tr("{hole}: {content}. {neighbours}.", toText(hole), describeHole(star, hole),
            capitalised(neighbours));
}

std::vector<std::string> describeBoard(const Position& position, Facing facing) {
  if (facing.keepsRows()) return diagramLines(position, facing.bottom == Colour::Orange);
  Position turned;
  for (const Hole hole : position.occupied) turned.put(facing.placeOf(hole), position.colourAt(hole));
  // The names of the rows and columns would be wrong on a turned board, so they are cut off.
  std::vector<std::string> lines = diagramLines(turned);
  lines = {lines.begin() + 1, lines.end() - 1};
  for (std::string& line : lines) line.erase(0, 2);
  return lines;
}

std::string describeLastMove(const Game& game, const Names& names, int moveWidth) {
  return game.plies() == 0 ? "" : describePly(game, names, game.history().back(), moveWidth);
}

std::vector<Text> describeRecentMoves(const Game& game, const Names& names) {
  if (game.plies() == 0) return {{tr("No move has been made yet.")}};
  std::vector<Text> lines;
  std::array<bool, kMostPlayers> heard{};
  heard[game.player()] = game.history().back().player != game.player();
  for (auto ply = game.history().rbegin();
       ply != game.history().rend() && !std::exchange(heard[ply->player], true); ++ply) {
    lines.insert(lines.begin(), {describePly(game, names, *ply)});
  }
  return lines;
}

std::string describeLead(const Game& game, const Names& names, std::optional<int> ownSeat) {
  const bool teams = game.rules().teams;
  if (teams && ownSeat && game.round() == 1)
    return tr("{colour} is your partner", defaultName(game.seats(), game.partnerOf(*ownSeat)));
  if (game.plies() == 0 || game.isOver() || game.seats().count() == 1) return "";
  const auto scoreOf = [&game](int seat) {
    return game.rules().isCapture() ? game.position().captures[seat] : -game.teamDistance(seat);
  };
  // Compare only the teams that have not finished, since they are still competing for the remaining places.
  std::vector<int> seats = indicesWhere(game.seats().count(), [&](int seat) {
    return seat == game.teamOf(seat) && !game.standing().hasTeamFinished(seat);
  });
  std::ranges::stable_sort(seats, std::greater(), scoreOf);
  if (seats.size() < 2) return "";
  const int lead = scoreOf(seats[0]) - scoreOf(seats[1]);
  if (lead == 0 && scoreOf(seats[0]) == scoreOf(seats.back())) return tr("Nobody leads");
  if (teams) {
    if (lead == 0) return tr("Two teams share the lead");
    // Translators: The margin is in steps or in captured pieces.
    if (ownSeat && game.teamOf(*ownSeat) == seats[0]) return tr("Your team leads by {margin}", lead);
    return tr("Team {colour} leads by {margin}", defaultName(game.seats(), seats[0]), lead);
  }
  if (lead == 0) {
    std::erase_if(seats, [&, best = scoreOf(seats[0])](int seat) { return scoreOf(seat) != best; });
    const bool isAmongThem = std::erase(seats, ownSeat) > 0;
    std::vector<std::string> others = mapped(seats, [&](int seat) { return names[seat]; });
    if (!isAmongThem) return tr("{names} lead", listed(others));
    return others.size() == 1 ? tr("You and {name} lead", others[0]) : tr("You share the lead");
  }
  return seats[0] == ownSeat ? tr("You lead by {margin}", lead)
                             : tr("{name} leads by {margin}", names[seats[0]], lead);
}

std::string nameAsYou(const Game& game, const Names& names, int seat) {
  const std::string_view name = withoutGuestMark(names[seat]);
  return name == defaultName(game.seats(), seat) ? tr("You") : tr("You ({name})", name);
}

std::vector<Text> describePieces(const Game& game, std::optional<Colour> only) {
  const Position& position = game.position();
  if (only && position.pieces(*only).none())
    return {{tr("There is no {colour} in this game.", nameOf(*only))}};
  if (game.rules().isCapture()) {
    return {{trn("{count} piece: {holes}.", "{count} pieces: {holes}.", position.occupied.count(),
                 toText(position.occupied))}};
  }
  std::vector<Text> lines;
  // Loop over colours and not seats, since the obstacles in an exercise belong to no seat.
  for (const Colour colour : kColours) {
    if (position.pieces(colour).any() && only.value_or(colour) == colour)
      lines.push_back(
          {tr("{colour}: {holes}.", capitalised(nameOf(colour)), toText(position.pieces(colour)))});
  }
  return lines;
}

std::vector<Text> describeScore(const Game& game, const Names& names) {
  if (game.isOver()) return asParagraphs(describeResult(game, names));
  std::vector<Text> lines;
  for (int seat = 0; seat < game.seats().count(); ++seat) {
    const std::string who = nameWithColour(game, names, seat), standing = standingOf(game, seat);
    lines.push_back({game.rules().isCapture()
                         ? tr("{name}: {standing}.", who, standing)
                         : tr("{name}: {standing}, {arrived} of {pieces} in the goal.", who, standing,
                              piecesArrived(game.rules(), game.seats(), game.position(), seat),
                              game.position().piecesOf(game.seats(), seat).count())});
  }
  if (game.rules().teams)
    lines.push_back(
        {tr("The teams are {teams}.", lineUpOf(game.rules(), game.seats(), namesWithColours(game, names)))});
  if (const std::string warning = stallWarning(game); !warning.empty()) lines.push_back({warning});
  return lines;
}

std::vector<Text> describeMoves(const Game& game, const Position& position, std::optional<Hole> from) {
  const bool capture = game.rules().isCapture();
  std::vector<std::string> moves;
  for (const Move& move : capture ? firstHops(game, position) : movesFurthestFirst(game, position)) {
    if (!from || (!move.isPass() && move.from() == *from)) moves.push_back(toText(move));
  }
  if (moves.empty())
    return {{from ? tr("The piece on {hole} cannot move.", toText(*from)) : tr("There is no move.")}};
  const std::string list = withCommas(moves);
  return {{capture ? trn("{count} first hop: {moves}", "{count} first hops: {moves}", std::ssize(moves), list)
                   : trn("{count} move: {moves}", "{count} moves: {moves}", std::ssize(moves), list)}};
}

std::string stallWarning(const Game& game) {
  const int limit = stallLimit(game.rules(), game.seats());
  const int left = limit - game.standing().idleMoves();
  if (limit == 0 || game.isOver() || 2 * left > limit) return "";
  return trn("Stall: the game ends in {count} move unless someone makes progress.",
             "Stall: the game ends in {count} moves unless someone makes progress.", left);
}

}  // namespace sternhalma::terminal
