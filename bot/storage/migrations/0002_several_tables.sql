-- A channel has a shared table, whose id is 0, and any number of others.
ALTER TABLE tables RENAME TO tables_1;
CREATE TABLE tables (
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    owner INTEGER, -- the account that plays at a solo table
    live INTEGER NOT NULL, -- it holds stakes
    in_lobby INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (channel_id, table_id)
) STRICT;
INSERT INTO tables
SELECT channel_id, 0, server_id, NULL, live, instr(state, '"lobby_since":null') = 0, changed_at,
    -- A round in play now keeps the hints that it had.
    iif(
        json_valid(state) AND live AND instr(settings, '"hints":false'),
        json_insert(state, '$.deal.hints', json('false')),
        state
    )
FROM tables_1 LEFT JOIN servers ON servers.id = server_id;
DROP TABLE tables_1;
CREATE INDEX tables_by_server ON tables (server_id);
CREATE UNIQUE INDEX tables_by_owner ON tables (owner, channel_id) WHERE owner IS NOT NULL;

-- The private message whose bet the player last took, so that it is taken once.
ALTER TABLE accounts ADD COLUMN last_offer INTEGER;
