#include "terminal/page/menu.h"

#include <algorithm>
#include <numeric>

#include "base/text/catalogue.h"
#include "base/text/nicknames.h"
#include "base/text/words.h"
#include "game/notation/errors.h"

namespace sternhalma::terminal {
namespace {

/// Several lists of names for the same entries, such as those that are shown and those in English.
using Spellings = std::vector<std::vector<std::string>>;

struct Match {
  int index;
  std::string name;
};

/// Finds the name that equals `typed`, or else the only name in its list that begins with `typed`.
std::optional<Match> matchName(const Spellings& spellings, const std::string& typed) {
  const std::string wanted = folded(typed);
  if (wanted.empty()) return std::nullopt;
  for (const std::vector<std::string>& names : spellings) {
    const auto same = std::ranges::find(names, wanted, folded);
    if (same != names.end()) return Match{static_cast<int>(same - names.begin()), *same};
  }
  for (const std::vector<std::string>& names : spellings) {
    std::vector<Match> begun;
    for (int index = 0; index < std::ssize(names); ++index) {
      if (folded(names[index]).starts_with(wanted)) begun.push_back({index, names[index]});
    }
    if (begun.size() == 1) return begun.front();
  }
  return std::nullopt;
}

/// Gives each item the label and options that it has in `english`, which is the same list in English.
void addEnglishNames(std::vector<MenuItem>& items, const std::vector<MenuItem>& english) {
  if (items.size() != english.size()) return;  // Another process has changed the list in between.
  for (std::size_t index = 0; index < items.size(); ++index) {
    items[index].englishLabel = english[index].label;
    if (english[index].options.size() == items[index].options.size())
      items[index].englishOptions = english[index].options;
    addEnglishNames(items[index].inner, english[index].inner);
  }
}

int numberOf(const std::vector<MenuItem>& items, int index) {
  return items[index].number.value_or(index + 1);
}

std::optional<int> itemNumbered(const std::vector<MenuItem>& items, const std::string& typed) {
  const auto number = readNumber(typed, INT32_MAX);
  return firstIndexWhere(static_cast<int>(items.size()),
                         [&](int index) { return numberOf(items, index) == number; });
}

struct NamedItem {
  const MenuItem* item;
  int index;          ///< The index in the menu. An item of an `inner` list has its parent's index.
  std::string value;  ///< What was typed after the item's name.
  std::string label;  ///< The item's label, in the language in which it was typed.
};

/// Finds the item that a typed line names by its number or its label.
std::optional<NamedItem> namedItem(const std::vector<MenuItem>& items, const std::string& line) {
  std::vector<NamedItem> all(items.size());
  for (int index = 0; index < std::ssize(items); ++index) {
    all[index] = {&items[index], index};
    for (const MenuItem& inner : items[index].inner) all.push_back({&inner, index});
  }
  Spellings labels(2);
  for (const NamedItem& one : all) {
    labels[0].push_back(one.item->label);
    labels[1].push_back(one.item->englishLabel);
  }
  for (std::size_t end = line.size(); end != std::string::npos && end > 0; end = line.rfind(' ', end - 1)) {
    const std::string name = line.substr(0, end);
    const auto numbered = itemNumbered(items, name);
    const auto found = numbered ? Match{*numbered, items[*numbered].label} : matchName(labels, name);
    if (!found) continue;
    const MenuItem* item = all[found->index].item;
    if (end < line.size() && !item->pick && !item->edit) return std::nullopt;
    return NamedItem{item, all[found->index].index, std::string(trimmed(line.substr(end))), found->name};
  }
  return std::nullopt;
}

std::string itemInWords(const MenuItem& item) {
  const std::string& about = item.sentence.empty() ? item.description : item.sentence;
  // Translators: How the plain mode reads out a line of a menu.
  if (item.value.empty()) return tr("{label}. {description}", item.label, about);
  return tr("{label}: {value}. {description}", item.label, item.value, about);
}

}  // namespace

MenuItem pickItem(std::string label, std::string description, std::vector<std::string> options, int option,
                  std::function<void(int)> pick) {
  std::string value = options[option];
  return {std::move(label), std::move(description), nullptr, std::move(value), std::move(options),
          option,           std::move(pick)};
}

MenuItem pickOrTypeItem(std::string label, std::string description, std::vector<std::string> options,
                        const std::string& value, const std::function<void(const std::string&)>& set) {
  const int option = static_cast<int>(std::find(options.begin(), options.end(), value) - options.begin());
  if (option == std::ssize(options)) options.push_back(value);
  MenuItem item = pickItem(std::move(label), std::move(description), options, option,
                           [set, options](int index) { set(options[index]); });
  item.edit = set;
  return item;
}

void Menu::arrive() {
  guarded([this] {
    onOpen();
    refresh();
  });
  revisionSpoken_.reset();
  if (isPlain()) select(0);
  speak(title());
  for (const Text& paragraph : introduction()) speak(paragraph.text);
  for (int index = 0; index < std::ssize(items_); ++index)
    speak(fmt::format("{}. {}", numberOf(items_, index), itemInWords(items_[index])));
  const bool takesValues =
      std::any_of(items_.begin(), items_.end(), [](const MenuItem& item) { return item.pick || item.edit; });
  const bool canGoBack = session().depth() > 1;
  const std::string advice =
      takesValues
          ? canGoBack
                ? tr("Type a number or a name, followed by its new value if it has one, or back, help or quit.")
                : tr("Type a number or a name, followed by its new value if it has one, or help or quit.")
      : canGoBack ? tr("Type a number or a name, or back, help or quit.")
                  : tr("Type a number or a name, or help or quit.");
  const bool hasDefault = !items_.empty() && items_[0].choose;
  speak(sentences({advice, hasDefault ? tr("Enter alone chooses {number}.", numberOf(items_, 0)) : ""}));
}

void Menu::update() {
  if (isPlain() && std::exchange(revisionSpoken_, revision()) != revision()) speakChanges();
  if (isPlain() || (revision() == revision_ && staleAt().value_or(Instant::max()) > Clock::now())) return;
  const std::string label = items_.empty() ? "" : items_[selected_].label;
  refresh();
  const auto same =
      std::find_if(items_.begin(), items_.end(), [&](const MenuItem& item) { return item.label == label; });
  if (same != items_.end()) select(static_cast<int>(same - items_.begin()));
}

void Menu::refresh() {
  revision_ = revision();
  // What is typed in English must work in every language. The English list is made first, so that any text
  // which the page keeps from `items` is in the reader's language.
  std::vector<MenuItem> english;
  if (currentLanguage().code != "en" && hasEnglishNames()) {
    const InEnglish inEnglish;
    english = items();
  }
  items_ = items();
  addEnglishNames(items_, english);
  select(selected_);
}

void Menu::select(int index) {
  selected_ = std::clamp(index, 0, std::max(0, static_cast<int>(items_.size()) - 1));
}

int Menu::lineNamed(const std::string& number) const {
  return number.empty() ? selected_ : itemNumbered(items_, number).value_or(-1);
}

View Menu::content() const {
  MenuView menu{
      .introduction = introduction(), .selected = selected_, .preview = preview(), .graph = graph()};
  for (const MenuItem& item : items_) {
    const bool isSentence = !item.sentence.empty();
    menu.rows.push_back({isSentence ? "" : item.label, isSentence ? item.sentence : item.value,
                         item.options.size() > 1, item.startsGroup, item.section, item.cells, item.tone});
  }
  if (!items_.empty()) {
    const MenuItem& item = items_[selected_];
    menu.description = item.description;
    if (item.preview) menu.preview = item.preview();
    if (item.graph) menu.graph = item.graph;
  }
  View view{.title = title(), .body = std::move(menu), .buttons = buttons()};
  decorate(view);
  return view;
}

std::vector<Button> Menu::buttons() const {
  using Kind = Key::Kind;
  const MenuItem none, &item = items_.empty() ? none : items_[selected_];
  const auto isAcross = [&item](const MenuItem& any) { return !any.section != !item.section; };
  std::vector<Button> offered;
  if (item.options.size() > 1)
    offered = {{{Kind::Left}}, {{Kind::Right}, tr(Phrase("button: change the value", "change"))}};
  if (item.choose || (item.edit && !item.pick))
    offered.push_back(
        {{Kind::Enter}, item.choose ? tr("choose") : tr(Phrase("button: change the value", "change"))});
  if (!item.pick && std::ranges::any_of(items_, isAcross)) {
    // Translators: A button that goes to the list of tables at which games are played.
    const Button toTables{{Kind::Right}, tr("tables")};
    offered.push_back(item.section ? Button{{Kind::Left}, tr("menu")} : toTables);
  }
  if (item.remove) offered.push_back({{Kind::Delete}, tr("delete")});
  if (session().depth() > 1) offered.push_back(Button::back());
  if (items_.size() > 1)
    offered.insert(offered.end(),
                   {{{Kind::Up}}, {{Kind::Down}, tr(Phrase("button: move in a list", "move"))}});
  offered.push_back(Button::help());
  return offered;
}

void Menu::step(int by) {
  std::vector<int> order(items_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [this](int index) { return !items_[index].section; });
  const auto at = std::find(order.begin(), order.end(), selected_) - order.begin();
  if (!order.empty()) select(order[(at + by + order.size()) % order.size()]);
}

void Menu::cross() {
  const auto isAcross = [this](const MenuItem& item) {
    return item.section.has_value() != items_[selected_].section.has_value();
  };
  const auto first = std::find_if(items_.begin(), items_.end(), isAcross);
  if (first != items_.end()) select(static_cast<int>(first - items_.begin()));
}

bool Menu::onKey(const Key& key) {
  constexpr int kPage = 10;
  if (key.endsClick() || (key.kind == Key::Kind::Character && !key.is(' '))) return false;
  clearMessage();
  // Before the key is handled, store any typed text as the value of the selected item, if that item takes
  // text.
  if (const std::string text = takeTyped(); !text.empty()) intercepts(text);
  isSelectedByName_ = false;
  const int count = std::max(1, static_cast<int>(items_.size()));
  switch (key.kind) {
    case Key::Kind::Up:
    case Key::Kind::BackTab: step(-1); break;
    case Key::Kind::Down:
    case Key::Kind::Tab: step(1); break;
    case Key::Kind::PageUp: select(selected_ - kPage); break;
    case Key::Kind::PageDown: select(selected_ + kPage); break;
    case Key::Kind::Home: select(0); break;
    case Key::Kind::End: select(count); break;
    case Key::Kind::Left: adjust(-1); break;
    case Key::Kind::Right: adjust(1); break;
    case Key::Kind::Delete: removeSelected(); break;
    case Key::Kind::ClickItem: select(key.item); [[fallthrough]];
    case Key::Kind::Character:
    case Key::Kind::Enter: activate(); break;
    case Key::Kind::Escape:
      if (session().depth() > 1) session().close();
      break;
    default: break;
  }
  return true;
}

// Stores a typed line as the selected item's value, if that item takes text. Abbreviations are stored too, so
// "He" is a name and not `help`. The exceptions are `help`, `back`, `quit`, `lobby`, and a line that names an
// item by the whole first word of its label.
bool Menu::intercepts(const std::string& line) {
  if (isPlain() || line.empty() || items_.empty() || !items_[selected_].edit || isSelectedByName_)
    return false;
  const std::string first = folded(partedAt(line, ' ').before);
  const auto named = namedItem(items_, withPlainSpaces(line));
  if (named && first == folded(partedAt(named->label, ' ').before)) return false;
  if (const std::string word = plainForm(line); word == "help" || word == "back" || word == "quit" ||
                                                (word == "lobby" && actions().named(word) != nullptr))
    return false;
  setValue(items_[selected_], line);
  return true;
}

void Menu::onLine(const std::string& line) {
  if (takeLine(line)) return;
  if (line.empty()) {
    if (isPlain()) select(0);
    return activate();
  }
  const auto named = namedItem(items_, withPlainSpaces(line));
  if (!named)
    refuseStrayLine(*this, line, tr("{text} means nothing here; type help for what does", inQuotes(line)));
  select(named->index);
  isSelectedByName_ = !named->value.empty();
  if (isSelectedByName_) return setValue(*named->item, named->value);
  if (isPlain() || !items_[selected_].edit) return activate();
  say(tr("Now type the new value of {label}.", items_[selected_].label));
}

void Menu::activate() {
  if (items_.empty()) return;
  const MenuItem item = items_[selected_];  // A copy, since acting on it may rebuild the list.
  if (item.choose) {
    item.choose();
    if (!session().isOver() && &session().page() == this) refresh();
  } else if (item.pick && !isPlain()) {
    adjust(1);
  } else if (item.pick || item.edit) {
    ask(sentences({tr("{label} is {value}.", item.label, item.value),
                   item.pick ? tr("It can be {options}.", alternatives(item.options)) : "",
                   tr("Type a new value, or nothing to keep it.")}),
        [this](const std::string& text) {
          if (!text.empty()) setValue(items_[selected_], text);
        });
  }
}

void Menu::adjust(int by) {
  if (items_.empty() || !items_[selected_].pick) return cross();
  const MenuItem item = items_[selected_];
  const int count = static_cast<int>(item.options.size());
  item.pick((item.option + by + count) % count);
  refresh();
}

void Menu::setValue(const MenuItem& target, const std::string& text) {
  const bool isInner = &target != &items_[selected_];
  const MenuItem item = target;  // A copy, since `refresh` replaces the list.
  const std::vector<Text> introductionBefore = introduction();
  const auto option = matchName({item.synonyms, item.options, item.englishOptions}, text);
  // If the item accepts free text, an option must be typed in full: "Hu" is a name, not short for "human".
  if (option && (!item.edit || folded(option->name) == folded(text))) {
    item.pick(option->index);
  } else if (item.edit) {
    item.edit(text);
  } else {
    refuse("{label} can be {options}, but not {text}", item.label, alternatives(item.options),
           inQuotes(text));
  }
  const std::size_t linesBefore = items_.size();
  refresh();
  if (const auto changed = namedItem(items_, item.label); changed && isInner) say(changed->item->sentence);
  if (!items_.empty() && !isInner) speak(itemInWords(items_[selected_]));
  for (const Text& advice : introduction()) {
    if (advice.tone == Tone::Good && std::ranges::count(introductionBefore, advice.text, &Text::text) == 0)
      speak(advice.text);
  }
  if (items_.size() != linesBefore) speak(tr("The lines have new numbers now. Type list to hear them."));
}

void Menu::removeSelected() {
  if (items_.empty() || !items_[selected_].remove) return;
  const MenuItem item = items_[selected_];
  item.remove();
}

void Menu::addActions(Actions& actions) {
  addOwnActions(actions);
  if (isPlain()) actions.add("list", tr("Reads this list as it is now"), [this] { arrive(); });
  if (session().depth() > 1) actions.add("back", tr("Goes back"), [this] { session().close(); });
  if (std::none_of(items_.begin(), items_.end(), [](const MenuItem& item) { return item.remove != nullptr; }))
    return;
  actions.add("delete", Parameter("[NUMBER]", asPlain),
              tr("Deletes the selected line, or the one with that number"), [this](const std::string& which) {
                const int line = lineNamed(which);
                if (line < 0 || !items_[line].remove) refuse("there is no such line to delete");
                select(line);
                removeSelected();
              });
}

std::vector<Text> Menu::help(const std::vector<Text>& actionList) const {
  std::vector<Text> text;
  if (!isPlain()) {
    text = {{tr("Keys"), Tone::Strong},
            Text::defining(tr("Up, Down"), tr("Choose a line")),
            Text::defining(tr("Enter"), tr("Does what the line says")),
            Text::defining(tr("Left, Right"), tr("Change a line's value")),
            Text::defining(tr("Esc"), tr("Goes back")),
            {}};
  }
  text.push_back(
      {tr("Type a line's number or the beginning of its name to choose it. A new value can follow.")});
  text.emplace_back();
  text.insert(text.end(), actionList.begin(), actionList.end());
  return text;
}

}  // namespace sternhalma::terminal
