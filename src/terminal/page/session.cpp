#include "terminal/page/session.h"

#include <unistd.h>

#include <algorithm>
#include <iterator>

#include "base/text/catalogue.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "store/store.h"
#include "terminal/page/page.h"

namespace sternhalma::terminal {

using namespace store;

Session::Session(Store& store, SessionOptions options)
    : store_(&store), options_(std::move(options)), userData_(store, options_.owner) {
  // The full-screen display would hide standard error, so the store's messages are sent to the inbox.
  if (!options_.visitor)
    store.setListener(
        [this](Phrase news, const std::string& detail) { inbox_.post({{asSentence(tr(news, detail))}}); });
}

Session::~Session() {
  if (!options_.visitor) store_->setListener(nullptr);
}

void Session::push(std::unique_ptr<Page> page) {
  if (!isOver()) pages_.back()->leave();
  pages_.push_back(std::move(page));
  topIsNew_ = true;
}

void Session::close() {
  store_->withoutWaiting([this] { page().storeAgain(); });
  closed_.push_back(std::move(pages_.back()));
  pages_.pop_back();
  topIsNew_ = true;
}

void Session::quit() {
  while (!isOver()) close();
}

void Session::closeStoredPages() {
  for (auto one = pages_.begin(); one != pages_.end();) {
    (*one)->storeAgain();
    if ((*one)->unstored().empty()) closed_.push_back(std::move(*one));
    one = *one ? one + 1 : pages_.erase(one);
  }
}

void Session::finish() {
  isOver() ? store_->withoutWaiting([this] { storeAgain(); }) : storeAgain();
  if (userData_.unstoredChanges() == 0) return;
  farewell =
      sentences({farewell, tr("Your settings and progress were not stored: {reason}.", userData_.trouble())});
}

void Session::storeAgain() {
  for (const auto& one : pages_) one->storeAgain();
  if (userData_.unstoredChanges() > 0) userData_.synchronise();
}

std::vector<std::string> Session::unstored() const {
  std::vector<std::string> losses;
  if (std::string own = page().unstored(); !own.empty()) losses.push_back(std::move(own));
  if (std::any_of(pages_.begin(), pages_.end() - 1, [](const auto& one) { return !one->unstored().empty(); }))
    losses.push_back(tr("A game or study is not stored; back leads to it."));
  if (userData_.unstoredChanges() > 0) losses.push_back(tr("Your settings and progress are not stored."));
  return losses;
}

void Session::retryIfDue() {
  if (nextRetry_ && Clock::now() >= *nextRetry_) {
    nextRetry_.reset();
    store_->withoutWaiting([this] { storeAgain(); });
  }
}

void Session::tellOfUserData(Page& top) {
  const int unstored = userData_.unstoredChanges(), told = std::exchange(unstoredChangesTold_, unstored);
  if (unstored > told)
    top.say(tr("Your settings and progress are not being stored: {reason}.", userData_.trouble()),
            Tone::Warning);
  if (unstored == 0 && told > 0) top.say(tr("Your settings and progress are stored again."), Tone::Good);
  if (unstored == 0 && !userData_.trouble().empty()) tellOfReading(userData_.trouble());
}

void Session::tellOfReading(const std::string& trouble) {
  if (std::exchange(readingTroubleTold_, trouble) != trouble)
    inbox_.post(
        {{tr("Not all of your settings and progress can be read: {reason}.", trouble), Tone::Warning}});
}

std::vector<ScoreSheet> Session::resultsOf(PersonId person) {
  std::vector<ScoreSheet> results;
  std::string trouble;
  try {
    results =
        store::resultsOf(store_->database(), person, person == kKeyboard ? -1 : kResultsForLevel, &trouble);
  } catch (const StoreError& error) {
    trouble = error.what();
  }
  if (!trouble.empty()) tellOfReading(trouble);
  return results;
}

void Session::update() {
  waker_.clear();
  if (SessionHost* host = options_.host) {
    if (!host->letsStay()) return quit();
    options_.owner = host->owner();
    userData_.setOwner(options_.owner);
  }
  retryIfDue();
  do {
    closed_.clear();
    if (isOver()) return;
    Page& top = page();
    for (const auto& one : pages_) top.guarded([&] { one->tend(); });
    top.guarded([&] {
      if (std::exchange(topIsNew_, false)) {
        store_->withoutWaiting([this] { userData_.synchronise(); });
        top.arrive();
      }
      if (!topIsNew_) top.update();
      if (!topIsNew_) tellOfUserData(top);
      if (!topIsNew_) deliverNews(top);
    });
  } while (topIsNew_);
  if (!nextRetry_ && !unstored().empty()) nextRetry_ = Clock::now() + std::chrono::seconds(2);
}

void Session::deliverNews(Page& top) {
  if (options_.host != nullptr) options_.host->postNews(inbox_);
  // Leave news in the inbox while the page is asking a question. The question occupies the message line, so
  // the news would not be seen.
  if (top.isAsking()) return;
  const std::deque<Inbox::Notice> notices = inbox_.take();
  // News from a host replaces earlier news, which it may contradict. A warning or an answer stays.
  if (!options_.plain && std::ranges::any_of(notices, &Inbox::Notice::rings) &&
      top.view().message.tone == Tone::Good)
    top.clearMessage();
  for (const Inbox::Notice& notice : notices) {
    top.say(notice.text.text, notice.text.tone);
    if (notice.rings && settings().bell != Bell::Never) ring();
  }
}

Settings Session::settings() const {
  Settings settings(userData_);
  settings.look = options_.look.value_or(settings.look);
  return settings;
}

void Session::changeSetting(const std::string& code, std::string_view value) {
  if (code == "look") options_.look.reset();
  if (code == "language" && !options_.ascii) chooseLanguage(value);
  userData_.set(code, std::string(value));
}

void Session::logFault(const std::exception& fault) {
  if (std::exchange(lastFault_, fault.what()) == lastFault_) return;
  const std::string& directory = store_->directory();
  appendToLog(options_.visitor ? hostLogPath(directory) : directory + "/faults.log", "failed: " + lastFault_);
}

std::vector<int> Session::wait(std::vector<int> fds, Deadline deadline) const {
  fds.push_back(waker_.fd());
  for (const auto& one : pages_) std::ranges::copy(one->descriptors(), std::back_inserter(fds));
  deadline = earlier(earlier(deadline, nextRetry_), page().deadline());
  SessionHost* host = options_.host;
  if (host == nullptr) return waitForInput(fds, deadline);
  fds.push_back(host->fd());
  std::vector<int> ready;
  do {
    ready = waitForInput(fds, earlier(deadline, host->deadline()));
  } while (ready == std::vector{host->fd()} && !host->hasUrgentNews());
  if (std::count(ready.begin(), ready.end(), STDIN_FILENO) > 0) host->noteActivity();
  return ready;
}

ThinkingGate Session::thinkingGate() const {
  if (options_.host != nullptr) return options_.host->thinkingGate();
  return [](const std::atomic<bool>&) { return Descriptor(); };
}

void Session::speak(std::string_view line) {
  if (options_.plain) speech_ += withoutControls(line) + '\n';
}

}  // namespace sternhalma::terminal
