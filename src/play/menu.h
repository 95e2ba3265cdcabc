#pragma once

#include "play/page.h"

namespace sternhalma {

/// A line of a menu: something to do, or a value to pick or type.
struct MenuItem {
  std::string label;
  std::string description;
  std::function<void()> choose;
  std::string value;

  /// Left and Right go through these; `pick` gets the index.
  std::vector<std::string> options;
  int option = 0;
  std::function<void(int)> pick;
  /// Takes typed text that is none of the options.
  std::function<void(const std::string&)> edit;

  /// The Delete key, or `delete NUMBER`.
  std::function<void()> remove;
  /// Drawn beside the menu while the item is selected.
  std::function<StarView()> preview;
  bool startsGroup = false;
};

MenuItem pickItem(std::string label, std::string description, std::vector<std::string> options, int option,
                  std::function<void(int)> pick);

/// A page that is a list. An item is chosen with the arrows and Enter, by a click, or by typing its
/// number or the beginning of its label, followed by a value if it takes one.
class Menu : public Page {
 public:
  using Page::Page;

  void arrive() override;

 protected:
  virtual std::string title() const = 0;
  virtual std::vector<Text> introduction() const { return {}; }
  /// Called by `refresh`: when the page comes to the top, and after anything is chosen.
  virtual std::vector<MenuItem> items() = 0;
  /// For items that have none of their own.
  virtual std::optional<StarView> preview() const { return {}; }

  void refresh();
  void select(int index);
  int selected() const { return selected_; }
  void speakMenu() const;

  View content() const override;
  void onKey(const Key& key) override;
  void onLine(const std::string& line) override;
  std::vector<Word> words() override;
  std::vector<Text> helpText() override;

 private:
  void activate();
  void adjust(int by);
  void setValue(const std::string& text);
  void removeSelected();
  void speakSelected() const;

  std::vector<MenuItem> items_;
  int selected_ = 0;
};

}  // namespace sternhalma
