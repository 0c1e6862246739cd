-- A channel has a shared table, whose id is 0, and any number of others.
ALTER TABLE tables RENAME TO tables_1;
CREATE TABLE tables (
    channel_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    owner INTEGER, -- the account that plays at a solo table
    live INTEGER NOT NULL, -- it holds stakes
    takes_bets INTEGER NOT NULL, -- it shows a lobby, or has bets that wait for cards
    changed_at REAL NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (channel_id, table_id)
) STRICT;
INSERT INTO tables
SELECT channel_id, 0, server_id, NULL, live,
    instr(state, '"lobby_since":null') = 0 OR instr(state, '"bets":{}') = 0, changed_at,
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

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live INTEGER NOT NULL,
    shown INTEGER NOT NULL, -- its end has reached its message
    state TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX tournaments_by_channel ON tournaments (channel_id) WHERE live = 1;
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    account INTEGER NOT NULL,
    score INTEGER NOT NULL,
    done INTEGER NOT NULL,
    in_a_hand INTEGER NOT NULL,
    dropped INTEGER NOT NULL,
    place INTEGER,
    state TEXT NOT NULL,
    UNIQUE (tournament, account)
) STRICT;
CREATE INDEX entrants_by_account ON entrants (account);

-- Long work walks a server's accounts in the order of their ids.
CREATE INDEX accounts_by_server ON accounts (server_id);
ALTER TABLE servers ADD COLUMN changing_season INTEGER NOT NULL DEFAULT 0;
CREATE TABLE long_work (
    server_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, kind)
) STRICT;

-- Being opened, by acting as an admin or being blocked, puts no account on a board.
ALTER TABLE accounts ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET listed = 1
WHERE EXISTS (SELECT 1 FROM ledger WHERE account = accounts.id AND kind NOT IN ('start', 'season'));
DROP INDEX accounts_by_worth;
DROP INDEX accounts_by_net;
DROP INDEX accounts_by_week;
DROP INDEX accounts_forgotten;
CREATE INDEX accounts_by_worth ON accounts (server_id, (chips + held) DESC)
WHERE user_id IS NOT NULL AND listed = 1 AND blocked = 0;
CREATE INDEX accounts_by_net ON accounts (server_id, net DESC) WHERE net IS NOT NULL AND blocked = 0;
CREATE INDEX accounts_by_week ON accounts (server_id, week, week_net DESC)
WHERE week IS NOT NULL AND blocked = 0;
CREATE INDEX ledger_gifts_received ON ledger (account, at) WHERE kind = 'gift_received';

-- What admins and moderators did. A forgotten person's id is 0.
CREATE TABLE actions (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    at REAL NOT NULL,
    act TEXT NOT NULL,
    actor_id INTEGER NOT NULL,
    actor_name TEXT NOT NULL,
    target_id INTEGER,
    target_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    facts TEXT NOT NULL
) STRICT;
CREATE INDEX actions_by_server ON actions (server_id);
CREATE INDEX actions_by_actor ON actions (actor_id);
CREATE INDEX actions_by_target ON actions (target_id);
CREATE TABLE unposted (
    action INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    PRIMARY KEY (action, channel_id)
) STRICT;

-- The shop. `admin` is an account, and 0 days are for good. A purchase is kept only until it is
-- settled and its role has ended.
CREATE TABLE listings (
    server_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER NOT NULL,
    admin INTEGER NOT NULL,
    PRIMARY KEY (server_id, role_id)
) STRICT;
CREATE TABLE purchases (
    server_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    request INTEGER NOT NULL,
    account INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER NOT NULL,
    season INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    pending INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (server_id, user_id, role_id)
) STRICT;
CREATE INDEX purchases_by_due ON purchases (due_at);

-- A row holds the file's amount until it is applied, and then the change that it made, for Undo.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    at REAL NOT NULL,
    digest TEXT NOT NULL,
    stage TEXT NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_server ON imports (server_id);
CREATE TABLE import_rows (
    import_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (import_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX import_rows_by_user ON import_rows (user_id);

-- Who has asked to be forgotten, until the process that has their server gets to it.
CREATE TABLE to_forget (account INTEGER PRIMARY KEY, server_id INTEGER NOT NULL) STRICT;

CREATE TABLE receipts (
    request INTEGER PRIMARY KEY, -- the interaction
    asker INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    entry INTEGER NOT NULL
) STRICT;
CREATE INDEX receipts_by_asker ON receipts (asker);

-- The daily challenge: a server's newest, and an account's newest go, streak and week.
CREATE TABLE challenges (server_id INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;
ALTER TABLE accounts ADD COLUMN challenge INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN challenge_answers TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN challenge_shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN challenge_finished INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN challenge_streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN challenge_week INTEGER;
ALTER TABLE accounts ADD COLUMN challenge_points INTEGER NOT NULL DEFAULT 0;
CREATE INDEX accounts_by_challenge ON accounts (server_id, challenge_week, challenge_points DESC)
WHERE challenge_week IS NOT NULL AND blocked = 0;

-- What `/coach` made of an account's last rounds. Those of an older `method` are graded again.
CREATE TABLE grades (
    account INTEGER NOT NULL REFERENCES accounts,
    round INTEGER NOT NULL,
    method INTEGER NOT NULL,
    grade TEXT NOT NULL,
    PRIMARY KEY (account, round)
) STRICT, WITHOUT ROWID;
