#include "play/menu.h"

#include <algorithm>

#include "notation/errors.h"
#include "text/words.h"

namespace sternhalma {
namespace {

/// The index of the name that is `typed`, or else of the only one that begins with it.
std::optional<int> matchName(const std::vector<std::string>& names, const std::string& typed) {
  std::vector<int> beginnings;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (lowered(names[index]) == lowered(typed)) return index;
    if (lowered(names[index]).starts_with(lowered(typed))) beginnings.push_back(index);
  }
  return beginnings.size() == 1 ? std::optional(beginnings[0]) : std::nullopt;
}

/// The item that a line names by its number or label, and the rest of the line.
std::optional<std::pair<int, std::string>> namedItem(const std::vector<MenuItem>& items,
                                                     const std::string& line) {
  std::vector<std::string> labels;
  labels.reserve(items.size());
  for (const MenuItem& item : items) labels.push_back(item.label);
  for (std::size_t end = line.size(); end != std::string::npos && end > 0; end = line.rfind(' ', end - 1)) {
    const std::string name = line.substr(0, end);
    const auto number = readNumber(name, std::ssize(items));
    const auto index = number.value_or(0) > 0 ? static_cast<int>(*number) - 1 : matchName(labels, name);
    if (!index) continue;
    if (end < line.size() && !items[*index].pick && !items[*index].edit) return std::nullopt;
    return std::pair(*index, std::string(trimmed(line.substr(end))));
  }
  return std::nullopt;
}

std::string itemInWords(const MenuItem& item) {
  return fmt::format("{}{}{}. {}", item.label, item.value.empty() ? "" : ": ", item.value, item.description);
}

}  // namespace

MenuItem pickItem(std::string label, std::string description, std::vector<std::string> options, int option,
                  std::function<void(int)> pick) {
  std::string value = options[option];
  return {std::move(label), std::move(description), nullptr, std::move(value), std::move(options),
          option,           std::move(pick)};
}

void Menu::arrive() {
  guarded([this] { refresh(); });
  if (isPlain()) select(0);
  speakMenu();
}

void Menu::refresh() {
  items_ = items();
  select(selected_);
}

void Menu::select(int index) {
  selected_ = std::clamp(index, 0, std::max(0, static_cast<int>(items_.size()) - 1));
}

void Menu::speakMenu() const {
  speak(title());
  for (const Text& paragraph : introduction()) speak(paragraph.text);
  for (std::size_t index = 0; index < items_.size(); ++index)
    speak(fmt::format("{}. {}", index + 1, itemInWords(items_[index])));
  const bool takesValues =
      std::any_of(items_.begin(), items_.end(), [](const MenuItem& item) { return item.pick || item.edit; });
  speak(fmt::format("Type a number or a name{}, or {}help or quit.{}",
                    takesValues ? ", followed by its new value if it has one" : "",
                    session().depth() > 1 ? "back, " : "",
                    !items_.empty() && items_[0].choose ? " Enter alone chooses 1." : ""));
}

void Menu::speakSelected() const {
  if (!items_.empty()) speak(itemInWords(items_[selected_]));
}

View Menu::content() const {
  MenuView menu{.introduction = introduction(), .selected = selected_, .preview = preview()};
  for (const MenuItem& item : items_)
    menu.rows.push_back({item.label, item.value, item.options.size() > 1, item.startsGroup});
  std::vector<Button> buttons{{{Key::Kind::Up}}, {{Key::Kind::Down}, "move"}, {{Key::Kind::Enter}, "choose"}};
  if (!items_.empty()) {
    const MenuItem& item = items_[selected_];
    menu.description = item.description;
    if (item.preview) menu.preview = item.preview();
    if (item.pick) {
      buttons.back() = {{Key::Kind::Left}};
      buttons.push_back({{Key::Kind::Right}, "change"});
    }
    if (item.remove) buttons.push_back({{Key::Kind::Delete}, "delete"});
  }
  if (session().depth() > 1) buttons.push_back({{Key::Kind::Escape}, "back"});
  buttons.push_back({Key::typed('?'), "help"});
  return {.title = title(), .body = std::move(menu), .buttons = std::move(buttons)};
}

void Menu::onKey(const Key& key) {
  constexpr int kPage = 10;
  const int count = std::max(1, static_cast<int>(items_.size()));
  clearMessage();
  switch (key.kind) {
    case Key::Kind::Up:
    case Key::Kind::BackTab: return select((selected_ + count - 1) % count);
    case Key::Kind::Down:
    case Key::Kind::Tab: return select((selected_ + 1) % count);
    case Key::Kind::PageUp: return select(selected_ - kPage);
    case Key::Kind::PageDown: return select(selected_ + kPage);
    case Key::Kind::Home: return select(0);
    case Key::Kind::End: return select(count);
    case Key::Kind::Left: return adjust(-1);
    case Key::Kind::Right: return adjust(1);
    case Key::Kind::Delete: return removeSelected();
    case Key::Kind::ClickItem: select(key.item); return activate();
    case Key::Kind::Character:
    case Key::Kind::Enter: return activate();
    case Key::Kind::Escape:
      if (session().depth() > 1) session().close();
      return;
    default: return;
  }
}

void Menu::onLine(const std::string& line) {
  if (line.empty()) {
    if (isPlain()) select(0);
    return activate();
  }
  // On the screen, what is typed on an item that takes text is meant for that item.
  if (!isPlain() && !items_.empty() && items_[selected_].edit) return setValue(line);
  const auto named = namedItem(items_, line);
  if (!named) return Page::onLine(line);
  select(named->first);
  return named->second.empty() ? activate() : setValue(named->second);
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
    const std::string options = item.pick ? " It can be " + listed(item.options, "or") + "." : "";
    ask(fmt::format("{} is {}.{} Type a new value, or nothing to keep it.", item.label, item.value, options),
        [this](const std::string& text) {
          if (!text.empty()) setValue(text);
        });
  }
}

void Menu::adjust(int by) {
  if (items_.empty() || !items_[selected_].pick) return;
  const MenuItem item = items_[selected_];
  const int count = static_cast<int>(item.options.size());
  item.pick((item.option + by + count) % count);
  refresh();
}

void Menu::setValue(const std::string& text) {
  const MenuItem item = items_[selected_];
  const auto option = matchName(item.options, text);
  // Where any text will do, only a whole option is that option: "Hu" is a name, and not "human".
  if (option && (!item.edit || item.options[*option].size() == text.size())) {
    item.pick(*option);
  } else if (item.edit) {
    item.edit(text);
  } else {
    refuse("{} can be {}, but not {}", item.label, listed(item.options, "or"), inQuotes(text));
  }
  const std::size_t linesBefore = items_.size();
  refresh();
  speakSelected();
  if (items_.size() != linesBefore) speak("The lines have new numbers now. Type list to hear them.");
}

void Menu::removeSelected() {
  if (items_.empty() || !items_[selected_].remove) return;
  const MenuItem item = items_[selected_];
  item.remove();
}

std::vector<Word> Menu::words() {
  std::vector<Word> words = Page::words();
  if (isPlain()) words.push_back(simpleWord("list", "Reads this list again", [this] { speakMenu(); }));
  if (session().depth() > 1) words.push_back(simpleWord("back", "Goes back", [this] { session().close(); }));
  if (std::any_of(items_.begin(), items_.end(),
                  [](const MenuItem& item) { return item.remove != nullptr; })) {
    words.push_back({"delete", "[NUMBER]", "Deletes the selected line, or the one with that number",
                     [this](const std::string& which) {
                       const auto number =
                           which.empty() ? selected_ + 1 : readNumber(which, std::ssize(items_)).value_or(0);
                       if (number == 0 || !items_[number - 1].remove)
                         refuse("there is no such line to delete");
                       select(static_cast<int>(number) - 1);
                       removeSelected();
                     }});
  }
  // On an item that takes text, "He" is the start of a name rather than a cry for help.
  if (!isPlain() && !items_.empty() && items_[selected_].edit) {
    std::erase_if(words, [](const Word& word) { return word.name != "quit"; });
    words[0].inFull = true;
  }
  return words;
}

std::vector<Text> Menu::helpText() {
  std::vector<Text> text;
  if (!isPlain()) {
    text = {{"Keys", Tone::Strong},
            {"Up, Down\tChoose a line"},
            {"Enter\tDoes what the line says"},
            {"Left, Right\tChange a line's value"},
            {"Esc\tGoes back"},
            {}};
  }
  text.push_back({"Type a line's number or the beginning of its name to choose it. A new value can follow."});
  text.emplace_back();
  for (Text& paragraph : Page::helpText()) text.push_back(std::move(paragraph));
  return text;
}

}  // namespace sternhalma
