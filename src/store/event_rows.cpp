#include "store/event_rows.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "text/words.h"

namespace sternhalma {
namespace {

struct RowMaker {
  EventRow operator()(const Moved& moved) const {
    return {"move", moved.clock.value_or(Milliseconds(0)).count(), toText(moved.move)};
  }
  EventRow operator()(const TookBack& undo) const { return {"undo", undo.plies}; }
  EventRow operator()(const Resigned& resigned) const {
    return {"resign", resigned.seat, resigned.how == Ending::OutOfTime ? "time" : ""};
  }
  EventRow operator()(const Reseated& reseated) const { return {"seat", reseated.seat, toText(reseated.player)}; }
  EventRow operator()(PlayedOn /*playedOn*/) const { return {"play-on"}; }
  EventRow operator()(const Commented& commented) const { return {"comment", commented.plies, commented.text}; }
};

}  // namespace

EventRow rowOf(const Event::What& event) { return std::visit(RowMaker(), event); }

Event::What eventOf(const EventRow& row) {
  const int number = static_cast<int>(row.number);
  if (row.kind == "move")
    return Moved{readMove(row.text), row.number > 0 ? std::optional(Milliseconds(row.number)) : std::nullopt};
  if (row.kind == "undo") return TookBack{number};
  if (row.kind == "resign") return Resigned{number, row.text == "time" ? Ending::OutOfTime : Ending::Resigned};
  if (row.kind == "seat") return Reseated{number, readRecordedPlayer(row.text)};
  if (row.kind == "play-on") return PlayedOn{};
  if (row.kind == "comment") return Commented{number, row.text};
  fail<ReadError>("it has an unknown event {}", inQuotes(row.kind));
}

}  // namespace sternhalma
