-- +goose Up

-- The link by which anyone may enter a tournament, until it has that many entrants.
CREATE TABLE sign_up_links (
    journal_id BIGINT  PRIMARY KEY REFERENCES journals (id),
    token      TEXT    NOT NULL UNIQUE,
    places     INTEGER NOT NULL
);

-- Sign-ups that wait for the referee, as they were typed.
CREATE TABLE applications (
    id         BIGINT PRIMARY KEY,
    journal_id BIGINT NOT NULL REFERENCES journals (id),
    at         BIGINT NOT NULL,
    reason     TEXT   NOT NULL,
    name       TEXT   NOT NULL,
    address    TEXT   NOT NULL,
    club       TEXT   NOT NULL,
    language   TEXT   NOT NULL,
    sheet      TEXT   NOT NULL
);
CREATE INDEX applications_by_journal ON applications (journal_id, id);

-- The players, tournaments and seasons of the example club, by the key of their name or ID.
CREATE TABLE example_marks (
    kind     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    PRIMARY KEY (kind, name_key)
);
