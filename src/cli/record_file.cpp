#include "cli/record_file.h"

#include "notation/errors.h"
#include "os/files.h"

namespace sternhalma {

Record loadRecord(const std::string& path, const SetupChoice& fallback) {
  try {
    return readRecord(readFile(path, kLargestRecord + 1), fallback);
  } catch (const Disagreement&) {
    throw;  // The options are at fault, not the file.
  } catch (const ReadError& error) {
    fail("{}: {}", path == "-" ? "standard input" : path, error.what());
  }
}

}  // namespace sternhalma
