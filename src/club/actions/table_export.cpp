#include "club/actions/table_export.h"

#include <cmath>

#include "club/lobby/shared_table.h"

namespace sternhalma::club {

using namespace store;

bool printRecords(Lobby& lobby, const std::vector<TableSummary>& tables, Notation notation) {
  bool isWhole = true;
  for (const char* between = ""; const TableSummary& table : tables) {
    try {
      const std::string text = toText(loadTable(lobby, table.game.id).record(), notation);
      fmt::print("{}{}", std::exchange(between, "\n"), text);
    } catch (const DamagedData& error) {
      fmt::print(stderr, "sternhalma: {}\n", tr("table {code} is left out: {reason}", table.code, error.what()));
      isWhole = false;
    }
  }
  return isWhole;
}

nlohmann::ordered_json tableFacts(const TableSummary& table) {
  using Json = nlohmann::ordered_json;
  const Names names = playerNames(table.game.seats, table.game.players);
  Json seats = Json::array(), places = table.stage == Stage::Over ? Json::array() : Json();
  for (std::size_t number = 0; number < names.size(); ++number) {
    const SeatSummary& seat = table.seats[number];
    const bool isComputer = !seat.person && !table.game.players[number].isHuman();
    const char* kind = isComputer          ? "computer"
                       : seat.person       ? (seat.isBot ? "bot" : "human")
                       : seat.name.empty() ? "open"
                                           : "reserved";
    const std::string& name = isComputer ? names[number] : seat.name;
    seats.push_back({{"name", name.empty() ? Json() : Json(name)},
                     {"kind", kind},
                     {"place", seat.place ? Json(*seat.place) : Json()},
                     {"gave_up", seat.hasGivenUp},
                     {"rating_change", seat.ratingChange ? Json(std::lround(*seat.ratingChange)) : Json()}});
    if (places.is_array()) places.push_back(seats.back()["place"]);
  }
  return {{"rules", table.game.rules},
          {"rated", table.terms.rated},
          {"clock", table.terms.clock ? Json(toText(*table.terms.clock)) : Json()},
          {"places", places},
          {"seats", seats}};
}

}  // namespace sternhalma::club
