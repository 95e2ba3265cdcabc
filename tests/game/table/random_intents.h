#pragma once
// Random intents and set-ups, for the properties of tables at home and on a host.

#include <random>

#include "game/notation/rules_text.h"
#include "game/table/intent.h"
#include "support/catch.h"
#include "support/games.h"

namespace sternhalma {

inline Intent randomIntent(const Table& table, std::mt19937& random) {
  const int seat = static_cast<int>(random() % (table.seatCount() + 1));
  const auto seldom = [&random](const Intent& intent) { return random() % 6 == 0 ? intent : Tick{}; };
  switch (random() % 56) {
    case 0:
    case 1:
    case 2: return Sit{"TOKEN", random() % 3 == 0};
    case 3: return Reclaim{"TOKEN"};
    case 4: return random() % 4 == 0 ? Intent(Resign{seat}) : Tick{};
    case 5:
    case 6: return AskToUndo{};
    case 7:
    case 8:
    case 9:
    case 10: return AgreeToUndo{table.undoTo.value_or(0)};
    case 11: return RefuseUndo{};
    case 12: return Redo{};
    case 13: return PlayOn{};
    case 14: return seat == 0 ? Intent(TakeGuidance{}) : TakeHint{};
    case 15: return Chat{};
    case 16: return AskForRematch{};
    case 17: return random() % 20 == 0 ? Intent(Close{}) : Tick{};
    case 18: return Reseat{seat, random() % 2 == 0 ? Player::human() : Player::computer(2)};
    case 19: return PlayMove{{{Hole(static_cast<int>(random() % kHoleCount)), kCentre}}};
    case 20: return Invite{3, "cy"};
    case 21: return Decline{};
    case 22: return Stand{};
    case 23: return Start{2};
    case 24: return seldom(Abort{});
    case 25:
    case 26: return OfferTie{};
    case 27: return RefuseTie{};
    case 28: return Claim{{Milliseconds(500), Milliseconds(5000), Milliseconds(9000)}};
    case 29: return seldom(ForfeitSeat{seat});
    case 30: return table.stage == Stage::Over ? Annul{} : seldom(Annul{});
    case 31: return Shuffle{seat};
    case 32: return AskToPause{};
    case 33: return EndPause{};
    default:
      return PlayMove{table.game().isOver() || table.game().mustPass() ? Move()
                                                                       : randomMove(table.game(), random)};
  }
}

inline Setup randomSetup(const std::string& rules, std::mt19937& random) {
  return settle({.rules = readRules(rules),
                 .players = 1 + static_cast<int>(random() % 3),
                 .sets = rules.starts_with("capture") ? std::nullopt : std::optional(1)});
}

inline std::string anyRuleSet() {
  return GENERATE("classic,stall=2", "hop-across,finish=places,stall=3", "xt", "capture", "capture,chain=no",
                  "classic,leave=no,goal=filled,corners=pass,stall=1");
}

}  // namespace sternhalma
