#include "page/session.h"

#include <unistd.h>

#include <algorithm>

#include "page/page.h"
#include "store/log.h"
#include "text/unicode.h"

namespace sternhalma {

Session::Session(Store& store, SessionOptions options)
    : store_(&store), options_(std::move(options)), userData_(store, options_.owner) {}

Session::~Session() = default;

void Session::push(std::unique_ptr<Page> page) {
  if (!isOver()) pages_.back()->leave();
  pages_.push_back(std::move(page));
  topIsNew_ = true;
}

void Session::close() {
  closed_.push_back(std::move(pages_.back()));
  pages_.pop_back();
  topIsNew_ = true;
}

void Session::quit() {
  while (!isOver()) close();
}

void Session::update() {
  waker_.clear();
  if (options_.host != nullptr && !options_.host->letsStay()) quit();
  do {
    closed_.clear();
    if (isOver()) return;
    Page& top = page();
    top.guarded([&] {
      if (std::exchange(topIsNew_, false)) top.arrive();
      if (!topIsNew_) top.update();
      if (!topIsNew_) deliverNews(top);
    });
  } while (topIsNew_);
}

void Session::deliverNews(Page& top) {
  if (options_.host != nullptr) options_.host->postNews(inbox_);
  if (top.isAsking()) return;  // The question would hide it.
  for (const Inbox::Notice& notice : inbox_.take()) {
    top.say(notice.text.text, notice.text.tone);
    if (notice.rings && settings().bell != Bell::Never) ring();
  }
}

Settings Session::settings() const {
  Settings settings(userData_);
  settings.look = options_.look.value_or(settings.look);
  return settings;
}

void Session::logFault(const std::exception& fault) {
  if (std::exchange(lastFault_, fault.what()) == lastFault_) return;
  const std::string& directory = store_->directory();
  appendToLog(options_.visitor ? hostLogPath(directory) : directory + "/faults.log", "failed: " + lastFault_);
}

std::vector<int> Session::wait(std::vector<int> fds, Deadline deadline) const {
  fds.push_back(waker_.fd());
  deadline = earlier(deadline, page().deadline());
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

}  // namespace sternhalma
