// Wraps paragraphs to a width, and draws lines of text and the items of lists.

#include <algorithm>
#include <utility>

#include "base/text/unicode.h"
#include "base/text/words.h"
#include "terminal/screen/parts.h"

namespace sternhalma::terminal {
namespace {

std::vector<std::string> wrappedEntry(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (std::string indent; !text.empty(); indent = "  ") {
    const std::size_t most = wrapped(text, width - displayWidth(indent)).front().size();
    std::size_t end = 0;
    for (const std::string_view mark : {", ", ": ", "\u3001", "\uff0c", "\uff1a"}) {
      const std::size_t at = text.substr(0, most + 1).rfind(mark);
      if (at != std::string_view::npos) end = std::max(end, at + mark.size());
    }
    if (end == 0 || most == text.size()) end = std::max<std::size_t>(most, 1);
    lines.push_back(indent + std::string(trimmed(text.substr(0, end))));
    text = trimmed(text.substr(end));
  }
  return lines;
}

}  // namespace

std::vector<Text> wrappedLines(const std::vector<Text>& paragraphs, int width) {
  std::vector<Text> lines;
  for (const Text& paragraph : paragraphs) {
    for (std::string& line : (paragraph.isEntry ? wrappedEntry : wrapped)(paragraph.text, width))
      lines.push_back({std::move(line), paragraph.tone});
  }
  return lines;
}

std::vector<Text> wrappedLines(const SheetView& sheet, int columns) {
  constexpr int kWidest = 100;
  const int width = std::min(columns - 2, kWidest);
  const int indent = width >= 60 ? 18 : 2;
  std::vector<Text> lines;
  for (const auto& [text, tone, isEntry] : sheet.paragraphs) {
    const std::size_t tab = text.find('\t');
    const bool hasTerm = tab != std::string::npos;
    const int margin = hasTerm ? indent : 0;
    std::string term = hasTerm ? text.substr(0, tab) : "";
    if (displayWidth(term) >= indent) lines.push_back({std::exchange(term, ""), tone});
    for (const std::string& line : wrapped(hasTerm ? text.substr(tab + 1) : text, width - margin))
      lines.push_back({padToWidth(std::exchange(term, ""), margin) + line, tone});
  }
  return lines;
}

void paintLines(Grid& grid, const Theme& theme, std::span<const Text> lines, Box box) {
  for (int index = 0; index < std::min<int>(box.height, lines.size()); ++index)
    grid.write(box.line(index).corner(), lines[index].text, theme.text(lines[index].tone), box.width);
}

int paintParagraph(Grid& grid, const Theme& theme, const Text& text, Box box) {
  if (box.height <= 0) return 0;
  std::vector<std::string> lines = wrapped(text.text, box.width);
  if (std::ssize(lines) > box.height) {
    lines[box.height - 1] = joined({lines.begin() + box.height - 1, lines.end()}, " ");
    lines.resize(box.height);
  }
  for (const std::string& line : lines)
    grid.write({box.top++, box.left}, line, theme.text(text.tone), box.width);
  return static_cast<int>(lines.size());
}

void paintItem(Grid& grid, const std::string& text, int index, int selected, Box line, Style style) {
  const bool isSelected = index == selected;
  grid.write(line.corner(), padToWidth((isSelected ? "> " : "  ") + text, line.width),
             isSelected ? Theme::selection() : style, line.width);
  grid.makeClickable(line, {.kind = Key::Kind::ClickItem, .item = index});
  if (isSelected) grid.cursor = line.corner();
}

int firstInSight(int selected, int shown, int count) {
  return std::clamp(selected - shown / 2, 0, count - shown);
}

}  // namespace sternhalma::terminal
