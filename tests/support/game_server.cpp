#include "support/game_server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <regex>

#include "base/os/files.h"
#include "base/text/words.h"
#include "support/games.h"

namespace sternhalma {
namespace {

sockaddr_in loopbackAt(int port) {
  return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

/// Reads a file of docs/examples, and replaces each first text of `changes` by the second.
std::string exampleWith(const std::string& name,
                        const std::vector<std::pair<std::string, std::string>>& changes) {
  std::string text = testFile("../docs/examples/" + name);
  for (const auto& [from, to] : changes) {
    if (text.find(from) == std::string::npos)
      throw std::runtime_error(fmt::format("{} no longer has {}", name, from));
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
      text.replace(at, from.size(), to);
  }
  return text;
}

/// Keeps `ssh` from the keys, the agent and the configuration of whoever runs the tests.
std::vector<std::string> strangersOptions(const std::string& knownHosts) {
  return {"-F",
          "/dev/null",
          "-oIdentityFile=none",
          "-oIdentitiesOnly=yes",
          "-oIdentityAgent=none",
          "-oUserKnownHostsFile=" + knownHosts,
          "-oGlobalKnownHostsFile=/dev/null",
          "-oStrictHostKeyChecking=accept-new",
          "-oSendEnv=LANG",
          "-oKexAlgorithms=curve25519-sha256"};
}

bool hasEnded(pid_t child) {
  siginfo_t ending{};
  return waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
}

/// Returns an empty line if the file has gone, as those in /proc do with their process.
std::string firstLineOf(const std::filesystem::path& path) {
  std::string line;
  std::ifstream file(path);
  std::getline(file, line);
  return line;
}

}  // namespace

int freePort() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address = loopbackAt(0);
  socklen_t size = sizeof address;
  auto* plain = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.get(), plain, size) != 0 || getsockname(probe.get(), plain, &size) != 0)
    throwErrno("no free port");
  return ntohs(address.sin_port);
}

std::string ownAccount() { return getpwuid(geteuid())->pw_name; }

Launch sshdWith(const std::string& configuration, const Scratch& scratch) {
  std::string root = STERNHALMA_TESTS "/../build/sshd";
  if (!fileExists(root + "/usr/sbin/sshd")) root.clear();
  Launch launch{.arguments = {"-D", "-e", "-f", configuration}, .program = root + "/usr/sbin/sshd"};
  // From version 9.8 it is several programs.
  for (const auto& [option, part] : {std::pair{"SshdSessionPath", "session"}, {"SshdAuthPath", "auth"}}) {
    const std::string path = fmt::format("{}/usr/lib/openssh/sshd-{}", root, part);
    if (fileExists(path)) launch.arguments.push_back(fmt::format("-o{}=\"{}\"", option, path));
  }

  // As root, sshd needs this directory and an account of its own, which installing it would have made.
  if (geteuid() == 0) mkdir("/run/sshd", 0755);
  writeFileAtomically(scratch / "passwd",
                      fmt::format("{}:*:{}:{}::{}:/bin/sh\nsshd:*:65534:65534::/run/sshd:/bin/false\n",
                                  ownAccount(), geteuid(), getegid(), scratch.path()));
  // Only root may give a terminal to the group `tty`. sshd does not try if there is no such group.
  writeFileAtomically(scratch / "group", fmt::format("players:*:{}:\n", getegid()));
  launch.environment = {"LD_PRELOAD=libnss_wrapper.so", "NSS_WRAPPER_PASSWD=" + scratch / "passwd",
                        "NSS_WRAPPER_GROUP=" + scratch / "group"};
  return launch;
}

GameServer::GameServer(FrontDoor door, std::vector<std::string> options, const std::string& data,
                       std::string program)
    : door_(door),
      options_(std::move(options)),
      program_(std::move(program)),
      data_(data.empty() ? file("data") : data),
      port_(freePort()) {
  start();
}

Launch GameServer::hostLaunch() const {
  const std::string unit =
      exampleWith("sternhalma.service", {{"0.0.0.0", "127.0.0.1"}, {"2222", std::to_string(port_)}});
  const std::size_t start = unit.find("ExecStart=/usr/bin/sternhalma ");
  std::vector<std::string> words = wordsOf(unit.substr(start, unit.find('\n', start) - start));
  std::replace(words.begin(), words.end(), std::string("/var/lib/sternhalma"), data_);
  words.insert(words.end(), options_.begin(), options_.end());
  return {{words.begin() + 1, words.end()}, {}, program_};
}

Launch GameServer::sshdLaunch() const {
  const std::string snippet =
      exampleWith("sshd.conf", {{"User play", "User " + ownAccount()},
                                {"/usr/bin/sternhalma", fmt::format("'{}'", program_)},
                                {"/var/lib/sternhalma", fmt::format("'{}'", data_)}});
  writeFileAtomically(file("sshd_config"),
                      fmt::format("ListenAddress 127.0.0.1:{}\nHostKey {}\nPidFile none\nAllowUsers {}\n"
                                  "PrintMotd no\nPrintLastLog no\nSetEnv HOME={}\n"
                                  "Subsystem sftp internal-sftp\n{}",
                                  port_, keyOf("sshd"), ownAccount(), scratch_.path(), snippet));
  return sshdWith(file("sshd_config"), scratch_);
}

void GameServer::start() {
  const Launch launch = door_ == FrontDoor::Host ? hostLaunch() : sshdLaunch();
  const Descriptor log(open(file("output").c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  pid_ = fork();
  if (pid_ < 0) throwErrno("cannot fork");
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(log.get(), STDOUT_FILENO);
    dup2(log.get(), STDERR_FILENO);
    becomeProgram(launch);
  }
  const auto listens = [this] { return output().find("istening on 127.0.0.1") != std::string::npos; };
  eventually([&] { return listens() || hasEnded(pid_); });
  if (listens()) return;
  kill();
  throw std::runtime_error("The server did not start:\n" + output());
}

void GameServer::kill() {
  eventually([this] {
    std::vector<pid_t> left = processes();
    if (pid_ > 0) left.push_back(pid_);
    // All are stopped first, so that none of them can react to another's death.
    for (const int signal : {SIGSTOP, SIGKILL}) {
      for (const pid_t process : left) ::kill(process, signal);
    }
    if (pid_ > 0) waitForExit();
    return left.empty();
  });
}

int GameServer::stop() {
  ::kill(pid_, SIGTERM);
  return waitForExit();
}

int GameServer::waitForExit() { return waitForChild(std::exchange(pid_, -1)); }

std::string GameServer::output() const { return readFile(file("output"), 1 << 20); }

std::vector<pid_t> GameServer::processes() const {
  std::vector<pid_t> found;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const auto pid = readNumber(entry.path().filename().string(), INT32_MAX);
    if (pid && firstLineOf(entry.path() / "cmdline").find('\0' + data_ + '\0') != std::string::npos)
      found.push_back(static_cast<pid_t>(*pid));
  }
  return found;
}

std::string GameServer::keyOf(const std::string& name) const {
  std::string path = file("key-" + name);
  if (!fileExists(path))
    run({.arguments = {"-q", "-t", "ed25519", "-N", "", "-f", path}, .program = "ssh-keygen"});
  return path;
}

Launch GameServer::ssh(const std::string& user, std::vector<std::string> options,
                       const std::string& words) const {
  const std::vector<std::string> usual = strangersOptions(file("known_hosts"));
  options.insert(options.end(), usual.begin(), usual.end());
  options.insert(options.end(), {"-oLogLevel=ERROR", "-p", std::to_string(port_), "-l",
                                 door_ == FrontDoor::Host ? user : ownAccount(), "--", "127.0.0.1"});
  if (!words.empty()) options.push_back(words);
  return {.arguments = std::move(options), .program = "ssh"};
}

Launch GameServer::plink(const std::string& name, std::vector<std::string> options,
                         const std::string& words) const {
  const std::string hostKey = door_ == FrontDoor::Host ? data_ + "/host_key" : keyOf("sshd");
  const Outcome listed = run({.arguments = {"-l", "-f", hostKey}, .program = "ssh-keygen"});
  options.insert(options.end(), {"-ssh", "-batch", "-noagent", "-noshare", "-no-antispoof", "-hostkey",
                                 wordsOf(listed.out).at(1), "-P", std::to_string(port_), "-l",
                                 door_ == FrontDoor::Host ? name : ownAccount(), "127.0.0.1"});
  if (!words.empty()) options.push_back(words);
  return {std::move(options),
          {"HOME=" + scratch_.path(), "PUTTYDIR=" + scratch_.path(), "XDG_CONFIG_HOME"},
          "plink"};
}

std::string GameServer::puttyKeyOf(const std::string& name) const {
  std::string path = keyOf(name) + ".ppk";
  run({{keyOf(name), "-o", path}, {"PUTTYDIR=" + scratch_.path()}, "puttygen"});
  return path;
}

Outcome GameServer::command(const std::string& name, const std::string& words,
                            const std::string& input) const {
  return run(ssh(name, {"-T", "-i", keyOf(name)}, words), input);
}

Outcome GameServer::admin(std::vector<std::string> words) const {
  words.insert(words.begin(), {"admin", "--data", data_});
  return runSternhalma(std::move(words));
}

std::unique_ptr<PseudoTerminal> GameServer::connect(const std::string& name, const std::string& words) const {
  // Behind sshd everybody has the same user name.
  if (door_ == FrontDoor::Sshd && !fileExists(file("key-" + name))) command(name, "name " + name);
  return std::make_unique<PseudoTerminal>(ssh(name, {"-t", "-i", keyOf(name)}, words));
}

std::unique_ptr<PseudoTerminal> GameServer::connectAsGuest(const std::string& name,
                                                           const std::string& words) const {
  return std::make_unique<PseudoTerminal>(ssh(name, {"-t"}, words));
}

std::vector<std::string> linesShownOn(PseudoTerminal& terminal) {
  const std::regex form("ssh -p [0-9]+ [A-Z0-9]{16}@[^ \n]+");
  terminal.waitUntil([&] { return std::regex_search(terminal.screen(), form); });
  terminal.finishFrame();
  const std::string screen = terminal.screen();
  std::vector<std::string> lines{std::sregex_token_iterator(screen.begin(), screen.end(), form),
                                 std::sregex_token_iterator()};
  if (lines.empty()) throw std::runtime_error("No ssh line is shown:\n" + screen);
  return lines;
}

Launch pasted(const std::string& line, const std::string& knownHosts, const std::string& words) {
  Launch launch{.arguments = strangersOptions(knownHosts), .program = "ssh"};
  for (const std::string& word : wordsOf(line.substr(line.find(' ')) + ' ' + words))
    launch.arguments.push_back(word);
  return launch;
}

Descriptor connectTo(int port) {
  Descriptor link(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address = loopbackAt(port);
  if (connect(link.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) link.close();
  return link;
}

std::string codeShownOn(PseudoTerminal& terminal) {
  constexpr std::string_view kBefore = "127.0.0.1 join ";
  std::string code;
  terminal.expect(kBefore);
  terminal.waitUntil([&] {
    const std::string screen = terminal.screen();
    code = wordsOf(screen.substr(screen.find(kBefore) + kBefore.size(), 6) + " ?").front();
    return code.size() == 6;
  });
  return code;
}

std::chrono::nanoseconds processorTime(const std::vector<pid_t>& processes) {
  std::chrono::nanoseconds total{};
  for (const pid_t process : processes) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) continue;
    total += std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
  }
  return total;
}

}  // namespace sternhalma
