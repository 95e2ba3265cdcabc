#pragma once

namespace sternhalma {

/// Part of step 4 of the schema.
inline constexpr const char* kTournamentTables = R"(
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
    -- How long the table has waited for somebody who is away, and after how many moves. See attendance.h.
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
)";

}  // namespace sternhalma
