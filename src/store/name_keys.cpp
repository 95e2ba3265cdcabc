#include "store/name_keys.h"

#include <set>
#include <vector>

#include "text/nicknames.h"

namespace sternhalma {

void renewNameKeys(Database& database) {
  using IdAndName = std::pair<std::int64_t, std::string>;
  std::set<std::string> taken;
  std::vector<IdAndName> settled, unsettled;
  for (Statement row = database.query("SELECT id, name FROM players WHERE name_key IS NOT NULL ORDER BY id");
       row.step();) {
    const std::string name = row.text(1);
    const bool stays =
        name == tidyName(name) && !faultOfNickname(name) && taken.insert(nicknameKey(name)).second;
    (stays ? settled : unsettled).emplace_back(row.number(0), name);
  }
  for (const auto& [id, old] : unsettled) {
    std::string name = faultOfNickname(tidyName(old)) ? nicknameLike(old) : tidyName(old);
    for (int number = 2; !taken.insert(nicknameKey(name)).second; ++number)
      name = nicknameLike(old) + std::to_string(number);
    settled.emplace_back(id, name);
  }
  database.run("UPDATE players SET name_key = NULL");
  for (const auto& [id, name] : settled) {
    database.run("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, nicknameKey(name), id);
  }
}

}  // namespace sternhalma
