#include "terminal/shell/shell.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "base/os/descriptor.h"
#include "base/os/files.h"
#include "base/text/catalogue.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "terminal/page/page.h"
#include "terminal/page/plain.h"
#include "terminal/screen/screen.h"
#include "terminal/shell/reference.h"

namespace sternhalma::terminal {
namespace {

LookName readLook(const std::string& text) {
  const std::string name = plainForm(text);
  if (name != "ascii" && name != "marbles") cannotRead("{text} is neither ascii nor marbles", inQuotes(name));
  return name == "ascii" ? LookName::Ascii : LookName::Marbles;
}

std::vector<std::string> languageCodes() {
  return mapped(allLanguages(), [](const Language& language) { return std::string(language.code); });
}

std::string readLanguage(const std::string& text) {
  const Language* language = languageOf(plainForm(text));
  if (language == nullptr)
    cannotRead("a language is {codes}, not {text}", alternatives(languageCodes()), inQuotes(text));
  return std::string(language->code);
}

const Flag kPlain{"--plain", Phrase("Play line by line, as for a screen reader")};
const Flag kAscii{"--ascii", Phrase("Draw with ASCII characters only")};
const Flag kNoAnimation{"--no-animation", Phrase("Show each move at once")};
const Parameter kLook{"--look LOOK", readLook, Phrase("ascii, or marbles: a picture, or else half blocks"),
                      oneOf("ascii marbles")};

const Parameter kLanguage{"--language CODE", readLanguage,
                          Phrase("The language, such as en, de, es or zh_CN"), languageCodes};

/// The commands of hosts and programmers are in English, as are the hidden ones for scripts.
constexpr std::array kEnglishCommands{"admin", "bench", "bot", "engine", "host", "match", "perft", "serve"};

/// Chooses a command's language, and returns whether the person's setting may still overrule that choice.
/// The arguments are not yet bound, so that an error in them can be reported in that language.
bool chooseLanguageOf(const Action& action, const Arguments& arguments, const SessionOptions& options) {
  const bool isEnglish =
      std::ranges::count(kEnglishCommands, action.name.substr(0, action.name.find(' '))) > 0 ||
      action.help.empty() || arguments.has({"--json"}) || arguments.has(kAscii) || options.ascii;
  const std::string code = isEnglish                  ? "en"
                           : arguments.has(kLanguage) ? plainForm(arguments.wordsOf(kLanguage).front())
                                                      : options.language;
  chooseLanguage(code);
  return code.empty();
}

/// Runs a session on the screen or in the plain mode, and returns the exit status.
int runSession(Session& session) {
  const int signal = session.options().plain ? runPlain(session) : runScreen(session);
  session.finish();
  if (!session.farewell.empty() && signal != SIGHUP && signal != SIGPIPE) {
    SessionHost* host = session.options().host;
    writeWhile(STDOUT_FILENO, withoutControls(session.farewell) + '\n',
               [&] { return signal == 0 && (host == nullptr || host->letsStay()); });
  }
  // Ctrl-C is an ordinary way to leave a game.
  return signal == 0 || signal == SIGINT ? 0 : 128 + signal;
}

void followLanguageSetting(store::Store& store, const std::string& owner) {
  chooseLanguage(store::UserData(store, owner).get("language"));
}

class CommandLineRequest final : public Request {
 public:
  CommandLineRequest(Arguments arguments, const Shell& shell, bool followsSetting)
      : Request(std::move(arguments)), shell_(shell), followsSetting_(followsSetting) {}

  store::Store& store() const override {
    readLanguageSetting();
    return unreadStore();
  }
  SessionHost* host() const override { return shell_.options.host; }
  Page* page() const override { return nullptr; }
  void say(const std::string& sentence) override { fmt::print("{}\n", sentence); }
  void show(const std::string& /*title*/, const std::vector<std::string>& lines) override {
    say(joined(lines, "\n"));
  }

  void open(const OpenPage& openPage) override {
    SessionOptions options = withScreenOptions(shell_.options, *this);
    options.plain = options.plain || !canRunScreen();
    // The session comes first, so that it is told if reading the setting upgrades the database.
    Session session(unreadStore(), options);
    readLanguageSetting();
    openPage(session);
    status = runSession(session);
    if (host() != nullptr && !host()->dismissal().empty()) throw Refused(host()->dismissal());
  }

 private:
  store::Store& unreadStore() const {
    if (shell_.store != nullptr) return *shell_.store;
    return ownStore_ ? *ownStore_ : ownStore_.emplace(store::dataDirectory((*this)[kDataOption]));
  }

  /// At home the setting is read only on demand, since many commands never touch the data directory.
  void readLanguageSetting() const {
    if (std::exchange(followsSetting_, false) && shell_.store == nullptr && fileExists(unreadStore().path()))
      followLanguageSetting(unreadStore(), "");
  }

  const Shell& shell_;
  mutable bool followsSetting_;
  mutable std::optional<store::Store> ownStore_;
};

}  // namespace

const Parameter<std::string> kDataOption{"--data DIR", asTyped,
                                         Phrase("Where games and settings are stored")};

const Parameters& screenOptions() {
  static const Parameters kOptions{kPlain, kAscii, kLook, kNoAnimation, kLanguage};
  return kOptions;
}

SessionOptions withScreenOptions(SessionOptions options, const Arguments& arguments) {
  options.plain = options.plain || arguments.has(kPlain);
  options.ascii = options.ascii || arguments.has(kAscii);
  options.animation = options.animation && !arguments.has(kNoAnimation);
  if (arguments.has(kLook)) options.look = arguments[kLook];
  options.language = arguments[kLanguage].value_or(options.language);
  return options;
}

int runCommandLine(const Shell& shell, const std::vector<std::string>& line) {
  std::string command = shell.program;
  try {
    chooseLanguage(shell.options.language);
    const Actions actions = shell.actions();
    Arguments arguments(line, allOptionsOf(actions));
    chooseLanguageOf(*actions.named(""), arguments, shell.options);  // The command's name may be wrong.
    const Lookup found = takeAction(actions, arguments.words);
    const Action& action = *found.action;
    if (!action.name.empty()) command += ' ' + action.name;
    const bool followsSetting = chooseLanguageOf(action, arguments, shell.options);
    if (followsSetting && shell.store != nullptr) followLanguageSetting(*shell.store, shell.options.owner);

    if (found.wantsHelp || arguments.has(kHelpOption)) {
      // The actions are declared again, since the language may have changed.
      fmt::print("{}", helpOf(shell.actions(), action.name, shell.program));
      return 0;
    }
    arguments.bind(action.parameters + found.inheritedOptions, action.usage());
    CommandLineRequest request(std::move(arguments), shell, followsSetting);
    action.run(request);
    if (std::fflush(stdout) != 0)
      throw std::runtime_error(fmt::format("cannot write the output: {}", std::strerror(errno)));
    return request.status;
  } catch (const std::exception& error) {
    if (shell.onFailure) shell.onFailure(error);
    // If a visitor has named no command, suggest `help` instead of `--help`. `ssh` would take a lone `--help`
    // as its own option.
    const bool needsWord = shell.options.visitor && command == shell.program;
    return reportFailure(error, command + (needsWord ? " help" : " --help"));
  }
}

int reportFailure(const std::exception& error, const std::string& helpCommand) {
  const bool isWrongUsage = dynamic_cast<const UsageError*>(&error) != nullptr ||
                            dynamic_cast<const Disagreement*>(&error) != nullptr;
  // `fputs` is used because `fmt::print` would throw if standard error is closed.
  std::fputs(fmt::format("sternhalma: {}\n", withoutControls(error.what())).c_str(), stderr);
  if (isWrongUsage) std::fputs((tr("Try `{command}`.", helpCommand) + '\n').c_str(), stderr);
  return isWrongUsage ? 2 : 1;
}

}  // namespace sternhalma::terminal
