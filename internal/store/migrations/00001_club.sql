-- One set of SQL serves SQLite and PostgreSQL. Instants are Unix seconds, 0 for
-- none. Ids are given by the program, under the lock on the club's row.

-- +goose Up

CREATE TABLE club (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    revision BIGINT  NOT NULL,
    name     TEXT    NOT NULL,
    language TEXT    NOT NULL,
    zone     TEXT    NOT NULL,
    paused   BOOLEAN NOT NULL
);
INSERT INTO club VALUES (1, 0, '', 'fr', 'Europe/Paris', FALSE);

-- What was done to the club outside any journal.
CREATE TABLE events (
    id        BIGINT PRIMARY KEY,
    at        BIGINT NOT NULL,
    role      TEXT   NOT NULL,
    author_id BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    player_id BIGINT NOT NULL
);

CREATE TABLE players (
    id        BIGINT  PRIMARY KEY,
    name      TEXT    NOT NULL,
    name_key  TEXT    NOT NULL UNIQUE,
    club      TEXT    NOT NULL,
    language  TEXT    NOT NULL,
    organiser BOOLEAN NOT NULL,
    link      TEXT    NOT NULL UNIQUE
);

CREATE TABLE addresses (
    player_id BIGINT  NOT NULL REFERENCES players (id),
    address   TEXT    NOT NULL,
    position  INTEGER NOT NULL,
    PRIMARY KEY (player_id, address)
);
CREATE INDEX addresses_by_address ON addresses (address);

-- What the club keeps of a player for one game. standing is a secret.
CREATE TABLE sheets (
    player_id BIGINT NOT NULL REFERENCES players (id),
    game      TEXT   NOT NULL,
    sheet     TEXT   NOT NULL,
    standing  TEXT   NOT NULL,
    PRIMARY KEY (player_id, game)
);

CREATE TABLE journals (
    id              BIGINT  PRIMARY KEY,
    kind            TEXT    NOT NULL,
    slug            TEXT    NOT NULL,
    slug_key        TEXT    NOT NULL,
    title           TEXT    NOT NULL,
    length          INTEGER NOT NULL,
    head            TEXT    NOT NULL,
    labels_revision BIGINT  NOT NULL,
    UNIQUE (kind, slug_key)
);

CREATE TABLE facts (
    journal_id BIGINT  NOT NULL REFERENCES journals (id),
    seq        INTEGER NOT NULL,
    body       TEXT    NOT NULL,
    PRIMARY KEY (journal_id, seq)
);

-- Beside a journal: who its numbers are, what its notes say, what its seals hide.

CREATE TABLE roster (
    journal_id BIGINT  NOT NULL REFERENCES journals (id),
    number     INTEGER NOT NULL,
    player_id  BIGINT  NOT NULL REFERENCES players (id),
    PRIMARY KEY (journal_id, number)
);
CREATE INDEX roster_by_player ON roster (player_id, journal_id);

CREATE TABLE notes (
    journal_id BIGINT NOT NULL REFERENCES journals (id),
    note       TEXT   NOT NULL,
    salt       TEXT   NOT NULL,
    text       TEXT   NOT NULL,
    PRIMARY KEY (journal_id, note)
);

CREATE TABLE secrets (
    journal_id BIGINT NOT NULL REFERENCES journals (id),
    seal       TEXT   NOT NULL,
    secret     TEXT   NOT NULL,
    text       TEXT   NOT NULL,
    PRIMARY KEY (journal_id, seal)
);

CREATE TABLE drafts (
    journal_id BIGINT PRIMARY KEY REFERENCES journals (id),
    body       TEXT   NOT NULL
);

-- A tournament's season, and the club's revisions at which its budgets froze
-- and at which it first gave any. The other columns are derived from its journal.
CREATE TABLE tournaments (
    journal_id       BIGINT  PRIMARY KEY REFERENCES journals (id),
    season_id        BIGINT  REFERENCES journals (id),
    started_revision BIGINT  NOT NULL,
    settled_revision BIGINT  NOT NULL,
    game             TEXT    NOT NULL,
    format           TEXT    NOT NULL,
    grade            TEXT    NOT NULL,
    state            TEXT    NOT NULL,
    auto             BOOLEAN NOT NULL,
    entrants         INTEGER NOT NULL,
    round            INTEGER NOT NULL,
    open_matches     INTEGER NOT NULL,
    next_deadline    BIGINT  NOT NULL,
    updated_at       BIGINT  NOT NULL
);
CREATE INDEX tournaments_by_season ON tournaments (season_id, journal_id);
CREATE INDEX tournaments_by_state ON tournaments (state, journal_id);

-- Derived: each entrant's rank (0 until it is known) and award.
CREATE TABLE results (
    journal_id BIGINT  NOT NULL,
    number     INTEGER NOT NULL,
    rank       INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    attack     INTEGER NOT NULL,
    defence    INTEGER NOT NULL,
    PRIMARY KEY (journal_id, number),
    FOREIGN KEY (journal_id, number) REFERENCES roster (journal_id, number)
);
CREATE INDEX results_with_gains ON results (journal_id, number) WHERE attack + defence > 0;

-- Derived: what each match left on its players.
CREATE TABLE traces (
    journal_id BIGINT  NOT NULL,
    match_id   INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    data       TEXT    NOT NULL,
    PRIMARY KEY (journal_id, match_id, position),
    FOREIGN KEY (journal_id, number) REFERENCES roster (journal_id, number)
);
CREATE INDEX traces_by_entrant ON traces (journal_id, number);
