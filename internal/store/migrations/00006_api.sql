-- +goose Up

-- A token lets a program act as a referee. A revoked one has an empty hash, and
-- keeps its name for the histories. organiser_id made it; 0 is the command line.
CREATE TABLE api_tokens (
    id           BIGINT PRIMARY KEY,
    name         TEXT   NOT NULL,
    hash         TEXT   NOT NULL,
    organiser_id BIGINT NOT NULL,
    created      BIGINT NOT NULL
);

-- A receipt says that a request was applied. claim stands for the caller and
-- their idempotency key, request for what they asked; both are keyed hashes.
CREATE TABLE receipts (
    claim      TEXT   PRIMARY KEY,
    request    TEXT   NOT NULL,
    journal_id BIGINT NOT NULL,
    expires    BIGINT NOT NULL
);
CREATE INDEX receipts_by_expiry ON receipts (expires);
