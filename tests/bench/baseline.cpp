// The fixed ruler for speed and strength: a plain mailbox engine for `classic` with seats G,O.
// `baseline perft DEPTH POSITION` prints a count; with no arguments it speaks enough of the engine
// protocol to play a match. It trusts its input. Every published figure is measured against it, so it
// is never tuned or tidied.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

namespace {

constexpr int kWidth = 34, kCells = 21 * kWidth, kEmpty = 2, kWall = 3, kWin = 100000, kMaxMoves = 400;
constexpr int kRowLengths[17] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
constexpr int kDirections[6] = {2, -2, kWidth + 1, kWidth - 1, -kWidth + 1, -kWidth - 1};
constexpr char kStart[] = "O/OO/OOO/OOOO/13/12/11/10/9/10/11/12/13/GGGG/GGG/GG/G";

struct Move {
  short piece, from, to, gain;
};

char board[kCells];
int pieces[2][10], cost[2][kCells], total[2], goalCost;
long nodes;
bool timeUp;
std::chrono::steady_clock::time_point deadline;

int cell(int row, int column) { return (row + 2) * kWidth + column + 3; }
int cell(const std::string& name) { return cell(name[0] - 'a', std::stoi(name.substr(1))); }
std::string name(int at) { return char('a' + at / kWidth - 2) + std::to_string(at % kWidth - 3); }

int generate(int side, Move* out) {
  static unsigned seen[kCells], stamp;
  int count = 0;
  for (short piece = 0; piece < 10; ++piece) {
    const short from = pieces[side][piece];
    board[from] = kEmpty;
    seen[from] = ++stamp;
    for (int at = from, next = count;; at = out[next++].to) {
      for (int d : kDirections) {
        if (board[at + d] < kEmpty && board[at + 2 * d] == kEmpty && seen[at + 2 * d] != stamp) {
          seen[at + 2 * d] = stamp;
          out[count++] = {piece, from, short(at + 2 * d), 0};
        }
      }
      if (next == count) break;
    }
    for (int d : kDirections) {
      if (board[from + d] == kEmpty) out[count++] = {piece, from, short(from + d), 0};
    }
    board[from] = side;
  }
  return count;
}

void shift(int side, int piece, int from, int to) {
  board[from] = kEmpty;
  board[to] = side;
  pieces[side][piece] = to;
  total[side] += cost[side][to] - cost[side][from];
}

long perft(int side, int depth) {
  Move moves[kMaxMoves];
  const int count = generate(side, moves);
  if (depth == 1) return count;
  long sum = 0;
  for (int i = 0; i < count; ++i) {
    shift(side, moves[i].piece, moves[i].from, moves[i].to);
    sum += perft(!side, depth - 1);
    shift(side, moves[i].piece, moves[i].to, moves[i].from);
  }
  return sum;
}

int search(int side, int depth, int alpha, int beta, Move* best) {
  if (total[!side] == goalCost) return -kWin - depth;
  if (depth == 0) return total[!side] - total[side];
  if (++nodes % 256 == 0 && std::chrono::steady_clock::now() > deadline) timeUp = true;
  Move moves[kMaxMoves];
  const int count = generate(side, moves);
  for (int i = 0; i < count; ++i) moves[i].gain = cost[side][moves[i].from] - cost[side][moves[i].to];
  std::sort(moves, moves + count, [](const Move& a, const Move& b) { return a.gain > b.gain; });
  for (int i = 0; i < count && alpha < beta && !timeUp && (i == 0 || moves[i].gain > -10); ++i) {
    shift(side, moves[i].piece, moves[i].from, moves[i].to);
    const int score = -search(!side, depth - 1, -beta, -alpha, nullptr);
    shift(side, moves[i].piece, moves[i].to, moves[i].from);
    if (score > alpha) {
      alpha = score;
      if (best) *best = moves[i];
    }
  }
  return alpha;
}

Move think(int side, int milliseconds) {
  deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
  timeUp = false;
  nodes = 0;
  Move best{}, found{};
  for (int depth = 1; depth < 40; ++depth) {
    const int score = search(side, depth, -2 * kWin, 2 * kWin, &found);
    if (timeUp || (score <= -kWin && depth > 1)) break;
    best = found;
    if (score >= kWin) break;
  }
  return best;
}

// Rows to go count most, a lagging piece counts extra, and the middle of the board beats its edge.
int holeCost(int rowsToGo, int column) {
  return 20 * rowsToGo + rowsToGo * rowsToGo / 2 + (rowsToGo < 4 ? 0 : 2 * std::abs(column - 13));
}

// Sets the board up and returns the side to move.
int load(std::istream& position) {
  std::string rows;
  int player = 1;
  position >> rows >> player;
  std::fill(std::begin(board), std::end(board), kWall);
  total[0] = total[1] = goalCost = 0;
  int count[2] = {}, gap = 0;
  char* c = rows.data();
  for (int row = 0; row < 17; ++row, ++c) {
    for (int column = 14 - kRowLengths[row]; column < 13 + kRowLengths[row]; column += 2) {
      const int at = cell(row, column);
      cost[0][at] = holeCost(row, column);
      cost[1][at] = holeCost(16 - row, column);
      if (row < 4) goalCost += cost[0][at];
      if (gap == 0 && *c <= '9') gap = std::strtol(c, &c, 10);
      if (gap > 0) {
        --gap;
        board[at] = kEmpty;
        continue;
      }
      const int side = *c++ == 'O';
      board[at] = side;
      pieces[side][count[side]++] = at;
      total[side] += cost[side][at];
    }
  }
  return player - 1;
}

int setUp(std::istream& words) {
  std::string word;
  words >> word;
  std::istringstream start(std::string(kStart) + " 1");
  int side = load(word == "fen" ? words : start);
  for (words >> word; words >> word; side = !side) {
    if (word == "pass") continue;
    const int from = cell(word), to = cell(word.substr(word.rfind('-') + 1));
    shift(side, std::find(pieces[side], pieces[side] + 10, from) - pieces[side], from, to);
  }
  return side;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 4) {
    std::istringstream position(argv[3]);
    std::cout << perft(load(position), std::atoi(argv[2])) << '\n';
    return 0;
  }
  int side = 0;
  for (std::string line; std::getline(std::cin, line) && line != "quit";) {
    std::istringstream words(line);
    std::string word;
    words >> word;
    if (word == "uci") std::cout << "id name Baseline\nuciok" << std::endl;
    if (word == "isready") std::cout << "readyok" << std::endl;
    if (word == "position") side = setUp(words);
    if (word == "go") {
      int milliseconds = 100;
      if (words >> word && word == "movetime") words >> milliseconds;
      const Move move = think(side, milliseconds);
      std::cout << "bestmove " << (move.from ? name(move.from) + '-' + name(move.to) : "pass") << std::endl;
    }
  }
}
