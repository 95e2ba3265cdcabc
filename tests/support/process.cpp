#include "support/process.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "base/os/child_process.h"
#include "base/os/descriptor.h"
#include "base/os/files.h"

namespace sternhalma {
namespace {

constexpr std::chrono::seconds kLongestWait{60}, kLongestRun{300};
constexpr int kNotStarted = 127;

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  for (const Instant end = Clock::now() + kLongestWait; !condition();
       waitForInput({}, Clock::now() + Milliseconds(10))) {
    if (Clock::now() > end) return false;
  }
  return true;
}

std::string readToEnd(int fd) {
  std::string all;
  for (const Instant end = Clock::now() + kLongestRun; Clock::now() < end;) {
    if (waitForInput({fd}, end).empty()) continue;
    const std::string more = readSome(fd);
    if (more.empty()) return all;
    all += more;
  }
  throw std::runtime_error("The output does not end");
}

Scratch::Scratch() : path_(std::filesystem::temp_directory_path() / "sternhalma-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throwErrno("cannot make " + path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void becomeProgram(const Launch& launch) {
  std::vector<std::string> changes{"TERM=xterm-256color",
                                   "LANG=C.UTF-8",
                                   "LC_ALL",
                                   "LC_CTYPE",
                                   "LC_MESSAGES",
                                   "LANGUAGE",
                                   "NO_COLOR",
                                   "LINES",
                                   "COLUMNS",
                                   "COLORFGBG",
                                   "STERNHALMA_DATA=/dev/null/nowhere"};
  changes.insert(changes.end(), launch.environment.begin(), launch.environment.end());
  for (const std::string& change : changes) {
    const std::size_t equals = change.find('=');
    if (equals == std::string::npos) {
      unsetenv(change.c_str());
    } else {
      setenv(change.substr(0, equals).c_str(), change.substr(equals + 1).c_str(), 1);
    }
  }
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP}) std::signal(signal, SIG_DFL);
  if (launch.prepare) launch.prepare();
  std::vector<char*> words{const_cast<char*>(launch.program.c_str())};
  for (const std::string& argument : launch.arguments) words.push_back(const_cast<char*>(argument.c_str()));
  words.push_back(nullptr);
  execvp(words[0], words.data());
  _exit(kNotStarted);
}

int exitStatusOf(int waitStatus) {
  return WIFEXITED(waitStatus) ? WEXITSTATUS(waitStatus) : 128 + WTERMSIG(waitStatus);
}

int waitForChild(pid_t child) { return reapChild(child, Clock::now() + kLongestRun); }

Outcome run(const Launch& launch, const std::string& input) {
  constexpr std::size_t kMostOutput = 1 << 28;
  const Scratch files;
  const Descriptor in(open((files / "in").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  writeAll(in.get(), input);
  lseek(in.get(), 0, SEEK_SET);
  const pid_t child = fork();
  if (child < 0) throwErrno("cannot fork");
  if (child == 0) {
    dup2(in.get(), STDIN_FILENO);
    dup2(open((files / "out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDOUT_FILENO);
    dup2(open((files / "err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
    becomeProgram(launch);
  }
  const int status = waitForChild(child);
  if (status == kNotStarted)
    throw std::runtime_error(launch.program + " cannot be started; is it installed?");
  return {status, readFile(files / "out", kMostOutput), readFile(files / "err", kMostOutput)};
}

}  // namespace sternhalma
