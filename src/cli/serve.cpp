#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "cli/commands.h"
#include "cli/invitation.h"
#include "cli/visitor.h"
#include "notation/errors.h"
#include "os/files.h"
#include "ssh/keys.h"
#include "store/store.h"
#include "text/words.h"

namespace sternhalma {
namespace {

std::string keyFromSshd() {
  const std::string file = environmentValue("SSH_USER_AUTH");
  if (file.empty()) {
    refuse(
        "SSH_USER_AUTH is not set. `serve` is for the ForceCommand of an OpenSSH server, with "
        "`ExposeAuthInfo yes`; to host without one, run `sternhalma host`");
  }
  for (const std::string& line : split(readFile(file, 1 << 16), '\n')) {
    const std::vector<std::string> words = wordsOf(line);
    // sshd may have proved a key of a type that libssh cannot read. Its text then stands for it.
    if (words.size() >= 3 && words[0] == "publickey") return fingerprintOnLine(line).value_or(words[2]);
  }
  refuse("this server knows its players by their keys; make one with ssh-keygen, and connect with it");
}

/// Starts `admin keep` in a session of its own, holding nothing open that sshd would wait for.
void startKeeperFor(const std::string& directory) {
  const pid_t child = fork();
  if (child == 0) {
    setsid();
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    closefrom(STDERR_FILENO + 1);
    if (fork() == 0)
      execl("/proc/self/exe", "sternhalma", "admin", "keep", "--data", directory.c_str(), nullptr);
    _exit(0);
  }
  if (child > 0) waitpid(child, nullptr, 0);
}

}  // namespace

int serveCommand(Arguments& arguments) {
  std::optional<std::string> publicAddress;
  arguments.text("--public-address", "HOST[:PORT]", publicAddress, "How friends reach this machine");
  arguments.parse();

  // The client's address and port, then the server's.
  std::vector<std::string> ends = wordsOf(environmentValue("SSH_CONNECTION"));
  if (ends.size() != 4) ends = {"127.0.0.1", "0", "localhost", "22"};
  const int port = static_cast<int>(readNumber(ends[3], 65535).value_or(22));
  const PublicAddress reached =
      publicAddress ? readPublicAddress(*publicAddress, port) : PublicAddress{ends[2], port};

  Caller caller{environmentValue("USER"), keyFromSshd(), ends[0], environmentValue("SSH_ORIGINAL_COMMAND")};
  for (const char* name : kVisitorVariables) caller.environment[name] = environmentValue(name);
  const std::string directory = std::filesystem::absolute(dataDirectory(arguments.common().data));
  return receiveVisitor({directory, sshDestination(reached, caller.user), arguments.common(),
                         [&directory] { startKeeperFor(directory); }},
                        caller);
}

}  // namespace sternhalma
