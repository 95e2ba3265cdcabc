#pragma once

#include "terminal/page/page.h"

namespace sternhalma::terminal {

/// A line of a menu: something to do, or a value to pick or type.
struct MenuItem {
  std::string label;
  std::string description;
  std::function<void()> choose;
  std::string value;

  /// Left and Right go through the options, and `pick` gets the index of the chosen one.
  std::vector<std::string> options;
  int option = 0;
  std::function<void(int)> pick;
  /// Called with typed text that matches none of the options.
  std::function<void(const std::string&)> edit;

  /// Runs on the Delete key, or on `delete NUMBER`.
  std::function<void()> remove;
  /// Drawn beside the menu while the item is selected.
  std::function<StarView()> preview;
  std::optional<HistoryGraphView> graph;
  bool startsGroup = false;
  /// The number that chooses the item. By default that is its place in the list.
  std::optional<int> number;
  /// The next three fields are copied to the item's `MenuRow`. The plain mode ignores them.
  std::optional<int> section;
  std::vector<std::string> cells;
  Tone tone = Tone::Plain;

  /// If set, it is shown in place of the label and the value. The user can still type the label and a value.
  std::string sentence;
  /// Other names for `options`, in the same order. They can be typed, but are not shown.
  std::vector<std::string> synonyms;
  /// The lines of the menu that this item opens. Their values can also be typed without opening that menu.
  std::vector<MenuItem> inner;

  /// `Menu` fills these in if the reader's language is not English. They too can be typed.
  std::string englishLabel;
  std::vector<std::string> englishOptions;
};

MenuItem pickItem(std::string label, std::string description, std::vector<std::string> options, int option,
                  std::function<void(int)> pick);
/// An item whose value is picked from `options` or typed. Either way `set` gets its text.
MenuItem pickOrTypeItem(std::string label, std::string description, std::vector<std::string> options,
                        const std::string& value, const std::function<void(const std::string&)>& set);

/// A page that is a list. An item is chosen with the arrows and Enter, by a click, or by typing its
/// number or the beginning of its label, followed by a value if it takes one.
class Menu : public Page {
 public:
  using Page::Page;

  void arrive() final;
  void update() override;
  Deadline deadline() const final { return isPlain() ? std::nullopt : staleAt(); }

 protected:
  bool onKey(const Key& key) override;
  void refresh();
  void select(int index);
  int selected() const { return selected_; }
  /// Converts the number that chooses an item to that item's index. An empty string gives the
  /// selected item. Returns -1 if there is no such item.
  int lineNamed(const std::string& number) const;

 private:
  // The hooks through which a derived class fills the menu.

  virtual std::string title() const = 0;
  virtual std::vector<Text> introduction() const { return {}; }
  /// Called by `refresh`: when the page comes to the top, and after anything is chosen.
  virtual std::vector<MenuItem> items() = 0;
  /// Whether `items` is also called in English, so that English names can be typed in any language. Return
  /// false if `items` caches text from one call to the next.
  virtual bool hasEnglishNames() { return true; }
  /// The picture beside the menu, unless the selected item has its own.
  virtual std::optional<StarView> preview() const { return {}; }
  virtual std::optional<HistoryGraphView> graph() const { return {}; }
  /// Returns a number that changes whenever other people change the items. A change refreshes the full-screen
  /// menu at once. The plain mode waits until the user types `list`, so that the item numbers it last printed
  /// stay valid.
  virtual int revision() const { return 0; }
  /// Returns when the items will need refreshing, for example because an item shows a clock.
  virtual Deadline staleAt() const { return {}; }
  /// Lets the plain mode say what is new. It is called after the page is read out, and on each new revision.
  virtual void speakChanges() {}
  /// Lets the page add more to the menu's view, such as sections beside the menu.
  virtual void decorate(View& /*view*/) const {}
  /// Called whenever the page comes to the top of the stack.
  virtual void onOpen() {}
  /// Lets the page handle a line that names no action, such as a table's code. Returns true if it did.
  virtual bool takeLine(const std::string& /*line*/) { return false; }
  virtual void addOwnActions(Actions& /*actions*/) {}

  View content() const final;
  std::vector<Button> buttons() const;
  void onLine(const std::string& line) final;
  bool intercepts(const std::string& line) final;
  void addActions(Actions& actions) final;
  std::vector<Text> help(const std::vector<Text>& actionList) const final;

  /// Moves the selection up or down: through the menu's own items, and then through the sections beside it.
  void step(int by);
  /// Moves the selection from the menu to the sections beside it, or back.
  void cross();
  void activate();
  void adjust(int by);
  void setValue(const MenuItem& target, const std::string& text);
  void removeSelected();

  std::vector<MenuItem> items_;
  int selected_ = 0;
  int revision_ = 0;
  std::optional<int> revisionSpoken_;
  bool isSelectedByName_ = false;
};

}  // namespace sternhalma::terminal
