#pragma once

#include "cli/visitor/command.h"
#include "play/bots/bot_visit.h"

namespace sternhalma {

inline int botWord(VisitorCommand& command) {
  command.parse();
  return playAsBot(command.visitor);
}

}  // namespace sternhalma
