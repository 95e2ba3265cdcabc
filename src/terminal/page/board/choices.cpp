#include "terminal/page/board/choices.h"

#include "base/text/words.h"

namespace sternhalma::terminal {

std::vector<Button> withMenuAndHelp(std::vector<Button> buttons) {
  buttons.insert(buttons.end(), {{Key::typed(kMenuKey), tr("menu")}, Button::help()});
  return buttons;
}

std::vector<Button> arrowButtons(const std::vector<std::pair<Key::Kind, bool>>& arrows, std::string label) {
  std::vector<Button> buttons;
  for (const auto& [arrow, works] : arrows) {
    if (works) buttons.push_back({{arrow}});
  }
  if (!buttons.empty()) buttons.back().label = std::move(label);
  return buttons;
}

void Choices::openMenu() {
  chosen_ = 0;
  menu_ = {{"", tr("Back to the board")}};
  const Actions offered = page_.actions();
  for (const Action& action : offered.all()) {
    if (!action.label.empty() && action.isOffered()) menu_.push_back({action.name, action.label});
  }
}

bool Choices::press(const Key& key) {
  using Kind = Key::Kind;
  const std::vector<Choice> offered = lines();
  const int count = static_cast<int>(offered.size());
  if (key.is(kMenuKey) && menu_.empty()) {
    openMenu();
    return true;
  }
  if (count == 0) return false;
  chosen_ = std::clamp(key.kind == Kind::ClickItem ? key.item : chosen_, 0, count - 1);
  if (key.kind == Kind::Up || key.kind == Kind::BackTab) chosen_ = (chosen_ + count - 1) % count;
  if (key.kind == Kind::Down || key.kind == Kind::Tab) chosen_ = (chosen_ + 1) % count;
  const bool chooses = key.kind == Kind::Enter || key.kind == Kind::ClickItem;
  const std::string action = chooses ? offered[chosen_].action : "";
  if (chooses || key.kind == Kind::Escape || key.kind == Kind::Character || key.kind == Kind::ClickHole) {
    if (chooses || !menu_.empty()) chosen_ = 0;
    menu_.clear();
  }
  if (!action.empty()) page_.enter(action);
  return key.is(kMenuKey) || (key.kind != Kind::Character && key.kind != Kind::PageUp);
}

void Choices::show(View& view) const {
  BoardView& board = view.board();
  for (const Choice& choice : lines()) board.choices.push_back(choice.label);
  if (board.choices.empty()) return;
  board.chosen = std::min<int>(chosen_, board.choices.size() - 1);
  view.buttons = {{{Key::Kind::Enter}, tr("choose")},
                  menu_.empty() ? Button{Key::typed(kMenuKey), tr("menu")} : Button::back(),
                  Button::help()};
  if (board.choices.size() > 1)
    view.buttons.insert(
        view.buttons.begin() + 1,
        {{{Key::Kind::Up}}, {{Key::Kind::Down}, tr(Phrase("button: move in a list", "move"))}});
}

void Choices::speak() const {
  const std::vector<std::string> actions = mapped(lines(), &Choice::action);
  if (!actions.empty()) page_.speak(tr("Type {words}.", alternatives(actions)));
}

}  // namespace sternhalma::terminal
