#include "screen/theme.h"

namespace sternhalma {

struct Theme::Palette {
  /// Green, red, blue, orange, purple, yellow, and the capture game's pieces.
  using Row = std::array<std::int16_t, kColourCount + 1>;

  Row piece, letter, tint;
  std::int16_t faint, good, warning;
};

namespace {

using Palette = Theme::Palette;
constexpr std::int16_t kOwn = kOwnColour;

// clang-format off
constexpr Palette kDark256{
    { 35, 160,  27, 208,  93, 220, 180}, {0, 15, 15, 0, 15, 0, 0}, { 41, 203,  75, 208, 141, 220, 180}, 246, 41, 203};
constexpr Palette kLight256{
    { 35, 160,  27, 208,  93, 220, 180}, {0, 15, 15, 0, 15, 0, 0}, { 28, 160,  26, 166,  91, 136,  94}, 243, 28, 160};
// Spread in lightness as well as hue, with tints that suit either background.
constexpr Palette kColourBlind256{
    { 36, 124,  25, 214, 182, 229, 250}, {0, 15, 15, 0,  0, 0, 0}, { 36, 166,  32, 172, 133, 142, 244}, 244, 32, 166};
constexpr Palette kDark16{
    {  2,   1,   4,   3,   5,  11,   7}, {0, 15, 15, 0, 15, 0, 0}, { 10,   9,  12,   3,  13,  11,   7}, kOwn, 10, 9};
constexpr Palette kLight16{
    {  2,   1,   4,   3,   5,  11,   6}, {0, 15, 15, 0, 15, 0, 0}, {  2,   1,   4,   3,   5, kOwn,  6}, kOwn, 2, 1};
constexpr Palette kColourBlind16{
    { 14,   1,   4,   7,   5,  11,   7}, {0, 15, 15, 0, 15, 0, 0}, {kOwn, kOwn, kOwn, kOwn, kOwn, kOwn, kOwn}, kOwn, kOwn, kOwn};
// Eight colours have no orange, so cyan stands in.
constexpr Palette kDark8{
    {  2,   1,   4,   6,   5,   3,   7}, {0,  7,  7, 0,  7, 0, 0}, {  2,   1, kOwn,  6,   5,   3, kOwn}, kOwn, 2, 1};
constexpr Palette kLight8{
    {  2,   1,   4,   6,   5,   3,   6}, {0,  7,  7, 0,  7, 0, 0}, {  2,   1,   4,   6,   5, kOwn, kOwn}, kOwn, 2, 1};
constexpr Palette kColourBlind8{
    {  6,   1,   4,   7,   5,   3,   7}, {0,  7,  7, 0,  7, 0, 0}, {kOwn, kOwn, kOwn, kOwn, kOwn, kOwn, kOwn}, kOwn, kOwn, kOwn};
constexpr Palette::Row kNone{kOwn, kOwn, kOwn, kOwn, kOwn, kOwn, kOwn};
constexpr Palette kMonochrome{kNone, kNone, kNone, kOwn, kOwn, kOwn};
// clang-format on

const Palette* paletteFor(ThemeName name, int colours) {
  if (name == ThemeName::NoColour || colours < 8) return &kMonochrome;
  // A terminal with more than 256 takes a number above 7 for red, green and blue, not for a colour's name.
  const auto palettes = colours == 256                   ? std::array{&kDark256, &kLight256, &kColourBlind256}
                        : colours >= 16 && colours < 256 ? std::array{&kDark16, &kLight16, &kColourBlind16}
                                                         : std::array{&kDark8, &kLight8, &kColourBlind8};
  return palettes[static_cast<int>(name)];
}

int columnOf(std::optional<Colour> colour) { return colour ? indexOf(*colour) : kColourCount; }

}  // namespace

Theme::Theme(ThemeName name, int colours)
    : palette_(paletteFor(name, colours)), tintsGoals_(palette_ == &kDark256 || palette_ == &kLight256) {}

Style Theme::text(Tone tone) const {
  switch (tone) {
    case Tone::Faint: return {.ink = palette_->faint};
    case Tone::Strong: return {.bold = true};
    case Tone::Good: return {.ink = palette_->good, .bold = true};
    case Tone::Warning: return {.ink = palette_->warning, .bold = true};
    default: return {};
  }
}

Style Theme::piece(std::optional<Colour> colour) const {
  // Many terminals turn bold black into grey, so a letter on a colour is not bold.
  const std::int16_t paper = palette_->piece[columnOf(colour)];
  return {.ink = palette_->letter[columnOf(colour)], .paper = paper, .bold = paper == kOwnColour};
}

Style Theme::tint(std::optional<Colour> colour) const { return {.ink = palette_->tint[columnOf(colour)]}; }

}  // namespace sternhalma
