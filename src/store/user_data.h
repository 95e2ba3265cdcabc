#pragma once

#include <map>

#include "store/store.h"

namespace sternhalma {

/// What is remembered about one person between visits, by name: settings, progress, the last set-up.
/// It never fails: without a working store, values last until the program ends.
class UserData {
 public:
  /// `owner` is empty for the person at this machine's own terminal.
  UserData(Store& store, std::string owner);

  std::string get(const std::string& name, const std::string& otherwise = "") const;
  void set(const std::string& name, const std::string& value);

 private:
  Store* store_;
  std::string owner_;
  std::map<std::string, std::string> values_;
};

}  // namespace sternhalma
