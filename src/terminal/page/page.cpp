#include "terminal/page/page.h"

#include <algorithm>

#include "base/text/nicknames.h"
#include "base/text/unicode.h"
#include "base/text/words.h"
#include "game/notation/errors.h"
#include "game/notation/move_text.h"

namespace sternhalma::terminal {

namespace {

class PromptRequest final : public Request {
 public:
  PromptRequest(Arguments arguments, Page& page) : Request(std::move(arguments)), page_(page) {}

  store::Store& store() const override { return page_.session().store(); }
  SessionHost* host() const override { return page_.session().options().host; }
  Page* page() const override { return &page_; }
  void say(const std::string& sentence) override { page_.say(sentence); }
  void show(const std::string& title, const std::vector<std::string>& lines) override {
    page_.showSheet(title, asParagraphs(lines));
  }
  void open(const OpenPage& openPage) override { openPage(page_.session()); }

 private:
  Page& page_;
};

/// Splits the text after an action's name into arguments. A line with options is split as a shell would split
/// it. In any other line, the last argument gets the rest of the line, including any quotes.
Arguments argumentsAtPrompt(const Action& action, std::string_view rest) {
  const auto options = std::ranges::count_if(action.parameters, &AnyParameter::isOption);
  if (options > 0 && plainForm(rest).find("--") != std::string::npos) {
    const auto words = shellWords(rest);
    if (!words) refuse("a quote is not closed");
    return {*words, action.parameters};
  }
  std::vector<std::string> words;
  while (!rest.empty() && std::ssize(words) + 1 < std::ssize(action.parameters) - options) {
    const Parted parts = partedAt(rest, ' ');
    words.emplace_back(parts.before);
    rest = trimmed(parts.after.value_or(""));
  }
  if (!rest.empty()) words.emplace_back(rest);
  return Arguments(words);
}

/// The replies that mean yes in the reader's language. The first is the one that is shown.
std::vector<std::string> wordsForYes() {
  // Translators: Every reply that means yes, with spaces between. The first is shown. Add its first letter,
  // and any spelling without accents.
  return wordsOf(tr(Phrase("replies", "yes y")));
}

std::vector<std::string> wordsForNo() {
  // Translators: Every reply that means no, in the same way.
  return wordsOf(tr(Phrase("replies", "no n")));
}

/// Reads a reply as yes or no. English is understood too, unless the language gives the word another meaning.
std::optional<bool> readYesOrNo(const std::string& reply) {
  const std::string word = folded(reply);
  const auto isAmong = [&word](const std::vector<std::string>& words) {
    return std::ranges::count(words, word, folded) > 0;
  };
  if (isAmong(wordsForYes())) return true;
  if (isAmong(wordsForNo()) || word == "no" || word == "n") return false;
  return word == "yes" || word == "y" ? std::optional(true) : std::nullopt;
}

}  // namespace

std::string asSentence(std::string_view words) {
  const auto endsWith = [words](std::string_view mark) { return words.ends_with(mark); };
  const bool isClosed =
      std::ranges::any_of(std::array{".", "?", "!", "\u3002", "\uff1f", "\uff01"}, endsWith);
  // Translators: Ends a refusal with the language's full stop.
  const std::string sentence = isClosed ? std::string(words) : tr(Phrase("full stop", "{sentence}."), words);
  const std::string_view first = words.substr(0, words.find(' '));
  const bool isName = beginsLikeHole(first) || first.find_first_of("/.=") != std::string_view::npos;
  // A script with wide punctuation has no capitals, so a Latin word at the start is a name or a typed word.
  const bool hasCapitals = !continuesCharacter(sentence.back());
  return isName || !hasCapitals ? sentence : capitalised(sentence);
}

void refuseStrayLine(Page& page, const std::string& line, std::string reason) {
  const Actions offered = page.actions();
  const bool hasChat = offered.named("say") != nullptr;
  const Parted words = partedAt(line, ' ');
  const std::string first = foldedWord(words.before);
  std::vector<std::string> begun;
  for (const Action& action : offered.all()) {
    if (!action.takesAbbreviation && first.size() > 1 && action.name.starts_with(first))
      begun.push_back(action.name);
  }
  if (!begun.empty() && !(hasChat && words.after)) reason = tr("type {words} in full", alternatives(begun));
  if (hasChat) reason = sentences({asSentence(reason), tr("To talk, put say before your words.")});
  throw Refused(reason);
}

void Page::guarded(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refused& refusal) {
    say(asSentence(refusal.what()), Tone::Warning);
  } catch (const std::exception& fault) {
    session_.logFault(fault);
    say(asSentence(tr("something went wrong: {fault}", fault.what())), Tone::Warning);
  }
}

void Page::press(const Key& key) {
  if (key.kind == Key::Kind::Pasted) {
    sheet_.reset();
    return prompt_.paste(key.character);
  }
  if (sheet_) {
    if (key.endsClick() || sheet_->scroll(key)) return;
    sheet_.reset();
    // Most keys only close the sheet. A character other than Space or `?` is also handled as input, so that
    // typing is not lost.
    if (key.kind != Key::Kind::Character || key.is(' ') || key.is('?')) return;
  }
  if (key.kind == Key::Kind::ClickAction) return enter(key.action);
  guarded([&] {
    if ((question_ || !typed().empty()) && editPrompt(key)) return;
    if (key.kind == Key::Kind::Enter || key.kind == Key::Kind::Escape || key.is(' ') ||
        key.kind == Key::Kind::ClickHole)
      clearMessage();
    if (!onKey(key)) beginLine(key);
  });
}

void Page::beginLine(const Key& key) {
  if (key.kind == Key::Kind::PageUp) prompt_.recall(-1);
  if (key.kind != Key::Kind::Character || key.is(' ')) return;
  const Actions offered = actions();
  for (const Action& action : offered.all()) {
    if (key.is(action.key)) return enter(action.name);
  }
  prompt_.type(key.character);
}

bool Page::holdsMove() const {
  return !question_ && beginsLikeHole(typed()) && prompt_.cursor() == typed().size() &&
         std::holds_alternative<BoardView>(content().body);
}

bool Page::offersYesOrNo() const {
  return question_ && question_->takesYesOrNo && prompt_.cursor() == typed().size() &&
         (typed().empty() || typed() == wordsForYes().front() || typed() == wordsForNo().front());
}

bool Page::editPrompt(const Key& key) {
  switch (key.kind) {
    case Key::Kind::Character: prompt_.type(key.character); return true;
    case Key::Kind::Backspace:
    case Key::Kind::LineStart:
    case Key::Kind::LineEnd:
    case Key::Kind::DeleteWord: return prompt_.edit(key.kind);
    case Key::Kind::Enter: enter(prompt_.take(isAsking())); return true;
    case Key::Kind::Escape:
      prompt_.take(true);
      question_.reset();
      interrupted_ = false;
      return true;
    default: break;
  }
  // The arrows fill in yes or no, for people who have only arrow keys or a mouse.
  const bool meansYes = key.kind == Key::Kind::Left || key.kind == Key::Kind::Up;
  if (offersYesOrNo() && (meansYes || key.kind == Key::Kind::Right || key.kind == Key::Kind::Down)) {
    prompt_.set((meansYes ? wordsForYes() : wordsForNo()).front());
    return true;
  }
  // Let the key edit the prompt, unless the prompt holds part of a move. In that case the arrows move the
  // board's cursor.
  if ((!holdsMove() && prompt_.edit(key.kind)) || question_) return true;
  if (key.kind == Key::Kind::PageUp || key.kind == Key::Kind::PageDown) {
    prompt_.recall(key.kind == Key::Kind::PageUp ? -1 : 1);
  } else if (key.kind == Key::Kind::Tab && !beginsLikeHole(typed())) {
    const std::vector<std::string> names = prompt_.complete(actions());
    message_ = {names.size() > 1 ? joined(names, "  ") : ""};
  } else {
    return false;
  }
  return true;
}

void Page::enter(std::string_view line) {
  clearMessage();
  interrupted_ = false;
  guarded([&] {
    const std::string clean(trimmed(withoutControls(line)));
    if (characterCount(line) > kLongestLine)
      refuse("that line is longer than the limit of {limit} characters", kLongestLine);
    if (question_ || !intercepts(clean)) obey(clean);
  });
}

void Page::obey(const std::string& line) {
  if (question_) return std::exchange(question_, {})->onAnswer(line);
  const auto [word, rest] = partedAt(line, ' ');
  // A word may have been copied with the full stop of its sentence.
  std::string typed =
      plainForm(line) == "?" ? "help" : foldedWord(word.substr(0, word.find_last_not_of('.') + 1));
  const Actions offered = actions();
  // The actions `yes` and `no` answer another player's question, so they take the same replies as `confirm`.
  if (!rest && offered.named("yes") != nullptr && offered.named(typed) == nullptr) {
    if (const std::optional<bool> agrees = readYesOrNo(typed)) typed = *agrees ? "yes" : "no";
  }
  const std::vector<const Action*> found = offered.matching(typed);
  if (found.empty()) return onLine(line);
  // Beside a chat, "hi there" is a remark, although `hi` begins a word.
  const bool isRemark = rest && offered.named("say") != nullptr && offered.named(typed) == nullptr &&
                        (found.size() > 1 || found[0]->parameters.empty());
  if (isRemark) return onLine(line);
  const std::vector<std::string> names = mapped(found, &Action::name);
  if (found.size() > 1)
    refuse("{text} could be {words}; type more of it", inQuotes(typed), alternatives(names));
  if (found[0]->isGrave && typed != names[0]) refuse("to be safe, type {word} in full", names[0]);
  perform(*found[0], trimmed(rest.value_or("")));
}

void Page::perform(const Action& action, std::string_view rest) {
  PromptRequest request(argumentsAtPrompt(action, rest), *this);
  request.bind(action.parameters, action.usage());
  action.run(request);
}

void Page::interrupt() {
  if (std::exchange(interrupted_, true)) return session_.quit();
  prompt_.take(true);
  sheet_.reset();
  guarded([this] { quit(); });
}

Actions Page::actions() {
  Actions actions;
  addActions(actions);
  if (SessionHost* host = session_.options().host) host->addActions(actions);
  if (hasLookWord()) {
    actions.add("look", tr("Goes from letters to marbles, or back"), [this] { changeLook(); })
        .inMenu(tr("Change the look"))
        .when(session_.room.canShowMarbles);
  }
  actions.add("help", tr("This help"), [this] { showHelp(); }).inMenu(tr("Help")).onKey('?');
  actions.add("quit", tr("Leaves the program"), [this] { quit(); }).inMenu(tr("Quit"));
  return actions;
}

void Page::changeLook() {
  const bool toMarbles = session_.settings().look == LookName::Ascii;
  session_.changeSetting("look", toMarbles ? "marbles" : "ascii");
  if (!toMarbles) return say(tr("The look is now ascii. Type look again for marbles."));
  say(session_.room.canShowMarbles
          ? tr("The look is now marbles. Type look again for letters.")
          : tr("The look is now marbles, which cannot be shown here. Settings says what they need."));
}

void Page::showHelp() {
  std::vector<Text> list{{tr("Words to type; most can be cut to their first letters"), Tone::Strong}};
  const Actions offered = actions();
  for (const Action& action : offered.all()) list.push_back(Text::defining(action.usage(), action.help));
  showSheet(tr("Help"), help(list));
}

void Page::say(std::string_view sentence, Tone tone) {
  speak(sentence);
  if (message_.text.find(sentence) != std::string::npos) return;
  constexpr int kLostToWrapping = 12;
  const bool bothFit =
      displayWidth(message_.text) + displayWidth(sentence) < 2 * session_.room.messageWidth - kLostToWrapping;
  if (sentence.find(message_.text) != std::string_view::npos || !bothFit) {
    message_ = {std::string(sentence), tone};
  } else {
    message_ = {sentences({message_.text, std::string(sentence)}), std::max(message_.tone, tone)};
  }
}

void Page::ask(const std::string& question, std::function<void(const std::string&)> onAnswer) {
  speak(question);
  question_ = {question, std::move(onAnswer)};
}

void Page::confirm(const std::string& question, std::function<void()> onYes) {
  // Translators: If the words need an input method, add that y and n work too.
  const std::string advice = tr("Type {yes} or {no}.", wordsForYes().front(), wordsForNo().front());
  ask(sentences({question, advice}), [this, onYes = std::move(onYes)](const std::string& reply) {
    const std::optional<bool> agrees = readYesOrNo(reply);
    if (agrees == true) return onYes();
    say(tr("Nothing was changed."));
    // A reply other than yes or no is run as an ordinary line, so that a typed move is not lost.
    if (!reply.empty() && !agrees) obey(reply);
  });
  question_->takesYesOrNo = true;
}

void Page::quit() {
  session_.storeAgain();
  const std::vector<std::string> unstored = session_.unstored();
  if (unstored.empty()) return session_.quit();
  confirm(sentences({sentences(unstored), tr("Quit anyway?")}), [this] { session_.quit(); });
}

void Page::unlessLost(const std::string& question, const std::function<void()>& go) {
  storeAgain();
  unstored().empty() ? go() : confirm(sentences({unstored(), question}), go);
}

void Page::warnGuest() {
  if (const SessionHost* host = session_.options().host; host != nullptr && host->isGuest())
    say(tr("A guest's studies, settings and progress are deleted after this visit. To keep them, come with an SSH key."),
        Tone::Warning);
}

void Page::answer(const std::string& title, const std::vector<Text>& paragraphs) {
  std::string whole;
  for (const Text& paragraph : paragraphs) whole = sentences({whole, paragraph.text});
  if (isPlain() || wrapped(whole, session_.room.messageWidth).size() > 2) return showSheet(title, paragraphs);
  message_ = {whole};
}

void Page::showSheet(const std::string& title, const std::vector<Text>& paragraphs) {
  if (!isPlain()) sheet_.emplace(title, paragraphs);
  for (const Text& paragraph : paragraphs) {
    const std::size_t tab = paragraph.text.find('\t');
    speak(tab == std::string::npos
              ? paragraph.text
              : tr("{term}: {meaning}", paragraph.text.substr(0, tab), paragraph.text.substr(tab + 1)));
  }
}

void Page::resolveButtons(std::vector<Button>& buttons) {
  const Actions offered = actions();
  for (Button& button : std::exchange(buttons, {})) {
    const Action* action = offered.named(button.action);
    if (button.action.empty() || (action != nullptr && action->isOffered())) {
      if (action != nullptr) button.key = Key::typed(action->key);
      buttons.push_back(std::move(button));
    } else if (!buttons.empty() && buttons.back().label.empty()) {
      buttons.back().label = button.label;  // The previous button inherits the hidden button's label.
    }
  }
}

std::vector<Button> Page::buttonsWhileTyping() {
  using Kind = Key::Kind;
  std::vector<Button> buttons;
  // A question leaves out the one button that would change nothing, so that the others fit a narrow window.
  const std::string yes = wordsForYes().front(), no = wordsForNo().front();
  const bool isYesOrNo = offersYesOrNo();
  if (isYesOrNo && typed() != yes) buttons.push_back({{Kind::Left}, yes});
  if (isYesOrNo && typed() != no) buttons.push_back({{Kind::Right}, no});
  if (!isYesOrNo || !typed().empty())
    buttons.push_back({{Kind::Enter}, tr(Phrase("button: the line is typed", "done"))});
  if (Prompt trial = prompt_; !question_ && (trial.complete(actions()).size() > 1 || trial.text() != typed()))
    buttons.push_back({{Kind::Tab}, tr(Phrase("button: complete the word", "complete"))});
  if (!question_ && prompt_.hasEarlierLine())
    buttons.push_back({{Kind::PageUp}, tr(Phrase("button: recall a typed line", "earlier"))});
  buttons.push_back({{Kind::Escape}, tr("cancel")});
  return buttons;
}

View Page::view() {
  if (sheet_) return sheet_->view();
  View view = content();
  resolveButtons(view.buttons);
  view.prompt = typed();
  view.bytesAfterCursor = typed().size() - prompt_.cursor();
  if (!message_.text.empty()) view.tell(Priority::Answer, message_);
  if (question_) view.tell(Priority::Question, {question_->text, Tone::Strong});
  if (question_ || !typed().empty()) view.buttons = buttonsWhileTyping();
  return view;
}

View Sheet::view() const { return {.title = title_, .body = content_, .buttons = {Button::back()}}; }

bool Sheet::scroll(const Key& key) {
  const auto [last, page] = range_;
  int top = std::min(content_.top, last);
  switch (key.kind) {
    case Key::Kind::Up: --top; break;
    case Key::Kind::Down: ++top; break;
    case Key::Kind::Left:
    case Key::Kind::PageUp: top -= page; break;
    case Key::Kind::Right:
    case Key::Kind::PageDown: top += page; break;
    case Key::Kind::Home: top = 0; break;
    case Key::Kind::End: top = last; break;
    default:
      if (!key.is(' ') || top == last) return false;
      top += page;
  }
  content_.top = std::clamp(top, 0, last);
  return true;
}

}  // namespace sternhalma::terminal
