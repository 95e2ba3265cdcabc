#pragma once

#include "play/session.h"
#include "play/sheet.h"
#include "play/word.h"

namespace sternhalma {

inline constexpr int kLongestLine = 1000;

/// One screen of the program, as a model: keys and lines go in, and a view and speech come out.
/// Every page has a prompt, so what can be typed on the screen can be typed in the plain mode too.
///
/// A page refuses something by throwing a std::runtime_error, whose text becomes its message.
class Page {
 public:
  explicit Page(Session& session) : session_(session) {}
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  virtual ~Page() = default;

  void press(const Key& key);
  /// A whole line, as if it had been typed and entered.
  void enter(std::string_view line);
  /// Ctrl-C: as `quit`, but a second one does not wait for an answer.
  void interrupt();
  View view() const;

  /// The page has come to the top, for the first time or again. It speaks what the plain mode needs.
  virtual void arrive() {}
  /// Takes in what threads, clocks and other processes have done.
  virtual void update() {}
  virtual Deadline deadline() const { return {}; }
  virtual std::vector<int> descriptors() const { return {}; }
  /// While this holds, the plain mode leaves the next line unread, so that a script keeps in step.
  virtual bool isBusy() const { return false; }

  /// Shows a sentence until the next entry, and speaks it.
  void say(std::string_view sentence, Tone tone = Tone::Plain);
  /// Runs an action, and turns a refusal into a message.
  void guarded(const std::function<void()>& action);

 protected:
  /// Everything but the prompt. A message given here shows when there is no newer one.
  virtual View content() const = 0;
  /// A key that the prompt has no use for.
  virtual void onKey(const Key& key) = 0;
  /// A line that is not one of the words. By default it is refused.
  virtual void onLine(const std::string& line);
  /// Lets a page keep a line for later, by returning true. It then hands it to `obey`.
  virtual bool postpones(const std::string& /*line*/) { return false; }
  /// Begins with `help` and `quit`; an override adds to them.
  virtual std::vector<Word> words();
  /// By default, a list of the words.
  virtual std::vector<Text> helpText();
  virtual void quit() { session_.quit(); }

  void obey(const std::string& line);
  /// Asks a question that takes yes or no.
  void confirm(const std::string& question, std::function<void()> onYes);
  /// Asks for a line of text. Esc withdraws the question.
  void ask(const std::string& question, std::function<void(const std::string&)> onAnswer);
  /// Shows text as a message if it is short, and as a sheet over the page if not.
  void answer(const std::string& title, const std::vector<Text>& paragraphs);
  void showSheet(const std::string& title, const std::vector<Text>& paragraphs);
  void speak(std::string_view line) const { session_.speak(line); }
  void clearMessage() { message_ = {}; }

  Session& session() const { return session_; }
  bool isPlain() const { return session_.options().plain; }
  const std::string& prompt() const { return prompt_; }
  bool isAsking() const { return question_.has_value(); }

 private:
  struct Question {
    std::string text;
    std::function<void(const std::string&)> onAnswer;
  };

  bool editPrompt(const Key& key);
  void showHelp() { showSheet("Help", helpText()); }

  Session& session_;
  std::string prompt_;
  Text message_;
  std::optional<Question> question_;
  std::optional<Sheet> sheet_;
  bool interrupted_ = false;
};

/// A refusal's words as a sentence: with a full stop, and a capital unless it begins with a name that
/// has none, such as a hole or a path.
std::string asSentence(std::string_view words);

}  // namespace sternhalma
