#include "home/game/adviser.h"

#include "base/text/words.h"
#include "coach/teach/reasons.h"
#include "computer/engine/computer.h"
#include "game/notation/errors.h"

namespace sternhalma::home {

void Adviser::forget() {
  work_.cancel();
  board_.suggest({});
  hasAdvised_ = false;
}

void Adviser::update() {
  if (const auto move = work_.take()) {
    const std::string advice = coach::purposeOf(access_.table().game(), *move);
    page_.say(isHint_ ? tr("Hint: {advice}", advice) : tr("Guide: {advice}", advice), terminal::Tone::Good);
    // Mark the suggested move on the board. A hint also moves the cursor. A guide leaves the cursor alone,
    // since the user did not ask for this suggestion.
    isHint_ ? board_.propose(*move) : board_.suggest(*move);
  }
  if (!hasAdvised_ && access_.isMyTurn() && hasGuide(access_.table().game().player())) think(false);
}

void Adviser::think(bool isHint) {
  hasAdvised_ = true;
  const Intent intent = isHint ? Intent(TakeHint{}) : TakeGuidance{};
  // Refuse advice while the visitor has a rated game in progress. The check is skipped if this table forbids
  // advice, because `submit` then refuses with a clearer message.
  if (access_.allows(intent)) page_.session().checkEngineIsOpen();
  access_.submit(intent);
  isHint_ = isHint;
  work_.start([game = access_.table().game(), time = Milliseconds(isHint ? 700 : 150),
               gate = page_.session().thinkingGate()](const std::atomic<bool>& stop) {
    const Descriptor place = gate(stop);
    return computer::Computer({}).choose(game, {.movetime = time, .stop = &stop});
  });
}

std::string Adviser::guideKey(int seat) const {
  const InEnglish english;  // A player with no name is called by their colour.
  return "guide." + lowered(access_.table().names()[seat]);
}

bool Adviser::hasGuide(int seat) const {
  return page_.session().userData().get(guideKey(seat)) == "on" && allowsGuides();
}

void Adviser::toggleGuide(int seat) {
  if (!access_.isMine(seat)) refuse("a guide is for somebody at this keyboard");
  if (!access_.allows(TakeGuidance{}) && !access_.hasCompany())
    access_.submit(TakeGuidance{});  // Throws Refused, with the referee's reason.
  if (!allowsGuides()) refuse("a guide is for games with no other visitor; hint tells the others instead");
  page_.session().userData().set(guideKey(seat), hasGuide(seat) ? "off" : "on");
  forget();
  page_.clearMessage();
  const std::string name = access_.table().names()[seat];
  page_.say(hasGuide(seat) ? tr("{name} now has a guide, which marks a good move each turn.", name)
                           : tr("{name} has no guide now.", name));
}

}  // namespace sternhalma::home
