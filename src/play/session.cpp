#include "play/session.h"

#include <unistd.h>

#include <algorithm>

#include "play/page.h"
#include "text/unicode.h"

namespace sternhalma {

Session::Session(Store& store, SessionOptions options)
    : store_(&store), options_(std::move(options)), userData_(store, options_.owner) {}

Session::~Session() = default;

void Session::push(std::unique_ptr<Page> page) {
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
  if (options_.limits != nullptr && !options_.limits->letsStay()) quit();
  do {
    closed_.clear();
    if (isOver()) return;
    Page& top = page();
    top.guarded([&] {
      if (std::exchange(topIsNew_, false)) top.arrive();
      if (!topIsNew_) top.update();
    });
  } while (topIsNew_);
}

std::vector<int> Session::wait(std::vector<int> fds, Deadline deadline) const {
  fds.push_back(waker_.fd());
  for (const int fd : page().descriptors()) fds.push_back(fd);
  deadline = earlier(deadline, page().deadline());
  SessionLimits* limits = options_.limits;
  if (limits == nullptr) return waitForInput(fds, deadline);
  fds.push_back(limits->fd());
  std::vector<int> ready = waitForInput(fds, earlier(deadline, limits->deadline()));
  if (std::count(ready.begin(), ready.end(), STDIN_FILENO) > 0) limits->noteActivity();
  return ready;
}

ThinkingGate Session::thinkingGate() const {
  if (options_.limits != nullptr) return options_.limits->thinkingGate();
  return [](const std::atomic<bool>&) { return Descriptor(); };
}

void Session::speak(std::string_view line) {
  if (options_.plain) speech_ += withoutControls(line) + '\n';
}

}  // namespace sternhalma
