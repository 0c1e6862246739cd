-- A process of the last release may be serving other shards. Its rows wait for the new trigger.
LOCK TABLE ledger IN SHARE MODE;

-- The same changes as SQLite's format 3, whose migration explains them.
ALTER TABLE accounts ADD COLUMN lessons bigint NOT NULL DEFAULT 0;
UPDATE accounts SET lessons = -1 WHERE user_id IS NOT NULL
AND id IN (SELECT account FROM ledger WHERE kind = 'payout' GROUP BY account HAVING count(*) >= 10);

ALTER TABLE tournaments ADD COLUMN challenger bigint;
ALTER TABLE tournaments ADD COLUMN opponent bigint;
ALTER TABLE tournaments ADD COLUMN ended_at double precision NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN opened_at double precision NOT NULL DEFAULT 0;
DROP INDEX tournaments_by_channel;
CREATE UNIQUE INDEX tournaments_by_channel ON tournaments (channel_id)
WHERE live = 1 AND opponent IS NULL;
CREATE INDEX tournaments_live ON tournaments (server_id) WHERE live = 1;
CREATE INDEX tournaments_by_opening ON tournaments (server_id, opened_at);
CREATE INDEX ledger_duels_won ON ledger (account, at) WHERE kind = 'duel_won';
CREATE INDEX ledger_duels_lost ON ledger (account, at) WHERE kind = 'duel_lost';

ALTER TABLE accounts ADD COLUMN forgiven_at double precision NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN from_top_ups bigint NOT NULL DEFAULT 0;

ALTER TABLE accounts ADD COLUMN limited bigint NOT NULL DEFAULT 0;
CREATE TABLE loss_limits (
    account bigint PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    chips bigint NOT NULL,
    next_chips bigint,
    next_at double precision NOT NULL,
    day_start double precision NOT NULL,
    day_end double precision NOT NULL
);

CREATE TABLE medals (
    server_id bigint NOT NULL,
    season bigint NOT NULL,
    account bigint NOT NULL,
    place bigint NOT NULL,
    board text NOT NULL,
    score bigint NOT NULL,
    PRIMARY KEY (server_id, season, account)
);

CREATE TABLE schedule (
    server_id bigint NOT NULL,
    kind text NOT NULL,
    due_at double precision NOT NULL,
    channel_id bigint NOT NULL,
    period bigint NOT NULL,
    PRIMARY KEY (server_id, kind)
);
CREATE INDEX schedule_by_due ON schedule (due_at);

CREATE TABLE flows (
    server_id bigint NOT NULL,
    at bigint NOT NULL,
    kind text NOT NULL,
    chips bigint NOT NULL,
    PRIMARY KEY (server_id, at, kind)
);
INSERT INTO flows
SELECT server_id, trunc(at / 900) * 900, kind, sum(ledger.chips + ledger.held)
FROM ledger JOIN accounts ON accounts.id = account WHERE ledger.chips + ledger.held != 0
GROUP BY 1, 2, 3;

CREATE OR REPLACE FUNCTION move_chips() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$ DECLARE server bigint; BEGIN
    UPDATE accounts SET chips = chips + NEW.chips, held = held + NEW.held,
        from_top_ups = least(
            CASE NEW.kind WHEN 'top_up' THEN from_top_ups + NEW.chips WHEN 'season' THEN 0
                ELSE from_top_ups END,
            chips + held + NEW.chips + NEW.held
        )
    WHERE id = NEW.account
    RETURNING server_id INTO server;
    IF NEW.chips + NEW.held != 0 THEN
        INSERT INTO flows VALUES (server, trunc(NEW.at / 900) * 900, NEW.kind, NEW.chips + NEW.held)
        ON CONFLICT (server_id, at, kind) DO UPDATE SET chips = flows.chips + excluded.chips;
    END IF;
    RETURN NULL;
END $$
