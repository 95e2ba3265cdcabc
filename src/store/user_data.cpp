#include "store/user_data.h"

namespace sternhalma {

UserData::UserData(Store& store, std::string owner) : store_(&store), owner_(std::move(owner)) {
  try {
    for (Statement row = store.database().query("SELECT name, value FROM settings WHERE owner = ?", owner_);
         row.step();) {
      values_[row.text(0)] = row.text(1);
    }
  } catch (const StoreError&) {
    // The screens that store games say what is wrong.
  }
}

std::string UserData::get(const std::string& name, const std::string& otherwise) const {
  const auto found = values_.find(name);
  return found == values_.end() ? otherwise : found->second;
}

void UserData::set(const std::string& name, const std::string& value) {
  values_[name] = value;
  try {
    store_->database().run("INSERT OR REPLACE INTO settings (owner, name, value) VALUES (?, ?, ?)", owner_,
                           name, value);
  } catch (const StoreError&) {
    // The value still holds until the program ends.
  }
}

}  // namespace sternhalma
