#include "cli/visitor.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "cli/commands.h"
#include "cli/visitor_words.h"
#include "lobby/flushing.h"
#include "lobby/outage.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// Curses and the C library look these up as the names of files, so no text of a client's may name a
/// path: a terminal's type has to be a plain name, and a locale only says whether it is UTF-8.
void adoptEnvironment(std::map<std::string, std::string> sent) {
  const std::string& type = sent["TERM"];
  const auto isPlain = [](char c) {
    return isLetter(c) || isDigit(c) || c == '-' || c == '.' || c == '+' || c == '_';
  };
  const bool plausible =
      type.size() <= 64 && !type.starts_with('.') && std::all_of(type.begin(), type.end(), isPlain);
  setenv("TERM", plausible ? type.c_str() : "xterm-256color", 1);

  std::string locale;
  for (const char* name : {"LANG", "LC_CTYPE", "LC_ALL"}) {
    if (!sent[name].empty()) locale = lowered(sent[name]);
  }
  const bool utf8 = locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
  setenv("LC_ALL", utf8 ? "C.UTF-8" : "C", 1);
  setenv("NO_COLOR", sent["NO_COLOR"].empty() ? "" : "1", 1);
  setenv("COLORFGBG", sent["COLORFGBG"].c_str(), 1);
}

/// Words as a shell would part them, with quotes to hold one together. Nothing else has a meaning.
std::vector<std::string> splitVisitorWords(std::string_view line) {
  constexpr std::size_t kLongest = 4096;
  if (line.size() > kLongest) fail<UsageError>("the command is longer than the limit of {} bytes", kLongest);
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (const char c : line) {
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true)) words.emplace_back();
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) fail<UsageError>("a quote is not closed");
  return words;
}

/// `ssh` drops the quotes around a position, so that the numbers after its rows arrive as words.
std::vector<std::string> withPositionWhole(const std::vector<std::string>& parts) {
  std::vector<std::string> words;
  for (const std::string& part : parts) {
    const bool afterPosition = (words.size() > 1 && words.end()[-2] == "--position") ||
                               (!words.empty() && words.back().starts_with("--position="));
    if (afterPosition && !part.empty() && isDigit(part[0])) {
      words.back() += ' ' + part;
    } else {
      words.push_back(part);
    }
  }
  return words;
}

}  // namespace

int receiveVisitor(const Reception& reception, const Caller& caller) {
  const rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);  // Or Ctrl-\ would let a visitor fill the disk.
  std::signal(SIGPIPE, SIG_IGN);
  adoptEnvironment(caller.environment);
  return reportingFailure(fmt::format("ssh {} help", reception.destination), [&] {
    std::vector<std::string> words = withPositionWhole(splitVisitorWords(caller.words));
    Store store(reception.directory);
    Lobby lobby(store);
    try {
      leaveFlushingToKeeper(store.database());
      Visit visit(lobby, {caller.key, caller.user, caller.address});
      noteRunning(lobby);
      Visitor visitor(visit, reception.destination, reception.startKeeper);
      visitor.ensureKeeper();
      const int status = obeyVisitor({store, visitor, reception.flags}, std::move(words));
      visitor.ensureKeeper();
      return status;
    } catch (const StoreError& error) {
      lobby.log(fmt::format("failed for {}: {}", caller.address, error.what()));
      throw;
    }
  });
}

}  // namespace sternhalma
