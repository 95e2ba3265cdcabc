#pragma once
// The rules for nicknames: which are allowed, and which count as the same.

#include <optional>
#include <string>
#include <string_view>

namespace sternhalma::inline base {

inline constexpr int kLongestNickname = 24;
inline constexpr std::string_view kGuestMark = " (guest)";
/// The name of a deleted account. It cannot clash with a nickname, since nicknames have no brackets.
inline constexpr std::string_view kDeletedName = "(deleted)";

/// Returns a name as the reader sees it. The two marks above are stored in English, and translated here.
std::string shownName(std::string_view name);
/// Returns a guest's name without its mark, whether as stored or as shown. Any other name is left as it is.
std::string_view withoutGuestMark(std::string_view name);
/// Adds a note in brackets to a name: "ada (red)", or for a guest "Gus (guest, red)".
std::string nameWithNote(std::string_view name, std::string_view note);

/// Returns a short text in a form that ignores case and width, in every script.
std::string folded(std::string_view text);
/// Puts a name into Unicode's composed form, with single ordinary spaces and no invisible characters.
std::string tidyName(std::string_view text);
/// Returns why a name from `tidyName` cannot be a nickname, or nothing if it can. The length is not checked.
std::optional<std::string> faultOfNickname(std::string_view name);
/// Makes a valid nickname from any text, and leaves room for a number after it.
std::string nicknameLike(std::string_view text);
/// Returns a key for comparing nicknames: equal keys count as the same nickname. In every script, the key
/// ignores case, width, punctuation and how accents are encoded. Keys are stored, so changing this function
/// needs a migration.
std::string nicknameKey(std::string_view name);
/// Returns a name's skeleton: a string that is equal for names that look alike, such as `ada` with a Latin or
/// a Cyrillic `a`. Such names count as one nickname. Skeletons can change between versions of Unicode.
std::string nicknameSkeleton(std::string_view name);

}  // namespace sternhalma::inline base
