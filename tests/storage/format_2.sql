-- A database of format 2, as the bot wrote it. Never edit or regenerate it.
PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE meta (
    identity BLOB NOT NULL, -- random: tells this database and its backups from any other
    created_at REAL NOT NULL,
    next_round INTEGER NOT NULL
) STRICT;
INSERT INTO "meta" VALUES(X'B7F6FAE7CFD9A2A055BEE5A91429DCE2548BE4022EC3E3B68F0B225172F27540',1798542813.0,32);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL,
    purging INTEGER NOT NULL DEFAULT 0
, changing_season INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "servers" VALUES(1456074443980800073,'{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"hints":true,"min_bet":10,"max_bet":100000,"seats":7,"turn_seconds":45,"starting_chips":1000,"daily_chips":500,"time_zone":"UTC","gift_limit":1000,"solo":false,"all_at_once":false,"moderator_role":null,"log_channel":null,"channels":[],"account_age_days":0,"receive_limit":0,"currency":"","language":"","language_for_everyone":false,"kept_week":[0,0.0]}',1,NULL,0,0);
INSERT INTO "servers" VALUES(1456074494312448026,'{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"hints":true,"min_bet":10,"max_bet":100000,"seats":7,"turn_seconds":45,"starting_chips":1000,"daily_chips":500,"time_zone":"UTC","gift_limit":1000,"solo":false,"all_at_once":false,"moderator_role":null,"log_channel":null,"channels":[],"account_age_days":0,"receive_limit":0,"currency":"","language":"","language_for_everyone":false,"kept_week":[0,0.0]}',1,NULL,0,0);
INSERT INTO "servers" VALUES(1456074494312448042,'{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"hints":true,"min_bet":10,"max_bet":100000,"seats":7,"turn_seconds":45,"starting_chips":1000,"daily_chips":500,"time_zone":"UTC","gift_limit":1000,"solo":false,"all_at_once":false,"moderator_role":null,"log_channel":null,"channels":[],"account_age_days":0,"receive_limit":0,"currency":"","language":"","language_for_everyone":false,"kept_week":[0,0.0]}',2,NULL,0,1);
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
, last_offer INTEGER, listed INTEGER NOT NULL DEFAULT 0, challenge INTEGER NOT NULL DEFAULT 0, challenge_answers TEXT NOT NULL DEFAULT '', challenge_shared INTEGER NOT NULL DEFAULT 0, challenge_finished INTEGER NOT NULL DEFAULT 0, challenge_streak INTEGER NOT NULL DEFAULT 0, challenge_week INTEGER, challenge_points INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "accounts" VALUES(1,1456074443980800073,1456074443980800081,'admin',1000,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,0,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(2,1456074443980800073,1456074443980800079,'bo',700,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(3,1456074443980800073,NULL,'',0,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(4,1456074443980800073,1456074443980800096,'s1',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(5,1456074443980800073,1456074443980800097,'s2',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(6,1456074443980800073,1456074443980800098,'s3',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(7,1456074443980800073,1456074469146624001,'q1',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(8,1456074443980800073,1456074469146624002,'q2',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(9,1456074443980800073,1456074469146624003,'q3',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(10,1456074443980800073,1456074469146624004,'q4',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(11,1456074443980800073,1456074469146624005,'q5',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(12,1456074443980800073,1456074469146624006,'q6',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(13,1456074443980800073,1456074469146624007,'q7',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(14,1456074443980800073,1456074469146624008,'q8',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(15,1456074443980800073,1456074494312448001,'f1',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(16,1456074443980800073,1456074494312448002,'f2',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(17,1456074443980800073,1456074494312448003,'f3',900,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(18,1456074443980800073,1456074443980800078,'ann',900,100,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(19,1456074494312448026,1456074443980800078,'ann',955,0,0,0.0,0,0.0,0.0,0,0.0,1767225612.0,1,0,1,0,0,0,0,-100,105659,-100,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(20,1456074494312448026,1456074443980800079,'bo',1000,0,0,0.0,0,0.0,0.0,0,0.0,1767225612.0,1,0,0,0,0,0,0,0,105659,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(21,1456074494312448026,1456074443980800081,'admin',1000,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,0,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(22,1456074494312448042,1456074443980800078,'ann',1000,0,0,0.0,0,0.0,0.0,0,0.0,1767225612.0,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(23,1456074494312448042,1456074443980800079,'bo',900,0,0,0.0,0,0.0,0.0,0,0.0,1767225612.0,1,0,1,0,0,0,0,-100,105659,-100,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(24,1456074494312448042,1456074443980800081,'admin',1000,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,0,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(25,1456074443980800073,310000000000004567,'#4567',1007,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(26,1456074443980800073,310000000000004568,'#4568',1007,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(27,1456074443980800073,310000000000004569,'#4569',1007,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(28,1456074443980800073,310000000000004570,'#4570',1007,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(29,1456074443980800073,310000000000004571,'#4571',1007,0,0,0.0,0,0.0,0.0,0,0.0,NULL,0,0,0,0,0,0,0,NULL,NULL,0,NULL,1,0,'',0,0,0,NULL,0);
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
INSERT INTO "ledger" VALUES(1,1,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(2,2,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(3,2,1767225600.0,1,'purchase',-300,0,700,NULL,NULL,'VIP');
INSERT INTO "ledger" VALUES(4,3,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(5,3,1767225600.0,1,'daily',500,0,1500,NULL,NULL,'');
INSERT INTO "ledger" VALUES(6,3,1767225600.0,1,'forgotten',-1500,0,0,NULL,NULL,'');
INSERT INTO "ledger" VALUES(7,4,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(8,4,1767225600.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(9,5,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(10,5,1767225600.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(11,6,1767225600.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(12,6,1767225600.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(13,7,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(14,7,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(15,8,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(16,8,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(17,9,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(18,9,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(19,10,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(20,10,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(21,11,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(22,11,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(23,12,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(24,12,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(25,13,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(26,13,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(27,14,1767225606.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(28,14,1767225606.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(29,15,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(30,15,1767225612.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(31,16,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(32,16,1767225612.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(33,17,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(34,17,1767225612.0,1,'buy_in',-100,0,900,NULL,NULL,'');
INSERT INTO "ledger" VALUES(35,18,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(36,18,1767225612.0,1,'bet',-100,100,900,22,NULL,'');
INSERT INTO "ledger" VALUES(37,19,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(38,19,1767225612.0,1,'bet',-100,100,900,24,NULL,'');
INSERT INTO "ledger" VALUES(39,19,1767225612.0,1,'payout',0,-100,900,24,NULL,'');
INSERT INTO "ledger" VALUES(40,20,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(41,20,1767225612.0,1,'bet',-100,100,900,26,NULL,'');
INSERT INTO "ledger" VALUES(42,20,1767225612.0,1,'payout',100,-100,1000,26,NULL,'');
INSERT INTO "ledger" VALUES(43,21,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(44,19,1767225612.0,1,'grant',55,0,955,NULL,21,'A round on the house');
INSERT INTO "ledger" VALUES(45,22,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(46,22,1767225612.0,1,'bet',-100,100,900,28,NULL,'');
INSERT INTO "ledger" VALUES(47,22,1767225612.0,1,'payout',250,-100,1150,28,NULL,'');
INSERT INTO "ledger" VALUES(48,23,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(49,23,1767225612.0,1,'bet',-100,100,900,30,NULL,'');
INSERT INTO "ledger" VALUES(50,23,1767225612.0,1,'payout',0,-100,900,30,NULL,'');
INSERT INTO "ledger" VALUES(51,24,1767225612.0,2,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(52,22,1767225612.0,2,'season',-150,0,1000,NULL,24,'');
INSERT INTO "ledger" VALUES(53,25,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(54,26,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(55,27,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(56,28,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(57,29,1767225612.0,1,'start',1000,0,1000,NULL,NULL,'');
INSERT INTO "ledger" VALUES(58,25,1767225612.0,1,'import',7,0,1007,NULL,1,'');
INSERT INTO "ledger" VALUES(59,26,1767225612.0,1,'import',7,0,1007,NULL,1,'');
INSERT INTO "ledger" VALUES(60,27,1767225612.0,1,'import',7,0,1007,NULL,1,'');
INSERT INTO "ledger" VALUES(61,28,1767225612.0,1,'import',7,0,1007,NULL,1,'');
INSERT INTO "ledger" VALUES(62,29,1767225612.0,1,'import',7,0,1007,NULL,1,'');
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    format INTEGER NOT NULL,
    facts TEXT NOT NULL
) STRICT;
INSERT INTO "rounds" VALUES(3,1456074443980800073,1,'{"number":3,"secret":"1cc9777d06b2688bcd89c069826aae4bd7fced5918c70d9fe933311fd507e91d","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":7,"bet":50,"hands":[{"cards":["DK","S5"],"bet":50,"done":true,"doubled":false,"outcome":"win","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["SJ","C2","C4","S8"],"dealt":["DK","SJ","S5","C2","C4","S8"],"moves":[{"player":7,"action":"stand","cards":["DK","S5"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(5,1456074443980800073,1,'{"number":5,"secret":"4a3b4d223654932c18af91353814a6dd8781392eec3dd96deb1df9d989c6a484","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":8,"bet":50,"hands":[{"cards":["SQ","D7"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C2","C8","D10"],"dealt":["SQ","C2","D7","C8","D10"],"moves":[{"player":8,"action":"stand","cards":["SQ","D7"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(7,1456074443980800073,1,'{"number":7,"secret":"cea940aa47d7a6454e43ab56e393271e684ffe9ce4caecd0ccaabcb8b59212de","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":9,"bet":50,"hands":[{"cards":["S9","C10"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D10","CQ"],"dealt":["S9","D10","C10","CQ"],"moves":[{"player":9,"action":"stand","cards":["S9","C10"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(9,1456074443980800073,1,'{"number":9,"secret":"80cfb28ae684e33871e64f2be3fe028fa4d05ab60ea4585306bf70974e9f9a01","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":10,"bet":50,"hands":[{"cards":["H6","C3"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C8","C7","C2"],"dealt":["H6","C8","C3","C7","C2"],"moves":[{"player":10,"action":"stand","cards":["H6","C3"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(11,1456074443980800073,1,'{"number":11,"secret":"4e3ad7014347ec9a852f48736b333ac71b813f14032d1c6e9f6d1a8af156bd04","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":11,"bet":50,"hands":[{"cards":["C3","SK"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["DQ","SJ"],"dealt":["C3","DQ","SK","SJ"],"moves":[{"player":11,"action":"stand","cards":["C3","SK"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(13,1456074443980800073,1,'{"number":13,"secret":"8a301d7edff77c117944cf8d8dcf1a82201e3698f9b1f3b0d698aba352189afa","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":12,"bet":50,"hands":[{"cards":["S6","HJ"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C9","D5","H2","H3"],"dealt":["S6","C9","HJ","D5","H2","H3"],"moves":[{"player":12,"action":"stand","cards":["S6","HJ"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(15,1456074443980800073,1,'{"number":15,"secret":"2850459eda5f64925ec3223d7c21055bca9f4a1668d81b0c4fb448fda108445d","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":13,"bet":50,"hands":[{"cards":["C9","DJ"],"bet":50,"done":true,"doubled":false,"outcome":"win","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["CK","H5","DA","S6"],"dealt":["C9","CK","DJ","H5","DA","S6"],"moves":[{"player":13,"action":"stand","cards":["C9","DJ"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]}');
INSERT INTO "rounds" VALUES(24,1456074494312448026,1,'{"number":24,"secret":"bdf7e7ac3e1ad53c416d6f04bffce08967c06802893b1257e8687bde1b4d811e","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":19,"bet":100,"hands":[{"cards":["DQ","C10"],"bet":100,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["HJ","DA"],"dealt":["DQ","HJ","C10","DA"],"moves":[],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]}');
INSERT INTO "rounds" VALUES(26,1456074494312448026,1,'{"number":26,"secret":"55af3bc0f89053855f804047a8475560f3e48fa81d4bfa793a447550c91d6dd4","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":20,"bet":100,"hands":[{"cards":["HA","S8"],"bet":100,"done":true,"doubled":false,"outcome":"push","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["CK","S9"],"dealt":["HA","CK","S8","S9"],"moves":[{"player":20,"action":"stand","cards":["HA","S8"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]}');
INSERT INTO "rounds" VALUES(28,1456074494312448042,1,'{"number":28,"secret":"a3b0a02a40b31337833c2e151073484338f3a14c2aa0bd6207519b0a22322acf","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":22,"bet":100,"hands":[{"cards":["DA","D10"],"bet":100,"done":true,"doubled":false,"outcome":"blackjack","payout":250}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D4","H10"],"dealt":["DA","D4","D10","H10"],"moves":[],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]}');
INSERT INTO "rounds" VALUES(30,1456074494312448042,1,'{"number":30,"secret":"5f7c219bc2cafb9ebf9323563b1aefea9e17e25ccdd40b6513b5cd0eb74c3ac5","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":23,"bet":100,"hands":[{"cards":["H3","HA"],"bet":100,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D2","S8","S4","H5"],"dealt":["H3","D2","HA","S8","S4","H5"],"moves":[{"player":23,"action":"stand","cards":["H3","HA"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]}');
CREATE TABLE traces (
    server_id INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    erased_at REAL NOT NULL,
    break_until REAL NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (server_id, fingerprint)
) STRICT, WITHOUT ROWID;
INSERT INTO "traces" VALUES(1456074443980800073,X'77F16A9D580EDB392A7E2B1A1117B211F69E327E395DD7AE818FDD83AB19DE91',1767225600.0,0.0,0);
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
INSERT INTO "tables" VALUES(1456074443980800076,0,1456074443980800073,NULL,1,0,1767225612.0,'{"place":[1456074443980800073,1456074443980800076,0],"upcoming":{"number":23,"secret":"fd3a909f2584721d63e09eb4ce1f1eab8db6ac203804047815e90fd1c00a750e","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":22,"secret":"c49b4f5e5dbe79cca2ab48ab2ded5c300b5f7db146ac4681da89bbe852eae9f7","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":18,"bet":100,"hands":[{"cards":["C2","S3"],"bet":100,"done":false,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"play","dealer":["HJ","C6"],"dealt":["C2","HJ","S3","C6"],"moves":[],"all_at_once":false},"settled_at":null,"hints":true,"word_givers":[]},"recap":null,"last_seats":{"18":[22,100,null,1767225612.0,0,0]},"left":[],"lobby_since":null,"closed":false,"version":1,"message_id":1456074494312448025,"owner":null,"all_at_once":null,"closing":[false,false],"returned":null,"pressed_at":{},"ping_id":null,"language":"en","crc":"a26fedd6"}');
INSERT INTO "tables" VALUES(1456074494312448029,24,1456074494312448026,19,0,0,1767225612.0,'{"place":[1456074494312448026,1456074494312448029,24],"upcoming":{"number":25,"secret":"f88ea916d13a1b09ea9926372609c5bc786ab237dae618f0668151f8d1cb77c5","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":24,"secret":"bdf7e7ac3e1ad53c416d6f04bffce08967c06802893b1257e8687bde1b4d811e","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":19,"bet":100,"hands":[{"cards":["DQ","C10"],"bet":100,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["HJ","DA"],"dealt":["DQ","HJ","C10","DA"],"moves":[],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]},"recap":null,"last_seats":{"19":[24,100,900,1767225612.0,1,-100]},"left":[],"lobby_since":null,"closed":false,"version":1,"message_id":1456074494312448032,"owner":19,"all_at_once":null,"closing":[false,false],"returned":null,"pressed_at":{},"ping_id":null,"language":"en","crc":"a1c7fcc4"}');
INSERT INTO "tables" VALUES(1456074494312448029,26,1456074494312448026,20,0,0,1767225612.0,'{"place":[1456074494312448026,1456074494312448029,26],"upcoming":{"number":27,"secret":"46f7f25d172797d9501d5dcfefb402fe02e2ffd444b3c769589a41de2b47c460","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":26,"secret":"55af3bc0f89053855f804047a8475560f3e48fa81d4bfa793a447550c91d6dd4","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":20,"bet":100,"hands":[{"cards":["HA","S8"],"bet":100,"done":true,"doubled":false,"outcome":"push","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["CK","S9"],"dealt":["HA","CK","S8","S9"],"moves":[{"player":20,"action":"stand","cards":["HA","S8"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]},"recap":null,"last_seats":{"20":[26,100,1000,1767225612.0,1,0]},"left":[],"lobby_since":null,"closed":false,"version":2,"message_id":1456074494312448036,"owner":20,"all_at_once":null,"closing":[false,false],"returned":null,"pressed_at":{},"ping_id":null,"language":"en","crc":"0f5dfd88"}');
INSERT INTO "tables" VALUES(1456074494312448045,28,1456074494312448042,22,0,0,1767225612.0,'{"place":[1456074494312448042,1456074494312448045,28],"upcoming":{"number":29,"secret":"c46e27bcd0a039254d47a54520b008741ae00e4d51c0b5978a714b5eacc03af7","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":28,"secret":"a3b0a02a40b31337833c2e151073484338f3a14c2aa0bd6207519b0a22322acf","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":22,"bet":100,"hands":[{"cards":["DA","D10"],"bet":100,"done":true,"doubled":false,"outcome":"blackjack","payout":250}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D4","H10"],"dealt":["DA","D4","D10","H10"],"moves":[],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]},"recap":null,"last_seats":{"22":[28,100,1150,1767225612.0,1,150]},"left":[],"lobby_since":null,"closed":false,"version":1,"message_id":1456074494312448048,"owner":22,"all_at_once":null,"closing":[false,false],"returned":null,"pressed_at":{},"ping_id":null,"language":"en","crc":"201108da"}');
INSERT INTO "tables" VALUES(1456074494312448045,30,1456074494312448042,23,0,0,1767225612.0,'{"place":[1456074494312448042,1456074494312448045,30],"upcoming":{"number":31,"secret":"d26fce177ad473ab8ff2ffc1ec7549999e6ecedee9f968615cb9f85339061b81","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":30,"secret":"5f7c219bc2cafb9ebf9323563b1aefea9e17e25ccdd40b6513b5cd0eb74c3ac5","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":23,"bet":100,"hands":[{"cards":["H3","HA"],"bet":100,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D2","S8","S4","H5"],"dealt":["H3","D2","HA","S8","S4","H5"],"moves":[{"player":23,"action":"stand","cards":["H3","HA"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225612.0,"hints":true,"word_givers":[]},"recap":null,"last_seats":{"23":[30,100,900,1767225612.0,1,-100]},"left":[],"lobby_since":null,"closed":false,"version":2,"message_id":1456074494312448052,"owner":23,"all_at_once":null,"closing":[false,false],"returned":null,"pressed_at":{},"ping_id":null,"language":"en","crc":"c3d3e974"}');
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live INTEGER NOT NULL,
    shown INTEGER NOT NULL, -- its end has reached its message
    state TEXT NOT NULL
) STRICT;
INSERT INTO "tournaments" VALUES(1,1456074443980800073,1456074443980800095,1,0,'{"id":1,"server_id":1456074443980800073,"channel_id":1456074443980800095,"host":1,"plan":{"buy_in":100,"hands":1,"minutes":15,"added_prize":0,"cut":0,"weekly":false,"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"turn_seconds":45},"starts_at":1767229200.0,"language":"en","stage":"sign_up","step":0,"ends_at":0.0,"ticked_at":0.0,"final":null,"placings":[],"cause":null,"message_id":1456074443980800100,"announced":"sign_up"}');
INSERT INTO "tournaments" VALUES(2,1456074443980800073,1456074469146624000,1,0,'{"id":2,"server_id":1456074443980800073,"channel_id":1456074469146624000,"host":1,"plan":{"buy_in":100,"hands":1,"minutes":15,"added_prize":0,"cut":0,"weekly":false,"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"turn_seconds":45},"starts_at":1767225906.0,"language":"en","stage":"qualifier","step":1,"ends_at":1767226506.0,"ticked_at":1767225606.0,"final":null,"placings":[],"cause":null,"message_id":1456074469146624010,"announced":"qualifier"}');
INSERT INTO "tournaments" VALUES(19,1456074443980800073,1456074494312448000,1,0,'{"id":19,"server_id":1456074443980800073,"channel_id":1456074494312448000,"host":1,"plan":{"buy_in":100,"hands":1,"minutes":15,"added_prize":0,"cut":0,"weekly":false,"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"turn_seconds":45},"starts_at":1767225912.0,"language":"en","stage":"final","step":7,"ends_at":0.0,"ticked_at":0.0,"final":{"run":{"stacks":{"15":500,"16":800,"17":950},"upcoming":{"number":21,"secret":"88c9ea7e3ce4e3b781240cedce603feabaa8df242fcaaf887371bb26360c1014","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":20,"secret":"3c49397a322e3e40034c0d36a394b1845693e0250115a40afdbf897b58e869e6","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":15,"bet":500,"hands":[{"cards":["DJ","SJ"],"bet":500,"done":true,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false},{"player":16,"bet":200,"hands":[{"cards":["C8","S7"],"bet":200,"done":false,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false},{"player":17,"bet":50,"hands":[{"cards":["C5","D8"],"bet":50,"done":false,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"play","dealer":["D4","S8"],"dealt":["DJ","C8","C5","D4","SJ","S7","D8","S8"],"moves":[{"player":15,"action":"stand","cards":["DJ","SJ"],"hands":1,"dealt":8,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":null,"hints":false,"word_givers":[]},"rounds":[],"pressed_at":{"15":347155212000,"16":347155212000,"17":347155212000}},"away":[],"out":{},"first":0},"placings":[],"cause":null,"message_id":1456074494312448005,"announced":"arrival"}');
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
INSERT INTO "entrants" VALUES(1,1,4,950,0,0,0,NULL,'{"account":4,"run":null,"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(2,1,5,950,0,0,0,NULL,'{"account":5,"run":null,"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(3,1,6,950,0,0,0,NULL,'{"account":6,"run":null,"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(4,2,7,1050,1,0,0,NULL,'{"account":7,"run":{"stacks":{"7":1050},"upcoming":{"number":4,"secret":"33fed2780aecb4553c55468bc8f237be441cc4be34504cb2429d7643ecb9791f","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":3,"secret":"1cc9777d06b2688bcd89c069826aae4bd7fced5918c70d9fe933311fd507e91d","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":7,"bet":50,"hands":[{"cards":["DK","S5"],"bet":50,"done":true,"doubled":false,"outcome":"win","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["SJ","C2","C4","S8"],"dealt":["DK","SJ","S5","C2","C4","S8"],"moves":[{"player":7,"action":"stand","cards":["DK","S5"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[3],"pressed_at":{"7":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(5,2,8,950,1,0,0,NULL,'{"account":8,"run":{"stacks":{"8":950},"upcoming":{"number":6,"secret":"addcd15b62826bbb6304b02d396d96d7eac07ed16791cc8e4f24545cbf112937","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":5,"secret":"4a3b4d223654932c18af91353814a6dd8781392eec3dd96deb1df9d989c6a484","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":8,"bet":50,"hands":[{"cards":["SQ","D7"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C2","C8","D10"],"dealt":["SQ","C2","D7","C8","D10"],"moves":[{"player":8,"action":"stand","cards":["SQ","D7"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[5],"pressed_at":{"8":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(6,2,9,950,1,0,0,NULL,'{"account":9,"run":{"stacks":{"9":950},"upcoming":{"number":8,"secret":"6844c71d10aecba245dd4e6d44b8d5773d5c17913b04261cdb53e8a37da754cb","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":7,"secret":"cea940aa47d7a6454e43ab56e393271e684ffe9ce4caecd0ccaabcb8b59212de","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":9,"bet":50,"hands":[{"cards":["S9","C10"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["D10","CQ"],"dealt":["S9","D10","C10","CQ"],"moves":[{"player":9,"action":"stand","cards":["S9","C10"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[7],"pressed_at":{"9":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(7,2,10,950,1,0,0,NULL,'{"account":10,"run":{"stacks":{"10":950},"upcoming":{"number":10,"secret":"1890b07778a8be163264d9aa1cdd26596cd2f465b3a0acb6e3a944cf20505cee","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":9,"secret":"80cfb28ae684e33871e64f2be3fe028fa4d05ab60ea4585306bf70974e9f9a01","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":10,"bet":50,"hands":[{"cards":["H6","C3"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C8","C7","C2"],"dealt":["H6","C8","C3","C7","C2"],"moves":[{"player":10,"action":"stand","cards":["H6","C3"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[9],"pressed_at":{"10":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(8,2,11,950,1,0,0,NULL,'{"account":11,"run":{"stacks":{"11":950},"upcoming":{"number":12,"secret":"001c9385c2b9b8c2ee99aeefb8ef7690e7f192cd94b003a889d4b21721eb10a3","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":11,"secret":"4e3ad7014347ec9a852f48736b333ac71b813f14032d1c6e9f6d1a8af156bd04","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":11,"bet":50,"hands":[{"cards":["C3","SK"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["DQ","SJ"],"dealt":["C3","DQ","SK","SJ"],"moves":[{"player":11,"action":"stand","cards":["C3","SK"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[11],"pressed_at":{"11":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(9,2,12,950,1,0,0,NULL,'{"account":12,"run":{"stacks":{"12":950},"upcoming":{"number":14,"secret":"5a8157d41b9176f95cda85e84759b085856886c95bd0f313cb35290449b58d03","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":13,"secret":"8a301d7edff77c117944cf8d8dcf1a82201e3698f9b1f3b0d698aba352189afa","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":12,"bet":50,"hands":[{"cards":["S6","HJ"],"bet":50,"done":true,"doubled":false,"outcome":"lose","payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["C9","D5","H2","H3"],"dealt":["S6","C9","HJ","D5","H2","H3"],"moves":[{"player":12,"action":"stand","cards":["S6","HJ"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[13],"pressed_at":{"12":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(10,2,13,1050,1,0,0,NULL,'{"account":13,"run":{"stacks":{"13":1050},"upcoming":{"number":16,"secret":"63c56ec7739de3648778b846fd78fafa486a298814278f63749ad6aacfbedefd","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":15,"secret":"2850459eda5f64925ec3223d7c21055bca9f4a1668d81b0c4fb448fda108445d","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":13,"bet":50,"hands":[{"cards":["C9","DJ"],"bet":50,"done":true,"doubled":false,"outcome":"win","payout":100}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"over","dealer":["CK","H5","DA","S6"],"dealt":["C9","CK","DJ","H5","DA","S6"],"moves":[{"player":13,"action":"stand","cards":["C9","DJ"],"hands":1,"dealt":4,"could_raise":true,"automatic":false,"hand":1}],"all_at_once":false},"settled_at":1767225606.0,"hints":false,"word_givers":[]},"rounds":[15],"pressed_at":{"13":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(11,2,14,950,0,1,0,NULL,'{"account":14,"run":{"stacks":{"14":500},"upcoming":{"number":18,"secret":"7252102506779d61c90dca1bb31b467710c44d13220fb77db481f328c088dcb6","bets":{},"word_hashes":{},"first_bet_at":0.0,"wait_seconds":20.0,"waits":0},"deal":{"number":17,"secret":"01642e4e15c854899e7fe6ee957f0ba362fa1c0d295d3bd247f4f5ca9b0fc753","word_hashes":[],"turn_seconds":45,"round":{"rules":{"decks":1,"aces":"1 or 11","dealer_shows":"one card","dealer_hits_soft_17":false,"blackjack_pays":"3:2","double":"9-11","split":true,"double_after_split":true,"surrender":true,"insurance":true},"seats":[{"player":14,"bet":500,"hands":[{"cards":["H2","SK"],"bet":500,"done":false,"doubled":false,"outcome":null,"payout":0}],"insured":null,"insurance_payout":0,"timed_out":false,"could_insure":true,"even_money":false}],"phase":"play","dealer":["D10","C7"],"dealt":["H2","D10","SK","C7"],"moves":[],"all_at_once":false},"settled_at":null,"hints":false,"word_givers":[]},"rounds":[],"pressed_at":{"14":347155206000}},"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(12,19,15,950,0,0,0,NULL,'{"account":15,"run":null,"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(13,19,16,950,0,0,0,NULL,'{"account":16,"run":null,"dropped":false,"prize":0,"place":null}');
INSERT INTO "entrants" VALUES(14,19,17,950,0,0,0,NULL,'{"account":17,"run":null,"dropped":false,"prize":0,"place":null}');
CREATE TABLE long_work (
    server_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, kind)
) STRICT;
INSERT INTO "long_work" VALUES(1456074494312448026,'GrantToAll','{"chips":55,"actor":21,"reason":"A round on the house","last_account":21,"done_up_to":19,"people":1}');
INSERT INTO "long_work" VALUES(1456074494312448042,'SeasonChange','{"ending":1,"channel_id":1456074494312448045,"admin":[1456074494312448042,1456074443980800081,"admin","en"],"first_entry":50,"leaders":[[22,1150],[23,900]],"last_account":23,"reset_up_to":22}');
INSERT INTO "long_work" VALUES(1456074443980800073,'RunningImport','{"id":1456074494312448060,"actor":1,"done_up_to":310000000000004571,"rows_done":5}');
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
INSERT INTO "actions" VALUES(1,1456074443980800073,1767225600.0,'list_timed_role',1456074443980800081,'admin',NULL,'','','{"role": 1456074443980800082, "chips": 300, "days": 30}');
INSERT INTO "actions" VALUES(2,1456074443980800073,1767225600.0,'tournament',1456074443980800081,'admin',NULL,'','','{"channel": 1456074443980800095, "chips": 100, "added": 0, "weekly": false}');
INSERT INTO "actions" VALUES(3,1456074443980800073,1767225606.0,'tournament',1456074443980800081,'admin',NULL,'','','{"channel": 1456074469146624000, "chips": 100, "added": 0, "weekly": false}');
INSERT INTO "actions" VALUES(4,1456074443980800073,1767225606.0,'tournament_started',1456074443980800081,'admin',NULL,'','','{"channel": 1456074469146624000}');
INSERT INTO "actions" VALUES(5,1456074443980800073,1767225612.0,'tournament',1456074443980800081,'admin',NULL,'','','{"channel": 1456074494312448000, "chips": 100, "added": 0, "weekly": false}');
INSERT INTO "actions" VALUES(6,1456074443980800073,1767225612.0,'tournament_started',1456074443980800081,'admin',NULL,'','','{"channel": 1456074494312448000}');
INSERT INTO "actions" VALUES(7,1456074494312448026,1767225612.0,'grant_all',1456074443980800081,'admin',NULL,'','A round on the house','{"chips": 55}');
INSERT INTO "actions" VALUES(8,1456074494312448042,1767225612.0,'season',1456074443980800081,'admin',NULL,'','','{"season": 2, "chips": 1000}');
INSERT INTO "actions" VALUES(9,1456074443980800073,1767225612.0,'import',1456074443980800081,'admin',NULL,'','','{"people": 12, "mode": "add"}');
CREATE TABLE unposted (
    action INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    PRIMARY KEY (action, channel_id)
) STRICT;
CREATE TABLE listings (
    server_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER NOT NULL,
    admin INTEGER NOT NULL,
    PRIMARY KEY (server_id, role_id)
) STRICT;
INSERT INTO "listings" VALUES(1456074443980800073,1456074443980800082,300,30,1);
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
INSERT INTO "purchases" VALUES(1456074443980800073,1456074443980800079,1456074443980800082,1456074443980800088,2,300,30,1,1767225600.0,0,1769817600.0);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    at REAL NOT NULL,
    digest TEXT NOT NULL,
    stage TEXT NOT NULL,
    state TEXT NOT NULL
) STRICT;
INSERT INTO "imports" VALUES(1456074494312448060,1456074443980800073,1767225612.0,'d424c88e44bae19a3d028427ad676acb6b67e0016ea99882c389c8dd96266618','importing','{"id":1456074494312448060,"at":1767225612.0,"season":1,"digest":"d424c88e44bae19a3d028427ad676acb6b67e0016ea99882c389c8dd96266618","mode":"add","stage":"importing","previewed":12,"imported":5,"added":35,"removed":0,"taken_back":0,"given_back":0,"cut_short":false}');
CREATE TABLE import_rows (
    import_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (import_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004567,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004568,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004569,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004570,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004571,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004572,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004573,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004574,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004575,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004576,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004577,'',7);
INSERT INTO "import_rows" VALUES(1456074494312448060,310000000000004578,'',7);
CREATE TABLE to_forget (account INTEGER PRIMARY KEY, server_id INTEGER NOT NULL) STRICT;
CREATE TABLE receipts (
    request INTEGER PRIMARY KEY, -- the interaction
    asker INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    entry INTEGER NOT NULL
) STRICT;
CREATE TABLE challenges (server_id INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;
CREATE TABLE grades (
    account INTEGER NOT NULL REFERENCES accounts,
    round INTEGER NOT NULL,
    method INTEGER NOT NULL,
    grade TEXT NOT NULL,
    PRIMARY KEY (account, round)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX accounts_by_user ON accounts (user_id, server_id);
CREATE INDEX ledger_by_account ON ledger (account);
CREATE INDEX ledger_gifts ON ledger (account, at) WHERE kind = 'gift_sent';
CREATE INDEX ledger_notes ON ledger (account, actor) WHERE note != '';
CREATE INDEX rounds_by_server ON rounds (server_id);
CREATE INDEX tables_by_server ON tables (server_id);
CREATE UNIQUE INDEX tables_by_owner ON tables (owner, channel_id) WHERE owner IS NOT NULL;
CREATE UNIQUE INDEX tournaments_by_channel ON tournaments (channel_id) WHERE live = 1;
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE INDEX entrants_by_account ON entrants (account);
CREATE INDEX accounts_by_server ON accounts (server_id);
CREATE INDEX accounts_by_worth ON accounts (server_id, (chips + held) DESC)
WHERE user_id IS NOT NULL AND listed = 1 AND blocked = 0;
CREATE INDEX accounts_by_net ON accounts (server_id, net DESC) WHERE net IS NOT NULL AND blocked = 0;
CREATE INDEX accounts_by_week ON accounts (server_id, week, week_net DESC)
WHERE week IS NOT NULL AND blocked = 0;
CREATE INDEX ledger_gifts_received ON ledger (account, at) WHERE kind = 'gift_received';
CREATE INDEX actions_by_server ON actions (server_id);
CREATE INDEX actions_by_actor ON actions (actor_id);
CREATE INDEX actions_by_target ON actions (target_id);
CREATE INDEX purchases_by_due ON purchases (due_at);
CREATE INDEX imports_by_server ON imports (server_id);
CREATE INDEX import_rows_by_user ON import_rows (user_id);
CREATE INDEX receipts_by_asker ON receipts (asker);
CREATE INDEX accounts_by_challenge ON accounts (server_id, challenge_week, challenge_points DESC)
WHERE challenge_week IS NOT NULL AND blocked = 0;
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
COMMIT;
