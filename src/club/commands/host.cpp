// The commands `host`, which is an SSH server, and `serve`, which handles one visit for an OpenSSH server.

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "base/os/descriptor.h"
#include "base/os/files.h"
#include "base/text/catalogue.h"
#include "base/text/words.h"
#include "club/actions/actions.h"
#include "club/commands/address.h"
#include "club/commands/commands.h"
#include "club/commands/reception.h"
#include "club/lobby/keeper.h"
#include "club/lobby/limits.h"
#include "club/lobby/lobby.h"
#include "club/ssh/keys.h"
#include "club/ssh/sandbox.h"
#include "club/ssh/server.h"
#include "game/notation/errors.h"
#include "store/backup.h"
#include "store/store.h"
#include "terminal/shell/reference.h"
#include "terminal/shell/shell.h"

namespace sternhalma::club {

using namespace store;
using namespace terminal;

namespace {

const Parameter kListen = listenOption("127.0.0.1 by default; 0.0.0.0 or :: for every network");
const Parameter kPort = portOption("2222 by default; 0 takes any free port");
const Parameter kMembers{"--members FILE", asTyped,
                         "Let in only the keys of this authorized_keys file, and guests whom they invite"};
const Flag kNoInvitations{"--no-invitations", "Give no lines that let a guest in with no key"};

/// Returns the SSH server's limits. Its limits on connections are a little above the club's limits on
/// visitors, so that an extra visitor can log in and be told that the club is full.
ConnectionLimits doorLimits(const std::string& directory, const std::string& address) {
  constexpr int kSpare = 64, kSpareForOneAddress = 8;
  Store store(directory);
  Lobby lobby(store);
  using std::chrono::seconds;
  try {
    return {valueOf(lobby, kVisitorsLimit) + kSpare,
            visitorsAllowedFrom(lobby, address) + kSpareForOneAddress, seconds(valueOf(lobby, kLoginLimit)),
            seconds(valueOf(lobby, kIdleLimit)), seconds(valueOf(lobby, kSilenceLimit))};
  } catch (const StoreError& error) {
    lobby.log(fmt::format("failed to read the limits: {}", error.what()));
    return {kSpare, kSpareForOneAddress, seconds(kLoginLimit.usual), seconds(kIdleLimit.usual),
            seconds(kSilenceLimit.usual)};
  }
}

Secret checkSecretOnHost(const std::string& directory, const std::string& user) {
  if (!looksLikeCode(user, kSecretLength)) return Secret::None;
  Store store(directory);
  Lobby lobby(store);
  try {
    return seatsWithToken(lobby, user).empty() ? Secret::Wrong : Secret::Right;
  } catch (const StoreError& error) {
    lobby.log(fmt::format("failed to check a secret: {}", error.what()));
    return Secret::Wrong;
  }
}

int keepForHost(const std::string& directory) {
  Store store(directory);
  Lobby lobby(store);
  try {
    runKeeper(lobby, KeeperLifetime::UntilStopped);
    return 0;
  } catch (const std::exception& error) {
    lobby.log(fmt::format("failed to keep the tables: {}", error.what()));
    return 1;
  }
}

std::string goodbyeTo(const Login& login) {
  prepareForVisitor(login);  // The connection's process has yet to adopt the visitor's language.
  return tr("The host has stopped the server. Your seats are kept.") + "\r\n";
}

std::string describeMembers(const std::optional<std::string>& file) {
  if (!file) return "anyone, with a key or as a guest";
  MembersFile members(*file);
  members.refresh();
  for (const std::string& note : members.list().unused) fmt::print(stderr, "{}: {}\n", *file, note);
  const auto count = std::ranges::count_if(members.list().members, [](const Member& member) {
    return !member.expiry || *member.expiry >= wallTime();
  });
  if (count == 0)
    throw Refused(fmt::format(
        "{} has no public key that is in force; add each member's, one a line, as in authorized_keys",
        *file));
  return fmt::format("the {} {} in {}", count, count == 1 ? "key" : "keys", *file);
}

/// Creates or opens the database and writes to it, so that a write error shows at startup, not at the first
/// visit. Returns the path of the named pipe that tells `admin status` that a host is running.
std::string prepareDataDirectory(const std::string& directory) {
  Store store(directory);
  if (const std::string other = restoreHostKey(store); !other.empty())
    fmt::print("The host key is that of the restored backup. The one that was here is now {}\n", other);
  Transaction transaction(store.database());
  Lobby lobby(store);
  noteHostStarted(lobby);
  transaction.commit();
  return lobby.runFile("host");
}

void host(Request& request) {
  const std::optional<std::string> listen = request[kListen], members = request[kMembers];
  const std::string admitted = describeMembers(members);
  const std::string directory = std::filesystem::absolute(request.store().directory());
  const std::string signOfLife = prepareDataDirectory(directory);

  const std::string address = listen.value_or("127.0.0.1");
  Descriptor listener = listenOn(address, static_cast<int>(request[kPort].value_or(kUsualPort)));
  const int port = portOf(listener);
  const PublicAddress reached = reachedAt(address, port, request[kPublicAddress].value_or(""));
  Reception reception{directory, reached.destination(), withScreenOptions({}, request)};
  reception.isForMembers = members.has_value();
  if (!request.has(kNoInvitations))
    reception.lineFor = [&](const std::string& secret) { return "ssh " + reached.destination(secret); };
  Server server(std::move(listener), Store(directory).hostKeyPath(),
                {.limits = [&](const std::string& from) { return doorLimits(directory, from); },
                 .log = [&](const std::string& event) { logEvent(directory, event); },
                 .checkSecret =
                     [&](const std::string& user) {
                       return reception.lineFor ? checkSecretOnHost(directory, user) : Secret::None;
                     },
                 .visit = [&](const Login& login) { return receiveVisitor(reception, login); },
                 .keeper = [&] { return keepForHost(directory); },
                 .database = Store(directory).path(),
                 .members = members,
                 .goodbye = goodbyeTo});

  const Doorbell running(signOfLife);
  logEvent(directory, fmt::format("started on {} port {}", address, port));
  fmt::print(
      "Listening on {} port {}\nHost key:  {}\nOpen to:   {}\nLog:       {}\n"
      "To play:   ssh {}\nTo stop:   Ctrl-C; games are kept\n",
      address, port, server.fingerprint(), admitted, hostLogPath(directory), reached.destination("NAME"));
  if (!listen) fmt::print("Only this machine can connect. For friends on others, add --listen 0.0.0.0\n");
  if (const std::string reason = whyNoSandbox(); !reason.empty()) {
    fmt::print("Visitors are not sandboxed: {}\n", reason);
    logEvent(directory, fmt::format("failed to sandbox visitors: {}", reason));
  }
  std::fflush(stdout);
  server.run();
  logEvent(directory, "stopped");
}

/// Sets `login.key` to the key with which sshd authenticated the visitor.
void identify(Login& login) {
  const std::string file = environmentValue("SSH_USER_AUTH");
  if (file.empty()) {
    throw Refused(
        "SSH_USER_AUTH is not set. `serve` is for the ForceCommand of an OpenSSH server, with "
        "`ExposeAuthInfo yes`; to host without one, run `sternhalma host`");
  }
  for (const std::string& line : split(readFile(file, 1 << 16), '\n')) {
    const std::vector<std::string> words = wordsOf(line);
    if (words.size() < 3 || words[0] != "publickey") continue;
    // If sshd accepted a type of key that libssh cannot read, use the key's base64 text as its fingerprint.
    login.key =
        keyInCertificate(words[1], words[2]).value_or(fingerprintOf(words[1], words[2]).value_or(words[2]));
    return;
  }
  chooseLanguage();  // The visitor reads this refusal, and sshd has passed on their variables.
  refuse("this server knows its players by their keys; make one with ssh-keygen, and connect with it");
}

/// A child process that starts `admin keep` on request. The visitor's process is sandboxed, and cannot start
/// programs itself. The child closes its inherited descriptors, so that sshd does not wait for it. The child
/// exits when this object is destroyed.
class KeeperStarter {
 public:
  explicit KeeperStarter(const std::string& directory) {
    Pipe requests;
    const pid_t child = fork();
    if (child < 0) throwErrno("cannot start another process");
    if (child == 0) obey(requests.reader.get(), directory);
    requests_ = std::move(requests.writer);
  }

  void ask() const { writeAll(requests_.get(), "!"); }

 private:
  [[noreturn]] static void obey(int requests, const std::string& directory) {
    setsid();
    dup2(requests, STDIN_FILENO);
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    closefrom(STDERR_FILENO + 1);
    std::signal(SIGCHLD, SIG_IGN);
    while (!readSome(STDIN_FILENO).empty()) {
      if (fork() != 0) continue;
      dup2(STDOUT_FILENO, STDIN_FILENO);
      execl("/proc/self/exe", "sternhalma", "admin", "keep", "--data", directory.c_str(), nullptr);
      _exit(1);
    }
    _exit(0);
  }

  Descriptor requests_;
};

void serve(Request& request) {
  // SSH_CONNECTION has four words: the client's address and port, then the server's address and port.
  std::vector<std::string> ends = wordsOf(environmentValue("SSH_CONNECTION"));
  if (ends.size() != 4) ends = {"127.0.0.1", "0", "localhost", "22"};
  const int port = static_cast<int>(readNumber(ends[3], 65535).value_or(22));
  const PublicAddress reached = reachedAt(ends[2], port, request[kPublicAddress].value_or(""));

  Login login{environmentValue("USER"), "", ends[0], environmentValue("SSH_ORIGINAL_COMMAND")};
  identify(login);
  for (const char* name : kVisitorVariables) login.environment[name] = environmentValue(name);
  const std::string directory = std::filesystem::absolute(request.store().directory());
  const KeeperStarter starter(directory);
  if (const std::string reason = enterSandbox(); !reason.empty()) {
    logEvent(directory, fmt::format("failed to sandbox a visitor: {}", reason));
  }
  takeOverLineEditing(STDIN_FILENO);
  request.status = receiveVisitor({.directory = directory,
                                   .destination = reached.destination(login.user),
                                   .options = withScreenOptions({}, request),
                                   .startKeeper = [&starter] { starter.ask(); },
                                   .namesAreChosen = false},
                                  login);
}

}  // namespace

void addHostCommands(Actions& actions) {
  const Parameters common = Parameters{kPublicAddress, kDataOption} + screenOptions();
  actions
      .add("host", Parameters{kListen, kPort, kMembers, kNoInvitations} + common,
           tr("Be an SSH server at which friends play, with nothing to install"), host)
      .explained([] {
        return "What visitors can type after `ssh`:\n" +
               listOfActions(visitorActions(), *visitorActions().named(""));
      });
  actions.add("serve", common, tr("Be one visitor's game behind an OpenSSH server"), serve);
}

}  // namespace sternhalma::club
