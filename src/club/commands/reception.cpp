
#include "club/commands/reception.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/text/catalogue.h"
#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/lobby/shared_table.h"
#include "game/notation/errors.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

/// A visitor who is refused is disconnected after this time, even if their client has not read the reason.
constexpr int kSecondsToReadRefusal = 5;

/// Sets this process's environment from the client's variables. `TERM` is accepted only if it is a plain
/// name, and the locale becomes "C" or "C.UTF-8". Curses and the C library use both values as file names, so
/// neither may contain a path.
void adoptEnvironment(std::map<std::string, std::string> sent) {
  const std::string& type = sent["TERM"];
  const auto isPlain = [](char c) {
    return isLetter(c) || isDigit(c) || c == '-' || c == '.' || c == '+' || c == '_';
  };
  const bool plausible =
      type.size() <= 64 && !type.starts_with('.') && std::all_of(type.begin(), type.end(), isPlain);
  setenv("TERM", plausible ? type.c_str() : "xterm-256color", 1);

  const Variables variables = [&sent](const char* name) { return sent[name]; };
  setenv("LC_ALL", namesUtf8(variables) ? "C.UTF-8" : "C", 1);
  setenv("LANGUAGE", std::string(preferredLanguage(variables).code).c_str(), 1);
  setenv("NO_COLOR", sent["NO_COLOR"].empty() ? "" : "1", 1);
  setenv("COLORFGBG", sent["COLORFGBG"].c_str(), 1);
}

/// Warns a new player that the nickname they asked for belongs to another key. The player may have logged in
/// with the wrong key by accident, since `ssh` tries the keys in ssh-agent before the key given with `-i`.
void warnOfTakenName(const Visitor& visitor, const std::string& user) {
  const std::string wanted = nicknameLike(user);
  if (!visitor.visit().isFirst() || visitor.person().guest || visitor.person().name == wanted) return;
  fmt::print(
      stderr, "{}\n",
      tr("The name {wanted} belongs to another key, so you are {name}. If you are {wanted}, connect with\n"
         "`ssh -o IdentitiesOnly=yes -i YOUR_KEY`, where `link` can make this key yours too.",
         wanted, visitor.person().name));
}

}  // namespace

std::vector<std::string> readVisitorLine(std::string_view line) {
  constexpr std::size_t kLongest = 4096;
  if (line.size() > kLongest)
    throw UsageError(tr("the command is longer than the limit of {limit} bytes", kLongest));
  if (!isUtf8(line))
    fmt::print(stderr, "sternhalma: {}\n",
               tr("part of the command is not UTF-8, and is lost; set the terminal to UTF-8"));
  const auto parts = shellWords(line);
  if (!parts) throw UsageError(tr("a quote is not closed"));
  // Rejoin the value of `--position`. `ssh` loses the quotes around that value, so its trailing numbers
  // arrive as separate words.
  std::vector<std::string> words;
  for (const std::string& part : *parts) {
    const bool afterPosition = (words.size() > 1 && words.end()[-2] == "--position") ||
                               (!words.empty() && words.back().starts_with("--position="));
    if (afterPosition && !part.empty() && isDigit(plainForm(part)[0])) {
      words.back() += ' ' + part;
    } else {
      words.push_back(part);
    }
  }
  return words;
}

void prepareForVisitor(const Login& login) {
  const rlimit none{0, 0};
  // Disable core dumps, or a visitor could fill the disk by pressing Ctrl-\ again and again.
  setrlimit(RLIMIT_CORE, &none);
  std::signal(SIGPIPE, SIG_IGN);
  adoptEnvironment(login.environment);
  chooseLanguage();
}

int receiveVisitor(const Reception& reception, const Login& login) {
  prepareForVisitor(login);
  store::Store store(reception.directory);
  Lobby lobby(store);
  store.setListener([&lobby](Phrase news, const std::string& detail) {
    const InEnglish english;
    lobby.log("noted that " + tr(news, detail));
  });
  const auto actions = [&login] { return login.hasSecret ? seatActions(goToInvitedSeat) : visitorActions(); };
  Shell shell{login.hasSecret ? reception.lineFor(login.user) : "ssh " + reception.destination, actions,
              &store, reception.options};
  shell.onFailure = [&](const std::exception& error) {
    if (dynamic_cast<const Refused*>(&error) != nullptr) alarm(kSecondsToReadRefusal);
    if (dynamic_cast<const store::StoreError*>(&error) != nullptr)
      lobby.log(fmt::format("failed for {}: {}", login.address, error.what()));
  };
  try {
    const std::vector<std::string> words = readVisitorLine(login.words);
    Visit visit(lobby, {login.key, login.user, login.address, login.hasSecret});
    noteRunning(lobby);
    Visitor visitor(visit, reception.destination, reception.startKeeper, reception.lineFor);
    visitor.isForMembers = reception.isForMembers;
    if (reception.namesAreChosen) warnOfTakenName(visitor, login.user);
    shell.options.visitor = true;
    shell.options.owner = visitor.owner();
    shell.options.host = &visitor;
    visitor.ensureKeeper();
    const int status = runCommandLine(shell, words);
    visitor.ensureKeeper();
    return status;
  } catch (const std::exception& error) {
    shell.onFailure(error);
    return reportFailure(error, shell.program + " help");
  }
}

}  // namespace sternhalma::club
