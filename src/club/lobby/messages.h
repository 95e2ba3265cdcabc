#pragma once
// All messages of the club's rules. A message is stored and passed around as a code with arguments. Only
// `toText` turns it into a sentence, in the language of the process that shows it.

#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "game/notation/errors.h"
#include "game/table/time_control.h"
#include "store/club/chat.h"
#include "store/club/visits.h"

namespace sternhalma::club {

struct Wording {
  constexpr auto arguments() const {
    // With sanitizers, g++ cannot run `std::get_if` at compile time.
    return argumentsOf(std::holds_alternative<Plural>(sentence) ? std::get<Plural>(sentence).other
                                                                : std::get<Phrase>(sentence).english);
  }

  std::string_view code;
  std::variant<Phrase, Plural> sentence;
};

/// Keeps a sentence out of the catalogues, since it has no words or since no visitor reads it.
constexpr Phrase untranslated(const char* text) { return Phrase(text); }

/// Codes are stored, so never change the name or the arguments of a released code. The English names the
/// arguments in their stored order, `{count}` included. A number called `{ordinal}` is written as "2nd".
inline constexpr Wording kWordings[]{
    // Parts of other messages, each a name, a quantity or an item of a list. The first three join any number
    // of arguments.
    {"list", untranslated("")},
    {"commas", untranslated("")},
    // Translators: What stands between opponents, as in "ada v bob".
    {"versus", Phrase("between opponents", " v ")},
    {"text", untranslated("{text}")},
    {"text-after-name", untranslated("{name} {text}")},
    {"computer", Phrase("Computer {level}")},
    // Translators: In place of a name, for a computer that fills a spare seat in an event.
    {"stand-in", Phrase("a stand-in")},
    {"absent", Phrase("{name} (absent)")},
    {"has-bye", Phrase("{name} has a bye")},
    // Translators: As in "ada v bob, 1-0".
    {"result", Phrase("{players}, {score}")},
    {"annulled-result", Phrase("{players}, annulled")},
    // Translators: A result that the organiser has set, as in "ada v bob, 1-0 by the organiser".
    {"corrected-result", Phrase("{players}, {score} by the organiser")},
    // Translators: An item in the terms of a game, as in "Classic, rated, 5+3".
    {"rated", Phrase("rated")},
    // Translators: An item in the terms of a game. {players} is their number, and is never 2.
    {"for-players", Phrase("for {players}")},
    {"one-point", Phrase("1 point")},
    // Translators: {points} is any score but 1, such as 0 or 2.5.
    {"points", Phrase("{points} points")},
    {"games", Plural("{count} game", "{count} games")},
    {"days", Plural("{count} day", "{count} days")},
    {"hours", Plural("{count} hour", "{count} hours")},
    {"minutes", Plural("{count} minute", "{count} minutes")},
    {"seconds", Plural("{count} second", "{count} seconds")},

    // The chat. The page adds the full stop.
    {"said", Phrase("{name}: {text}")},
    {"sat-down", Phrase("{name} sat down")},
    {"stood-up", Phrase("{name} stood up, and the seat is free")},
    // Translators: "say" is a typed word.
    {"came", Phrase("{name} is here. To talk, put say before your words")},
    {"went", Phrase("{name} has left")},
    {"declined", Phrase("{name} declined")},
    {"bot-plays-only",
     Phrase("{name} plays only these games, with no house rules and from the usual start: {rules}")},
    {"filled-seats", Phrase("{name} gave the empty seats to the computer")},
    {"resigned", Phrase("{name} resigned")},
    {"ran-out-of-time", Phrase("{name} ran out of time")},
    {"abandoned", Phrase("{name} was away for too long")},
    {"forfeited", Phrase("{name} forfeited")},
    {"engine-crashed", Phrase("The engine of {name} crashed or quit")},
    {"engine-timed-out", Phrase("The engine of {name} timed out")},
    {"engine-flooded", Phrase("The engine of {name} flooded the host")},
    {"engine-illegal-move", Phrase("The engine of {name} played the illegal move {move}")},
    // Only lines that were stored before schema 7 have this code, and their fault is English text.
    {"engine-fault", untranslated("The engine of {name} {fault}")},
    {"offered-tie", Phrase("{name} offered a tie")},
    {"accepted-tie", Phrase("{name} accepted the tie")},
    {"refused-tie", Phrase("{name} said no to the tie")},
    {"gave-minute", Phrase("{name} gave each opponent another minute")},
    {"gave-day", Phrase("{name} gave each opponent another day")},
    {"asked-to-pause", Phrase("{name} asked for a pause")},
    {"agreed-to-pause", Phrase("{name} agreed to the pause")},
    {"refused-pause", Phrase("{name} said no to the pause")},
    // Translators: "resume" is a typed word.
    {"paused", Phrase("The game is paused, until a player types resume")},
    {"resumed", Phrase("{name} ended the pause")},
    {"asked-to-undo", Phrase("{name} asked to undo")},
    {"agreed-to-undo", Phrase("{name} agreed to the undo")},
    {"refused-undo", Phrase("{name} said no to the undo")},
    {"took-hint", Phrase("{name} took a hint")},
    {"wants-rematch", Phrase("{name} wants a rematch")},
    {"closed", Phrase("The table was closed")},
    {"closed-by", Phrase("{name} closed the table")},
    {"closed-by-host", Phrase("The host closed the table")},
    {"annulled", Phrase("The host annulled the game")},
    {"aborted", Phrase("There is no result, since not everybody had moved")},

    // Notices.
    {"invited-to-play",
     Phrase("{name} invites you to a game ({terms}). Type join {code} or decline {code} to answer.")},
    {"invited-to-watch",
     Phrase("{name} invites you to look on at a game ({terms}). Type watch {code} to go there.")},
    {"invitation-declined", Phrase("{name} declined the game at table {code}.")},
    // Translators: {reason} is a whole sentence without its full stop.
    {"invitation-declined-since", Phrase("{name} declined the game at table {code}. {reason}.")},
    {"pause-requested",
     Phrase("{name} asks to pause your game at table {code}. Type join {code} to answer.")},
    {"pause-ended", Phrase("{name} has ended the pause at table {code}, and the clock runs again.")},
    {"round-bye", Phrase("{event}, round {round}: you have a bye.")},
    {"round-walkover", Phrase("{event}, round {round}: you win by forfeit, since {name} has left.")},
    {"round-game", Phrase("{event}, round {round}: you play {names} at table {code}.")},
    // Translators: {time} is such as "5 minutes". Choose words with which it needs no other ending.
    {"round-game-with-wait",
     Phrase("{event}, round {round}: you play {names}. Type join {code} within {time}.")},
    {"round-forfeited",
     // Translators: {time} is such as "5 minutes". Choose words with which it needs no other ending.
     Phrase("{event}, round {round}: you have forfeited, after table {code} waited {time} for you.")},
    // Translators: {result} is such as "ada v bob, 1-0 by the organiser". Put it after a colon.
    {"round-corrected", Phrase("{event}, round {round}: the result is now {result}.")},
    {"round-over", Phrase("{event}: round {round} is over. The next begins when {name} pairs it.")},
    {"round-over-for-organiser",
     Phrase("{event}: round {round} is over. Type event next {code} when the players are ready.")},
    {"rounds-changed", Plural("{event} now has {count} round.", "{event} now has {count} rounds.")},
    {"rounds-changed-with-repeats",
     Plural("{event} now has {count} round, so some opponents will meet again.",
            "{event} now has {count} rounds, so some opponents will meet again.")},
    {"missed-games",
     Plural("{event}: you have missed {count} game, and are withdrawn until you join again.",
            "{event}: you have missed {count} games in a row, and are withdrawn until you join again.")},
    {"taken-out", Phrase("{event}: the organiser has taken you out.")},
    {"called-off", Phrase("{event} has been called off.")},
    {"ended", Phrase("{event} is over.")},
    // Translators: As in "You came 2nd of 8: 2.5 points, 3 games."
    {"ended-with-rank", Phrase("{event} is over. You came {ordinal} of {entrants}: {score}.")},

    // Answers to a tournament's entrants and organiser.
    {"joined",
     // Translators: {time} is such as "5 minutes". Choose words with which it needs no other ending.
     Phrase(
         "You are in {event}. You forfeit a game if you are away for {time} at its start or on your move.")},
    {"joined-late", Phrase("You are in {event}, from the next round. "
                           "You forfeit a game if you are away for {time} at its start or on your move.")},
    {"left", Phrase("You have left {event}.")},
    {"left-during-game",
     Phrase("You have left {event}. Your game at table {code} goes on, unless you resign it.")},
    {"added", Phrase("{name} is in {event}.")},
    {"let-back", Phrase("{name} may join {event} again.")},
    {"removed", Phrase("{name} is out of {event}.")},
    {"started",
     Plural("{event} has started, with {count} entrant.", "{event} has started, with {count} entrants.")},
    {"round-paired", Phrase("{event}: round {round} is paired, and its players are told.")},
    {"result-set", Phrase("Table {code}: {result}.")},
    // An organiser who plays also gets the notice `called-off` or `ended`, so these two do not repeat it.
    {"cancelled", Phrase("You have called off {event}.")},
    {"ended-by-you", Phrase("You have ended {event}.")},

    // Refusals of a connection.
    {"server-full", Plural("the server is full, at its limit of {count} visitor; try again later",
                           "the server is full, at its limit of {count} visitors; try again later")},
    {"address-full",
     Plural("the server takes {count} visitor from one address; close another connection first",
            "the server takes {count} visitors from one address; close another connection first")},
    {"banned", Phrase("you are banned from this server; ask its host if that is a mistake")},
    {"visit-lost", Phrase("the server has lost track of this visit; connect again")},
    {"account-deleted", Phrase("this account has been deleted")},
    {"key-unlinked", Phrase("this key has been unlinked from its player")},
    {"player-gone", Phrase("this player no longer exists; connect again")},

    // Refusals about names, keys and accounts.
    {"no-such-player",
     Phrase("no player is called {name}; a player is somebody who has come here with a key")},
    {"name-too-long", Phrase("{name} is longer than a nickname's {limit} characters")},
    {"name-unfit", Phrase("{name} will not do: {reason}")},
    {"name-taken", Phrase("the nickname {name} belongs to another key; choose another")},
    {"name-alike", Phrase("the nickname {name} looks like one that belongs to another key; choose another")},
    {"guest-account", Phrase("a guest has no account to delete")},
    {"guest-link", Phrase("a guest has no key to link; make one with ssh-keygen")},
    {"link-code-wrong",
     Phrase("that link code is wrong, used or too old; get a new one with your first key")},
    {"link-same-key", Phrase("this key is {name}'s already; use the code with the other key")},
    {"link-loses-rating", Phrase("this key's player {name} has a rating, which would be lost; "
                                 "make the code with this key, and use it with the other")},
    {"link-same-table", Phrase("{name} and {other} sit at the same table; finish that game first")},
    {"link-same-event", Phrase("{name} and {other} are in the same event; link the keys once it is over")},
    {"link-bot-and-person", Phrase("a bot and a person cannot become one player")},
    {"link-in-rated-game", Phrase("this key has a seat in a rated game, and cannot be linked during one")},
    {"unlink-no-key", Phrase("you have no key here to unlink")},
    {"unlink-none", Phrase("{text} names none of your keys; `keys` lists them")},
    {"unlink-several", Phrase("{text} names several of your keys; `keys` lists them")},
    {"unlink-own-key", Phrase("that is the key that you have come with; unlink it from another")},

    // Refusals about the chat and invitations.
    {"chat-empty", Phrase("write what to say after the word, as in `say hello`")},
    {"chat-too-long", Plural("that is longer than the limit of {count} character for a chat line",
                             "that is longer than the limit of {count} characters for a chat line")},
    {"chat-rate", Plural("slow down: the limit is {count} message a minute",
                         "slow down: the limit is {count} messages a minute")},
    {"invitation-rate", Plural("slow down: the limit is {count} invitation a minute",
                               "slow down: the limit is {count} invitations a minute")},
    {"invitee-banned", Phrase("{name} cannot play on this server")},
    {"invitee-blocks", Phrase("{name} takes no invitations from you")},
    // Translators: The answer to somebody who tries to mute themselves.
    {"block-self", Phrase("that is you")},

    // Refusals about tables.
    {"no-such-table", Phrase("no table has the code {code}; check it with whoever opened the table")},
    {"no-such-secret", Phrase("that line leads to no seat here; ask whoever invited you for a new one")},
    {"no-engines", Phrase("a hosted table has no engines; use computer:LEVEL")},
    {"challenge-self", Phrase("you cannot challenge yourself")},
    // Translators: "seek" and "new" are typed words.
    {"seek-solitaire", Phrase("seek is for finding other people; for a solitaire, use new")},
    {"table-limit",
     Plural("you are at the limit of {count} unfinished table; finish or resign a game first",
            "you are at the limit of {count} unfinished tables; finish or resign a game first")},
    {"move-too-late", Phrase("the game has moved on, so that move was not played")},
    {"game-moved-on", Phrase("the game has moved on meanwhile")},
    {"engine-closed", Phrase("the engine is closed to you while your rated game at table {code} is running")},
    {"player-quota", Phrase("that is past your quota of {size} KiB for imported games and studies; "
                            "a study counts until you delete it, and a closed table for a week")},
    {"address-quota",
     Phrase(
         "that is past the quota of {size} KiB in 30 days for imported games and studies from your address")},

    // Refusals about tournaments.
    {"no-such-event", Phrase("no event has the code {code}; `event list` shows them")},
    {"event-gone", Phrase("that event has been called off")},
    {"event-needs-key", Phrase("an event has to know you from round to round, so it is not for guests; "
                               "make a key with ssh-keygen")},
    {"event-needs-name", Phrase("an event needs a name")},
    {"event-name-too-long",
     Phrase("{name} is longer than the limit of {limit} characters for an event's name")},
    {"event-table-size", Phrase("an event's tables are for 2 to {most} players, not {players}")},
    {"event-needs-stall",
     Phrase("an event needs the stall rule: with stall=0, one parked piece could hold up a round for ever")},
    {"event-no-teams", Phrase("an event ranks single players, so its games cannot have teams")},
    {"event-position-over", Phrase("the game is over in that position")},
    {"event-rated-start", Phrase("a rated event begins from the standard start")},
    {"event-wait-with-days", Phrase("with days a move, the clock says how long a table waits; "
                                    "for another wait, give a clock in minutes, as in --clock 10+5")},
    {"event-limit", Phrase("you are at the limit of {limit} unfinished events; end one first")},
    {"event-over", Phrase("{event} is over")},
    {"event-started", Phrase("{event} has started already")},
    {"event-pairs-itself", Phrase("{event} pairs each round by itself, as soon as the one before has ended")},
    {"round-unfinished", Phrase("round {round} is not over, since table {code} has no result yet; "
                                "wait for it, or give one with `event result`")},
    {"rounds-need-swiss",
     Phrase("{event} is a round robin, and only a Swiss can change its number of rounds")},
    {"rounds-too-few", Phrase("{event} has reached round {round}, so it cannot have fewer rounds than that")},
    {"event-full", Phrase("{event} is at the limit of {limit} entrants")},
    {"event-too-small",
     Plural("{event} has {count} entrant, and needs two; others can join it, and you can add a computer",
            "{event} has {count} entrants, and needs two; others can join it, and you can add a computer")},
    {"only-organiser", Phrase("that is for the organiser of {event}, who is {name}")},
    {"entry-barred", Phrase("the organiser has taken you out of {event}")},
    {"not-entered", Phrase("you are not in {event}")},
    {"no-such-entrant", Phrase("{name} is not in {event}")},
    {"entrant-automatic",
     Phrase("an entrant has one level throughout; choose from computer:0.1 to computer:6")},
    {"entrant-unknown", Phrase("{text} is neither computer:LEVEL nor the name of a bot")},
    {"entrant-is-person",
     Phrase("{name} is a person, and people enter by themselves, with `event join {code}`")},
    {"event-lacks-table", Phrase("{event} has no table {code}")},
    {"not-a-result",
     Phrase(
         "{text} is not a result; "
         "give the places of {names} in that order, as in {example}, with 0 for anybody who did not come")},

    // What only a bot's author or the admin reads.
    {"bot-needs-key",
     untranslated("a bot is known by its key; make one for it with ssh-keygen, and give it to ssh with -i")},
    {"bot-lists-no-preset",
     untranslated("the engine's option Rules lists none of classic, hop-across, xt and capture")},
    {"bot-has-played",
     untranslated("{name} has played as a person, and so cannot be a bot; make the bot a key of "
                  "its own with ssh-keygen, and give it to ssh with -o IdentitiesOnly=yes -i")},
    {"no-such-limit", untranslated("{text} is not a limit; choose {limits}")},
    {"limit-range", untranslated("{limit} takes a number from 1 to {most}, not {text}")},
    {"welcome-too-long",
     untranslated(
         "the welcome text takes {lines} lines of {width} characters, and the lobby has room for {most}")},
    {"guests-ambiguous",
     untranslated("guests called {name} are here from {addresses}; ban the address that you mean")},
    {"ended-by-host", untranslated("{event} is over. To take it off the list too, close it again.")},
    {"deleted", untranslated("{event} is deleted. Its games stay.")},
};

/// A message code, checked at compile time: it must be in `kWordings` and take `kArguments` arguments.
template <std::size_t kArguments>
struct MessageCode {
  consteval MessageCode(const char* name) : code(name) {
    const Wording* wording = kWordings;
    while (wording->code != code) ++wording;
    if (wording->arguments().count != kArguments)
      throw std::logic_error("the sentence takes another number of arguments");
  }

  const char* code;
};

template <typename... Values>
store::Message messageOf(MessageCode<sizeof...(Values)> code, const Values&... values) {
  return {code.code, {store::Message::Argument(values)...}};
}

std::string toText(const store::Message& message);
/// Gives "5+3" or "2d", with the reader's sign for days.
std::string clockInShort(const TimeControl& clock);
/// Puts a game's terms into words. They are stored as they are typed.
std::string termsInShort(const store::Message::Argument& terms);
/// Gives a phrase such as "solving puzzles".
std::string toText(store::Activity activity);

/// A refusal by one of the club's rules.
struct ClubRefusal : Refused {
  explicit ClubRefusal(store::Message why) : Refused(toText(why)), message(std::move(why)) {}

  store::Message message;
};

template <typename... Values>
[[noreturn]] void refuseWith(MessageCode<sizeof...(Values)> code, const Values&... values) {
  throw ClubRefusal(messageOf(code, values...));
}

}  // namespace sternhalma::club
