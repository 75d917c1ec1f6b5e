-- +goose Up

-- What every instance must know of the club's mailbox. Its password is elsewhere.
CREATE TABLE mailbox (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    sends    BOOLEAN NOT NULL,
    watched  BOOLEAN NOT NULL,
    folder   TEXT    NOT NULL,
    validity BIGINT  NOT NULL,
    uid      BIGINT  NOT NULL,
    fault    TEXT    NOT NULL
);
INSERT INTO mailbox VALUES (1, FALSE, FALSE, '', 0, 0, '');

-- A notice is worded when it is sent, so it holds no name and no address.
-- held is a secret.
CREATE TABLE outbox (
    id         BIGINT  PRIMARY KEY,
    token      TEXT    NOT NULL UNIQUE,
    kind       TEXT    NOT NULL,
    journal_id BIGINT  NOT NULL,
    number     INTEGER NOT NULL,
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
CREATE INDEX outbox_by_entrant ON outbox (journal_id, number, match_id, state);
CREATE INDEX outbox_by_state ON outbox (state, id);

-- Each mail that concerned the club, so that it takes effect once. Its text is not kept.
CREATE TABLE intake (
    id          BIGINT PRIMARY KEY,
    digest      TEXT   NOT NULL UNIQUE,
    notice_id   BIGINT NOT NULL REFERENCES outbox (id) ON DELETE CASCADE,
    received_at BIGINT NOT NULL,
    outcome     TEXT   NOT NULL
);
