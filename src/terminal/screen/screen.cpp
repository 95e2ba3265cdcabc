#include "terminal/screen/screen.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>

#include "base/os/files.h"
#include "base/os/signals.h"
#include "base/text/catalogue.h"
#include "base/text/unicode.h"
#include "terminal/page/page.h"
#include "terminal/screen/board_layout.h"
#include "terminal/screen/key_decoder.h"
#include "terminal/screen/painter.h"
#include "terminal/screen/picture_sender.h"

// Curses comes last, because it defines macros with names as common as `move`, `lines` and `columns`.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>
#undef columns

namespace sternhalma::terminal {
namespace {

constexpr int kControlL = 0x0c;

// These turn SGR mouse reports for presses and drags on and off. The mouse functions of curses are not used:
// they request only what terminfo lists, and they merge clicks that arrive together.
constexpr const char* kMouseOn = "\033[?1000h\033[?1002h\033[?1006h";
constexpr const char* kMouseOff = "\033[?1006l\033[?1002l\033[?1000l";

// These turn bracketed paste on and off. In that mode the terminal marks where pasted text begins and ends.
constexpr const char* kPasteOn = "\033[?2004h";
constexpr const char* kPasteOff = "\033[?2004l";

// These ask for the pixels in a cell and in the window, and whether the kitty protocol could show one pixel.
constexpr std::string_view kSizeQueries = "\033[16t\033[14t";
constexpr std::string_view kKittyQuery = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
/// Asks for 256 colours in a sixel image. An xterm that emulates a VT340 starts with 16.
constexpr std::string_view kSixelColoursRequest = "\033[?1;3;256S";

/// Returns a string capability from terminfo, or "" if the terminal lacks it.
std::string capability(const char* name) {
  const char* bytes = tigetstr(name);
  const std::string text = bytes == nullptr || reinterpret_cast<std::intptr_t>(bytes) == -1 ? "" : bytes;
  return text.substr(0, text.find("$<"));  // "$<" begins a padding delay, which is not text to send.
}

/// Whether the terminal is in the VT100 family. Such terminals ignore unknown modes, so it is safe to request
/// bracketed paste, which terminfo seldom lists.
bool takesModes() { return capability("cup").starts_with("\033["); }

void markPastes(bool wanted) {
  if (!takesModes()) return;
  std::fputs(wanted ? kPasteOn : kPasteOff, stdout);
  std::fflush(stdout);
}

/// Returns the window's size, capped because an SSH client can claim any size and curses would allocate it.
winsize windowSize() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return {24, 80};
  return {std::min<unsigned short>(size.ws_row, 250), std::min<unsigned short>(size.ws_col, 1000),
          size.ws_xpixel, size.ws_ypixel};
}

std::optional<Key::Kind> keyOfCode(int code) {
  switch (code) {
    case KEY_UP: return Key::Kind::Up;
    case KEY_DOWN: return Key::Kind::Down;
    case KEY_LEFT: return Key::Kind::Left;
    case KEY_RIGHT: return Key::Kind::Right;
    case KEY_ENTER: return Key::Kind::Enter;
    case KEY_BTAB: return Key::Kind::BackTab;
    case KEY_DC: return Key::Kind::Delete;
    case KEY_HOME: return Key::Kind::Home;
    case KEY_END: return Key::Kind::End;
    case KEY_PPAGE: return Key::Kind::PageUp;
    case KEY_NPAGE: return Key::Kind::PageDown;
    default: return std::nullopt;
  }
}

/// Changes the terminal's modes so that it cannot block the program.
void neverWaitForTerminal() {
  termios modes{};
  if (tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_iflag &= ~IXON;  // Otherwise Ctrl-S would freeze the game with no explanation.
  // Make reads return at once if there is no input. Ctrl-C can empty the input queue just after curses has
  // seen a key there, and the read of that key would otherwise block.
  modes.c_cc[VMIN] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

// These are prepared for the crash handler, since a signal handler may neither call curses nor allocate.
termios shellModes;
std::array<char, 256> resetSequence;
std::size_t resetSequenceLength = 0;

/// The handler for crashes. It restores the terminal's modes, and then lets the signal end the process.
void restoreTerminal(int signal) {
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, resetSequence.data(), resetSequenceLength);
  tcsetattr(STDIN_FILENO, TCSANOW, &shellModes);
  raise(signal);
}

/// Whether the terminal has gone. Call this when `poll` has reported standard input as ready.
bool hasHungUp() {
  int waiting = 0;
  if (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0) return true;
  // If no bytes are waiting, poll again. After a hang-up, standard input stays ready with no bytes. If Ctrl-Z
  // has merely emptied the input queue, standard input is no longer ready.
  if (waiting > 0 || waitForInput({STDIN_FILENO}, Clock::now()).empty()) return false;
  return ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0;
}

/// Starts curses, and restores the terminal on destruction, suspension or a crash.
class Terminal {
 public:
  /// With `mayUsePictures`, asks the terminal whether it shows pictures. The answer comes later, among the
  /// keys.
  explicit Terminal(bool mayUsePictures)
      : decoder_([this](Point where) { return mouse_ && shown_ ? shown_->clickAt(where) : std::nullopt; }) {
    tcgetattr(STDIN_FILENO, &shellModes);
    const auto fatal = {SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,
                        SIGTRAP, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    crashHandler_.emplace(fatal, restoreTerminal, SA_RESETHAND);
    // A locale that is not installed here still says that the terminal takes UTF-8.
    utf8_ = (isLocaleUtf8() && std::setlocale(LC_CTYPE, "") != nullptr) ||
            (namesUtf8(environmentValue) && std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
    // Curses trusts the environment variables LINES and COLUMNS over the real window size. The inherited
    // values may be stale, so they are overwritten.
    setenv("LINES", std::to_string(windowSize().ws_row).c_str(), 1);
    setenv("COLUMNS", std::to_string(windowSize().ws_col).c_str(), 1);
    for (const std::string& name :
         {environmentValue("TERM"), std::string("xterm-256color"), std::string("vt100")}) {
      if (screen_ == nullptr) screen_ = newterm(name.c_str(), stdout, stdin);
    }
    if (screen_ == nullptr)
      throw std::runtime_error(
          "no description of a terminal is installed; install ncurses-base, or use --plain");
    prepareForCrash();

    cbreak();
    noecho();
    nonl();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    // Stop curses from decoding mouse reports and Backspace, so that `decoder_` gets their bytes. Backspace
    // is included because its byte can occur inside a mouse report.
    keyok(KEY_MOUSE, false);
    keyok(KEY_BACKSPACE, false);
    typeahead(-1);
    // Stop curses from using xterm's command to repeat a character. Many terminals claim to be xterm but lack
    // that command, and would show garbled progress bars.
    repeat_char = nullptr;
    set_escdelay(0);  // `decoder_` waits for the rest of an escape sequence, without blocking.
    neverWaitForTerminal();
    def_prog_mode();
    // Leave curses and re-enter it at once, to make ncurses buffer its output. Before the first `endwin`,
    // ncurses flushes after every cursor movement, which would split each frame into dozens of packets.
    endwin();
    wrefresh(stdscr);
    markPastes(true);
    if (environmentValue("NO_COLOR").empty() && has_colors() && start_color() == OK) {
      colours_ = COLORS;
      hasDefaultColours_ = use_default_colors() == OK;
    }
    if (!mayUsePictures || colours_ == 0 || !takesModes()) return;
    // Do not send the kitty query under tmux or screen. Both drop kitty's pictures, and would mistake the
    // query for a new window title.
    const std::string name = environmentValue("TERM");
    const bool isMultiplexer = name.starts_with("tmux") || name.starts_with("screen");
    ask(fmt::format("{}{}", kSizeQueries, isMultiplexer ? "" : kKittyQuery));
    wclear(stdscr);  // Some terminals print a query that they do not know.
  }

  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  ~Terminal() {
    removePicture();
    awaitAnswers();
    useMouse(false);
    markPastes(false);
    endwin();
    delscreen(screen_);
  }

  int colours() const { return colours_; }
  bool speaksUtf8() const { return utf8_; }
  Deadline deadline() const {
    // The time between frames while a marble glides in a kitty or sixel picture.
    constexpr Milliseconds kGlideFrame{20};
    if (moreWaits_) return Clock::now();
    const bool glides = shown_ && shown_->picture && shown_->picture->star.glide;
    return earlier(decoder_.deadline(), glides ? Deadline(Clock::now() + kGlideFrame) : std::nullopt);
  }

  std::optional<PictureProtocol> pictureProtocol() const {
    if (questionCount_ == 0) return std::nullopt;
    if (decoder_.answers().hasKitty) return PictureProtocol::Kitty;
    return decoder_.answers().hasSixel ? std::optional(PictureProtocol::Sixel) : std::nullopt;
  }

  /// Returns the pixels in a cell, from the first source that gives a believable size.
  Extent cellSize() const {
    const winsize size = windowSize();
    const Extent window = decoder_.answers().window;
    for (const Extent cell : {decoder_.answers().cell,
                              {size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row},
                              {window.width / size.ws_col, window.height / size.ws_row}}) {
      if (cell.width >= 4 && cell.height >= cell.width && cell.height <= 80) return cell;
    }
    return {10, 20};  // The cell of the VT340, which defined sixel.
  }

  void show(Grid grid) {
    placePicture(grid);
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns(); ++column) {
        const Cell& cell = grid.at({row, column});
        if (cell.character != 0 && cell != (shown_ ? shown_->at({row, column}) : Cell()))
          draw({row, column}, cell);
      }
      // While a picture is shown, refresh after each changed line. Given several changed lines at once,
      // curses might scroll the screen, which would move the picture.
      if (picture_ && is_wintouched(stdscr)) wrefresh(stdscr);
    }
    curs_set(grid.showsCursor ? 1 : 0);
    wmove(stdscr, grid.cursor.row, grid.cursor.column);
    wrefresh(stdscr);
    if (picture_) sendPicture(grid);
    shown_ = std::move(grid);
  }

  void useMouse(bool wanted) {
    if (std::exchange(mouse_, wanted) == wanted || capability("kmous").empty()) return;
    std::fputs(wanted ? kMouseOn : kMouseOff, stdout);
    std::fflush(stdout);
  }

  /// Returns the keys that have arrived, and never blocks. Each call reads a limited amount of input, so that
  /// signals are still handled during a flood.
  std::vector<Key> takeKeys() {
    // The limit on key codes per call. One extra code is read after an Esc, so that the start of an escape
    // sequence is not mistaken for the Esc key.
    constexpr int kCodesInAPass = 256;
    moreWaits_ = true;
    for (int count = 0; moreWaits_ && count < kCodesInAPass + (decoder_.deadline() ? 1 : 0); ++count) {
      // Read bytes, not wide characters: a byte cannot be confused with a KEY_ code, and needs no locale.
      const int code = wgetch(stdscr);
      moreWaits_ = code != ERR;
      if (moreWaits_) decode(code);
    }
    return decoder_.take(Clock::now());
  }

  /// Reads the window's size again, and makes the next `show` draw everything.
  void refit() {
    removePicture();
    if (pictureProtocol()) ask(kSizeQueries);  // The font may have changed.
    const winsize size = windowSize();
    resizeterm(size.ws_row, size.ws_col);
    reset_prog_mode();
    markPastes(true);  // A shell switches bracketed paste off while the program is suspended.
    wclear(stdscr);
    shown_.reset();
  }

  /// Restores the terminal, stops the process, and takes the terminal over again when the process continues.
  void suspend() {
    removePicture();
    awaitAnswers();
    useMouse(false);  // The next frame switches the mouse on again.
    markPastes(false);
    endwin();
    {
      const SignalHandler stops({SIGTSTP}, SIG_DFL);
      raise(SIGTSTP);
    }
    wrefresh(stdscr);
    refit();
  }

 private:
  void prepareForCrash() const {
    const std::string reset = capability("sgr0") + (picture_ ? picture_->erasure() : "") +
                              (capability("kmous").empty() ? "" : kMouseOff) +
                              (takesModes() ? kPasteOff : "") + capability("cnorm") + capability("rmkx") +
                              capability("rmcup");
    resetSequenceLength = reset.copy(resetSequence.data(), resetSequence.size());
  }

  /// Sends queries, and then asks for the device attributes. Every terminal answers that last query, so its
  /// answer shows that no other answer is still to come.
  void ask(std::string_view queries) {
    constexpr Milliseconds kLongestWait{1000};
    writeAll(STDOUT_FILENO, fmt::format("{}\033[c", queries));
    ++questionCount_;
    answersDue_ = Clock::now() + kLongestWait;
  }

  /// Reads the answers that are still on their way, which the shell would otherwise take for typing.
  void awaitAnswers() {
    while (decoder_.answers().attributeCount < questionCount_ && Clock::now() < answersDue_) {
      if (const int code = wgetch(stdscr); code != ERR) {
        if (code != kControlL) decode(code);
      } else if (!waitForInput({STDIN_FILENO}, answersDue_).empty() && hasHungUp()) {
        return;
      }
    }
  }

  /// Prepares to send the grid's picture, if any. Removes the old picture unless the new one has the same
  /// placement.
  void placePicture(const Grid& grid) {
    if (!grid.picture) return removePicture();
    const PicturePlacement placement{*pictureProtocol(), grid.picture->box, cellSize(), grid.graphics.theme};
    if (picture_ && picture_->placement() == placement) return;
    removePicture();
    if (placement.protocol == PictureProtocol::Sixel && !std::exchange(hasSixelColours_, true))
      ask(kSixelColoursRequest);
    picture_.emplace(placement);
    prepareForCrash();
  }

  void sendPicture(const Grid& grid) {
    const std::string bytes = picture_->bytesFor(grid.picture->star);
    if (bytes.empty()) return;
    // Hide the cursor while the picture is sent, and then put the cursor back where curses left it.
    writeAll(STDOUT_FILENO, fmt::format("{}{}\033[{};{}H{}", grid.showsCursor ? capability("civis") : "",
                                        bytes, grid.cursor.row + 1, grid.cursor.column + 1,
                                        grid.showsCursor ? capability("cnorm") : ""));
  }

  void removePicture() {
    if (!picture_) return;
    writeAll(STDOUT_FILENO, picture_->erasure());
    picture_.reset();
    wclear(stdscr);
    shown_.reset();
  }

  int pairFor(const Style& style) {
    if (style.foreground == kDefaultShade && style.background == kDefaultShade) return 0;
    const auto [entry, isNew] =
        pairs_.try_emplace({style.foreground, style.background}, static_cast<int>(pairs_.size()) + 1);
    if (isNew) {
      init_pair(static_cast<short>(entry->second), style.foreground,
                style.background == kDefaultShade && !hasDefaultColours_ ? COLOR_BLACK : style.background);
    }
    return entry->second < COLOR_PAIRS ? entry->second : 0;
  }

  void draw(Point point, const Cell& cell) {
    const Style& style = cell.style;
    const std::array<wchar_t, 3> text{static_cast<wchar_t>(cell.character), static_cast<wchar_t>(cell.accent),
                                      0};
    cchar_t drawn{};
    setcchar(
        &drawn, text.data(),
        (style.bold ? A_BOLD : 0) | (style.underline ? A_UNDERLINE : 0) | (style.reverse ? A_REVERSE : 0),
        static_cast<short>(pairFor(style)), nullptr);
    mvwadd_wch(stdscr, point.row, point.column, &drawn);
  }

  void decode(int code) {
    if (code == kControlL) {
      refit();
    } else if (const auto kind = keyOfCode(code)) {
      decoder_.add({*kind}, Clock::now());
    } else if (code < KEY_CODE_YES) {
      decoder_.feed(static_cast<char>(code), Clock::now());
    } else if (const std::unique_ptr<char, void (*)(void*)> bytes{keybound(code, 0), std::free}) {
      // Turn any other key code back into the bytes that the terminal sent, and decode those bytes. The code
      // itself is unreliable: terminfo may call the keypad's 5 a function key or "centre".
      for (const char byte : std::string_view(bytes.get())) decoder_.feed(byte, Clock::now());
    }
  }

  std::optional<SignalHandler> crashHandler_;
  SCREEN* screen_ = nullptr;
  int colours_ = 0;
  bool hasDefaultColours_ = false;
  bool utf8_ = false;
  bool mouse_ = false;
  bool moreWaits_ = false;
  std::map<std::pair<int, int>, int> pairs_;
  std::optional<Grid> shown_;
  KeyDecoder decoder_;
  int questionCount_ = 0;  ///< How many times the terminal has been asked for its device attributes.
  Instant answersDue_;
  bool hasSixelColours_ = false;
  std::optional<PictureSender> picture_;
};

void drawSession(Terminal& terminal, Session& session) {
  const Settings settings = session.settings();
  Grid grid(getmaxx(stdscr), getmaxy(stdscr), session.options().ascii || !terminal.speaksUtf8());
  const PictureLook pictureLook(terminal.cellSize());
  if (settings.theme != ThemeName::NoColour)
    grid.graphics = {settings.theme, !grid.isAscii() && terminal.colours() == 256,
                     terminal.pictureProtocol() ? &pictureLook : nullptr};
  session.room = roomIn(grid.columns(), grid.rows());
  session.room.canShowMarbles =
      layOutBoard(lookFor(LookName::Marbles, grid), {}, grid.columns(), grid.rows()).look != &kAsciiLook;
  paintView(grid, Theme(settings.theme, terminal.colours()), session.page().view(), settings.look);
  session.room.showsPicture = grid.picture.has_value();
  grid.graphics.pictureLook = nullptr;  // The grid outlives `pictureLook`, so the pointer would dangle.
  terminal.useMouse(settings.mouse && !session.page().showsLineToCopy());
  if (session.takeRing()) beep();
  terminal.show(std::move(grid));
}

/// Handles a signal, and returns whether it ends the session.
bool endsOn(int signal, Terminal& terminal, Session& session) {
  switch (signal) {
    case SIGWINCH:
    case SIGCONT:
      terminal.refit();
      // The page is updated before it is next drawn, and must know the new size by then.
      session.room = roomIn(getmaxx(stdscr), getmaxy(stdscr));
      return false;
    case SIGTSTP:
      if (!session.options().visitor) terminal.suspend();
      return false;
    case SIGINT: session.page().interrupt(); return session.isOver();
    default: return true;
  }
}

}  // namespace

bool canRunScreen() {
  const std::string name = environmentValue("TERM");
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || name.empty() || name == "dumb" ||
      name == "unknown")
    return false;
  int found = 0;
  // A terminal with no terminfo entry is most likely a modern one, and is treated as an xterm.
  if (setupterm(name.c_str(), STDOUT_FILENO, &found) != OK) return found != 1;
  const bool movesCursor = !capability("cup").empty();
  del_curterm(set_curterm(nullptr));
  return movesCursor;
}

int runScreen(Session& session) {
  // The signals are caught before curses starts, or curses would install handlers of its own.
  SignalWatch signals{SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
  Terminal terminal(!session.options().ascii);
  session.room = roomIn(getmaxx(stdscr), getmaxy(stdscr));
  for (session.update(); !session.isOver(); session.update()) {
    drawSession(terminal, session);
    const std::vector<int> ready = session.wait({STDIN_FILENO, signals.fd()}, terminal.deadline());
    for (const int signal : signals.take()) {
      if (endsOn(signal, terminal, session)) return signal;
    }
    if (std::ranges::count(ready, STDIN_FILENO) > 0 && hasHungUp()) return SIGHUP;
    for (const Key& key : terminal.takeKeys()) {
      if (session.isOver()) break;
      if (Sheet* sheet = session.page().sheet())
        sheet->setRange(scrollRangeOf(sheet->content(), getmaxx(stdscr), getmaxy(stdscr)));
      session.page().press(key);
      session.update();
    }
  }
  return 0;
}

}  // namespace sternhalma::terminal
