#include "lobby/outage.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "os/descriptor.h"

namespace sternhalma {

void noteRunning(Lobby& lobby) {
  // The time of a file, so that a server with nothing to do does not write to its database.
  const Descriptor file(open(lobby.runFile("heartbeat").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  const auto silence = [&] {
    struct stat status {};
    fstat(file.get(), &status);
    return Milliseconds(lobby.now() - (status.st_size > 0 ? status.st_mtime * 1000 : 0));
  };
  const auto beat = [&] {
    if (lseek(file.get(), 0, SEEK_END) == 0) writeAll(file.get(), "\n");
    const timespec now{lobby.now() / 1000, 0};
    futimens(file.get(), std::array{now, now}.data());
  };
  if (!file) return;
  if (silence() <= 3 * kHeartbeat) return beat();

  Transaction transaction(lobby.database());
  // Asked again under the lock, since another process may just have given the time back.
  const int clocks = lobby.database().run(
      "UPDATE tables SET turn_started = min(turn_started + ?1, ?2), "
      "due = due - turn_started + min(turn_started + ?1, ?2) WHERE due > 0",
      std::int64_t{silence().count()}, lobby.now());
  beat();
  transaction.commit();
  if (clocks > 0) lobby.wakeEveryone();
}

}  // namespace sternhalma
