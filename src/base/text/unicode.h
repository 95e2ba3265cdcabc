#pragma once
// Text that users supply: decoding it to UTF-8, removing control characters, and measuring its width.

#include <stdexcept>
#include <string>
#include <string_view>

namespace sternhalma::inline base {

inline constexpr char32_t kReplacementCharacter = 0xfffd;

/// Removes and returns the first character of a text, which must not be empty. Bytes that are not valid UTF-8
/// come out as kReplacementCharacter.
char32_t takeCharacter(std::string_view& text);
void dropLastCharacter(std::string& text);
std::string toUtf8(char32_t character);
bool isUtf8(std::string_view text);
/// Whether a byte can only be the second or a later byte of a UTF-8 character.
bool continuesCharacter(char byte);
/// Whether the bytes begin a UTF-8 character, but are too few to complete it.
bool isUnfinishedCharacter(std::string_view bytes);
int characterCount(std::string_view text);

/// Converts a full-width character, such as `ｎ`, to its ordinary form, `n`. Other characters are unchanged.
/// Chinese and Japanese input methods type full-width characters.
char32_t plainForm(char32_t character);
/// Converts each full-width character to its ordinary form. The number of characters stays the same.
std::string plainForm(std::string_view text);

/// Whether a character could corrupt the display: a C0 or C1 control, a line separator or a bidi control.
bool isControl(char32_t character);
/// Returns valid UTF-8 with no controls. Tabs and line ends become spaces.
std::string withoutControls(std::string_view text);
/// Turns every line end into `\n` and every unusual space into an ordinary one, and drops zero-width spaces.
/// Full-width spaces stay, since they belong to the text of a name or a comment.
std::string withOrdinarySpaces(std::string_view text);

/// The number of cells that a character takes on a terminal, whatever the process's locale is.
int displayWidth(char32_t character);
int displayWidth(std::string_view text);
/// Removes and returns a text's first character, together with the combining marks that are drawn on it.
std::string_view takeGlyph(std::string_view& text);
/// Cuts a text to at most `width` cells. A text that was cut ends in "..".
std::string cutToWidth(std::string_view text, int width);
/// Cuts a text, or fills it with spaces, to exactly `width` cells.
std::string padToWidth(std::string_view text, int width);

/// Whether a line may end between two characters with no space between them, as it may in Chinese.
bool mayBreakBetween(char32_t before, char32_t after);
/// Whether the environment's locale is installed and in UTF-8, which its name need not say.
bool isLocaleUtf8();

/// Thrown when a file is not in the encoding that it is read in. The message names the line and the encoding.
struct EncodingError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr const char* kUtf8 = "UTF-8";

/// Whether ICU knows an encoding by this name, such as `windows-1252` or `gbk`.
bool isEncoding(const std::string& name);
/// Converts the bytes of a file to UTF-8, and tidies them with `withOrdinarySpaces`. A byte order mark
/// overrides `encoding`. Throws EncodingError.
std::string decodeTextFile(std::string_view bytes, const std::string& encoding = kUtf8);

}  // namespace sternhalma::inline base
