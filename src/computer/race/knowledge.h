#pragma once

#include "computer/race/shortlists.h"
#include "computer/race/transpositions.h"

namespace sternhalma {

/// What the searches of one kind of race have learned. Their threads share it.
struct Knowledge {
  Transpositions results;
  Shortlists shortlists;
};

}  // namespace sternhalma
