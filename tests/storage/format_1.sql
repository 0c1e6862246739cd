-- A database of format 1, as the bot wrote it. Never edit or regenerate it.
PRAGMA application_id = 1112158769;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
INSERT INTO "accounts" VALUES(1,1456074443980800068,1456074443980800073,'ann',1300,100,0,0.0,0,1767225601.5,1767279600.0,1,0.0,1767225601.5,1,0,1,0,0,0,0,-100,105659,-100);
INSERT INTO "accounts" VALUES(2,1456074443980800068,1456074443980800074,'bo',950,50,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0);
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
INSERT INTO "ledger" VALUES(1,1,1767225601.5,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(2,1,1767225601.5,1,'daily',500,0,1500,NULL,NULL,'');
INSERT INTO "ledger" VALUES(3,1,1767225601.5,1,'bet',-100,100,1400,1,NULL,'');
INSERT INTO "ledger" VALUES(4,1,1767225601.5,1,'payout',0,-100,1400,1,NULL,'');
INSERT INTO "ledger" VALUES(5,1,1767225601.5,1,'bet',-100,100,1300,2,NULL,'');
INSERT INTO "ledger" VALUES(6,2,1767225601.5,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(7,2,1767225601.5,1,'bet',-50,50,950,3,NULL,'');
CREATE TABLE meta (
    identity BLOB NOT NULL, -- random: tells this database and its backups from any other
    created_at REAL NOT NULL,
    next_round INTEGER NOT NULL
) STRICT;
INSERT INTO "meta" VALUES(X'9FF9313FE11C05C22707D1C5BB23AB180FECAF17677BDF54F1429E265145EF52',1798216398.0,4);
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    format INTEGER NOT NULL,
    facts TEXT NOT NULL
) STRICT;
INSERT INTO "rounds" VALUES(1,1456074443980800068,1,'{"number":1,"secret":"b57d6f7464a325b14fcbfb8bea125fa14e0e04d139bfc24e2808a55c10a8afed","word_hashes":["db9fbddbd7caeff7a326645c1bb47116eb3fd4ae3834bf5039fc5d47386786f5"],"turn_seconds":45,"round":{"rules":{"decks":2,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"6:5","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":1,"bet":100,"hands":[{"cards":["H6","S4"],"bet":100,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false}],"phase":"over","dealer":["CQ","H8"],"dealt":["H6","CQ","S4","H8"],"moves":[{"player":1,"action":"stand","cards":["H6","S4"],"hands":1,"dealt":4,"could_raise":true,"automatic":false}]},"settled_at":1767225601.5}');
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL,
    purging INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "servers" VALUES(1456074443980800068,'{"rules":{"decks":2,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"6:5","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"hints":true,"min_bet":10,"max_bet":100000,"seats":7,"turn_seconds":45,"starting_chips":1000,"daily_chips":500,"time_zone":"Asia/Tokyo","gift_limit":1000}',1,NULL,0);
CREATE TABLE tables (
    channel_id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    live INTEGER NOT NULL, -- it holds stakes
    changed_at REAL NOT NULL,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "tables" VALUES(1456074443980800071,1456074443980800068,1,1767225601.5,'{"place":[1456074443980800068,1456074443980800071],"upcoming":{"number":3,"secret":"ad042558a4374fcdf3b41aa3c43b30e862b466bde7c9710fe42b746bc9f3f4ca","bets":{"2":50},"word_hashes":{},"first_bet_at":1767225601.5,"wait_seconds":20.0},"deal":{"number":2,"secret":"c802364b8c63abcfe44223fe293aef5ea4116804fd531f1cfa65a543a4d3aa17","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":2,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"6:5","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":1,"bet":100,"hands":[{"cards":["C10","C3"],"bet":100,"done":false,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false}],"phase":"play","dealer":["C5","H2"],"dealt":["C10","C5","C3","H2"],"moves":[]},"settled_at":null},"recap":[1,18,false,{"1":-100}],"last_seats":{"1":[2,100,null]},"left":[],"lobby_since":null,"closed":false,"prompts":0,"version":4,"message_id":1456074450272256005}');
CREATE TABLE traces (
    server_id INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    erased_at REAL NOT NULL,
    break_until REAL NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (server_id, fingerprint)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX accounts_by_user ON accounts (user_id, server_id);
CREATE INDEX accounts_by_worth ON accounts (server_id, (chips + held) DESC) WHERE user_id NOT NULL;
CREATE INDEX accounts_by_net ON accounts (server_id, net DESC) WHERE net NOT NULL;
CREATE INDEX accounts_by_week ON accounts (server_id, week, week_net DESC) WHERE week NOT NULL;
CREATE INDEX accounts_forgotten ON accounts (server_id) WHERE user_id IS NULL;
CREATE INDEX ledger_by_account ON ledger (account);
CREATE INDEX ledger_gifts ON ledger (account, at) WHERE kind = 'gift_sent';
CREATE INDEX ledger_notes ON ledger (account, actor) WHERE note != '';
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
CREATE INDEX tables_by_server ON tables (server_id);
CREATE INDEX rounds_by_server ON rounds (server_id);
COMMIT;
