-- What has been explained to a newcomer. Whoever has played ten rounds has -1, and needs nothing.
ALTER TABLE accounts ADD COLUMN lessons INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET lessons = -1 WHERE user_id IS NOT NULL
AND id IN (SELECT account FROM ledger WHERE kind = 'payout' GROUP BY account HAVING count(*) >= 10);

-- A duel is a tournament with a challenger and an opponent, and a channel may have many.
ALTER TABLE tournaments ADD COLUMN challenger INTEGER;
ALTER TABLE tournaments ADD COLUMN opponent INTEGER;
ALTER TABLE tournaments ADD COLUMN ended_at REAL NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN opened_at REAL NOT NULL DEFAULT 0;
DROP INDEX tournaments_by_channel;
CREATE UNIQUE INDEX tournaments_by_channel ON tournaments (channel_id)
WHERE live = 1 AND opponent IS NULL;
CREATE INDEX tournaments_live ON tournaments (server_id) WHERE live = 1;
CREATE INDEX tournaments_by_opening ON tournaments (server_id, opened_at);
CREATE INDEX ledger_duels_won ON ledger (account, at) WHERE kind = 'duel_won';
CREATE INDEX ledger_duels_lost ON ledger (account, at) WHERE kind = 'duel_lost';

-- When a streak last forgave a missed day, and how much of the account's chips came from top-ups.
ALTER TABLE accounts ADD COLUMN forgiven_at REAL NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN from_top_ups INTEGER NOT NULL DEFAULT 0;

-- A player's own limit on a day's losses. `limited` saves a read here for those who have none.
ALTER TABLE accounts ADD COLUMN limited INTEGER NOT NULL DEFAULT 0;
CREATE TABLE loss_limits (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    chips INTEGER NOT NULL,
    next_chips INTEGER, -- NULL to remove the limit
    next_at REAL NOT NULL, -- 0 if no change is waiting
    day_start REAL NOT NULL,
    day_end REAL NOT NULL
) STRICT;

CREATE TABLE medals (
    server_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL,
    place INTEGER NOT NULL,
    board TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (server_id, season, account)
) STRICT;

-- What the bot is to do or post unasked, once. `period` is the week or season that it is about.
CREATE TABLE schedule (
    server_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at REAL NOT NULL,
    channel_id INTEGER NOT NULL,
    period INTEGER NOT NULL,
    PRIMARY KEY (server_id, kind)
) STRICT;
CREATE INDEX schedule_by_due ON schedule (due_at);

-- The ledger's changes to a server's chips, summed by kind and quarter of an hour, so that a report
-- reads no rounds. Every time zone's day starts at such a quarter.
CREATE TABLE flows (
    server_id INTEGER NOT NULL,
    at INTEGER NOT NULL, -- the quarter's start
    kind TEXT NOT NULL,
    chips INTEGER NOT NULL, -- spendable and held together
    PRIMARY KEY (server_id, at, kind)
) STRICT, WITHOUT ROWID;
INSERT INTO flows
SELECT server_id, CAST(at / 900 AS INTEGER) * 900, kind, sum(ledger.chips + ledger.held)
FROM ledger CROSS JOIN accounts WHERE accounts.id = account AND ledger.chips + ledger.held != 0
GROUP BY 1, 2, 3;

DROP TRIGGER ledger_moves_chips;
CREATE TRIGGER ledger_moves_chips AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET chips = chips + NEW.chips, held = held + NEW.held,
        from_top_ups = min(
            CASE NEW.kind WHEN 'top_up' THEN from_top_ups + NEW.chips WHEN 'season' THEN 0
                ELSE from_top_ups END,
            chips + held + NEW.chips + NEW.held
        )
    WHERE id = NEW.account;
    INSERT INTO flows
    SELECT server_id, CAST(NEW.at / 900 AS INTEGER) * 900, NEW.kind, NEW.chips + NEW.held
    FROM accounts WHERE id = NEW.account AND NEW.chips + NEW.held != 0
    ON CONFLICT (server_id, at, kind) DO UPDATE SET chips = flows.chips + excluded.chips;
END;
