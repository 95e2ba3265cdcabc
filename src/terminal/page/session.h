#pragma once
// The session, the state that its pages share, and its interface to a server.

#include <atomic>
#include <deque>
#include <functional>
#include <memory>

#include "base/os/descriptor.h"
#include "game/notation/record.h"
#include "store/club/visits.h"
#include "store/games.h"
#include "terminal/page/action.h"
#include "terminal/page/settings.h"
#include "terminal/page/view.h"

namespace sternhalma::terminal {

/// Opens a new game that continues from a record. Home and host each supply their own function.
using GameStarter = std::function<void(const Record&)>;

/// Collects news for the person. The session shows it on whichever page is on top.
class Inbox {
 public:
  struct Notice {
    Text text;
    bool rings = false;
  };

  void post(Notice notice) {
    constexpr std::size_t kMostKept = 20;
    if (notices_.size() == kMostKept) notices_.pop_front();
    notices_.push_back(std::move(notice));
  }
  std::deque<Notice> take() { return std::exchange(notices_, {}); }

 private:
  std::deque<Notice> notices_;
};

/// A function that limits how many searches run at once. A thread calls the function before a search, and
/// holds the returned lock until the search ends. The call may block, but returns when `stop` is set.
using ThinkingGate = std::function<Descriptor(const std::atomic<bool>& stop)>;

/// The server's part in a visitor's session: it enforces limits and brings news, whatever page is open.
class SessionHost {
 public:
  virtual ~SessionHost() = default;

  /// The session should call `letsStay` and `postNews` when `fd` is readable or `deadline` has passed.
  virtual int fd() const = 0;
  virtual Deadline deadline() const = 0;
  /// Drains `fd`, and returns whether the page should be updated now.
  virtual bool hasUrgentNews() = 0;
  virtual void noteActivity() = 0;
  virtual bool letsStay() = 0;
  /// Why the server has ended the visit; empty if it has not.
  virtual const std::string& dismissal() const = 0;
  virtual void postNews(Inbox& inbox) = 0;
  /// Records the visitor's activity, such as solving puzzles, for other people to see.
  virtual void noteDoing(store::Activity doing) = 0;
  /// Adds the actions that a visitor has on every page.
  virtual void addActions(Actions& actions) = 0;
  /// Throws Refused if the visitor has a rated game in progress, since the engine's advice would be cheating.
  virtual void checkEngineIsOpen() = 0;
  virtual ThinkingGate thinkingGate() = 0;

  /// Returns the ID under which the visitor's settings and progress are stored. The ID changes if the
  /// visitor's SSH key is linked to another player.
  virtual std::string owner() const = 0;
  /// A guest has no SSH key. Of a guest's data, only seats at tables are kept after the visit.
  virtual bool isGuest() const = 0;
  /// Counts a study's journal events, from number `first` onwards, against the visitor's storage quota. Call
  /// it in the transaction that stores those events. Throws Refused if the quota is exceeded.
  virtual void charge(store::GameId study, int first) = 0;
};

class Page;

struct SessionOptions {
  bool plain = false;
  bool ascii = false;
  bool animation = true;
  std::optional<LookName> look;  ///< Overrides the setting.
  /// True for a user who came in over SSH. Such a user may not name files or suspend the program.
  bool visitor = false;
  /// The ID under which the user's settings and progress are stored. It is empty for a local user.
  std::string owner;
  /// Null at home. It must outlive the session.
  SessionHost* host = nullptr;
  std::string language;  ///< A code that overrides the setting, or empty.
};

/// One person's visit: the stack of pages that they have opened, and what those pages share.
/// The screen and the plain mode each drive it from their own loop.
class Session {
 public:
  Session(store::Store& store, SessionOptions options);
  ~Session();

  store::Store& store() const { return *store_; }
  store::UserData& userData() { return userData_; }
  const SessionOptions& options() const { return options_; }
  Settings settings() const;
  /// Changes a setting at once, even if an option such as `--look` was given, and remembers it.
  void changeSetting(const std::string& code, std::string_view value);
  /// Returns the game results from which a person's level is chosen. If the store fails, warns the user and
  /// returns no results, since a game can be played without them.
  std::vector<ScoreSheet> resultsOf(PersonId person);
  Inbox& inbox() { return inbox_; }
  /// A background thread calls `wake` on this to make the session update the page.
  const Waker& waker() const { return waker_; }
  /// Returns the function that a thread must call before it asks the engine for advice, so that a server can
  /// limit how many searches run at once. Throws Refused if the visitor has a rated game in progress.
  ThinkingGate thinkingGate() const;
  void noteDoing(store::Activity doing) const {
    if (options_.host != nullptr) options_.host->noteDoing(doing);
  }
  /// Throws Refused if the visitor has a rated game in progress, since the engine's advice would be cheating.
  void checkEngineIsOpen() const {
    if (options_.host != nullptr) options_.host->checkEngineIsOpen();
  }

  template <typename Kind, typename... Values>
  Kind& open(Values&&... values) {
    return openAfter<Kind>(nullptr, std::forward<Values>(values)...);
  }

  /// Replaces the top page with a new page.
  template <typename Kind, typename... Values>
  Kind& replace(Values&&... values) {
    return openAfter<Kind>(&Session::close, std::forward<Values>(values)...);
  }

  /// Closes every page whose data is stored, and opens a new page. If the new page's constructor throws, no
  /// page is closed.
  template <typename Kind, typename... Values>
  Kind& openAlone(Values&&... values) {
    return openAfter<Kind>(&Session::closeStoredPages, std::forward<Values>(values)...);
  }

  /// Closes the top page. The object lives until the next `update`, so a page may call this on itself.
  void close();
  /// Closes every page without asking. `Page::quit` asks first.
  void quit();
  /// Makes a last attempt to store unstored data. Call it when the loop has ended, for whatever reason.
  void finish();
  /// Tries again to store whatever is not stored.
  void storeAgain();
  /// A sentence for each thing that would be lost by quitting now.
  std::vector<std::string> unstored() const;
  bool isOver() const { return pages_.empty(); }
  int depth() const { return static_cast<int>(pages_.size()); }
  Page& page() const { return *pages_.back(); }

  /// Brings the page on top up to date. Call it after every input and every wait.
  void update();
  /// Sleeps until one of `fds` is ready or the page has something to do. Returns what is ready.
  std::vector<int> wait(std::vector<int> fds, Deadline deadline = {}) const;

  /// Queues a line for the plain mode to print. Does nothing outside the plain mode.
  void speak(std::string_view line);
  std::string takeSpeech() { return std::exchange(speech_, {}); }
  /// Writes to the host's log, or at home to `faults.log` in the data directory.
  void logFault(const std::exception& fault);
  void ring() { ringing_ = true; }
  bool takeRing() { return std::exchange(ringing_, false); }

  Room room;

  /// A last line, which is printed after the terminal has been restored.
  std::string farewell;

 private:
  /// Constructs a page, calls `closePages` unless it is null, and puts the page on top.
  template <typename Kind, typename... Values>
  Kind& openAfter(void (Session::*closePages)(), Values&&... values) {
    auto page = std::make_unique<Kind>(*this, std::forward<Values>(values)...);
    Kind& opened = *page;
    if (closePages != nullptr) (this->*closePages)();
    push(std::move(page));
    return opened;
  }

  void push(std::unique_ptr<Page> page);
  void closeStoredPages();
  void retryIfDue();
  void tellOfUserData(Page& top);
  void tellOfReading(const std::string& trouble);
  void deliverNews(Page& top);

  store::Store* store_;
  SessionOptions options_;
  store::UserData userData_;
  Waker waker_;
  Inbox inbox_;
  Deadline nextRetry_;
  int unstoredChangesTold_ = 0;
  std::string readingTroubleTold_;
  std::string lastFault_;
  std::string speech_;
  bool ringing_ = false;
  bool topIsNew_ = false;
  std::vector<std::unique_ptr<Page>> pages_, closed_;
};

}  // namespace sternhalma::terminal
