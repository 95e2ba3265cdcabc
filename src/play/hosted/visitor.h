#pragma once

#include "lobby/visit.h"
#include "play/session_limits.h"

namespace sternhalma {

/// What the pages of somebody who came over SSH share. Whatever page is open, it shows them out if they
/// are banned or idle.
class Visitor : public SessionLimits {
 public:
  /// `destination` follows `ssh` in a command that reaches this server. `startKeeper` is empty where the
  /// server has a keeper of its own.
  Visitor(Visit& visit, std::string destination, std::function<void()> startKeeper);

  Lobby& lobby() const { return visit_.lobby(); }
  Visit& visit() const { return visit_; }
  const Person& person() const { return visit_.person(); }

  /// Goes up whenever another process has changed something that the visitor may be looking at.
  int news() const { return news_; }
  /// Why the visit was ended, if not by the visitor.
  const std::string& dismissal() const { return dismissal_; }

  /// The command that gives this server the words, as it would be typed.
  std::string command(const std::string& words, bool needsTerminal = true) const;
  /// Throws Refused if there is none. Someone who keeps guessing is shown out.
  GameId tableWithCode(std::string_view code);
  void ensureKeeper();

  int fd() const override { return visit_.doorbell().fd(); }
  Deadline deadline() const override { return lastActive_ + idleLimit_; }
  void noteActivity() override { lastActive_ = Clock::now(); }
  bool letsStay() override;
  ThinkingGate thinkingGate() override;

 private:
  Visit& visit_;
  std::string destination_;
  std::function<void()> startKeeper_;
  std::chrono::seconds idleLimit_;
  Instant lastActive_ = Clock::now();
  int news_ = 0;
  int wrongCodes_ = 0;
  std::string dismissal_;
};

}  // namespace sternhalma
