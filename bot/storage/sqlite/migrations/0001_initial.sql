-- Times are Unix seconds. People appear by account number everywhere but in `accounts`.

CREATE TABLE meta (
    identity BLOB NOT NULL, -- random: tells this database and its backups from any other
    created_at REAL NOT NULL,
    next_round INTEGER NOT NULL
) STRICT;
INSERT INTO meta VALUES (randomblob(32), strftime('%s', 'now'), 1);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL,
    purging INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    user_id INTEGER, -- NULL once forgotten
    name TEXT NOT NULL,
    chips INTEGER NOT NULL DEFAULT 0 CHECK (chips >= 0),
    held INTEGER NOT NULL DEFAULT 0 CHECK (held >= 0),
    blocked INTEGER NOT NULL DEFAULT 0,
    break_until REAL NOT NULL DEFAULT 0,
    forgetting INTEGER NOT NULL DEFAULT 0,
    -- Claims
    daily_at REAL NOT NULL DEFAULT 0,
    daily_due REAL NOT NULL DEFAULT 0,
    daily_streak INTEGER NOT NULL DEFAULT 0,
    top_up_at REAL NOT NULL DEFAULT 0,
    first_round_at REAL,
    -- This season's totals
    rounds INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    biggest_win INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    net INTEGER, -- NULL before the season's first round
    week INTEGER,
    week_net INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX accounts_by_user ON accounts (user_id, server_id);
CREATE INDEX accounts_by_worth ON accounts (server_id, (chips + held) DESC) WHERE user_id NOT NULL;
CREATE INDEX accounts_by_net ON accounts (server_id, net DESC) WHERE net NOT NULL;
CREATE INDEX accounts_by_week ON accounts (server_id, week, week_net DESC) WHERE week NOT NULL;
CREATE INDEX accounts_forgotten ON accounts (server_id) WHERE user_id IS NULL;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    at REAL NOT NULL,
    season INTEGER NOT NULL,
    kind TEXT NOT NULL,
    chips INTEGER NOT NULL, -- change to the spendable chips
    held INTEGER NOT NULL, -- change to the chips on tables
    balance INTEGER NOT NULL, -- spendable chips afterwards
    round INTEGER,
    actor INTEGER,
    note TEXT NOT NULL
) STRICT;
CREATE INDEX ledger_by_account ON ledger (account);
CREATE INDEX ledger_gifts ON ledger (account, at) WHERE kind = 'gift_sent';
CREATE INDEX ledger_notes ON ledger (account, actor) WHERE note != '';

-- No statement sets a balance: a ledger row is the only way to move chips.
CREATE TRIGGER ledger_moves_chips AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET chips = chips + NEW.chips, held = held + NEW.held WHERE id = NEW.account;
END;
CREATE TRIGGER ledger_is_never_rewritten
BEFORE UPDATE OF id, account, at, season, kind, chips, held, balance, round, actor ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger
WHEN NOT (
    SELECT purging FROM servers JOIN accounts ON server_id = servers.id
    WHERE accounts.id = OLD.account
) BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TABLE tables (
    channel_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    live INTEGER NOT NULL, -- it holds stakes
    changed_at REAL NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX tables_by_server ON tables (server_id);

CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    format INTEGER NOT NULL,
    facts TEXT NOT NULL
) STRICT;
CREATE INDEX rounds_by_server ON rounds (server_id);

-- What outlives /forget-me for a while, so that it is no way to fresh chips or out of a break.
CREATE TABLE traces (
    server_id INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    erased_at REAL NOT NULL,
    break_until REAL NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (server_id, fingerprint)
) STRICT, WITHOUT ROWID;
