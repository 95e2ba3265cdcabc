#include "play/page.h"

#include "notation/errors.h"
#include "notation/move_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace sternhalma {

std::string asSentence(std::string_view words) {
  const std::string_view first = words.substr(0, words.find(' '));
  const bool isName = beginsLikeHole(first) || first.find_first_of("/.=") != std::string_view::npos;
  std::string sentence = isName ? std::string(words) : capitalised(std::string(words));
  return words.ends_with('.') || words.ends_with('?') || words.ends_with('!') ? sentence : sentence + '.';
}

void Page::guarded(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& refusal) {
    say(asSentence(refusal.what()), Tone::Warning);
  }
}

void Page::press(const Key& key) {
  if (sheet_) {
    if (sheet_->scroll(key, session_.columns, session_.rows)) return;
    sheet_.reset();
    // Someone who starts to type is done with the sheet, and their letter must not be lost.
    if (key.kind != Key::Kind::Character || key.is(' ') || key.is('?')) return;
  }
  guarded([&] {
    if (editPrompt(key)) return;
    if (key.is('?')) return showHelp();
    if (key.kind == Key::Kind::Enter || key.kind == Key::Kind::Escape || key.is(' ') ||
        key.kind == Key::Kind::ClickHole) {
      clearMessage();
    }
    onKey(key);
  });
}

bool Page::editPrompt(const Key& key) {
  if (prompt_.empty() && !question_ && (key.kind != Key::Kind::Character || key.is(' ') || key.is('?')))
    return false;
  switch (key.kind) {
    case Key::Kind::Character:
      // One character too many is kept, so that a line that was cut short is refused and not obeyed.
      if (!isControl(key.character) && characterCount(prompt_) <= kLongestLine)
        prompt_ += toUtf8(key.character);
      break;
    case Key::Kind::Backspace: dropLastCharacter(prompt_); break;
    case Key::Kind::Enter: enter(std::exchange(prompt_, "")); break;
    case Key::Kind::Escape:
      prompt_.clear();
      question_.reset();
      interrupted_ = false;
      break;
    default: break;
  }
  return true;
}

void Page::enter(std::string_view line) {
  clearMessage();
  interrupted_ = false;
  guarded([&] {
    const std::string clean(trimmed(withoutControls(line)));
    if (characterCount(line) > kLongestLine)
      refuse("that line is longer than the limit of {} characters", kLongestLine);
    if (question_ || !postpones(clean)) obey(clean);
  });
}

void Page::obey(const std::string& line) {
  if (question_) return std::exchange(question_, {})->onAnswer(line);
  if (line == "?") return showHelp();
  if (!runWord(words(), line)) onLine(line);
}

void Page::onLine(const std::string& line) {
  if (!line.empty()) refuse("{} means nothing here; type help for what does", inQuotes(line));
}

void Page::interrupt() {
  if (std::exchange(interrupted_, true)) return session_.quit();
  prompt_.clear();
  sheet_.reset();
  guarded([this] { quit(); });
}

std::vector<Word> Page::words() {
  return {simpleWord("help", "This help", [this] { showHelp(); }),
          simpleWord("quit", "Leaves the program", [this] { quit(); })};
}

std::vector<Text> Page::helpText() {
  std::vector<Text> text{{"Words to type; most can be cut to their first letters", Tone::Strong}};
  for (const Word& word : words())
    text.push_back({fmt::format("{}\t{}", trimmed(word.name + ' ' + word.takes), word.help)});
  return text;
}

void Page::say(std::string_view sentence, Tone tone) {
  speak(sentence);
  if (message_.text.find(sentence) != std::string::npos) return;
  const bool bothFit = displayWidth(message_.text) + displayWidth(sentence) < 2 * session_.columns - 16;
  if (message_.text.empty() || !bothFit) {
    message_ = {std::string(sentence), tone};
  } else {
    message_ = {fmt::format("{} {}", message_.text, sentence), std::max(message_.tone, tone)};
  }
}

void Page::ask(const std::string& question, std::function<void(const std::string&)> onAnswer) {
  speak(question);
  question_ = {question, std::move(onAnswer)};
}

void Page::confirm(const std::string& question, std::function<void()> onYes) {
  ask(question + " Type yes or no.", [this, onYes = std::move(onYes)](const std::string& reply) {
    const std::string word = lowered(reply);
    if (word == "y" || word == "yes") return onYes();
    say("Nothing was changed.");
    // Anything but an answer is taken for what it says, so that a typed move is not lost.
    if (!word.empty() && word != "n" && word != "no") obey(reply);
  });
}

void Page::answer(const std::string& title, const std::vector<Text>& paragraphs) {
  std::vector<std::string> parts;
  parts.reserve(paragraphs.size());
  for (const Text& paragraph : paragraphs) parts.push_back(paragraph.text);
  const std::string whole = joined(parts, " ");
  if (isPlain() || wrapped(whole, session_.columns - 2).size() > 2) return showSheet(title, paragraphs);
  message_ = {whole};
}

void Page::showSheet(const std::string& title, const std::vector<Text>& paragraphs) {
  if (!isPlain()) sheet_.emplace(title, paragraphs);
  for (const Text& paragraph : paragraphs) {
    const std::size_t tab = paragraph.text.find('\t');
    speak(tab == std::string::npos ? paragraph.text : std::string(paragraph.text).replace(tab, 1, ": "));
  }
}

View Page::view() const {
  if (sheet_) return sheet_->view(session_.columns, session_.rows);
  View view = content();
  view.prompt = prompt_;
  if (question_) view.priority = Priority::Question;
  if (!message_.text.empty()) view.message = message_;
  if (question_) view.message = {question_->text, Tone::Strong};
  if (question_ || !prompt_.empty())
    view.buttons = {
        {{Key::Kind::Enter}, "done"}, {{Key::Kind::Backspace}, "delete"}, {{Key::Kind::Escape}, "cancel"}};
  return view;
}

}  // namespace sternhalma
