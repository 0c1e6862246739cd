-- What has been explained to a newcomer. Whoever has played ten rounds has -1, and needs nothing.
ALTER TABLE accounts ADD COLUMN lessons INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET lessons = -1 WHERE user_id IS NOT NULL
AND id IN (SELECT account FROM ledger WHERE kind = 'payout' GROUP BY account HAVING count(*) >= 10);

-- A duel is a tournament with a challenger and an opponent, and a channel may have many.
ALTER TABLE tournaments ADD COLUMN challenger INTEGER;
ALTER TABLE tournaments ADD COLUMN opponent INTEGER;
ALTER TABLE tournaments ADD COLUMN opened_at REAL NOT NULL DEFAULT 0;
DROP INDEX tournaments_by_channel;
CREATE UNIQUE INDEX tournaments_by_channel ON tournaments (channel_id)
WHERE live = 1 AND opponent IS NULL;
CREATE INDEX tournaments_live ON tournaments (server_id) WHERE live = 1;
CREATE INDEX tournaments_by_opening ON tournaments (server_id, opened_at);
CREATE INDEX ledger_duels_won ON ledger (account, at) WHERE kind = 'duel_won';
CREATE INDEX ledger_duels_lost ON ledger (account, at) WHERE kind = 'duel_lost';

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
    UPDATE accounts SET chips = chips + NEW.chips, held = held + NEW.held WHERE id = NEW.account;
    INSERT INTO flows
    SELECT server_id, CAST(NEW.at / 900 AS INTEGER) * 900, NEW.kind, NEW.chips + NEW.held
    FROM accounts WHERE id = NEW.account AND NEW.chips + NEW.held != 0
    ON CONFLICT (server_id, at, kind) DO UPDATE SET chips = flows.chips + excluded.chips;
END;
