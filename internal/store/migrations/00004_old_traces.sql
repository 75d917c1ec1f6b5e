-- +goose Up

-- What matches played outside Arbitre left on a player, such as an old wound.
CREATE TABLE old_traces (
    id        BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players (id),
    game      TEXT   NOT NULL,
    data      TEXT   NOT NULL
);
CREATE INDEX old_traces_by_player ON old_traces (player_id, game);
