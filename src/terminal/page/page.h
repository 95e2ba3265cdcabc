#pragma once

#include "terminal/page/key.h"
#include "terminal/page/prompt.h"
#include "terminal/page/session.h"

namespace sternhalma::terminal {

/// How far a sheet can scroll, in lines. Only the screen can work this out, since it wraps the text.
struct ScrollRange {
  int last = 0;  ///< The greatest number of lines that can be scrolled off the top.
  int page = 0;  ///< The number of lines that turning a page scrolls by.
};

/// Text that lies over a page for a while, such as help or a long answer.
class Sheet {
 public:
  Sheet(std::string title, std::vector<Text> paragraphs)
      : title_(std::move(title)), content_{std::move(paragraphs)} {}

  const SheetView& content() const { return content_; }
  View view() const;

  /// Sets how far the sheet can scroll. The screen calls it before each key, in case the window was resized.
  void setRange(ScrollRange range) { range_ = range; }
  /// Scrolls the sheet, and returns whether the key is one that scrolls.
  bool scroll(const Key& key);

 private:
  std::string title_;
  SheetView content_;
  ScrollRange range_;
};

/// One screen of the program, independent of the terminal. It takes keys and lines, and produces a `View` and
/// lines for the plain mode. Every page has a prompt, so the same lines can be typed in both modes.
///
/// A page owns parts, such as a `Board`, and passes input to them. To reject input, the page or a part throws
/// Refused, whose text becomes the page's message.
class Page {
 public:
  explicit Page(Session& session) : session_(session) {}
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  virtual ~Page() = default;

  // These are called by the session's loop.

  void press(const Key& key);
  /// Takes a whole line, as if it had been typed and entered.
  void enter(std::string_view line);
  /// Handles Ctrl-C by calling `quit`, which may ask for confirmation. A second Ctrl-C quits at once.
  void interrupt();
  View view();
  /// The sheet that lies over the page, or null.
  Sheet* sheet() { return sheet_ ? &*sheet_ : nullptr; }
  /// Called whenever the page comes to the top of the stack. In the plain mode it should describe the page.
  virtual void arrive() {}
  /// Called before another page covers this one.
  virtual void leave() {}
  /// Updates the page with results from threads, the passing of time, and changes by other processes.
  virtual void update() {}
  virtual Deadline deadline() const { return {}; }
  /// The descriptors on which other processes talk to this page. The session wakes when one is readable.
  virtual std::vector<int> descriptors() const { return {}; }
  /// Reads and answers the `descriptors`. It is called before each `update`, and also while another page
  /// covers this one, so that nobody is kept waiting.
  virtual void tend() {}
  /// Whether the page shows a line to be copied. The mouse is then left to the terminal, for selecting text.
  virtual bool showsLineToCopy() const { return false; }
  /// Whether the page is waiting for slow work, such as a computer's move. The plain mode reads no input
  /// while the page is busy, so that a script cannot run ahead.
  virtual bool isBusy() const { return false; }

  /// Tries again to store the page's game or study, if the last try failed.
  virtual void storeAgain() {}
  /// Returns a sentence that says what closing this page would lose, or "" if everything is stored.
  virtual std::string unstored() const { return ""; }

  // These are called by the page itself and by its parts.

  Session& session() const { return session_; }
  bool isPlain() const { return session_.options().plain; }
  const std::string& typed() const { return prompt_.text(); }
  std::string takeTyped() { return prompt_.take(); }
  bool isAsking() const { return question_.has_value(); }
  Actions actions();
  /// Runs an action as if `rest` had been typed after its name.
  void perform(const Action& action, std::string_view rest = "");
  /// Runs a typed line at once, without first offering it to the page's `intercepts` hook.
  void obey(const std::string& line);
  /// Runs `action`, and shows any exception as the page's message. Errors other than Refused are logged.
  void guarded(const std::function<void()>& action);

  /// Shows a sentence as the page's message until the user enters something. The plain mode prints it.
  void say(std::string_view sentence, Tone tone = Tone::Plain);
  void speak(std::string_view line) const { session_.speak(line); }
  void clearMessage() { message_ = {}; }
  /// Asks a question that takes yes or no, in the reader's language or in English.
  void confirm(const std::string& question, std::function<void()> onYes);
  /// Leaves the program. Asks for confirmation first if some data cannot be stored.
  void quit();
  /// Calls `go`, a function that leaves this page. If the page's data cannot be stored, the user must first
  /// answer yes to `question`.
  void unlessLost(const std::string& question, const std::function<void()>& go);
  /// Warns a guest that their studies, settings and progress are deleted after the visit.
  void warnGuest();
  /// Asks for a line of text. Esc withdraws the question.
  void ask(const std::string& question, std::function<void(const std::string&)> onAnswer);
  /// Shows text as a message if it is short, and as a sheet over the page if not.
  void answer(const std::string& title, const std::vector<Text>& paragraphs);
  void showSheet(const std::string& title, const std::vector<Text>& paragraphs);

 private:
  /// Gives the view without the prompt, which `view` adds.
  virtual View content() const = 0;
  /// Handles a key. Returns false if the page has no use for the key; a character can then start a line at
  /// the prompt. While a line is being typed, this gets only the keys that the prompt ignores.
  virtual bool onKey(const Key& key) = 0;
  /// Handles a line that names no action.
  virtual void onLine(const std::string& line) = 0;
  /// Lets the page handle a line before it is matched against the actions. Returns true if it did.
  virtual bool intercepts(const std::string& /*line*/) { return false; }
  /// Adds the page's own actions. Every page also has `help` and `quit`.
  virtual void addActions(Actions& actions) = 0;
  /// Whether the page gets the `look` action. Return false if the page has its own use for that word.
  virtual bool hasLookWord() const { return true; }
  /// Gives the page's help, which should include the list of its actions.
  virtual std::vector<Text> help(const std::vector<Text>& actionList) const = 0;

  struct Question {
    std::string text;
    std::function<void(const std::string&)> onAnswer;
    bool takesYesOrNo = false;
  };

  bool holdsMove() const;
  bool editPrompt(const Key& key);
  bool offersYesOrNo() const;
  std::vector<Button> buttonsWhileTyping();
  void beginLine(const Key& key);
  void changeLook();
  void showHelp();
  void resolveButtons(std::vector<Button>& buttons);

  Session& session_;
  Prompt prompt_;
  Text message_;
  std::optional<Question> question_;
  std::optional<Sheet> sheet_;
  bool interrupted_ = false;
};

/// Adds the language's full stop to a refusal's text, and capitalises it unless it begins with a hole's name
/// or a path.
std::string asSentence(std::string_view words);

/// Refuses a line that means nothing on `page`, normally with `reason`. If the line begins a word that must
/// be typed in full, the refusal names that word. On a page with a chat, it also says how to talk.
[[noreturn]] void refuseStrayLine(Page& page, const std::string& line, std::string reason);

}  // namespace sternhalma::terminal
