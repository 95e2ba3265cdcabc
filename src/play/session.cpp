#include "play/session.h"

#include "play/page.h"
#include "text/unicode.h"

namespace sternhalma {

Session::Session(Store& store, SessionOptions options)
    : store_(&store), options_(std::move(options)), memory_(store, options_.owner) {}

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
  return waitForInput(fds, earlier(deadline, page().deadline()));
}

void Session::speak(std::string_view line) {
  if (options_.plain) speech_ += withoutControls(line) + '\n';
}

}  // namespace sternhalma
