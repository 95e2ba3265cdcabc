#pragma once
// Functions that open the coach's pages: lessons, puzzles, the review and the analysis board.

#include "coach/teach/puzzles.h"
#include "store/games.h"
#include "terminal/page/action.h"
#include "terminal/page/menu.h"
#include "terminal/page/session.h"

namespace sternhalma::coach {

void openLessonList(terminal::Session& session);
/// `lesson` is an index into `allLessons`.
void openLesson(terminal::Session& session, int lesson);

void openPuzzleList(terminal::Session& session);
void openPuzzle(terminal::Session& session, const Puzzle& puzzle);
/// Returns a menu line that leads through the puzzles with one aim, beginning with the first unsolved one.
terminal::MenuItem puzzlesItem(terminal::Session& session, Aim kind);
void openSolitaire(terminal::Session& session);
/// Opens the person's own mistakes as puzzles. Throws Refused if their queue of mistakes is empty.
void openMistakes(terminal::Session& session);

struct ReviewOptions {
  std::optional<int> seat;  ///< The seat to review. By default, every seat that a person played.
  /// Whether the game comes from a file or a given position, and so may have been played by strangers.
  /// Mistakes in such a game become the user's puzzles only if `seat` is set or just one person played.
  bool isImported = false;
  std::string
      exportCommand;  ///< On a host, the `ssh` line that prints the game, if the visitor may run that.
  bool showsEverybody = false;  ///< Whether the computers' mistakes are shown too.
};
void openReview(terminal::Session& session, const Record& record, terminal::GameStarter start,
                const ReviewOptions& options = {});

struct AnalysisOptions {
  std::optional<int> plies;   ///< The number of moves after which the board opens. By default, all.
  bool storesAtOnce = false;  ///< If false, a new study is not stored until it is first changed.
};
/// Begins a study of a record on the analysis board.
void openAnalysis(terminal::Session& session, const Record& record, terminal::GameStarter start,
                  const AnalysisOptions& options = {});
void openStudy(terminal::Session& session, store::GameId id, terminal::GameStarter start);
void openStudyList(terminal::Session& session, terminal::GameStarter start);
void openEditor(terminal::Session& session, const Setup& setup, terminal::GameStarter start);
/// Adds the `analyse` action. The callback `open` should open the analysis board at the page's position.
void addAnalyseAction(terminal::Actions& actions, std::function<void()> open);

/// Returns a record with no moves, to begin a study from `setup`. Its players are named after their colours.
Record newStudy(Setup setup);
/// Returns a new game from `setup`. A person has the seat that is to move, and computers have the others.
Record gameFrom(Setup setup);

}  // namespace sternhalma::coach
