#pragma once

#include "store/database.h"

namespace sternhalma {

/// Makes every player's name one by today's rules, and works out its key anew. Of names that turn out to be
/// the same, the oldest that needed no tidying stays, and the others get a number.
void renewNameKeys(Database& database);

}  // namespace sternhalma
