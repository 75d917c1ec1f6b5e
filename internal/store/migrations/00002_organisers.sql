-- +goose Up

-- password is an Argon2id hash, or empty for someone who is no longer an organiser.
CREATE TABLE organisers (
    id       BIGINT PRIMARY KEY,
    name     TEXT   NOT NULL,
    name_key TEXT   NOT NULL UNIQUE,
    password TEXT   NOT NULL
);

-- A pass is an organiser's sign-in or, with organiser 0, an invitation to become one.
CREATE TABLE passes (
    hash         TEXT   PRIMARY KEY,
    organiser_id BIGINT NOT NULL,
    expires      BIGINT NOT NULL
);
