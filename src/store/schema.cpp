#include "store/schema.h"

#include <fmt/format.h>

#include "store/club/ratings.h"

namespace sternhalma::store {
namespace {

constexpr int kApplicationId = 0x5374486c;  // "StHl"

// Migration N takes a database from version N - 1 to N. Never change a released migration. Add a new one, and
// put a fixture of the new version in tests/store/fixtures.
constexpr const char* kMigrations[]{
    R"(
      CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        hosted INTEGER NOT NULL,
        start TEXT NOT NULL,       -- a record with no moves
        created INTEGER NOT NULL,  -- milliseconds since 1970, like every time here
        -- The rest follows from the events, and is kept so that a list needs no replay.
        updated INTEGER NOT NULL DEFAULT 0,
        events INTEGER NOT NULL DEFAULT 0,
        rules TEXT NOT NULL DEFAULT '',
        seats TEXT NOT NULL DEFAULT '',
        players TEXT NOT NULL DEFAULT '',  -- one a line
        plies INTEGER NOT NULL DEFAULT 0,
        is_over INTEGER NOT NULL DEFAULT 0,
        places TEXT NOT NULL DEFAULT ''
      );
      CREATE INDEX games_by_time ON games (hosted, updated);
      CREATE INDEX unfinished_games ON games (hosted, updated) WHERE is_over = 0;
      CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        sequence INTEGER NOT NULL,  -- from 0
        kind TEXT NOT NULL,
        number INTEGER NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, sequence)
      ) WITHOUT ROWID;
      CREATE TABLE settings (
        owner TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (owner, name)
      ) WITHOUT ROWID;
    )",
    // Hosting.
    R"(
      CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        name_key TEXT UNIQUE,  -- NULL for a guest
        seen INTEGER NOT NULL,
        banned INTEGER NOT NULL DEFAULT 0,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        rated_games INTEGER NOT NULL DEFAULT 0
      );
      CREATE TABLE keys (
        fingerprint TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players
      ) WITHOUT ROWID;
      CREATE INDEX keys_by_player ON keys (player);
      CREATE TABLE link_codes (
        player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        code TEXT NOT NULL,
        expires INTEGER NOT NULL
      );
      CREATE TABLE banned_addresses (address TEXT PRIMARY KEY) WITHOUT ROWID;
      CREATE TABLE tables (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        code TEXT NOT NULL UNIQUE,
        opener INTEGER REFERENCES players ON DELETE SET NULL,
        listed INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        clock TEXT NOT NULL,
        stage TEXT NOT NULL DEFAULT 'waiting',
        turn INTEGER NOT NULL DEFAULT 0,
        turn_started INTEGER NOT NULL DEFAULT 0,
        due INTEGER,  -- 0 if a computer is to move, or else when the running clock ends
        undo_to INTEGER,
        rematch TEXT NOT NULL DEFAULT ''
      );
      CREATE INDEX tables_by_stage ON tables (stage);
      CREATE INDEX tables_by_opener ON tables (opener);
      CREATE INDEX tables_by_rematch ON tables (rematch);
      CREATE INDEX due_tables ON tables (due, turn_started) WHERE due IS NOT NULL;
      CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER REFERENCES players,
        token TEXT NOT NULL DEFAULT '',
        given_up INTEGER NOT NULL DEFAULT 0,
        time_left INTEGER NOT NULL DEFAULT 0,  -- when the turn started
        agrees_to_undo INTEGER NOT NULL DEFAULT 0,
        rating_change REAL,
        PRIMARY KEY (game, seat)
      ) WITHOUT ROWID;
      CREATE INDEX seats_by_player ON seats (player);
      CREATE TABLE chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        speaker TEXT NOT NULL,  -- empty for an announcement
        text TEXT NOT NULL,
        time INTEGER NOT NULL
      );
      CREATE INDEX chat_by_game ON chat (game);
      CREATE INDEX chat_by_player ON chat (player, time);
      CREATE TABLE visits (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players,
        address TEXT NOT NULL,
        game INTEGER
      );
      CREATE INDEX visits_by_game ON visits (game);
    )",
    // Results, bots, reserved seats, and losses on time.
    R"(
      CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL UNIQUE,  -- which may have been deleted
        hosted INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        rules TEXT NOT NULL,
        sets INTEGER NOT NULL DEFAULT 1,
        -- Lists by seat, in which ? is unknown. On a host, `seats` says who the people were.
        players TEXT NOT NULL,  -- one a line
        places TEXT NOT NULL,
        handicap TEXT NOT NULL DEFAULT '',
        points TEXT NOT NULL DEFAULT ''
      );
      -- Progress was counted from the finished games against the computer, wherever they began.
      INSERT INTO results (game, hosted, ended, rules, players, places)
        SELECT id, hosted, updated, rules, players, places FROM games
        WHERE is_over AND (players LIKE '%computer:%' OR start NOT LIKE '%[Position %') ORDER BY updated;

      ALTER TABLE players ADD COLUMN is_bot INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE seats ADD COLUMN reserved_for INTEGER REFERENCES players ON DELETE SET NULL;
      CREATE INDEX seats_by_reservation ON seats (reserved_for) WHERE reserved_for IS NOT NULL;

      -- A rematch was kept for its players by looking up the table before, where each sat one seat later.
      UPDATE seats SET reserved_for = (
        SELECT former.player FROM tables next
        JOIN tables earlier ON earlier.rematch = next.code
        JOIN seats former ON former.game = earlier.game
        WHERE next.game = seats.game AND next.stage = 'waiting'
          AND former.seat = (seats.seat + 1) % (SELECT count(*) FROM seats every WHERE every.game = next.game))
      WHERE player IS NULL;
      DROP INDEX tables_by_rematch;

      -- A study is a game with a name. Its owner is as in settings.
      ALTER TABLE games ADD COLUMN study TEXT;
      ALTER TABLE games ADD COLUMN owner TEXT;
      CREATE INDEX studies ON games (owner) WHERE owner IS NOT NULL;

      -- A loss on time was stored as a resignation.
      UPDATE events SET text = 'time' WHERE kind = 'resign' AND (game, number) IN (
        SELECT game, seat FROM seats JOIN tables USING (game) WHERE clock != '' AND time_left = 0);

      -- Lists went by the date, which can be set. This goes up whenever a game changes.
      ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;
      UPDATE games SET recency = updated;
      DROP INDEX games_by_time;
      DROP INDEX unfinished_games;
      CREATE INDEX games_by_recency ON games (hosted, recency);
      CREATE INDEX unfinished_games ON games (hosted, recency) WHERE is_over = 0;

      -- One row. Its time, like a table's turn_started and due, is the uptime of that boot.
      CREATE TABLE heartbeat (time INTEGER NOT NULL, boot TEXT NOT NULL);
      ALTER TABLE tables ADD COLUMN level INTEGER NOT NULL DEFAULT 60;  -- of a computer that is due, in tenths
    )",
    // The club: invitations, tie offers and absence, rating history, and tournaments.
    R"(
      ALTER TABLE tables ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;  -- players, an organiser, a tournament
      ALTER TABLE tables ADD COLUMN kind INTEGER NOT NULL DEFAULT 0;    -- the race, Hop Across, the capture game
      UPDATE tables SET kind = coalesce((
        SELECT CASE WHEN rules LIKE 'capture%' THEN 2 WHEN rules LIKE '%hop=adjacent%' THEN 0
                    WHEN rules LIKE 'hop-across%' OR rules LIKE '%hop=long%' THEN 1 END
        FROM games WHERE id = game), 0);

      ALTER TABLE tables ADD COLUMN free_seats INTEGER NOT NULL DEFAULT 0;
      UPDATE tables SET free_seats = (SELECT count(*) FROM seats WHERE game = tables.game AND player IS NULL) - coalesce(
        (SELECT (length(players) - length(replace(players, 'computer:', ''))) / 9 FROM games WHERE id = game), 0)
        WHERE stage = 'waiting';

      ALTER TABLE seats ADD COLUMN offers_tie INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE seats ADD COLUMN last_there INTEGER NOT NULL DEFAULT 0;
      UPDATE seats SET last_there = coalesce((SELECT seen FROM players WHERE id = player), 0);
      CREATE INDEX seats_by_token ON seats (token) WHERE token != '';

      -- NULL while the table is unfinished, and 0 if it has no result. Whoever gave up comes last.
      ALTER TABLE seats ADD COLUMN place INTEGER;
      CREATE TEMP TABLE ranks AS
        SELECT game, seat, rank() OVER (PARTITION BY game ORDER BY iif(given_up > 0, 99 - given_up,
          json_extract(list, '$[' || seat || ']'))) AS place
        FROM seats JOIN tables USING (game)
        JOIN (SELECT id, '[' || replace(places, ' ', ',') || ']' AS list FROM games) ON id = game
        WHERE stage = 'over' AND json_valid(list);
      CREATE INDEX temp.ranks_by_seat ON ranks (game, seat);
      UPDATE seats SET place = coalesce((SELECT place FROM ranks WHERE game = seats.game AND seat = seats.seat), 0)
        WHERE game IN (SELECT game FROM tables WHERE stage IN ('over', 'closed'));
      DROP TABLE ranks;
      CREATE INDEX unfinished_seats ON seats (player) WHERE place IS NULL;

      -- A player's own columns now repeat the rating of the kind that they have played most, and count all games.
      CREATE TABLE ratings (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind INTEGER NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (player, kind)
      ) WITHOUT ROWID;
      INSERT INTO ratings SELECT player, kind, rating, deviation, count(*)
        FROM seats JOIN tables USING (game) JOIN players ON id = player
        WHERE rating_change IS NOT NULL GROUP BY player, kind;
      INSERT INTO ratings SELECT id, 0, rating, deviation, rated_games FROM players
        WHERE rated_games > 0 AND id NOT IN (SELECT player FROM ratings);

      -- A rating after each rated game. The past is worked out backwards from the present.
      CREATE TABLE rating_history (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game INTEGER NOT NULL,
        kind INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        rating REAL NOT NULL
      );
      CREATE INDEX rating_history_by_player ON rating_history (player, kind);
      INSERT INTO rating_history (player, game, kind, ended, rating)
        SELECT player, game, kind, updated, rating + rating_change -
          sum(rating_change) OVER (PARTITION BY player ORDER BY recency DESC, game DESC)
        FROM seats JOIN tables USING (game) JOIN games ON games.id = game JOIN players ON players.id = player
        WHERE rating_change IS NOT NULL ORDER BY recency, game;

      CREATE TABLE notices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        sender INTEGER REFERENCES players ON DELETE CASCADE,  -- whose name comes before the text
        game INTEGER,                                         -- a table, with whose end it lapses
        text TEXT NOT NULL,
        time INTEGER NOT NULL,
        is_seen INTEGER NOT NULL DEFAULT 0
      );
      CREATE INDEX notices_by_player ON notices (player);
      CREATE INDEX notices_by_sender ON notices (sender, time);
      CREATE TABLE lobby_chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        speaker TEXT NOT NULL,
        text TEXT NOT NULL,
        time INTEGER NOT NULL
      );
      CREATE TABLE blocks (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        blocked INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (player, blocked)
      ) WITHOUT ROWID;
      ALTER TABLE link_codes ADD COLUMN made INTEGER NOT NULL DEFAULT 0;
      UPDATE link_codes SET made = expires - 600000;

      ALTER TABLE visits ADD COLUMN doing TEXT NOT NULL DEFAULT '';
      ALTER TABLE visits ADD COLUMN follows INTEGER;  -- the table on the lobby's live board
      CREATE INDEX visits_by_player ON visits (player);
      CREATE INDEX visits_by_followed ON visits (follows) WHERE follows IS NOT NULL;

      CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        organiser INTEGER REFERENCES players ON DELETE SET NULL,
        start TEXT NOT NULL,  -- a record with no moves
        format TEXT NOT NULL,
        rounds INTEGER,
        clock TEXT NOT NULL,
        rated INTEGER NOT NULL,
        wait INTEGER NOT NULL,  -- milliseconds for which a table waits for somebody who is away
        stage TEXT NOT NULL DEFAULT 'open',
        round INTEGER NOT NULL DEFAULT 0
      );
      CREATE INDEX tournaments_by_stage ON tournaments (stage);
      CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
      CREATE TABLE entrants (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        level INTEGER,  -- of a computer, in tenths
        withdrawn INTEGER NOT NULL DEFAULT 0,  -- 2 if the organiser did it
        missed INTEGER NOT NULL DEFAULT 0,  -- rounds in a row
        UNIQUE (tournament, player),
        UNIQUE (tournament, level)
      );
      CREATE INDEX entrants_by_player ON entrants (player);
      CREATE TABLE pairings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        game INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,  -- NULL for a bye or a walkover
        is_open INTEGER NOT NULL,
        corrected INTEGER NOT NULL DEFAULT 0,
        -- How long the table has waited for somebody who is away, and after how many moves.
        waited INTEGER NOT NULL DEFAULT 0,
        waited_at INTEGER NOT NULL DEFAULT -1,
        UNIQUE (tournament, round, number)
      );
      CREATE INDEX open_pairings ON pairings (tournament) WHERE is_open;
      CREATE TABLE pairing_seats (
        pairing INTEGER NOT NULL REFERENCES pairings ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        entrant INTEGER REFERENCES entrants,  -- NULL for a stand-in
        came INTEGER NOT NULL DEFAULT 0,
        place INTEGER,  -- 0 for somebody who did not come, which may be known while the others still play
        PRIMARY KEY (pairing, seat)
      ) WITHOUT ROWID;
      CREATE INDEX pairing_seats_by_entrant ON pairing_seats (entrant);
    )",
    // Tables for mistakes, flags for games played with help, ratings derived from results, and quotas.
    R"(
      CREATE TABLE mistakes (
        id INTEGER PRIMARY KEY,  -- gives the order of the queue
        owner TEXT NOT NULL,     -- as in settings
        rules TEXT NOT NULL,
        seats TEXT NOT NULL,     -- in the capture game, their number
        position TEXT NOT NULL,
        played TEXT NOT NULL,
        better TEXT NOT NULL,
        cost INTEGER NOT NULL,
        why TEXT NOT NULL
      );
      CREATE INDEX mistakes_by_owner ON mistakes (owner);
      CREATE TABLE mistakes_put_right (id INTEGER PRIMARY KEY, owner TEXT NOT NULL, hash TEXT NOT NULL);
      CREATE INDEX mistakes_put_right_by_owner ON mistakes_put_right (owner);

      ALTER TABLE results ADD COLUMN helped TEXT NOT NULL DEFAULT '';
      ALTER TABLE seats ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

      -- A seat that was given up was stored like any other change of player, and only `seats` placed it last.
      UPDATE events SET kind = 'give-up', text = (
          SELECT iif(clock != '' AND time_left = 0, 'time ', 'resignation ') FROM seats JOIN tables USING (game)
          WHERE game = events.game AND seat = events.number) || text
        WHERE game IN (SELECT game FROM seats WHERE given_up > 0) AND kind = 'seat'
          AND (game, number) IN (SELECT game, seat FROM seats WHERE given_up > 0);
      UPDATE games SET places = (
          SELECT group_concat(place, ' ') FROM (SELECT place FROM seats WHERE game = games.id ORDER BY seat))
        WHERE id IN (SELECT game FROM seats WHERE given_up > 0 AND place > 0);
      UPDATE results SET places = (SELECT places FROM games WHERE id = results.game)
        WHERE game IN (SELECT game FROM seats WHERE given_up > 0 AND place > 0);

      -- Like `ratings`, these follow from the rated games that stand. See club/ratings.h.
      DROP TABLE rating_history;
      ALTER TABLE seats ADD COLUMN rating REAL;  -- after the game
      CREATE TABLE rivalries (
        player INTEGER NOT NULL,
        kind INTEGER NOT NULL,
        opponent INTEGER NOT NULL,
        streak INTEGER NOT NULL,  -- the player's wins since the opponent's last
        PRIMARY KEY (player, kind, opponent)
      ) WITHOUT ROWID;

      ALTER TABLE pairings ADD COLUMN annulled INTEGER NOT NULL DEFAULT 0;
      UPDATE pairings SET annulled = 1 WHERE NOT corrected
        AND game IN (SELECT game FROM tables JOIN games ON id = game WHERE stage = 'closed' AND is_over);
      -- The tables that are open keep their terms, and those of later rounds have a clock.
      UPDATE tournaments SET clock = '3d' WHERE clock = '' AND stage != 'over';

      -- When the table is deleted. One that closed with no result stays for a week.
      ALTER TABLE tables ADD COLUMN expires INTEGER;
      CREATE INDEX expiring_tables ON tables (expires) WHERE expires IS NOT NULL;
      UPDATE tables SET expires = 1000 * strftime('%s', 'now', '+7 days')
        WHERE stage = 'closed' AND origin != 2 AND NOT (SELECT is_over FROM games WHERE id = game);
      -- What an imported game or a study takes of a visitor's quota.
      CREATE TABLE charges (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        address TEXT NOT NULL,
        time INTEGER NOT NULL,
        bytes INTEGER NOT NULL
      );
      CREATE INDEX charges_by_player ON charges (player);
      CREATE INDEX charges_by_address ON charges (address, time);

      ALTER TABLE players ADD COLUMN skeleton TEXT;  -- the same for names that look alike; NULL for a guest
      CREATE INDEX players_by_skeleton ON players (skeleton);
      UPDATE notices SET text = '' WHERE is_seen;
    )",
    // Messages are stored as codes instead of English. club/lobby/messages.h has the sentence for each code.
    R"(
      ALTER TABLE chat RENAME TO table_chat;
      CREATE TABLE chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game INTEGER REFERENCES tables ON DELETE CASCADE,      -- NULL in the lobby
        code TEXT NOT NULL,                                    -- 'said', or that of an announcement
        player INTEGER REFERENCES players ON DELETE SET NULL,  -- who spoke, or whom it is about
        name TEXT NOT NULL DEFAULT '',                         -- only of somebody who is no longer in `players`
        text TEXT NOT NULL,
        is_counted INTEGER NOT NULL,                           -- against the player's rate
        time INTEGER NOT NULL
      );
      INSERT INTO chat (game, code, player, name, text, is_counted, time)
        SELECT game, iif(speaker = '', 'text', 'said'), player, speaker, text, player NOT NULL, time
        FROM (SELECT * FROM table_chat UNION ALL SELECT id, NULL, player, speaker, text, time FROM lobby_chat)
        ORDER BY id;
      DROP TABLE table_chat;
      DROP TABLE lobby_chat;
      CREATE INDEX chat_by_game ON chat (game);
      CREATE INDEX chat_by_player ON chat (player, time);

      -- An announcement was a fixed sentence, or a name and a fixed ending. Any other text is kept as it is.
      UPDATE chat SET code = column1, text = '' FROM (VALUES
          ('annulled', 'The host annulled the game'), ('closed', 'The table was closed'),
          ('closed-by-host', 'The host closed the table'),
          ('aborted', 'There is no result, since not everybody had moved'))
        WHERE code = 'text' AND text = column2;
      UPDATE chat SET code = 'engine-fault', player = bot.id, text = substr(text, 16 + length(bot.name))
        FROM players bot WHERE code = 'text' AND is_bot AND instr(text, 'The engine of ' || bot.name || ' ') = 1;
      UPDATE chat SET code = column1, name = substr(text, 1, length(text) - length(column2)), text = '' FROM (VALUES
          ('sat-down', ' sat down'), ('stood-up', ' stood up, and the seat is free'), ('resigned', ' resigned'),
          ('ran-out-of-time', ' ran out of time'), ('declined', ' declined'), ('forfeited', ' forfeited'),
          ('filled-seats', ' gave the empty seats to the computer'), ('abandoned', ' was away for too long'),
          ('offered-tie', ' offered a tie'), ('accepted-tie', ' accepted the tie'),
          ('refused-tie', ' said no to the tie'), ('asked-to-undo', ' asked to undo'),
          ('agreed-to-undo', ' agreed to the undo'), ('refused-undo', ' said no to the undo'),
          ('took-hint', ' took a hint'), ('wants-rematch', ' wants a rematch'), ('closed-by', ' closed the table'))
        WHERE code = 'text' AND substr(text, -length(column2)) = column2;
      UPDATE chat SET player = coalesce(
          (SELECT p.id FROM seats s JOIN players p ON p.id = s.player WHERE s.game = chat.game AND p.name = chat.name),
          (SELECT id FROM players p WHERE p.name = chat.name AND name_key NOT NULL))
        WHERE code != 'said' AND name != '' AND player IS NULL;
      UPDATE chat SET player = NULL WHERE code = 'text';
      UPDATE chat SET name = '' WHERE player NOT NULL;

      ALTER TABLE notices ADD COLUMN code TEXT NOT NULL DEFAULT '';  -- empty once it has been answered
      -- An argument is a player, a number, a text, or a message whose own arguments name it as their parent.
      CREATE TABLE notice_arguments (
        id INTEGER PRIMARY KEY,  -- gives their order
        notice INTEGER NOT NULL REFERENCES notices ON DELETE CASCADE,
        parent INTEGER,
        code TEXT,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        number INTEGER,
        text TEXT
      );
      CREATE INDEX notice_arguments_by_notice ON notice_arguments (notice);
      CREATE INDEX notice_arguments_by_player ON notice_arguments (player) WHERE player NOT NULL;

      ALTER TABLE visits DROP COLUMN doing;
      ALTER TABLE visits ADD COLUMN activity INTEGER NOT NULL DEFAULT 0;

      UPDATE settings SET name = 'facing', value = iif(value = 'at the bottom', 'own', 'fixed') WHERE name = 'my colour';
      UPDATE settings SET value = 'none' WHERE name = 'theme' AND value = 'no colour';
      UPDATE settings SET value = 'shared' WHERE name = 'bell' AND value = 'at shared tables';
      -- This held two facts about a host that has stopped by now. The next host stores a row for each.
      DELETE FROM settings WHERE owner = 'host' AND name = 'started';

      -- The reason for a mistake is worked out again from its position and moves.
      ALTER TABLE mistakes DROP COLUMN why;

      ALTER TABLE tables ADD COLUMN days INTEGER NOT NULL DEFAULT 0;  -- for a move, if the clock counts in days
      UPDATE tables SET days = CAST(clock AS INTEGER) WHERE clock LIKE '%d';
      -- A profile reads when thousands of games ended, without reading their rows.
      CREATE INDEX finished_games ON games (id, recency, updated, is_over) WHERE is_over;
    )",
    R"(
      ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE seats ADD COLUMN wants_pause INTEGER NOT NULL DEFAULT 0;

      ALTER TABLE tournaments ADD COLUMN pace INTEGER NOT NULL DEFAULT 0;  -- 1 if the organiser pairs each round
      ALTER TABLE tournaments ADD COLUMN awaits_next INTEGER NOT NULL DEFAULT 0;
      -- The people whom an organiser has taken out, whether or not they had been paired.
      CREATE TABLE bars (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (player, tournament)
      ) WITHOUT ROWID;
      INSERT INTO bars SELECT tournament, player FROM entrants JOIN tournaments t ON t.id = tournament
        WHERE withdrawn = 2 AND player != coalesce(organiser, 0);
      UPDATE entrants SET withdrawn = 1 WHERE withdrawn = 2;

      -- A game now has a charge for each address and day on which it grew.
      ALTER TABLE charges RENAME TO whole_charges;
      CREATE TABLE charges (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        address TEXT NOT NULL,
        time INTEGER NOT NULL,
        bytes INTEGER NOT NULL
      );
      INSERT INTO charges SELECT * FROM whole_charges;
      DROP TABLE whole_charges;
      CREATE UNIQUE INDEX charges_by_game ON charges (game, address, time / 86400000);
      CREATE INDEX charges_by_player ON charges (player);
      CREATE INDEX charges_by_address ON charges (address, time);

      -- The seats of a game at home that friends play over SSH, and where that game listens for them.
      CREATE TABLE friend_seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        secret TEXT NOT NULL,
        PRIMARY KEY (game, seat)
      ) WITHOUT ROWID;
      CREATE TABLE friend_doors (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        listen TEXT NOT NULL,
        port INTEGER NOT NULL,
        public_address TEXT NOT NULL
      );
    )",
};

}  // namespace

int schemaVersion() { return std::size(kMigrations); }

int checkSchema(Database& database) {
  // One statement reads all three values, so that another process cannot create the schema in between.
  const auto [version, application, hasTables] =
      database
          .first<std::tuple<int, int, bool>>(
              "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
              "FROM pragma_user_version, pragma_application_id")
          .value();
  if (version > schemaVersion()) {
    database.abandon(fmt::format(
        "is from a newer version of Sternhalma (schema {}; this one reads up to {}), and was left "
        "untouched; upgrade to open it",
        version, schemaVersion()));
  }
  if (version == 0 ? hasTables : version < 0 || application != kApplicationId) {
    database.abandon(
        "is not a database of Sternhalma's, and was left untouched; move it away, or use another --data");
  }
  return version;
}

void migrate(Database& database, int target) {
  Transaction transaction(database);
  for (int version = checkSchema(database); version < target; ++version) {
    database.runScript(kMigrations[version]);
    finishMigration(database, version + 1);
  }
  // Nickname skeletons and ratings are derived data, so they are recomputed once, after the last migration.
  if (target == schemaVersion()) {
    renewSkeletons(database);
    rateAllGames(database);
  }
  database.run(fmt::format("PRAGMA application_id={}", kApplicationId));
  database.run(fmt::format("PRAGMA user_version={}", target));
  transaction.commit();
}

}  // namespace sternhalma::store
