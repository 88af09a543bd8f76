BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	bucket VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES(1,'d80ca7a22f72da2530bae86cee974b00','2026-03-14 20:00:00.006000');
INSERT INTO "attempts" VALUES(2,'05213d507055566114f39d582142f7fc','2026-03-14 20:00:00.225000');
INSERT INTO "attempts" VALUES(3,'05213d507055566114f39d582142f7fc','2026-03-14 20:00:00.240000');
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	game_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	"before" JSON NOT NULL, 
	"after" JSON NOT NULL, 
	made_at DATETIME NOT NULL, 
	author VARCHAR NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (id), 
	CONSTRAINT fk_changes_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES(1,'oTKTq9Cht189','swap','null','[2, 2, 2, 3, 2]','2026-03-14 19:00:00.115000','Program');
INSERT INTO "changes" VALUES(2,'oTKTq9Cht189','result','["North"]','[]','2026-03-14 19:00:00.117000','');
INSERT INTO "changes" VALUES(3,'oTKTq9Cht189','went_out','[1, null]','[1, 3]','2026-03-14 19:00:00.120000','Program');
INSERT INTO "changes" VALUES(4,'cBL0vRElLuB6','joined','[4, null]','[4, 2]','2026-03-14 19:00:00.164000','Program');
INSERT INTO "changes" VALUES(5,'cBL0vRElLuB6','left','[3, null]','[3, 1]','2026-03-14 19:00:00.168000','Program');
INSERT INTO "changes" VALUES(6,'cBL0vRElLuB6','seats','{"seats": [["North", 1, null], ["East", 1, 1], ["Zo\u00eb", 1, null], ["West", 2, null]], "dealer": 3}','{"seats": [["North", 1, null], ["Zo\u00eb", 1, null], ["East", 1, 1], ["West", 2, null]], "dealer": 2}','2026-03-14 19:00:00.172000','Program');
INSERT INTO "changes" VALUES(7,'Cg9NHExPiuiB','ended','null','"abandoned"','2026-03-14 19:00:00.198000','North’s phone');
INSERT INTO "changes" VALUES(8,'c4YmSC9hxiN5','ended','null','"finished"','2026-03-14 20:00:00.044000','North’s phone');
INSERT INTO "changes" VALUES(9,'V1jeeB7zT40j','rules','{"rules": {"joker": -2, "holes": 2}, "name": "House rules"}','{"rules": {"holes": 2}, "name": "Cabin"}','2026-03-14 20:00:00.061000','North’s phone');
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	invite VARCHAR NOT NULL, 
	simulated BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, share_token VARCHAR, players_invite VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_clubs PRIMARY KEY (id), 
	CONSTRAINT uq_clubs_invite UNIQUE (invite)
);
INSERT INTO "clubs" VALUES('A5CItKmSGYRh','The lake','dfRJxNxv1aBaJpJaJlzc',0,'2026-03-14 19:00:00.007000','s6GTIlawnH2K3Lkd4Pzi','kPAQAmrNu0rsfJbwsqP9');
CREATE TABLE devices (
	id VARCHAR NOT NULL, 
	cookie_hash VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	club_id VARCHAR, 
	seen_at DATETIME NOT NULL, confirmed BOOLEAN DEFAULT 1 NOT NULL, named BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (id), 
	CONSTRAINT fk_devices_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE SET NULL, 
	CONSTRAINT uq_devices_cookie_hash UNIQUE (cookie_hash)
);
INSERT INTO "devices" VALUES('PYnk5cqRk6ml','eb24dcbfca82ae199f7d3115045fbc3b','North’s phone','A5CItKmSGYRh','2026-03-14 19:00:00.003000',1,0);
INSERT INTO "devices" VALUES('PFvw7ZRioyi7','5333d1ad1481a41900f012bb668943c4','Program 2','A5CItKmSGYRh','2026-03-14 19:00:00.041000',1,0);
INSERT INTO "devices" VALUES('y3VQNQGOdvJn','e4e0599d7cf14a510f2273dfc444ef42','Program 3','A5CItKmSGYRh','2026-03-14 19:00:00.054000',1,0);
INSERT INTO "devices" VALUES('0WEEaMxpJr3L','213d1c95899fa8a7c4d3576be6e34d4e','Program 4',NULL,'2026-03-14 19:00:00.065000',1,0);
CREATE TABLE entries (
	game_id VARCHAR NOT NULL, 
	hole INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	layout VARCHAR, 
	points INTEGER, 
	made_at DATETIME NOT NULL, 
	author VARCHAR NOT NULL, extras JSON, playoff BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (game_id, hole, seat, version), 
	CONSTRAINT fk_entries_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('WMpTXT4CGJPS',1,1,1,NULL,1,'2026-03-14 19:00:00.016000','Program',NULL,0);
INSERT INTO "entries" VALUES('WMpTXT4CGJPS',1,2,1,NULL,2,'2026-03-14 19:00:00.021000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',1,1,1,'A 2 K / A 7 X',NULL,'2026-03-14 19:00:00.076000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',1,2,1,NULL,9,'2026-03-14 19:00:00.081000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',1,3,1,NULL,20,'2026-03-14 19:00:00.086000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',1,2,2,NULL,3,'2026-03-14 19:00:00.092000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',2,1,1,NULL,5,'2026-03-14 19:00:00.096000','Program','{"calls": ["Run"], "adjust": {"points": 20, "reason": "Peeked"}}',0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',2,2,1,NULL,30,'2026-03-14 19:00:00.101000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',2,3,1,NULL,5,'2026-03-14 19:00:00.106000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',2,2,2,NULL,5,'2026-03-14 19:00:00.113000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',2,3,2,NULL,30,'2026-03-14 19:00:00.114000','Program',NULL,0);
INSERT INTO "entries" VALUES('oTKTq9Cht189',3,1,1,NULL,1,'2026-03-14 19:00:00.124000','Program',NULL,1);
INSERT INTO "entries" VALUES('oTKTq9Cht189',3,2,1,NULL,2,'2026-03-14 19:00:00.129000','Program',NULL,1);
INSERT INTO "entries" VALUES('cBL0vRElLuB6',1,1,1,NULL,1,'2026-03-14 19:00:00.148000','Program',NULL,0);
INSERT INTO "entries" VALUES('cBL0vRElLuB6',1,3,1,NULL,2,'2026-03-14 19:00:00.153000','Program',NULL,0);
INSERT INTO "entries" VALUES('cBL0vRElLuB6',1,2,1,NULL,3,'2026-03-14 19:00:00.158000','Program',NULL,0);
INSERT INTO "entries" VALUES('Cg9NHExPiuiB',1,1,1,NULL,3,'2026-03-14 19:00:00.187000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('Cg9NHExPiuiB',1,2,1,NULL,4,'2026-03-14 19:00:00.192000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('yvFXQZqsO9Qi',1,1,1,NULL,1,'2024-05-01 20:00:00.000000','',NULL,0);
INSERT INTO "entries" VALUES('yvFXQZqsO9Qi',2,1,1,NULL,3,'2024-05-01 20:00:00.000000','',NULL,0);
INSERT INTO "entries" VALUES('yvFXQZqsO9Qi',1,2,1,NULL,2,'2024-05-01 20:00:00.000000','',NULL,0);
INSERT INTO "entries" VALUES('yvFXQZqsO9Qi',2,2,1,NULL,4,'2024-05-01 20:00:00.000000','',NULL,0);
INSERT INTO "entries" VALUES('zQcs2L5vn2Ks',1,1,1,NULL,1,'2026-03-14 20:00:00.014000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('zQcs2L5vn2Ks',1,2,1,NULL,21,'2026-03-14 20:00:00.018000','Program 2',NULL,0);
INSERT INTO "entries" VALUES('c4YmSC9hxiN5',1,1,1,NULL,30,'2026-03-14 20:00:00.033000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('c4YmSC9hxiN5',1,2,1,NULL,31,'2026-03-14 20:00:00.038000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('V1jeeB7zT40j',1,2,1,NULL,41,'2026-03-14 20:00:00.064000','Program 2',NULL,0);
INSERT INTO "entries" VALUES('94VPWwFqM3St',1,1,1,NULL,65,'2026-03-14 20:00:00.095000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('94VPWwFqM3St',1,2,1,NULL,66,'2026-03-14 20:00:00.100000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('buaA0PuOGOzB',1,1,1,NULL,75,'2026-03-14 20:00:00.116000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('buaA0PuOGOzB',1,2,1,NULL,76,'2026-03-14 20:00:00.121000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('5rPenLh1Nvt3',1,1,1,NULL,85,'2026-03-14 20:00:00.137000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('5rPenLh1Nvt3',1,2,1,NULL,86,'2026-03-14 20:00:00.142000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('8XONtFB6SoY9',1,1,1,NULL,90,'2026-03-14 20:00:00.157000','Program 2',NULL,0);
INSERT INTO "entries" VALUES('8XONtFB6SoY9',1,2,1,NULL,91,'2026-03-14 20:00:00.158000','Program 2',NULL,0);
INSERT INTO "entries" VALUES('WloXy5pwfFtw',1,1,1,NULL,99,'2026-03-14 20:00:00.173000','North’s phone',NULL,0);
INSERT INTO "entries" VALUES('ra4gUF6icPT5',1,1,1,NULL,5,'2026-03-14 20:00:00.199000','Program 2',NULL,0);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	uid VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	played_on DATE NOT NULL, 
	started_at DATETIME NOT NULL, 
	rules JSON NOT NULL, 
	rules_name VARCHAR NOT NULL, 
	first_dealer INTEGER NOT NULL, 
	went_out JSON NOT NULL, 
	ended VARCHAR, 
	totals_only BOOLEAN NOT NULL, 
	deleted_at DATETIME, 
	table_token VARCHAR NOT NULL, 
	code VARCHAR, 
	share_token VARCHAR, 
	start_key VARCHAR, 
	rematch_id VARCHAR, 
	import_id VARCHAR, 
	staged BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	updated_at DATETIME NOT NULL, 
	status VARCHAR NOT NULL, 
	holes_played INTEGER NOT NULL, 
	mid_hole BOOLEAN NOT NULL, kind VARCHAR, table_size INTEGER, best_total INTEGER, best_hole INTEGER, worst_hole INTEGER, margin INTEGER, comeback INTEGER, seats_made INTEGER DEFAULT '0' NOT NULL, next_hole INTEGER, ended_at DATETIME, places VARCHAR, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_rematch_id FOREIGN KEY(rematch_id) REFERENCES games (id) ON DELETE SET NULL, 
	CONSTRAINT uq_games_club_id_uid UNIQUE (club_id, uid), 
	CONSTRAINT uq_games_share_token UNIQUE (share_token), 
	CONSTRAINT uq_games_table_token UNIQUE (table_token)
);
INSERT INTO "games" VALUES('WMpTXT4CGJPS','rfiaqGBMLDFzD66EQqXR','A5CItKmSGYRh','2026-03-14','2026-03-14 19:00:00.011000','{"holes": 1}','Standard',1,'{}',NULL,0,NULL,'1kwOlx5RJzrjyHyLuaZF','FCMKFK',NULL,NULL,NULL,NULL,0,3,'2026-03-14 19:00:00.022000','finished',1,0,'2x3-standard',2,1,1,2,1,NULL,2,NULL,'2026-03-14 19:00:00.023000','j1I22KbHUG1z=1 T6jLfEtCn0Xv=2');
INSERT INTO "games" VALUES('ra4gUF6icPT5','gCL6V8Nybv4bGxs5CLfU','A5CItKmSGYRh','2026-03-14','2026-03-14 19:00:00.030000','{"calls": [{"name": "Run", "points": -20, "to": "self"}], "out_not_lowest": 10, "holes": 2}','House rules',1,'{}',NULL,0,NULL,'acphetvJlgVVOkL8sDmG','PJHRNK',NULL,NULL,NULL,NULL,0,2,'2026-03-14 20:00:00.200000','playing',0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,1,NULL,NULL);
INSERT INTO "games" VALUES('oTKTq9Cht189','tWC36UcyP8n0gdWDt09Z','A5CItKmSGYRh','2026-03-14','2026-03-14 19:00:00.071000','{"joker": -2, "calls": [{"name": "Run", "points": -20, "to": "self"}], "out_not_lowest": 10, "holes": 2, "tie": "playoff"}','House rules',1,'{"1": 3}',NULL,0,NULL,'BgvJJnXtA98awp2aNdjg','JPP44C','ZSbOqB4vDYFwkPGkvuoX',NULL,'cBL0vRElLuB6',NULL,0,13,'2026-03-14 19:00:00.143000','finished',2,0,'2x3-standard',3,8,3,30,NULL,NULL,3,NULL,'2026-03-14 19:00:00.131000','EMWjxr4Lxew0=1 jN8VQ7nSMzun=2 48GIQbloZ57p=3');
INSERT INTO "games" VALUES('cBL0vRElLuB6','wBLsyy6rOGSDgeQTLC1t','A5CItKmSGYRh','2026-03-14','2026-03-14 19:00:00.140000','{"joker": -2, "calls": [{"name": "Run", "points": -20, "to": "self"}], "out_not_lowest": 10, "holes": 2, "tie": "playoff"}','House rules',2,'{}',NULL,0,NULL,'D2OuRp0YXkqypwQvooQ5','KH7NDP',NULL,NULL,NULL,NULL,0,7,'2026-03-14 19:00:00.173000','playing',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,4,2,NULL,NULL);
INSERT INTO "games" VALUES('Cg9NHExPiuiB','HJN8YjrxsctjWC9Ew8FX','A5CItKmSGYRh','2026-03-14','2026-03-14 19:00:00.182000','{}','Standard',1,'{}','abandoned',0,NULL,'D5KCgalaeyPOjyZWVkQs','FHMMCT',NULL,NULL,NULL,NULL,0,5,'2026-03-14 19:00:00.199000','abandoned',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,'2026-03-14 19:00:00.200000',NULL);
INSERT INTO "games" VALUES('yvFXQZqsO9Qi','sheet-f2bc785ff8bc836c54c3f76b-1','A5CItKmSGYRh','2024-05-01','2024-05-01 20:00:00.000000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'cKJDNcRCwYZkNsdUWMsI',NULL,NULL,NULL,NULL,'FGFwgDZEpoyy',0,1,'2024-05-01 20:00:00.000000','finished',2,0,'2x3-standard',2,4,1,4,2,NULL,2,NULL,NULL,'EMWjxr4Lxew0=1 tXCKisbSthP3=2');
INSERT INTO "games" VALUES('zQcs2L5vn2Ks','YubiguXBZXx4w6lns2cR','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.005000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'BEICeq8fqVthliVeN9D5','3TWDTD',NULL,NULL,NULL,NULL,0,3,'2026-03-14 20:00:00.019000','playing',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,NULL,NULL);
INSERT INTO "games" VALUES('c4YmSC9hxiN5','aiHl6BIXVog11Jf7ISuG','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.024000','{"holes": 2}','Cabin',1,'{}','finished',0,NULL,'2dRlTyNSBn7QNa6ssjgE','MKDDF7',NULL,NULL,NULL,NULL,0,4,'2026-03-14 20:00:00.045000','finished',1,0,'2x3-standard',2,30,30,31,1,NULL,2,NULL,'2026-03-14 20:00:00.046000','EMWjxr4Lxew0=1 jN8VQ7nSMzun=2');
INSERT INTO "games" VALUES('V1jeeB7zT40j','vBe76UinWDTBg3P3BDFy','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.052000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'w5vQgKO8Q6TRbO5oMg66','W3DJ7N',NULL,NULL,NULL,NULL,0,3,'2026-03-14 20:00:00.065000','playing',0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,1,NULL,NULL);
INSERT INTO "games" VALUES('7JAuNE3ENexT','ReVKAJ1JpZxHltevT70y','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.070000','{"holes": 2}','Cabin',1,'{}',NULL,0,'2026-03-14 20:00:00.079000','ypdAUvqIbToM9fezLwfE','H3JNNK',NULL,NULL,NULL,NULL,0,2,'2026-03-14 20:00:00.072000','playing',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,1,NULL,NULL);
INSERT INTO "games" VALUES('94VPWwFqM3St','0RiYFJ7EQ4iGe9RYLgF4','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.086000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'ETfrGudK0232RNAuESn0','XFJXRH',NULL,NULL,NULL,NULL,0,3,'2026-03-14 20:00:00.101000','playing',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,NULL,NULL);
INSERT INTO "games" VALUES('buaA0PuOGOzB','dxJulg7oo0kFzepxbTN1','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.107000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'ct1dkwi8j3MCFNKVAUSL','7PTHX3',NULL,NULL,NULL,NULL,0,3,'2026-03-14 20:00:00.122000','playing',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,NULL,NULL);
INSERT INTO "games" VALUES('5rPenLh1Nvt3','uFTywatjViHrBXTgOO5I','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.128000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'dqzu5ajRBrN7IUsSv5Q1','949NJJ',NULL,NULL,NULL,NULL,0,3,'2026-03-14 20:00:00.143000','playing',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,NULL,NULL);
INSERT INTO "games" VALUES('8XONtFB6SoY9','BkYh5QYI8q3QNf2WkHRE','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.149000','{"holes": 1}','Cabin',1,'{}',NULL,0,NULL,'gRpYc8WpHn5Q1wWpmnkl','MHC4RF',NULL,NULL,'WloXy5pwfFtw',NULL,0,3,'2026-03-14 20:00:00.168000','finished',1,0,'2x3-standard',2,90,90,91,1,NULL,2,NULL,'2026-03-14 20:00:00.160000','EMWjxr4Lxew0=1 jN8VQ7nSMzun=2');
INSERT INTO "games" VALUES('WloXy5pwfFtw','B1ZRoTZJ1FUCAVfYDqu8','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.165000','{"holes": 1}','Cabin',2,'{}',NULL,0,NULL,'UoP8HQi2kLQUGnA4OFYX','X74TRF',NULL,NULL,NULL,NULL,0,2,'2026-03-14 20:00:00.174000','playing',0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,1,NULL,NULL);
INSERT INTO "games" VALUES('Q67f0EXY6w8N','sXWUC8TLLtFp4uiSVlbo','A5CItKmSGYRh','2026-03-14','2026-03-14 20:00:00.185000','{"holes": 2}','Cabin',1,'{}',NULL,0,NULL,'7BY7rv918RLomdUGMovb','RNNTTH',NULL,NULL,NULL,NULL,0,1,'2026-03-14 20:00:00.187000','playing',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,1,NULL,NULL);
CREATE TABLE imports (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	failure VARCHAR NOT NULL, 
	total INTEGER NOT NULL, 
	added INTEGER NOT NULL, 
	skipped INTEGER NOT NULL, 
	made JSON NOT NULL, 
	swept BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('FGFwgDZEpoyy','A5CItKmSGYRh','sheet.tsv','done','',1,1,0,'{"names": [["north", "EMWjxr4Lxew0"], ["south", "tXCKisbSthP3"]]}',0,'2026-03-14 19:00:00.230000','2026-03-14 19:00:00.234000');
CREATE TABLE last_forms (
	sender VARCHAR NOT NULL, 
	form VARCHAR NOT NULL, 
	answer JSON NOT NULL, 
	sent_at DATETIME NOT NULL, 
	CONSTRAINT pk_last_forms PRIMARY KEY (sender)
);
INSERT INTO "last_forms" VALUES('ec23c3581dd2a8fab86429508d5d3f1c','707f7799d1b3f510a82272daba79031c','{"location": "/rules/sets/LRKYuKhFAxD3", "notices": [["", "Saved as Cabin."]], "registered": false}','2026-03-14 19:00:00.217000');
CREATE TABLE memberships (
	device_id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	joined_at DATETIME NOT NULL, organiser BOOLEAN DEFAULT 1 NOT NULL, code VARCHAR, code_until DATETIME, 
	CONSTRAINT pk_memberships PRIMARY KEY (device_id, club_id), 
	CONSTRAINT fk_memberships_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('PYnk5cqRk6ml','A5CItKmSGYRh','2026-03-14 19:00:00.008000',1,NULL,NULL);
INSERT INTO "memberships" VALUES('PFvw7ZRioyi7','A5CItKmSGYRh','2026-03-14 19:00:00.038000',1,NULL,NULL);
INSERT INTO "memberships" VALUES('y3VQNQGOdvJn','A5CItKmSGYRh','2026-03-14 19:00:00.051000',1,NULL,NULL);
CREATE TABLE merges (
	player_id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	into_id VARCHAR NOT NULL, 
	player JSON NOT NULL, 
	game_ids JSON NOT NULL, 
	CONSTRAINT pk_merges PRIMARY KEY (player_id), 
	CONSTRAINT fk_merges_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "merges" VALUES('ySjd0sKGVwWd','A5CItKmSGYRh','EMWjxr4Lxew0','{"id": "ySjd0sKGVwWd", "club_id": "A5CItKmSGYRh", "name": "Northy", "name_key": "northy", "colour": 6, "retired": false, "chosen_badge": ""}','["Cg9NHExPiuiB"]');
CREATE TABLE nights (
	club_id VARCHAR NOT NULL, 
	played_on DATE NOT NULL, 
	title VARCHAR NOT NULL, 
	place VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, share_token VARCHAR, 
	CONSTRAINT pk_nights PRIMARY KEY (club_id, played_on), 
	CONSTRAINT fk_nights_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES('A5CItKmSGYRh','2026-03-14','Pi day','The lake','Zoë’s cake.','Ov5mJ2MMM5KLMhgz8rhM');
CREATE TABLE passes (
	device_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	seat INTEGER, link_game_id VARCHAR, 
	CONSTRAINT pk_passes PRIMARY KEY (device_id, game_id), 
	CONSTRAINT fk_passes_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passes_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "passes" VALUES('0WEEaMxpJr3L','ra4gUF6icPT5',NULL,NULL);
INSERT INTO "passes" VALUES('PYnk5cqRk6ml','cBL0vRElLuB6',1,NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	colour INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, chosen_badge VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT fk_players_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_club_id_name_key UNIQUE (club_id, name_key)
);
INSERT INTO "players" VALUES('j1I22KbHUG1z','A5CItKmSGYRh','Nor','nor',0,0,'');
INSERT INTO "players" VALUES('T6jLfEtCn0Xv','A5CItKmSGYRh','West','west',1,0,'');
INSERT INTO "players" VALUES('EMWjxr4Lxew0','A5CItKmSGYRh','North','north',2,0,'');
INSERT INTO "players" VALUES('jN8VQ7nSMzun','A5CItKmSGYRh','East','east',3,0,'');
INSERT INTO "players" VALUES('tXCKisbSthP3','A5CItKmSGYRh','South','south',4,0,'');
INSERT INTO "players" VALUES('48GIQbloZ57p','A5CItKmSGYRh','Zoë','zoë',5,0,'');
CREATE TABLE receipts (
	game_id VARCHAR NOT NULL, 
	key_hash VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (game_id, key_hash), 
	CONSTRAINT fk_receipts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('zQcs2L5vn2Ks','793a47454f0e7ec190ff79246a518f59',1);
INSERT INTO "receipts" VALUES('V1jeeB7zT40j','7edcfbeb532644203479bfb9d5ebcd80',1);
INSERT INTO "receipts" VALUES('8XONtFB6SoY9','0a038f14d2105ff355ba3c50522a8f67',1);
INSERT INTO "receipts" VALUES('8XONtFB6SoY9','1e1d3749a27501ee5d481cfe92308f44',1);
INSERT INTO "receipts" VALUES('ra4gUF6icPT5','045c02d65fc3d071079afdb85b4eebef',1);
CREATE TABLE rule_sets (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	is_default BOOLEAN NOT NULL, 
	deleted_at DATETIME, 
	CONSTRAINT pk_rule_sets PRIMARY KEY (id), 
	CONSTRAINT fk_rule_sets_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "rule_sets" VALUES('LRKYuKhFAxD3','A5CItKmSGYRh','Cabin','{}',1,NULL);
CREATE TABLE seats (
	game_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	joined INTEGER NOT NULL, 
	"left" INTEGER, 
	total INTEGER, 
	place INTEGER, holes INTEGER DEFAULT '0' NOT NULL, hole_sum INTEGER DEFAULT '0' NOT NULL, layouts INTEGER DEFAULT '0' NOT NULL, paired INTEGER DEFAULT '0' NOT NULL, scores VARCHAR DEFAULT '' NOT NULL, loose VARCHAR DEFAULT '' NOT NULL, id INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('WMpTXT4CGJPS',1,'j1I22KbHUG1z',1,NULL,1,1,1,1,0,0,'1','',1);
INSERT INTO "seats" VALUES('WMpTXT4CGJPS',2,'T6jLfEtCn0Xv',1,NULL,2,2,1,2,0,0,'2','',2);
INSERT INTO "seats" VALUES('ra4gUF6icPT5',1,'EMWjxr4Lxew0',1,NULL,5,NULL,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('ra4gUF6icPT5',2,'jN8VQ7nSMzun',1,NULL,NULL,NULL,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('ra4gUF6icPT5',3,'tXCKisbSthP3',1,NULL,NULL,NULL,0,0,0,0,'','',3);
INSERT INTO "seats" VALUES('oTKTq9Cht189',1,'EMWjxr4Lxew0',1,NULL,8,1,2,8,1,1,'3 5','2=-2 7=7 K=0 X=-2',1);
INSERT INTO "seats" VALUES('oTKTq9Cht189',2,'jN8VQ7nSMzun',1,NULL,8,2,2,8,0,0,'3 5','',2);
INSERT INTO "seats" VALUES('oTKTq9Cht189',3,'48GIQbloZ57p',1,NULL,60,3,2,60,0,0,'30 30','',3);
INSERT INTO "seats" VALUES('cBL0vRElLuB6',1,'EMWjxr4Lxew0',1,NULL,1,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('cBL0vRElLuB6',3,'jN8VQ7nSMzun',1,1,2,NULL,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('cBL0vRElLuB6',2,'48GIQbloZ57p',1,NULL,3,2,0,0,0,0,'','',3);
INSERT INTO "seats" VALUES('cBL0vRElLuB6',4,'T6jLfEtCn0Xv',2,NULL,3,2,0,0,0,0,'','',4);
INSERT INTO "seats" VALUES('Cg9NHExPiuiB',1,'EMWjxr4Lxew0',1,NULL,3,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('Cg9NHExPiuiB',2,'tXCKisbSthP3',1,NULL,4,2,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('yvFXQZqsO9Qi',1,'EMWjxr4Lxew0',1,NULL,4,1,2,4,0,0,'1 3','',1);
INSERT INTO "seats" VALUES('yvFXQZqsO9Qi',2,'tXCKisbSthP3',1,NULL,6,2,2,6,0,0,'2 4','',2);
INSERT INTO "seats" VALUES('zQcs2L5vn2Ks',1,'EMWjxr4Lxew0',1,NULL,1,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('zQcs2L5vn2Ks',2,'jN8VQ7nSMzun',1,NULL,21,2,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('c4YmSC9hxiN5',1,'EMWjxr4Lxew0',1,NULL,30,1,1,30,0,0,'30','',1);
INSERT INTO "seats" VALUES('c4YmSC9hxiN5',2,'jN8VQ7nSMzun',1,NULL,31,2,1,31,0,0,'31','',2);
INSERT INTO "seats" VALUES('V1jeeB7zT40j',1,'EMWjxr4Lxew0',1,NULL,NULL,NULL,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('V1jeeB7zT40j',2,'jN8VQ7nSMzun',1,NULL,41,NULL,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('7JAuNE3ENexT',1,'EMWjxr4Lxew0',1,NULL,NULL,NULL,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('7JAuNE3ENexT',2,'jN8VQ7nSMzun',1,NULL,NULL,NULL,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('94VPWwFqM3St',1,'EMWjxr4Lxew0',1,NULL,65,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('94VPWwFqM3St',2,'jN8VQ7nSMzun',1,NULL,66,2,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('buaA0PuOGOzB',1,'EMWjxr4Lxew0',1,NULL,75,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('buaA0PuOGOzB',2,'jN8VQ7nSMzun',1,NULL,76,2,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('5rPenLh1Nvt3',1,'EMWjxr4Lxew0',1,NULL,85,1,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('5rPenLh1Nvt3',2,'jN8VQ7nSMzun',1,NULL,86,2,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('8XONtFB6SoY9',1,'EMWjxr4Lxew0',1,NULL,90,1,1,90,0,0,'90','',1);
INSERT INTO "seats" VALUES('8XONtFB6SoY9',2,'jN8VQ7nSMzun',1,NULL,91,2,1,91,0,0,'91','',2);
INSERT INTO "seats" VALUES('WloXy5pwfFtw',1,'EMWjxr4Lxew0',1,NULL,99,NULL,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('WloXy5pwfFtw',2,'jN8VQ7nSMzun',1,NULL,NULL,NULL,0,0,0,0,'','',2);
INSERT INTO "seats" VALUES('Q67f0EXY6w8N',1,'EMWjxr4Lxew0',1,NULL,NULL,NULL,0,0,0,0,'','',1);
INSERT INTO "seats" VALUES('Q67f0EXY6w8N',2,'jN8VQ7nSMzun',1,NULL,NULL,NULL,0,0,0,0,'','',2);
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret_key','ORWE5DAMPTd6xIMPmEKwUWXdg3kKSV8KKQ9b6U8jke0');
CREATE TABLE uploads (
	id VARCHAR NOT NULL, 
	device_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	packed BLOB NOT NULL, 
	answers JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id), 
	CONSTRAINT fk_uploads_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('LChFg5HNagS5','PYnk5cqRk6ml','sheet.tsv',X'7801F3C8CF49E5F4CB2F2AC9E00CCE2F2DC9E032E4B4E434E232E234E634E1020083990730','{}','2026-03-14 19:00:00.241000');
CREATE INDEX ix_attempts_bucket ON attempts (bucket);
CREATE INDEX ix_attempts_expires_at ON attempts (expires_at);
CREATE INDEX ix_games_club_id_played_on_started_at ON games (club_id, played_on, started_at);
CREATE INDEX ix_games_club_id_status_played_on ON games (club_id, status, played_on);
CREATE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_import_id ON games (import_id);
CREATE INDEX ix_games_rematch_id ON games (rematch_id);
CREATE INDEX ix_games_start_key ON games (start_key);
CREATE INDEX ix_rule_sets_club_id ON rule_sets (club_id);
CREATE INDEX ix_changes_game_id ON changes (game_id);
CREATE INDEX ix_memberships_club_id ON memberships (club_id);
CREATE INDEX ix_passes_game_id ON passes (game_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_uploads_device_id ON uploads (device_id);
CREATE INDEX ix_imports_club_id ON imports (club_id);
CREATE INDEX ix_merges_club_id ON merges (club_id);
CREATE UNIQUE INDEX ix_clubs_share_token ON clubs (share_token);
CREATE UNIQUE INDEX ix_nights_share_token ON nights (share_token);
CREATE UNIQUE INDEX ix_clubs_players_invite ON clubs (players_invite);
CREATE INDEX ix_memberships_code ON memberships (code);
COMMIT;
