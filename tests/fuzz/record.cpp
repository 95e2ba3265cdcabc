// A record that is accepted survives being written and read again, and being turned into events.
#include "fuzz.h"
#include "table/journal.h"

void sternhalma::fuzzOne(std::string_view input) {
  const auto record = unlessRefused([&] { return readRecord(input); });
  if (!record) return;
  const std::string text = toText(*record);
  const Record again = readRecord(text);
  mustHold(again.game == record->game && toText(again) == text);

  const Journal journal(*record);
  Journal loaded = Journal::fromStart(journal.start());
  for (const Event& event : journal.events()) loaded.apply(event);
  mustHold(toText(loaded.record()) == text);
}
