-- +goose Up

-- What a club lets its players do. Only a new club writes to them of every game unasked.
ALTER TABLE club ADD COLUMN challenges BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE club ADD COLUMN challenge_days INTEGER NOT NULL DEFAULT 14;
ALTER TABLE club ADD COLUMN challenge_budget TEXT NOT NULL DEFAULT '0/0';
ALTER TABLE club ADD COLUMN challenge_passes INTEGER NOT NULL DEFAULT 3;
ALTER TABLE club ADD COLUMN coach BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE club ADD COLUMN notices BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE club SET notices = TRUE WHERE revision = 0;

-- The games that the club says it plays. The index tells at once which it has played.
ALTER TABLE club ADD COLUMN games TEXT NOT NULL DEFAULT '';
CREATE INDEX tournaments_by_game ON tournaments (game, journal_id);

-- The challenge that a request made, for its repeat to answer with.
ALTER TABLE receipts ADD COLUMN challenge_id BIGINT NOT NULL DEFAULT 0;
-- Where a form first led, encrypted under a key that only its sender has.
ALTER TABLE receipts ADD COLUMN answer TEXT NOT NULL DEFAULT '';

-- journal_id is the friendly that an accepted challenge is played in.
CREATE TABLE challenges (
    id            BIGINT  PRIMARY KEY,
    game          TEXT    NOT NULL,
    challenger_id BIGINT  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    opponent_id   BIGINT  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    ladder        BOOLEAN NOT NULL,
    state         TEXT    NOT NULL,
    void_reason   TEXT    NOT NULL DEFAULT '',
    void_note     TEXT    NOT NULL DEFAULT '',
    issued_at     BIGINT  NOT NULL,
    expires_at    BIGINT  NOT NULL,
    journal_id    BIGINT  REFERENCES journals (id)
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, id);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id, id);
CREATE INDEX challenges_by_state ON challenges (state, expires_at);
CREATE INDEX challenges_by_journal ON challenges (journal_id);

-- A game has at most one ladder. Its order is a fold over its steps.
CREATE TABLE ladders (
    game  TEXT    PRIMARY KEY,
    reach INTEGER NOT NULL,
    open  BOOLEAN NOT NULL
);

-- A member joins or leaves, or a challenge of theirs is settled. own_was and other_was
-- are the two players' ids at the time, which a later merge leaves alone.
CREATE TABLE ladder_steps (
    id           BIGINT PRIMARY KEY,
    game         TEXT   NOT NULL REFERENCES ladders (game),
    kind         TEXT   NOT NULL,
    member_id    BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    own_was      BIGINT NOT NULL,
    other_was    BIGINT NOT NULL,
    challenge_id BIGINT UNIQUE REFERENCES challenges (id) ON DELETE CASCADE
);

-- Derived: each side of each match, in the order first decided, with the rating
-- that it left them. A match that no longer counts keeps its place.
CREATE TABLE rated_results (
    position   BIGINT  NOT NULL,
    side       INTEGER NOT NULL,
    journal_id BIGINT  NOT NULL,
    match_id   INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    at         BIGINT  NOT NULL,
    own_id     BIGINT  NOT NULL,
    other_id   BIGINT  NOT NULL,
    counts     BOOLEAN NOT NULL,
    halves     INTEGER NOT NULL,
    rating     BIGINT  NOT NULL,
    deviation  BIGINT  NOT NULL,
    volatility BIGINT  NOT NULL,
    gain       BIGINT  NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (position, side)
);
CREATE INDEX rated_results_by_match ON rated_results (journal_id, match_id);
CREATE INDEX rated_results_by_player ON rated_results (own_id, game, position);

-- A club that has played nothing has nothing to catch up with.
INSERT INTO cursors (reader, event_id) SELECT 'ratings started', 1 WHERE NOT EXISTS (SELECT 1 FROM journals);

-- The fields of their sheet that a player asks the game master to change.
CREATE TABLE proposals (
    id        BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL UNIQUE REFERENCES players (id),
    at        BIGINT NOT NULL,
    changes   TEXT   NOT NULL
);

-- A quiet player is sent only the calls for their own matches.
ALTER TABLE players ADD COLUMN quiet BOOLEAN NOT NULL DEFAULT FALSE;

-- An erased player is an alias on past results. One who was edited or merged into since is somebody again.
ALTER TABLE players ADD COLUMN erased BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE players SET erased = TRUE WHERE id IN (SELECT e.player_id FROM events e WHERE e.kind = 'erase'
    AND NOT EXISTS (SELECT 1 FROM events l WHERE l.player_id = e.player_id AND l.id > e.id AND l.kind IN ('player', 'merge')));

-- The token of the letter that an address must answer before it is sent anything else.
ALTER TABLE addresses ADD COLUMN awaits TEXT NOT NULL DEFAULT '';

-- A notice with no number is a letter: it is to a player, and may be about no tournament.
CREATE TABLE outbox_12 (
    id         BIGINT  PRIMARY KEY,
    token      TEXT    NOT NULL UNIQUE,
    kind       TEXT    NOT NULL,
    player_id  BIGINT  NOT NULL REFERENCES players (id),
    journal_id BIGINT  REFERENCES journals (id),
    number     INTEGER,
    match_id   INTEGER NOT NULL,
    attempt    INTEGER NOT NULL,
    detail     TEXT    NOT NULL,
    held       TEXT    NOT NULL,
    position   INTEGER NOT NULL,
    answers    TEXT    NOT NULL,
    queued_at  BIGINT  NOT NULL,
    state      TEXT    NOT NULL,
    tries      INTEGER NOT NULL,
    due_at     BIGINT  NOT NULL,
    fault      TEXT    NOT NULL,
    FOREIGN KEY (journal_id, number) REFERENCES roster (journal_id, number) ON DELETE CASCADE
);
INSERT INTO outbox_12 SELECT o.id, o.token, o.kind, r.player_id, o.journal_id, o.number, o.match_id, o.attempt, o.detail, o.held,
    o.position, o.answers, o.queued_at, o.state, o.tries, o.due_at, o.fault
    FROM outbox o JOIN roster r ON r.journal_id = o.journal_id AND r.number = o.number;
CREATE TABLE intake_12 (
    id          BIGINT PRIMARY KEY,
    digest      TEXT   NOT NULL UNIQUE,
    notice_id   BIGINT REFERENCES outbox_12 (id) ON DELETE CASCADE,
    received_at BIGINT NOT NULL,
    outcome     TEXT   NOT NULL,
    sender      TEXT   NOT NULL
);
INSERT INTO intake_12 SELECT id, digest, notice_id, received_at, outcome, sender FROM intake;
DROP TABLE intake;
DROP TABLE outbox;
ALTER TABLE outbox_12 RENAME TO outbox;
ALTER TABLE intake_12 RENAME TO intake;
CREATE INDEX intake_by_notice ON intake (notice_id);
CREATE INDEX outbox_by_entrant ON outbox (journal_id, number, match_id, state);
CREATE INDEX outbox_by_player ON outbox (player_id, kind, queued_at);
CREATE INDEX outbox_by_state ON outbox (state, id);
CREATE INDEX outbox_by_tries ON outbox (state, tries, id);
