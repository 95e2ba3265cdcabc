#pragma once

#include <deque>
#include <set>

#include "lobby/visit.h"
#include "page/session_host.h"

namespace sternhalma {

/// What the pages of somebody who came over SSH share. Whatever page is open, it tells them when a table
/// waits for their move, and shows them out if they are banned or idle.
class Visitor : public SessionHost {
 public:
  /// `destination` follows `ssh` in a command that reaches this server. `startKeeper` is empty where the
  /// server has a keeper of its own.
  Visitor(Visit& visit, std::string destination, std::function<void()> startKeeper);

  Lobby& lobby() const { return visit_.lobby(); }
  Visit& visit() const { return visit_; }
  const Person& person() const { return visit_.person(); }

  /// Goes up whenever another process has changed something that the visitor may be looking at.
  int news() const { return news_; }
  /// The same while they are at no table. In a crowded lobby every arrival wakes everybody, so this goes up a
  /// few times a second at most.
  int hallNews() const { return hallNews_; }
  /// Says which table the visitor looks at, if any.
  void goTo(std::optional<GameId> table);
  /// Why the visit was ended, if not by the visitor.
  const std::string& dismissal() const { return dismissal_; }

  /// The command that gives this server the words, as it would be typed.
  std::string command(const std::string& words, bool needsTerminal = true) const;
  /// Throws Refused if there is none. Someone who keeps guessing is shown out.
  GameId tableWithCode(std::string_view code);
  void ensureKeeper();
  /// Call it before a deed that wakes everybody, such as opening a table. Throws Refused beyond the chat's
  /// rate.
  void checkPace();

  int fd() const override { return visit_.doorbell().fd(); }
  Deadline deadline() const override;
  void noteActivity() override { lastActive_ = Clock::now(); }
  bool letsStay() override;
  void postNews(Inbox& inbox) override;
  void checkMayAnalyse() override;
  ThinkingGate thinkingGate() override;

 private:
  /// The codes of the tables at which it is the visitor's move.
  std::set<std::string> awaitedAt() const;

  Visit& visit_;
  std::string destination_;
  std::function<void()> startKeeper_;
  std::chrono::seconds idleLimit_;
  Instant lastActive_ = Clock::now();
  int news_ = 0, hallNews_ = 0, hallNewsPosted_ = 0;
  Instant nextHallNews_;
  std::optional<std::set<std::string>> awaited_;  ///< Known only while they are at no table.
  std::deque<WallTime> recentDeeds_;
  int wrongCodes_ = 0;
  std::string dismissal_;
};

}  // namespace sternhalma
