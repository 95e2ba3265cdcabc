#include "club/pages/invitation.h"

#include "base/text/words.h"
#include "game/notation/move_text.h"
#include "terminal/page/board/star.h"

namespace sternhalma::club {

using namespace terminal;

namespace {

class NamePage final : public Page {
 public:
  NamePage(Session& session, const Table& table, std::function<void(const std::string&)> onName)
      : Page(session), star_(starOf(table.game())), onName_(std::move(onName)) {}

  void arrive() override {
    speak(tr(kWelcome));
    speak(tr(kQuestion));
  }

 private:
  static constexpr Phrase kWelcome = Phrase("You are invited to a game of Chinese Checkers.");
  static constexpr Phrase kQuestion = Phrase("What is your name?");

  View content() const override {
    View view{
        .title = "Sternhalma",
        .body = MenuView{.introduction = {{tr(kWelcome)}, {complaint_, Tone::Warning}}, .preview = star_},
        .buttons = {{{Key::Kind::Enter}, tr("done")}}};
    view.tell(Priority::Question, {tr(kQuestion), Tone::Strong});
    return view;
  }

  /// Takes a typed line as the person's name, unless the line is a whole command word. Abbreviations are not
  /// expanded, so that the name `He` does not run `help`.
  bool intercepts(const std::string& line) override {
    if (actions().named(line) != nullptr) return false;
    try {
      if (holesTypedSoFar(line).size() > 1) refuse("that is a move; type your name first");
      onName_(line);
    } catch (const Refused& refusal) {
      complaint_ = asSentence(refusal.what());
      speak(complaint_);
      speak(tr(kQuestion));
    }
    return true;
  }

  bool onKey(const Key& /*key*/) override { return false; }
  void onLine(const std::string& /*line*/) override {}
  void addActions(Actions& /*actions*/) override {}
  std::vector<Text> help(const std::vector<Text>& /*actionList*/) const override {
    return {{tr("Type the name that the other players will see, and press Enter. quit leaves.")}};
  }

  StarView star_;
  std::function<void(const std::string&)> onName_;
  std::string complaint_;
};

}  // namespace

void showLine(View& view, std::string sentence, std::string line) {
  if (view.priority > Priority::Invitation) return;
  view.tell(Priority::Invitation, {std::move(line), Tone::Strong});
  view.status = {std::move(sentence), Tone::Good};
}

void askName(Session& session, const Table& table, std::function<void(const std::string&)> onName) {
  session.open<NamePage>(table, std::move(onName));
}

std::string commandToSit(const Visitor& visitor, const Table& table) {
  const std::optional<int> seat = table.seatOf(visitor.person().id);
  const std::string token = seat ? table.seats[*seat].token : "";
  if (visitor.isConfined()) return visitor.lineFor(visitor.visit().arrival().user);
  return std::string(trimmed(visitor.command(fmt::format("join {} {}", table.code, token))));
}

}  // namespace sternhalma::club
