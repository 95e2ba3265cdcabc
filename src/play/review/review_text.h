#pragma once
// A whole game's commentary, as a picture and in words.

#include "notation/result_text.h"
#include "play/review/commentary.h"
#include "play/view.h"

namespace sternhalma {

/// Whether a review stops at this move: a person's mistake, or anybody's if no person played.
bool isMistakeToStudy(const Commentary& commentary, int ply);

/// The lead of one seat across the game, with `position` marked.
GraphView graphOf(const Commentary& commentary, const Names& names, int seat, int position);
/// The same for about ten rounds spread over the game.
std::vector<Text> graphInWords(const Commentary& commentary, const Names& names, int seat);

/// Each player's mistakes and what they cost, and then each mistake to study.
std::vector<Text> summaryOf(const Commentary& commentary, const Names& names);

/// What was played in a position, or how the game ends.
std::string happeningAt(const Commentary& commentary, const Names& names, int position, int moveWidth);
/// How a move that was tried in a position compares with the best, and with the game's.
Text verdictOnTry(const Commentary& commentary, int position, const MoveAnalysis& tried);
std::vector<Text> linesOfRecord(const Commentary& commentary);
std::vector<Text> reviewHelp(bool plain);

}  // namespace sternhalma
