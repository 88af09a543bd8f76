BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE attempts (
	id INTEGER NOT NULL,
	bucket VARCHAR NOT NULL,
	expires_at DATETIME NOT NULL,
	CONSTRAINT pk_attempts PRIMARY KEY (id)
);
INSERT INTO "attempts" VALUES(1,'d80ca7a22f72da2530bae86cee974b00','2026-12-25 17:34:55.470157');
INSERT INTO "attempts" VALUES(2,'05213d507055566114f39d582142f7fc','2026-12-25 17:34:58.408030');
INSERT INTO "attempts" VALUES(3,'05213d507055566114f39d582142f7fc','2026-12-25 17:34:58.658924');
INSERT INTO "attempts" VALUES(4,'05213d507055566114f39d582142f7fc','2026-12-25 17:34:59.034407');
INSERT INTO "attempts" VALUES(5,'d80ca7a22f72da2530bae86cee974b00','2026-12-25 17:34:59.147862');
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
INSERT INTO "changes" VALUES(1,'OlV3kU1qzAun','went_out','[1, null]','[1, 2]','2026-12-25 16:34:56.025480','iPhone');
INSERT INTO "changes" VALUES(2,'OlV3kU1qzAun','went_out','[2, null]','[2, 1]','2026-12-25 16:34:56.165915','iPhone');
INSERT INTO "changes" VALUES(3,'OlV3kU1qzAun','went_out','[2, 1]','[2, null]','2026-12-25 16:34:56.184970','iPhone');
INSERT INTO "changes" VALUES(4,'OlV3kU1qzAun','played_on','"2026-12-25"','"2025-03-14"','2026-12-25 16:34:56.275939','iPhone');
INSERT INTO "changes" VALUES(5,'snrO7YdpLhlC','played_on','"2026-12-25"','"2025-03-14"','2026-12-25 16:34:56.789849','iPhone');
INSERT INTO "changes" VALUES(6,'7OK2kk7d74Kz','joined','[4, null]','[4, 2]','2026-12-25 16:34:57.134378','iPhone');
INSERT INTO "changes" VALUES(7,'7OK2kk7d74Kz','left','[3, null]','[3, 1]','2026-12-25 16:34:57.174151','iPhone');
INSERT INTO "changes" VALUES(8,'7OK2kk7d74Kz','rules','{"rules": {"holes": 3}, "name": "Standard"}','{"rules": {"two": 2, "holes": 3}, "name": "Standard, changed"}','2026-12-25 16:34:57.302343','iPhone');
INSERT INTO "changes" VALUES(9,'DxqoURestYGz','ended','null','"finished"','2026-12-25 16:34:57.551715','iPhone');
INSERT INTO "changes" VALUES(10,'OCwbWwPPoAng','ended','null','"abandoned"','2026-12-25 16:34:57.651466','iPhone');
INSERT INTO "changes" VALUES(11,'12yP1CBDVP37','went_out','[1, null]','[1, 1]','2026-12-25 16:34:59.731499','iPhone');
INSERT INTO "changes" VALUES(12,'12yP1CBDVP37','rules','{"rules": {"joker": -2, "out_not_lowest": 10}, "name": "House rules"}','{"rules": {"out_not_lowest": 10}, "name": "House rules, changed"}','2026-12-25 16:35:13.405955','iPhone');
CREATE TABLE clubs (
	id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	invite VARCHAR NOT NULL,
	simulated BOOLEAN NOT NULL,
	created_at DATETIME NOT NULL,
	CONSTRAINT pk_clubs PRIMARY KEY (id),
	CONSTRAINT uq_clubs_invite UNIQUE (invite)
);
INSERT INTO "clubs" VALUES('BqcZ6fXTb2hR','Lake club','3goU3TXsMExZvttUbe13',0,'2026-12-25 16:34:55.480550');
INSERT INTO "clubs" VALUES('0fQJnWAAo4V6','Our table','7wsvGfsCFYw0ro61AtBg',0,'2026-12-25 16:34:59.152389');
INSERT INTO "clubs" VALUES('uxvH2H88kuvg','Demo club (simulated)','gsMQHRqPAxKfr9UVVdbA',1,'2026-12-25 16:34:59.516151');
INSERT INTO "clubs" VALUES('B9zgB6umZtVw','Our table','kAULPAWp88fgycJqmn2C',0,'2026-12-25 16:35:03.351946');
CREATE TABLE devices (
	id VARCHAR NOT NULL,
	cookie_hash VARCHAR NOT NULL,
	label VARCHAR NOT NULL,
	club_id VARCHAR,
	seen_at DATETIME NOT NULL,
	CONSTRAINT pk_devices PRIMARY KEY (id),
	CONSTRAINT fk_devices_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE SET NULL,
	CONSTRAINT uq_devices_cookie_hash UNIQUE (cookie_hash)
);
INSERT INTO "devices" VALUES('4qIXX2vtVMPD','20c78bc58aac7f8df3ddfbce373f7b30','iPhone','BqcZ6fXTb2hR','2026-12-25 16:34:55.447444');
INSERT INTO "devices" VALUES('EvOJE6MH1aSE','e5b8fdd9315b86cc4eb1c79d5313a4d3','East’s phone',NULL,'2026-12-25 16:34:56.382171');
INSERT INTO "devices" VALUES('WzsomIAsw2i9','fc09bf1bdf9e90c0c0cbc6cb19554616','iPad','0fQJnWAAo4V6','2026-12-25 16:34:59.132183');
INSERT INTO "devices" VALUES('ClxNdEO3r091','38767c3bfd4321ca53959d2a0f2bb634','Computer',NULL,'2026-12-25 16:34:59.255141');
INSERT INTO "devices" VALUES('8gb4ynQUESkc','b54e693e6ca30d40e768f1b1400a554c','Computer','BqcZ6fXTb2hR','2026-12-25 16:35:07.388247');
CREATE TABLE entries (
	game_id VARCHAR NOT NULL,
	hole INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	version INTEGER NOT NULL,
	layout VARCHAR,
	points INTEGER,
	made_at DATETIME NOT NULL,
	author VARCHAR NOT NULL,
	CONSTRAINT pk_entries PRIMARY KEY (game_id, hole, seat, version),
	CONSTRAINT fk_entries_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('OlV3kU1qzAun',1,1,1,'A 2 K / A 7 X',NULL,'2026-12-25 16:34:55.930926','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',1,2,1,NULL,-4,'2026-12-25 16:34:55.948509','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',1,3,1,'4 4 4 / 4 J Q',NULL,'2026-12-25 16:34:55.958825','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',1,2,2,NULL,13,'2026-12-25 16:34:55.998845','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',2,1,1,NULL,9,'2026-12-25 16:34:56.051010','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',2,2,1,'K K K / 2 3 4',NULL,'2026-12-25 16:34:56.057611','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',2,3,1,NULL,30,'2026-12-25 16:34:56.076112','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',2,1,2,'K K K / 2 3 4',NULL,'2026-12-25 16:34:56.131432','iPhone');
INSERT INTO "entries" VALUES('OlV3kU1qzAun',2,2,2,NULL,9,'2026-12-25 16:34:56.131552','iPhone');
INSERT INTO "entries" VALUES('rtNgqOg47Sz9',1,2,1,'3 4 5 / 6 7 8',NULL,'2026-12-25 16:34:56.481621','East’s phone');
INSERT INTO "entries" VALUES('rtNgqOg47Sz9',1,1,1,NULL,5,'2026-12-25 16:34:56.495597','iPhone');
INSERT INTO "entries" VALUES('rtNgqOg47Sz9',1,3,1,NULL,6,'2026-12-25 16:34:56.503552','iPhone');
INSERT INTO "entries" VALUES('rtNgqOg47Sz9',1,3,2,NULL,NULL,'2026-12-25 16:34:56.533834','iPhone');
INSERT INTO "entries" VALUES('snrO7YdpLhlC',1,1,1,NULL,3,'2026-12-25 16:34:56.689515','iPhone');
INSERT INTO "entries" VALUES('snrO7YdpLhlC',1,2,1,NULL,3,'2026-12-25 16:34:56.699435','iPhone');
INSERT INTO "entries" VALUES('snrO7YdpLhlC',1,3,1,NULL,8,'2026-12-25 16:34:56.709559','iPhone');
INSERT INTO "entries" VALUES('snrO7YdpLhlC',2,1,1,NULL,5,'2026-12-25 16:34:56.719550','iPhone');
INSERT INTO "entries" VALUES('snrO7YdpLhlC',2,2,1,NULL,1,'2026-12-25 16:34:56.725331','iPhone');
INSERT INTO "entries" VALUES('AydHcOV2P8vB',1,1,1,NULL,30,'2026-12-25 16:34:56.831831','iPhone');
INSERT INTO "entries" VALUES('AydHcOV2P8vB',1,2,1,NULL,2,'2026-12-25 16:34:56.841282','iPhone');
INSERT INTO "entries" VALUES('AydHcOV2P8vB',2,1,1,'Q J 10 / 9 8 7',NULL,'2026-12-25 16:34:56.857406','iPhone');
INSERT INTO "entries" VALUES('AydHcOV2P8vB',2,2,1,NULL,4,'2026-12-25 16:34:56.868167','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',1,1,1,'2 5 6 / 3 5 7',NULL,'2026-12-25 16:34:57.053470','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',1,2,1,NULL,2,'2026-12-25 16:34:57.059559','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',1,3,1,NULL,20,'2026-12-25 16:34:57.071181','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',2,1,1,NULL,4,'2026-12-25 16:34:57.194096','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',2,2,1,NULL,5,'2026-12-25 16:34:57.211647','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',2,4,1,NULL,0,'2026-12-25 16:34:57.227700','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',3,1,1,NULL,1,'2026-12-25 16:34:57.239463','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',3,2,1,NULL,9,'2026-12-25 16:34:57.254114','iPhone');
INSERT INTO "entries" VALUES('7OK2kk7d74Kz',3,4,1,NULL,3,'2026-12-25 16:34:57.264478','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',1,1,1,NULL,20,'2026-12-25 16:34:57.360318','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',1,2,1,NULL,1,'2026-12-25 16:34:57.366856','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',2,1,1,NULL,20,'2026-12-25 16:34:57.379357','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',2,2,1,NULL,1,'2026-12-25 16:34:57.390176','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',3,1,1,NULL,0,'2026-12-25 16:34:57.403447','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',3,2,1,NULL,25,'2026-12-25 16:34:57.411053','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',4,1,1,NULL,0,'2026-12-25 16:34:57.418059','iPhone');
INSERT INTO "entries" VALUES('ifZ6jKpa7PgJ',4,2,1,NULL,25,'2026-12-25 16:34:57.433248','iPhone');
INSERT INTO "entries" VALUES('DxqoURestYGz',1,1,1,'-5 1 2 3 / 4 5 6 12',NULL,'2026-12-25 16:34:57.502577','iPhone');
INSERT INTO "entries" VALUES('DxqoURestYGz',1,2,1,NULL,7,'2026-12-25 16:34:57.517055','iPhone');
INSERT INTO "entries" VALUES('DxqoURestYGz',2,1,1,NULL,2,'2026-12-25 16:34:57.530328','iPhone');
INSERT INTO "entries" VALUES('OCwbWwPPoAng',1,1,1,'A 2 3 / A 5 6 / A 8 9',NULL,'2026-12-25 16:34:57.617851','iPhone');
INSERT INTO "entries" VALUES('OCwbWwPPoAng',1,2,1,NULL,4,'2026-12-25 16:34:57.626635','iPhone');
INSERT INTO "entries" VALUES('4o8IPCfuurOX',1,1,1,'JH X 5 / 3 X 5',NULL,'2026-12-25 16:34:57.702459','iPhone');
INSERT INTO "entries" VALUES('1Tj7Gs4tjcNx',1,1,1,NULL,1,'2026-12-25 16:34:57.778392','iPhone');
INSERT INTO "entries" VALUES('1Tj7Gs4tjcNx',1,2,1,NULL,2,'2026-12-25 16:34:57.783190','iPhone');
INSERT INTO "entries" VALUES('JDXznhuthLBH',1,1,1,NULL,41,'2026-12-25 16:34:58.147309','iPhone');
INSERT INTO "entries" VALUES('JDXznhuthLBH',1,2,1,NULL,41,'2026-12-25 16:34:58.147332','iPhone');
INSERT INTO "entries" VALUES('VturJq5UG3Xf',1,1,1,NULL,4,'2026-12-25 16:34:58.222932','iPhone');
INSERT INTO "entries" VALUES('VturJq5UG3Xf',2,1,1,NULL,-2,'2026-12-25 16:34:58.222953','iPhone');
INSERT INTO "entries" VALUES('VturJq5UG3Xf',1,2,1,NULL,10,'2026-12-25 16:34:58.222962','iPhone');
INSERT INTO "entries" VALUES('VturJq5UG3Xf',2,2,1,NULL,3,'2026-12-25 16:34:58.222968','iPhone');
INSERT INTO "entries" VALUES('2lmCpTnwPngx',1,1,1,NULL,1,'2024-05-01 20:00:00.000000','');
INSERT INTO "entries" VALUES('2lmCpTnwPngx',2,1,1,NULL,3,'2024-05-01 20:00:00.000000','');
INSERT INTO "entries" VALUES('2lmCpTnwPngx',1,2,1,NULL,2,'2024-05-01 20:00:00.000000','');
INSERT INTO "entries" VALUES('2lmCpTnwPngx',2,2,1,NULL,4,'2024-05-01 20:00:00.000000','');
INSERT INTO "entries" VALUES('Bb8Hlpw8cHG9',1,1,1,'A 2 / 3 4',NULL,'2026-12-25 16:34:59.201805','iPad');
INSERT INTO "entries" VALUES('Bb8Hlpw8cHG9',1,2,1,NULL,3,'2026-12-25 16:34:59.215981','iPad');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',1,1,1,'6 4 3 / 6 3 Q',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',1,2,1,'A K 5 / 6 K 5',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',1,3,1,'K A 2 / K 2 2',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',1,4,1,'3 4 4 / A 4 J',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',2,1,1,'K 7 4 / Q 10 A',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',2,2,1,'3 A 2 / 7 2 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',2,3,1,'K 5 4 / Q 5 A',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',2,4,1,'2 8 K / 2 8 7',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',3,1,1,'A Q 5 / 6 Q J',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',3,2,1,'8 4 5 / 7 5 6',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',3,3,1,'4 8 3 / K 8 A',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',3,4,1,'2 4 2 / A K 7',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',4,1,1,'3 A 5 / 3 5 5',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',4,2,1,'K A 5 / K A K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',4,3,1,'10 7 A / 10 7 2',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',4,4,1,'6 K 4 / 6 4 3',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',5,1,1,'3 A K / Q 10 2',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',5,2,1,'4 8 5 / 4 8 A',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',5,3,1,'K A 2 / K 6 5',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',5,4,1,'J A 2 / J 3 8',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',6,1,1,'2 2 6 / 5 4 10',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',6,2,1,'4 K Q / A 7 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',6,3,1,'3 J 4 / 3 J 4',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',6,4,1,'3 9 8 / 2 10 2',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',7,1,1,'7 K 4 / 9 K 5',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',7,2,1,'A 3 6 / A 10 6',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',7,3,1,'5 A 4 / 7 A 3',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',7,4,1,'3 2 2 / 3 4 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',8,1,1,'2 2 K / 5 7 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',8,2,1,'4 2 4 / 4 3 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',8,3,1,'2 3 A / 6 3 K',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',8,4,1,'8 5 4 / 9 5 J',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',9,1,1,'2 4 3 / 3 4 9',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',9,2,1,'K 6 5 / 8 6 5',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',9,3,1,'K 2 A / 7 2 A',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('2gQ4HAb4xHjr',9,4,1,'A K 4 / 7 3 4',NULL,'2024-12-31 19:00:00.000000','Simulated');
INSERT INTO "entries" VALUES('12yP1CBDVP37',1,1,1,NULL,5,'2026-12-25 16:34:59.688720','iPhone');
INSERT INTO "entries" VALUES('12yP1CBDVP37',1,2,1,'A 2 K / A 7 9',NULL,'2026-12-25 16:34:59.695158','iPhone');
INSERT INTO "entries" VALUES('12yP1CBDVP37',1,3,1,NULL,8,'2026-12-25 16:34:59.702889','iPhone');
INSERT INTO "entries" VALUES('12yP1CBDVP37',2,2,1,NULL,11,'2026-12-25 16:35:13.424296','iPhone');
INSERT INTO "entries" VALUES('12yP1CBDVP37',2,3,1,'A 2 3 / 4 5 6',NULL,'2026-12-25 16:35:20.009241','Computer');
INSERT INTO "entries" VALUES('6abrzIuUmyLu',1,1,1,NULL,50,'2023-02-21 20:00:00.000000','');
INSERT INTO "entries" VALUES('6abrzIuUmyLu',1,2,1,NULL,60,'2023-02-21 20:00:00.000000','');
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
	mid_hole BOOLEAN NOT NULL, kind VARCHAR, table_size INTEGER, best_total INTEGER, best_hole INTEGER, worst_hole INTEGER, margin INTEGER, comeback INTEGER,
	CONSTRAINT pk_games PRIMARY KEY (id),
	CONSTRAINT fk_games_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE,
	CONSTRAINT fk_games_rematch_id FOREIGN KEY(rematch_id) REFERENCES games (id) ON DELETE SET NULL,
	CONSTRAINT uq_games_club_id_uid UNIQUE (club_id, uid),
	CONSTRAINT uq_games_share_token UNIQUE (share_token),
	CONSTRAINT uq_games_table_token UNIQUE (table_token)
);
INSERT INTO "games" VALUES('OlV3kU1qzAun','xSyInE32e84Osn4AnZub','BqcZ6fXTb2hR','2025-03-14','2026-12-25 16:34:55.559024','{"joker": -2, "two": 2, "out_not_lowest": 10, "tie_penalty": 5, "holes": 2}','House rules',1,'{"1": 2}',NULL,0,NULL,'3CaEX0kriSHELwNiW39w','KKKMJ7','P00JRlNWWmv9D1XUL2Bj',NULL,'rtNgqOg47Sz9',NULL,0,15,'2026-12-25 16:34:56.342410','finished',2,0,'2x3-standard',3,21,7,30,16,NULL);
INSERT INTO "games" VALUES('rtNgqOg47Sz9','T29UwxYCQWp9d4PhgKcP','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:56.332754','{"joker": -2, "two": 2, "out_not_lowest": 10, "tie_penalty": 5, "holes": 2}','House rules',3,'{}',NULL,0,NULL,'SgVI2j4wvRpIyNo4AjgI','33DF7J',NULL,NULL,NULL,NULL,0,6,'2026-12-25 16:34:56.533980','playing',0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('snrO7YdpLhlC','7bxmpQw9BxWHQATLMGfg','BqcZ6fXTb2hR','2025-03-14','2026-12-25 16:34:56.672305','{"holes": 1, "tie": "playoff"}','House rules',1,'{}',NULL,0,NULL,'5xRZeqkx9fL1KEUIWxWT','TWKCCC',NULL,NULL,NULL,NULL,0,7,'2026-12-25 16:34:56.790280','finished',1,0,'2x3-standard',3,3,3,8,NULL,NULL);
INSERT INTO "games" VALUES('AydHcOV2P8vB','d14AYpNwI0BEtyoNKOob','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:56.817975','{"limit": 50}','House rules',1,'{}',NULL,0,NULL,'c8lMNQ4ina9UkK0vGdGQ','CMTDJ9',NULL,NULL,NULL,NULL,0,6,'2026-12-25 16:34:56.870085','finished',2,0,'2x3-standard',2,6,2,54,78,NULL);
INSERT INTO "games" VALUES('7OK2kk7d74Kz','WwWpD0h5RP5YM8oUbCyn','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.037763','{"two": 2, "holes": 3}','Standard, changed',1,'{}',NULL,0,NULL,'5OQlTcGwBfDuIbjE3HFH','D4CWNM',NULL,NULL,NULL,NULL,0,13,'2026-12-25 16:34:57.307905','finished',3,0,'2x3-standard',3,16,0,20,7,NULL);
INSERT INTO "games" VALUES('ifZ6jKpa7PgJ','63aTTLRkDyj1VRbyb5i2','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.349220','{"holes": 4}','Standard',1,'{}',NULL,0,NULL,'7tyJzeOkJjXCXsxWLmd9','PP3CW7',NULL,NULL,NULL,NULL,0,9,'2026-12-25 16:34:57.434857','finished',4,0,'2x3-standard',2,40,0,25,12,38);
INSERT INTO "games" VALUES('DxqoURestYGz','nfQ5zCqviXvClGCT09Tk','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.481479','{"layout": "2x4", "deck": "play-nine", "negative_pairs": "keep", "two_columns": -10, "three_columns": -15, "four_columns": -20, "bonuses": "add", "tie": "playoff", "last_turn": "yes"}','Play Nine',1,'{}','finished',0,NULL,'8a1gP9hO5LnP3QLXLsuE','F7RD9K',NULL,NULL,NULL,NULL,0,5,'2026-12-25 16:34:57.553426','finished',1,0,'2x4-play-nine',2,7,7,28,21,NULL);
INSERT INTO "games" VALUES('OCwbWwPPoAng','i1LCS0HBKgtay6Y19kWB','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.595291','{"layout": "3x3"}','Nine-card',1,'{}','abandoned',0,NULL,'VnswMoi7pJVClTXchtTk','KWD4KN',NULL,NULL,NULL,NULL,0,4,'2026-12-25 16:34:57.654684','abandoned',1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('4o8IPCfuurOX','B2tMEp8RaEMHpyjlkGfq','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.681527','{"joker": -5, "two": 2, "one_eyed_jack": 0, "negative_pairs": "keep", "two_columns": -10, "three_columns": -20, "holes": 1, "decks": 2}','Wild night',1,'{}',NULL,0,NULL,'psWRmHPobqyym5Vu1z78','X7RCFW',NULL,NULL,NULL,NULL,0,2,'2026-12-25 16:34:57.706761','finished',1,0,'2x3-standard',1,-7,-7,-7,NULL,NULL);
INSERT INTO "games" VALUES('1Tj7Gs4tjcNx','IHyHyfI7t8GyqwvjDacj','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:57.758073','{"holes": 1}','Standard',1,'{}',NULL,0,'2026-12-25 16:34:57.841726','dTvTjNfrr1XInWt7K8CB','T3PJP9',NULL,NULL,NULL,NULL,0,4,'2026-12-25 16:34:57.788185','finished',1,0,'2x3-standard',2,1,1,2,1,NULL);
INSERT INTO "games" VALUES('RbJfG1MYGvdi','CpLxmdUzFo6RVTLVRFlv','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:58.095622','{"joker": -3, "two": 2}','Ours',2,'{}',NULL,0,NULL,'YHpBXKWK4AkMdACWl153','N97RKR',NULL,'f8c18ae39f3414c36880babd027e2768',NULL,NULL,0,1,'2026-12-25 16:34:58.097233','playing',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('JDXznhuthLBH','4df27e27f7606df95cad6562d469db3a','BqcZ6fXTb2hR','2024-12-24','2026-12-25 16:34:58.147487','{"joker": -3, "two": 2}','Ours',1,'{}',NULL,1,NULL,'ZCEtNBcXiNzhiYrQnZy2',NULL,NULL,NULL,NULL,NULL,0,1,'2026-12-25 16:34:58.147487','finished',9,0,'2x3-standard',2,41,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('VturJq5UG3Xf','7f2e2ef8566a0a38820de165987c409f','BqcZ6fXTb2hR','2024-12-24','2026-12-25 16:34:58.223133','{"joker": -3, "two": 2, "holes": 2}','Ours',1,'{}',NULL,0,NULL,'ZAeqF8o25D3VMEViBrVv',NULL,NULL,NULL,NULL,NULL,0,1,'2026-12-25 16:34:58.223133','finished',2,0,'2x3-standard',2,2,-2,10,11,NULL);
INSERT INTO "games" VALUES('2lmCpTnwPngx','sheet-b1fff565b68a41dca0f1be39-1','BqcZ6fXTb2hR','2024-05-01','2024-05-01 20:00:00.000000','{"joker": -3, "two": 2, "holes": 2}','Ours',1,'{}',NULL,0,NULL,'Us4Kytt5rCXlvA1X5Qms',NULL,NULL,NULL,NULL,'KvRgaYP8buM1',0,1,'2024-05-01 20:00:00.000000','finished',2,0,'2x3-standard',2,4,1,4,2,NULL);
INSERT INTO "games" VALUES('Bb8Hlpw8cHG9','Y3wUlRLnI4Zeu1cZJNkS','0fQJnWAAo4V6','2026-12-25','2026-12-25 16:34:59.175615','{"layout": "2x2", "two": 2, "match": "none", "holes": 1, "opening": "peek", "last_turn": "yes"}','Four-card',1,'{}',NULL,0,NULL,'abqawCo6KhfY7qsjaJOw','WTJX49',NULL,NULL,NULL,NULL,0,3,'2026-12-25 16:34:59.217832','finished',1,0,'2x2-standard',2,3,3,10,7,NULL);
INSERT INTO "games" VALUES('2gQ4HAb4xHjr','simulated-27f52fa9a117511fb8a61715','uxvH2H88kuvg','2024-12-31','2024-12-31 19:00:00.000000','{}','Standard',1,'{}',NULL,0,NULL,'CV7Jrzp7CKWBGZEgzFI5',NULL,NULL,NULL,NULL,NULL,0,1,'2024-12-31 19:00:00.000000','finished',9,0,'2x3-standard',4,62,-1,35,46,NULL);
INSERT INTO "games" VALUES('12yP1CBDVP37','Ivws0YLTEVwH1nExSsPW','BqcZ6fXTb2hR','2026-12-25','2026-12-25 16:34:59.668042','{"out_not_lowest": 10}','House rules, changed',1,'{"1": 1}',NULL,0,NULL,'nR49qRvnKPrqLfw1F3zQ','NTXWKW',NULL,NULL,NULL,NULL,0,8,'2026-12-25 16:35:20.010285','playing',1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('6abrzIuUmyLu','sheet-208960d7fd2c7a3f8c0da8eb-1','BqcZ6fXTb2hR','2023-02-21','2023-02-21 20:00:00.000000','{"joker": -3, "two": 2}','Ours',1,'{}',NULL,1,NULL,'6tg9DOlQvLjwhs4Zydb4',NULL,NULL,NULL,NULL,'ZR2H3q4G24bE',1,1,'2023-02-21 20:00:00.000000','finished',9,0,'2x3-standard',2,50,NULL,NULL,10,NULL);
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
INSERT INTO "imports" VALUES('KvRgaYP8buM1','BqcZ6fXTb2hR','spring.tsv','done','',1,1,0,'{"players": ["SLFkJaie7RXi"]}',0,'2026-12-25 16:34:58.518299','2026-12-25 16:34:58.583063');
INSERT INTO "imports" VALUES('PWOV3okrCB7F','BqcZ6fXTb2hR','mistake.tsv','undone','',1,1,0,'{}',1,'2026-12-25 16:34:58.717507','2026-12-25 16:34:58.778513');
INSERT INTO "imports" VALUES('8Udvaq6RVBBp','BqcZ6fXTb2hR','full.csv','failed','That could not be stored',0,0,0,'{}',1,'2026-12-25 16:35:40.795117','2026-12-25 16:35:40.795139');
INSERT INTO "imports" VALUES('ZR2H3q4G24bE','BqcZ6fXTb2hR','cut-off.csv','running','',0,1,0,'{}',0,'2026-12-25 16:35:40.854963','2026-12-25 16:35:40.887053');
CREATE TABLE memberships (
	device_id VARCHAR NOT NULL,
	club_id VARCHAR NOT NULL,
	joined_at DATETIME NOT NULL,
	CONSTRAINT pk_memberships PRIMARY KEY (device_id, club_id),
	CONSTRAINT fk_memberships_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE,
	CONSTRAINT fk_memberships_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('4qIXX2vtVMPD','BqcZ6fXTb2hR','2026-12-25 16:34:55.493231');
INSERT INTO "memberships" VALUES('WzsomIAsw2i9','0fQJnWAAo4V6','2026-12-25 16:34:59.154770');
INSERT INTO "memberships" VALUES('8gb4ynQUESkc','BqcZ6fXTb2hR','2026-12-25 16:35:07.417824');
CREATE TABLE nights (
	club_id VARCHAR NOT NULL,
	played_on DATE NOT NULL,
	title VARCHAR NOT NULL,
	place VARCHAR NOT NULL,
	note VARCHAR NOT NULL,
	CONSTRAINT pk_nights PRIMARY KEY (club_id, played_on),
	CONSTRAINT fk_nights_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES('BqcZ6fXTb2hR','2025-03-14','Pi day','The lake','Zoë’s cake.
It rained; ''twas "fine".');
INSERT INTO "nights" VALUES('uxvH2H88kuvg','2024-12-31','A rainy weekend','The cabin','Nothing else to do, and nobody minded.');
CREATE TABLE passes (
	device_id VARCHAR NOT NULL,
	game_id VARCHAR NOT NULL,
	seat INTEGER,
	CONSTRAINT pk_passes PRIMARY KEY (device_id, game_id),
	CONSTRAINT fk_passes_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE,
	CONSTRAINT fk_passes_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "passes" VALUES('EvOJE6MH1aSE','rtNgqOg47Sz9',2);
INSERT INTO "passes" VALUES('4qIXX2vtVMPD','rtNgqOg47Sz9',NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL,
	club_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	name_key VARCHAR NOT NULL,
	colour INTEGER NOT NULL,
	retired BOOLEAN NOT NULL,
	CONSTRAINT pk_players PRIMARY KEY (id),
	CONSTRAINT fk_players_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE,
	CONSTRAINT uq_players_club_id_name_key UNIQUE (club_id, name_key)
);
INSERT INTO "players" VALUES('ESYWManJNvBg','BqcZ6fXTb2hR','North','north',0,0);
INSERT INTO "players" VALUES('SKPqIlCVqQ4h','BqcZ6fXTb2hR','East','east',1,0);
INSERT INTO "players" VALUES('fEkyhjmS7OvD','BqcZ6fXTb2hR','Zoë','zoë',2,0);
INSERT INTO "players" VALUES('KW9AYqGKi1jB','BqcZ6fXTb2hR','South','south',3,0);
INSERT INTO "players" VALUES('oOsAuk7D5Zeb','BqcZ6fXTb2hR','West','west',4,1);
INSERT INTO "players" VALUES('SLFkJaie7RXi','BqcZ6fXTb2hR','Centre','centre',5,0);
INSERT INTO "players" VALUES('mDsRDPdhg0ls','0fQJnWAAo4V6','East','east',0,0);
INSERT INTO "players" VALUES('T73pJ8PAyawT','0fQJnWAAo4V6','West','west',1,0);
INSERT INTO "players" VALUES('KKphvoCf4dwC','uxvH2H88kuvg','East','east',0,0);
INSERT INTO "players" VALUES('MwzCYlMDuNzI','uxvH2H88kuvg','Port','port',1,0);
INSERT INTO "players" VALUES('iYyCO6dIKzFS','uxvH2H88kuvg','North','north',2,0);
INSERT INTO "players" VALUES('apqCtDgrnZoG','uxvH2H88kuvg','Starboard','starboard',3,0);
CREATE TABLE receipts (
	game_id VARCHAR NOT NULL,
	key_hash VARCHAR NOT NULL,
	version INTEGER NOT NULL,
	CONSTRAINT pk_receipts PRIMARY KEY (game_id, key_hash),
	CONSTRAINT fk_receipts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('OlV3kU1qzAun','435d466eabe18421e55aebb402935bdb',2);
INSERT INTO "receipts" VALUES('rtNgqOg47Sz9','7a8c2bbf41cc1cbb635a36410072169c',1);
INSERT INTO "receipts" VALUES('12yP1CBDVP37','52faa6a34f5a5546038b62bb280dd00d',1);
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
INSERT INTO "rule_sets" VALUES('rO2JqWfdAb8w','BqcZ6fXTb2hR','Ours','{"joker": -3, "two": 2}',1,NULL);
INSERT INTO "rule_sets" VALUES('caztvWmH8enu','BqcZ6fXTb2hR','Spare','{"king": -2}',0,NULL);
INSERT INTO "rule_sets" VALUES('MCZ4wiqUqa2x','BqcZ6fXTb2hR','Old','{"ace": -1}',0,'2026-12-25 16:34:58.023584');
CREATE TABLE seats (
	game_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	player_id VARCHAR NOT NULL,
	joined INTEGER NOT NULL,
	"left" INTEGER,
	total INTEGER,
	place INTEGER, holes INTEGER DEFAULT '0' NOT NULL, hole_sum INTEGER DEFAULT '0' NOT NULL, layouts INTEGER DEFAULT '0' NOT NULL, paired INTEGER DEFAULT '0' NOT NULL, scores VARCHAR DEFAULT '' NOT NULL, loose VARCHAR DEFAULT '' NOT NULL,
	CONSTRAINT pk_seats PRIMARY KEY (game_id, number),
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE,
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('OlV3kU1qzAun',1,'ESYWManJNvBg',1,NULL,21,1,2,21,2,1,'7 14','2=2 7=7 K=0 X=-2 K=0 2=2 K=0 3=3 K=0 4=4');
INSERT INTO "seats" VALUES('OlV3kU1qzAun',2,'SKPqIlCVqQ4h',1,NULL,37,2,2,37,0,0,'23 14','');
INSERT INTO "seats" VALUES('OlV3kU1qzAun',3,'fEkyhjmS7OvD',1,NULL,58,3,2,58,1,1,'28 30','4=4 J=10 4=4 Q=10');
INSERT INTO "seats" VALUES('rtNgqOg47Sz9',1,'ESYWManJNvBg',1,NULL,5,NULL,0,0,0,0,'','');
INSERT INTO "seats" VALUES('rtNgqOg47Sz9',2,'SKPqIlCVqQ4h',1,NULL,33,NULL,0,0,0,0,'','');
INSERT INTO "seats" VALUES('rtNgqOg47Sz9',3,'fEkyhjmS7OvD',1,NULL,NULL,NULL,0,0,0,0,'','');
INSERT INTO "seats" VALUES('snrO7YdpLhlC',1,'ESYWManJNvBg',1,NULL,3,2,1,3,0,0,'3','');
INSERT INTO "seats" VALUES('snrO7YdpLhlC',2,'fEkyhjmS7OvD',1,NULL,3,1,1,3,0,0,'3','');
INSERT INTO "seats" VALUES('snrO7YdpLhlC',3,'KW9AYqGKi1jB',1,NULL,8,3,1,8,0,0,'8','');
INSERT INTO "seats" VALUES('AydHcOV2P8vB',1,'ESYWManJNvBg',1,NULL,84,2,2,84,1,0,'30 54','Q=10 9=9 J=10 8=8 10=10 7=7');
INSERT INTO "seats" VALUES('AydHcOV2P8vB',2,'SKPqIlCVqQ4h',1,NULL,6,1,2,6,0,0,'2 4','');
INSERT INTO "seats" VALUES('7OK2kk7d74Kz',1,'ESYWManJNvBg',1,NULL,23,2,3,23,1,1,'18 4 1','2=2 3=3 6=6 7=7');
INSERT INTO "seats" VALUES('7OK2kk7d74Kz',2,'KW9AYqGKi1jB',1,NULL,16,1,3,16,0,0,'2 5 9','');
INSERT INTO "seats" VALUES('7OK2kk7d74Kz',3,'SKPqIlCVqQ4h',1,1,20,NULL,1,20,0,0,'20','');
INSERT INTO "seats" VALUES('7OK2kk7d74Kz',4,'oOsAuk7D5Zeb',2,NULL,23,2,2,3,0,0,'0 3','');
INSERT INTO "seats" VALUES('ifZ6jKpa7PgJ',1,'ESYWManJNvBg',1,NULL,40,1,4,40,0,0,'20 20 0 0','');
INSERT INTO "seats" VALUES('ifZ6jKpa7PgJ',2,'SKPqIlCVqQ4h',1,NULL,52,2,4,52,0,0,'1 1 25 25','');
INSERT INTO "seats" VALUES('DxqoURestYGz',1,'KW9AYqGKi1jB',1,NULL,28,2,1,28,1,0,'28','-5=-5 4=4 1=1 5=5 2=2 6=6 3=3 12=12');
INSERT INTO "seats" VALUES('DxqoURestYGz',2,'ESYWManJNvBg',1,NULL,7,1,1,7,0,0,'7','');
INSERT INTO "seats" VALUES('OCwbWwPPoAng',1,'ESYWManJNvBg',1,NULL,29,2,0,0,0,0,'','');
INSERT INTO "seats" VALUES('OCwbWwPPoAng',2,'oOsAuk7D5Zeb',1,NULL,4,1,0,0,0,0,'','');
INSERT INTO "seats" VALUES('4o8IPCfuurOX',1,'SKPqIlCVqQ4h',1,NULL,-7,1,1,-7,1,2,'-7','J=0 3=3');
INSERT INTO "seats" VALUES('1Tj7Gs4tjcNx',1,'ESYWManJNvBg',1,NULL,1,1,1,1,0,0,'1','');
INSERT INTO "seats" VALUES('1Tj7Gs4tjcNx',2,'SKPqIlCVqQ4h',1,NULL,2,2,1,2,0,0,'2','');
INSERT INTO "seats" VALUES('RbJfG1MYGvdi',1,'ESYWManJNvBg',1,NULL,NULL,NULL,0,0,0,0,'','');
INSERT INTO "seats" VALUES('RbJfG1MYGvdi',2,'KW9AYqGKi1jB',1,NULL,NULL,NULL,0,0,0,0,'','');
INSERT INTO "seats" VALUES('JDXznhuthLBH',1,'ESYWManJNvBg',1,NULL,41,1,0,0,0,0,'','');
INSERT INTO "seats" VALUES('JDXznhuthLBH',2,'KW9AYqGKi1jB',1,NULL,41,1,0,0,0,0,'','');
INSERT INTO "seats" VALUES('VturJq5UG3Xf',1,'ESYWManJNvBg',1,NULL,2,1,2,2,0,0,'4 -2','');
INSERT INTO "seats" VALUES('VturJq5UG3Xf',2,'KW9AYqGKi1jB',1,NULL,13,2,2,13,0,0,'10 3','');
INSERT INTO "seats" VALUES('2lmCpTnwPngx',1,'ESYWManJNvBg',1,NULL,4,1,2,4,0,0,'1 3','');
INSERT INTO "seats" VALUES('2lmCpTnwPngx',2,'SLFkJaie7RXi',1,NULL,6,2,2,6,0,0,'2 4','');
INSERT INTO "seats" VALUES('Bb8Hlpw8cHG9',1,'mDsRDPdhg0ls',1,NULL,10,2,1,10,1,0,'10','A=1 3=3 2=2 4=4');
INSERT INTO "seats" VALUES('Bb8Hlpw8cHG9',2,'T73pJ8PAyawT',1,NULL,3,1,1,3,0,0,'3','');
INSERT INTO "seats" VALUES('2gQ4HAb4xHjr',1,'KKphvoCf4dwC',1,NULL,169,4,9,169,9,7,'20 32 22 6 22 21 25 8 13','4=4 3=3 3=3 Q=10 K=0 Q=10 7=7 10=10 4=4 A=1 A=1 6=6 5=5 J=10 A=1 5=5 3=3 Q=10 A=1 10=10 K=0 2=-2 2=-2 5=5 2=-2 4=4 6=6 10=10 7=7 9=9 4=4 5=5 2=-2 5=5 2=-2 7=7 2=-2 3=3 3=3 9=9');
INSERT INTO "seats" VALUES('2gQ4HAb4xHjr',2,'MwzCYlMDuNzI',1,NULL,108,2,9,108,9,11,'7 7 35 5 6 22 13 5 8','A=1 6=6 3=3 7=7 A=1 2=-2 2=-2 K=0 8=8 7=7 4=4 5=5 5=5 6=6 5=5 K=0 5=5 A=1 4=4 A=1 K=0 7=7 Q=10 K=0 3=3 10=10 2=-2 3=3 4=4 K=0 K=0 8=8');
INSERT INTO "seats" VALUES('2gQ4HAb4xHjr',3,'iYyCO6dIKzFS',1,NULL,62,1,9,62,9,14,'-1 15 8 -1 10 0 19 5 7','A=1 2=-2 K=0 Q=10 4=4 A=1 4=4 K=0 3=3 A=1 A=1 2=-2 A=1 6=6 2=-2 5=5 5=5 7=7 4=4 3=3 2=-2 6=6 A=1 K=0 K=0 7=7');
INSERT INTO "seats" VALUES('2gQ4HAb4xHjr',4,'apqCtDgrnZoG',1,NULL,122,3,9,122,9,8,'18 7 8 11 10 26 0 31 11','3=3 A=1 4=4 J=10 K=0 7=7 2=-2 A=1 4=4 K=0 2=-2 7=7 K=0 4=4 4=4 3=3 A=1 3=3 2=-2 8=8 3=3 2=-2 9=9 10=10 8=8 2=-2 2=-2 4=4 2=-2 K=0 8=8 9=9 4=4 J=10 A=1 7=7 K=0 3=3');
INSERT INTO "seats" VALUES('12yP1CBDVP37',1,'ESYWManJNvBg',1,NULL,5,1,0,0,0,0,'','');
INSERT INTO "seats" VALUES('12yP1CBDVP37',2,'SKPqIlCVqQ4h',1,NULL,25,3,0,0,0,0,'','');
INSERT INTO "seats" VALUES('12yP1CBDVP37',3,'KW9AYqGKi1jB',1,NULL,25,2,0,0,0,0,'','');
INSERT INTO "seats" VALUES('6abrzIuUmyLu',1,'ESYWManJNvBg',1,NULL,50,1,0,0,0,0,'','');
INSERT INTO "seats" VALUES('6abrzIuUmyLu',2,'SKPqIlCVqQ4h',1,NULL,60,2,0,0,0,0,'','');
CREATE TABLE settings (
	name VARCHAR NOT NULL,
	value VARCHAR NOT NULL,
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret_key','ewvlFEWQCJFP7A3vGy5EwFiwOF7epEoeeQ3Dn1aK0Vc');
INSERT INTO "settings" VALUES('home_club','B9zgB6umZtVw');
CREATE TABLE spreads (
	club_id VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	counts JSON NOT NULL,
	CONSTRAINT pk_spreads PRIMARY KEY (club_id, kind),
	CONSTRAINT fk_spreads_club_id FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "spreads" VALUES('BqcZ6fXTb2hR','2x3-standard','{"1": 4, "3": 5, "2": 3, "4": 4, "-2": 1, "10": 1, "7": 1, "14": 2, "23": 1, "28": 1, "30": 2, "8": 1, "54": 1, "18": 1, "5": 1, "9": 1, "20": 3, "0": 3, "25": 2, "-7": 1}');
INSERT INTO "spreads" VALUES('BqcZ6fXTb2hR','2x4-play-nine','{"28": 1, "7": 1}');
INSERT INTO "spreads" VALUES('0fQJnWAAo4V6','2x2-standard','{"10": 1, "3": 1}');
INSERT INTO "spreads" VALUES('uxvH2H88kuvg','2x3-standard','{"20": 1, "32": 1, "22": 3, "6": 2, "21": 1, "25": 1, "8": 4, "13": 2, "7": 4, "35": 1, "5": 3, "-1": 2, "15": 1, "10": 2, "0": 2, "19": 1, "18": 1, "11": 2, "26": 1, "31": 1}');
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
INSERT INTO "uploads" VALUES('SllagBSXVhy6','4qIXX2vtVMPD','summer.tsv',X'7801F3C8CF49E5F4CB2F2AC9E0744ECD2B294AE532E4B4E434E232E234E634E102008D13077E','{"date": "2024-07-01", "names": {}}','2026-12-25 16:34:59.041402');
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
COMMIT;
