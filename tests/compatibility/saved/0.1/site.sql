BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(2,1,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(3,1,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(4,1,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(5,2,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(6,2,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(7,2,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(8,2,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(9,3,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(10,3,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(11,3,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(12,3,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(13,4,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(14,4,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(15,4,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(16,4,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(17,5,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(18,5,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(19,5,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(20,5,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(21,6,'add_attempt','Can add attempt');
INSERT INTO "auth_permission" VALUES(22,6,'change_attempt','Can change attempt');
INSERT INTO "auth_permission" VALUES(23,6,'delete_attempt','Can delete attempt');
INSERT INTO "auth_permission" VALUES(24,6,'view_attempt','Can view attempt');
INSERT INTO "auth_permission" VALUES(25,7,'add_contest','Can add contest');
INSERT INTO "auth_permission" VALUES(26,7,'change_contest','Can change contest');
INSERT INTO "auth_permission" VALUES(27,7,'delete_contest','Can delete contest');
INSERT INTO "auth_permission" VALUES(28,7,'view_contest','Can view contest');
INSERT INTO "auth_permission" VALUES(29,8,'add_board','Can add board');
INSERT INTO "auth_permission" VALUES(30,8,'change_board','Can change board');
INSERT INTO "auth_permission" VALUES(31,8,'delete_board','Can delete board');
INSERT INTO "auth_permission" VALUES(32,8,'view_board','Can view board');
INSERT INTO "auth_permission" VALUES(33,9,'add_auditentry','Can add audit entry');
INSERT INTO "auth_permission" VALUES(34,9,'change_auditentry','Can change audit entry');
INSERT INTO "auth_permission" VALUES(35,9,'delete_auditentry','Can delete audit entry');
INSERT INTO "auth_permission" VALUES(36,9,'view_auditentry','Can view audit entry');
INSERT INTO "auth_permission" VALUES(37,10,'add_credential','Can add credential');
INSERT INTO "auth_permission" VALUES(38,10,'change_credential','Can change credential');
INSERT INTO "auth_permission" VALUES(39,10,'delete_credential','Can delete credential');
INSERT INTO "auth_permission" VALUES(40,10,'view_credential','Can view credential');
INSERT INTO "auth_permission" VALUES(41,11,'add_definition','Can add definition');
INSERT INTO "auth_permission" VALUES(42,11,'change_definition','Can change definition');
INSERT INTO "auth_permission" VALUES(43,11,'delete_definition','Can delete definition');
INSERT INTO "auth_permission" VALUES(44,11,'view_definition','Can view definition');
INSERT INTO "auth_permission" VALUES(45,12,'add_edit','Can add edit');
INSERT INTO "auth_permission" VALUES(46,12,'change_edit','Can change edit');
INSERT INTO "auth_permission" VALUES(47,12,'delete_edit','Can delete edit');
INSERT INTO "auth_permission" VALUES(48,12,'view_edit','Can view edit');
INSERT INTO "auth_permission" VALUES(49,13,'add_entrant','Can add entrant');
INSERT INTO "auth_permission" VALUES(50,13,'change_entrant','Can change entrant');
INSERT INTO "auth_permission" VALUES(51,13,'delete_entrant','Can delete entrant');
INSERT INTO "auth_permission" VALUES(52,13,'view_entrant','Can view entrant');
INSERT INTO "auth_permission" VALUES(53,14,'add_lateedit','Can add late edit');
INSERT INTO "auth_permission" VALUES(54,14,'change_lateedit','Can change late edit');
INSERT INTO "auth_permission" VALUES(55,14,'delete_lateedit','Can delete late edit');
INSERT INTO "auth_permission" VALUES(56,14,'view_lateedit','Can view late edit');
INSERT INTO "auth_permission" VALUES(57,15,'add_member','Can add member');
INSERT INTO "auth_permission" VALUES(58,15,'change_member','Can change member');
INSERT INTO "auth_permission" VALUES(59,15,'delete_member','Can delete member');
INSERT INTO "auth_permission" VALUES(60,15,'view_member','Can view member');
INSERT INTO "auth_permission" VALUES(61,16,'add_presence','Can add presence');
INSERT INTO "auth_permission" VALUES(62,16,'change_presence','Can change presence');
INSERT INTO "auth_permission" VALUES(63,16,'delete_presence','Can delete presence');
INSERT INTO "auth_permission" VALUES(64,16,'view_presence','Can view presence');
INSERT INTO "auth_permission" VALUES(65,17,'add_puzzle','Can add puzzle');
INSERT INTO "auth_permission" VALUES(66,17,'change_puzzle','Can change puzzle');
INSERT INTO "auth_permission" VALUES(67,17,'delete_puzzle','Can delete puzzle');
INSERT INTO "auth_permission" VALUES(68,17,'view_puzzle','Can view puzzle');
INSERT INTO "auth_permission" VALUES(69,18,'add_round','Can add round');
INSERT INTO "auth_permission" VALUES(70,18,'change_round','Can change round');
INSERT INTO "auth_permission" VALUES(71,18,'delete_round','Can delete round');
INSERT INTO "auth_permission" VALUES(72,18,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(73,19,'add_clockstep','Can add clock step');
INSERT INTO "auth_permission" VALUES(74,19,'change_clockstep','Can change clock step');
INSERT INTO "auth_permission" VALUES(75,19,'delete_clockstep','Can delete clock step');
INSERT INTO "auth_permission" VALUES(76,19,'view_clockstep','Can view clock step');
INSERT INTO "auth_permission" VALUES(77,20,'add_section','Can add section');
INSERT INTO "auth_permission" VALUES(78,20,'change_section','Can change section');
INSERT INTO "auth_permission" VALUES(79,20,'delete_section','Can delete section');
INSERT INTO "auth_permission" VALUES(80,20,'view_section','Can view section');
INSERT INTO "auth_permission" VALUES(81,21,'add_verdict','Can add verdict');
INSERT INTO "auth_permission" VALUES(82,21,'change_verdict','Can change verdict');
INSERT INTO "auth_permission" VALUES(83,21,'delete_verdict','Can delete verdict');
INSERT INTO "auth_permission" VALUES(84,21,'view_verdict','Can view verdict');
INSERT INTO "auth_permission" VALUES(85,22,'add_chatmessage','Can add chat message');
INSERT INTO "auth_permission" VALUES(86,22,'change_chatmessage','Can change chat message');
INSERT INTO "auth_permission" VALUES(87,22,'delete_chatmessage','Can delete chat message');
INSERT INTO "auth_permission" VALUES(88,22,'view_chatmessage','Can view chat message');
INSERT INTO "auth_permission" VALUES(89,23,'add_announcement','Can add announcement');
INSERT INTO "auth_permission" VALUES(90,23,'change_announcement','Can change announcement');
INSERT INTO "auth_permission" VALUES(91,23,'delete_announcement','Can delete announcement');
INSERT INTO "auth_permission" VALUES(92,23,'view_announcement','Can view announcement');
INSERT INTO "auth_permission" VALUES(93,24,'add_application','Can add application');
INSERT INTO "auth_permission" VALUES(94,24,'change_application','Can change application');
INSERT INTO "auth_permission" VALUES(95,24,'delete_application','Can delete application');
INSERT INTO "auth_permission" VALUES(96,24,'view_application','Can view application');
INSERT INTO "auth_permission" VALUES(97,25,'add_attemptstep','Can add attempt step');
INSERT INTO "auth_permission" VALUES(98,25,'change_attemptstep','Can change attempt step');
INSERT INTO "auth_permission" VALUES(99,25,'delete_attemptstep','Can delete attempt step');
INSERT INTO "auth_permission" VALUES(100,25,'view_attemptstep','Can view attempt step');
INSERT INTO "auth_permission" VALUES(101,26,'add_claim','Can add claim');
INSERT INTO "auth_permission" VALUES(102,26,'change_claim','Can change claim');
INSERT INTO "auth_permission" VALUES(103,26,'delete_claim','Can delete claim');
INSERT INTO "auth_permission" VALUES(104,26,'view_claim','Can view claim');
INSERT INTO "auth_permission" VALUES(105,27,'add_clearance','Can add clearance');
INSERT INTO "auth_permission" VALUES(106,27,'change_clearance','Can change clearance');
INSERT INTO "auth_permission" VALUES(107,27,'delete_clearance','Can delete clearance');
INSERT INTO "auth_permission" VALUES(108,27,'view_clearance','Can view clearance');
INSERT INTO "auth_permission" VALUES(109,28,'add_commission','Can add commission');
INSERT INTO "auth_permission" VALUES(110,28,'change_commission','Can change commission');
INSERT INTO "auth_permission" VALUES(111,28,'delete_commission','Can delete commission');
INSERT INTO "auth_permission" VALUES(112,28,'view_commission','Can view commission');
INSERT INTO "auth_permission" VALUES(113,29,'add_decision','Can add decision');
INSERT INTO "auth_permission" VALUES(114,29,'change_decision','Can change decision');
INSERT INTO "auth_permission" VALUES(115,29,'delete_decision','Can delete decision');
INSERT INTO "auth_permission" VALUES(116,29,'view_decision','Can view decision');
INSERT INTO "auth_permission" VALUES(117,30,'add_dispute','Can add dispute');
INSERT INTO "auth_permission" VALUES(118,30,'change_dispute','Can change dispute');
INSERT INTO "auth_permission" VALUES(119,30,'delete_dispute','Can delete dispute');
INSERT INTO "auth_permission" VALUES(120,30,'view_dispute','Can view dispute');
INSERT INTO "auth_permission" VALUES(121,31,'add_disputebookmark','Can add dispute bookmark');
INSERT INTO "auth_permission" VALUES(122,31,'change_disputebookmark','Can change dispute bookmark');
INSERT INTO "auth_permission" VALUES(123,31,'delete_disputebookmark','Can delete dispute bookmark');
INSERT INTO "auth_permission" VALUES(124,31,'view_disputebookmark','Can view dispute bookmark');
INSERT INTO "auth_permission" VALUES(125,32,'add_disputemessage','Can add dispute message');
INSERT INTO "auth_permission" VALUES(126,32,'change_disputemessage','Can change dispute message');
INSERT INTO "auth_permission" VALUES(127,32,'delete_disputemessage','Can delete dispute message');
INSERT INTO "auth_permission" VALUES(128,32,'view_disputemessage','Can view dispute message');
INSERT INTO "auth_permission" VALUES(129,33,'add_formerversion','Can add former version');
INSERT INTO "auth_permission" VALUES(130,33,'change_formerversion','Can change former version');
INSERT INTO "auth_permission" VALUES(131,33,'delete_formerversion','Can delete former version');
INSERT INTO "auth_permission" VALUES(132,33,'view_formerversion','Can view former version');
INSERT INTO "auth_permission" VALUES(133,34,'add_freeze','Can add freeze');
INSERT INTO "auth_permission" VALUES(134,34,'change_freeze','Can change freeze');
INSERT INTO "auth_permission" VALUES(135,34,'delete_freeze','Can delete freeze');
INSERT INTO "auth_permission" VALUES(136,34,'view_freeze','Can view freeze');
INSERT INTO "auth_permission" VALUES(137,35,'add_handover','Can add handover');
INSERT INTO "auth_permission" VALUES(138,35,'change_handover','Can change handover');
INSERT INTO "auth_permission" VALUES(139,35,'delete_handover','Can delete handover');
INSERT INTO "auth_permission" VALUES(140,35,'view_handover','Can view handover');
INSERT INTO "auth_permission" VALUES(141,36,'add_invitation','Can add invitation');
INSERT INTO "auth_permission" VALUES(142,36,'change_invitation','Can change invitation');
INSERT INTO "auth_permission" VALUES(143,36,'delete_invitation','Can delete invitation');
INSERT INTO "auth_permission" VALUES(144,36,'view_invitation','Can view invitation');
INSERT INTO "auth_permission" VALUES(145,37,'add_look','Can add look');
INSERT INTO "auth_permission" VALUES(146,37,'change_look','Can change look');
INSERT INTO "auth_permission" VALUES(147,37,'delete_look','Can delete look');
INSERT INTO "auth_permission" VALUES(148,37,'view_look','Can view look');
INSERT INTO "auth_permission" VALUES(149,38,'add_news','Can add news');
INSERT INTO "auth_permission" VALUES(150,38,'change_news','Can change news');
INSERT INTO "auth_permission" VALUES(151,38,'delete_news','Can delete news');
INSERT INTO "auth_permission" VALUES(152,38,'view_news','Can view news');
INSERT INTO "auth_permission" VALUES(153,39,'add_outage','Can add outage');
INSERT INTO "auth_permission" VALUES(154,39,'change_outage','Can change outage');
INSERT INTO "auth_permission" VALUES(155,39,'delete_outage','Can delete outage');
INSERT INTO "auth_permission" VALUES(156,39,'view_outage','Can view outage');
INSERT INTO "auth_permission" VALUES(157,40,'add_paperscore','Can add paper score');
INSERT INTO "auth_permission" VALUES(158,40,'change_paperscore','Can change paper score');
INSERT INTO "auth_permission" VALUES(159,40,'delete_paperscore','Can delete paper score');
INSERT INTO "auth_permission" VALUES(160,40,'view_paperscore','Can view paper score');
INSERT INTO "auth_permission" VALUES(161,41,'add_pulse','Can add pulse');
INSERT INTO "auth_permission" VALUES(162,41,'change_pulse','Can change pulse');
INSERT INTO "auth_permission" VALUES(163,41,'delete_pulse','Can delete pulse');
INSERT INTO "auth_permission" VALUES(164,41,'view_pulse','Can view pulse');
INSERT INTO "auth_permission" VALUES(165,42,'add_puzzleupload','Can add puzzle upload');
INSERT INTO "auth_permission" VALUES(166,42,'change_puzzleupload','Can change puzzle upload');
INSERT INTO "auth_permission" VALUES(167,42,'delete_puzzleupload','Can delete puzzle upload');
INSERT INTO "auth_permission" VALUES(168,42,'view_puzzleupload','Can view puzzle upload');
INSERT INTO "auth_permission" VALUES(169,43,'add_question','Can add question');
INSERT INTO "auth_permission" VALUES(170,43,'change_question','Can change question');
INSERT INTO "auth_permission" VALUES(171,43,'delete_question','Can delete question');
INSERT INTO "auth_permission" VALUES(172,43,'view_question','Can view question');
INSERT INTO "auth_permission" VALUES(173,44,'add_registration','Can add registration');
INSERT INTO "auth_permission" VALUES(174,44,'change_registration','Can change registration');
INSERT INTO "auth_permission" VALUES(175,44,'delete_registration','Can delete registration');
INSERT INTO "auth_permission" VALUES(176,44,'view_registration','Can view registration');
INSERT INTO "auth_permission" VALUES(177,45,'add_rejudge','Can add rejudge');
INSERT INTO "auth_permission" VALUES(178,45,'change_rejudge','Can change rejudge');
INSERT INTO "auth_permission" VALUES(179,45,'delete_rejudge','Can delete rejudge');
INSERT INTO "auth_permission" VALUES(180,45,'view_rejudge','Can view rejudge');
INSERT INTO "auth_permission" VALUES(181,46,'add_restoration','Can add restoration');
INSERT INTO "auth_permission" VALUES(182,46,'change_restoration','Can change restoration');
INSERT INTO "auth_permission" VALUES(183,46,'delete_restoration','Can delete restoration');
INSERT INTO "auth_permission" VALUES(184,46,'view_restoration','Can view restoration');
INSERT INTO "auth_permission" VALUES(185,47,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(186,47,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(187,47,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(188,47,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(189,48,'add_rosterupload','Can add roster upload');
INSERT INTO "auth_permission" VALUES(190,48,'change_rosterupload','Can change roster upload');
INSERT INTO "auth_permission" VALUES(191,48,'delete_rosterupload','Can delete roster upload');
INSERT INTO "auth_permission" VALUES(192,48,'view_rosterupload','Can view roster upload');
INSERT INTO "auth_permission" VALUES(193,49,'add_ruling','Can add ruling');
INSERT INTO "auth_permission" VALUES(194,49,'change_ruling','Can change ruling');
INSERT INTO "auth_permission" VALUES(195,49,'delete_ruling','Can delete ruling');
INSERT INTO "auth_permission" VALUES(196,49,'view_ruling','Can view ruling');
INSERT INTO "auth_permission" VALUES(197,50,'add_settlement','Can add settlement');
INSERT INTO "auth_permission" VALUES(198,50,'change_settlement','Can change settlement');
INSERT INTO "auth_permission" VALUES(199,50,'delete_settlement','Can delete settlement');
INSERT INTO "auth_permission" VALUES(200,50,'view_settlement','Can view settlement');
INSERT INTO "auth_permission" VALUES(201,51,'add_sighting','Can add sighting');
INSERT INTO "auth_permission" VALUES(202,51,'change_sighting','Can change sighting');
INSERT INTO "auth_permission" VALUES(203,51,'delete_sighting','Can delete sighting');
INSERT INTO "auth_permission" VALUES(204,51,'view_sighting','Can view sighting');
INSERT INTO "auth_permission" VALUES(205,52,'add_strike','Can add strike');
INSERT INTO "auth_permission" VALUES(206,52,'change_strike','Can change strike');
INSERT INTO "auth_permission" VALUES(207,52,'delete_strike','Can delete strike');
INSERT INTO "auth_permission" VALUES(208,52,'view_strike','Can view strike');
INSERT INTO "auth_permission" VALUES(209,53,'add_try','Can add try');
INSERT INTO "auth_permission" VALUES(210,53,'change_try','Can change try');
INSERT INTO "auth_permission" VALUES(211,53,'delete_try','Can delete try');
INSERT INTO "auth_permission" VALUES(212,53,'view_try','Can view try');
INSERT INTO "auth_permission" VALUES(213,54,'add_worker','Can add worker');
INSERT INTO "auth_permission" VALUES(214,54,'change_worker','Can change worker');
INSERT INTO "auth_permission" VALUES(215,54,'delete_worker','Can delete worker');
INSERT INTO "auth_permission" VALUES(216,54,'view_worker','Can view worker');
INSERT INTO "auth_permission" VALUES(217,55,'add_halt','Can add halt');
INSERT INTO "auth_permission" VALUES(218,55,'change_halt','Can change halt');
INSERT INTO "auth_permission" VALUES(219,55,'delete_halt','Can delete halt');
INSERT INTO "auth_permission" VALUES(220,55,'view_halt','Can view halt');
INSERT INTO "auth_permission" VALUES(221,56,'add_passage','Can add passage');
INSERT INTO "auth_permission" VALUES(222,56,'change_passage','Can change passage');
INSERT INTO "auth_permission" VALUES(223,56,'delete_passage','Can delete passage');
INSERT INTO "auth_permission" VALUES(224,56,'view_passage','Can view passage');
INSERT INTO "auth_permission" VALUES(225,57,'add_seed','Can add seed');
INSERT INTO "auth_permission" VALUES(226,57,'change_seed','Can change seed');
INSERT INTO "auth_permission" VALUES(227,57,'delete_seed','Can delete seed');
INSERT INTO "auth_permission" VALUES(228,57,'view_seed','Can view seed');
INSERT INTO "auth_permission" VALUES(229,58,'add_renewal','Can add renewal');
INSERT INTO "auth_permission" VALUES(230,58,'change_renewal','Can change renewal');
INSERT INTO "auth_permission" VALUES(231,58,'delete_renewal','Can delete renewal');
INSERT INTO "auth_permission" VALUES(232,58,'view_renewal','Can view renewal');
CREATE TABLE "competition_announcement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "question" text NOT NULL, "at" datetime NOT NULL, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, "answers_id" bigint NULL UNIQUE REFERENCES "competition_question" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_announcement" VALUES(1,'It is now.','Puzzle 02: Is 02 right?','2024-10-17 09:05:40.000070',2,1,3,1);
CREATE TABLE "competition_application" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "new_team" varchar(200) NOT NULL, "country" varchar(200) NOT NULL, "born" smallint unsigned NULL CHECK ("born" >= 0), "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "team_id" bigint NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_application" UNIQUE ("contest_id", "user_id"));
CREATE TABLE "competition_attempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "finished_at" datetime NULL, "entrant_id" bigint NOT NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, "browser" varchar(32) NOT NULL, CONSTRAINT "one_attempt" UNIQUE ("round_id", "entrant_id"));
INSERT INTO "competition_attempt" VALUES(1,'2024-10-17 09:05:00.000052',1,3,'');
INSERT INTO "competition_attempt" VALUES(2,NULL,2,3,'');
INSERT INTO "competition_attempt" VALUES(3,NULL,3,4,'1d6bc0ea6d7f872a84caf02d5715398b');
INSERT INTO "competition_attempt" VALUES(4,NULL,5,4,'44e43ae1c1052d05617e1fddff5d279b');
INSERT INTO "competition_attempt" VALUES(5,NULL,2,5,'');
INSERT INTO "competition_attempt" VALUES(6,'2024-10-17 09:21:30.000250',1,5,'');
INSERT INTO "competition_attempt" VALUES(7,NULL,3,7,'1d6bc0ea6d7f872a84caf02d5715398b');
CREATE TABLE "competition_attemptstep" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "step" varchar(10) NOT NULL, "at" datetime NOT NULL, "extra" bigint NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_attemptstep" VALUES(1,'extend','2024-10-17 09:08:10.000094',120000000,2);
INSERT INTO "competition_attemptstep" VALUES(2,'start','2024-10-17 09:10:30.000149',0,3);
INSERT INTO "competition_attemptstep" VALUES(3,'start','2024-10-17 09:13:00.000169',0,4);
CREATE TABLE "competition_auditentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action" varchar(50) NOT NULL, "details" text NOT NULL CHECK ((JSON_VALID("details") OR "details" IS NULL)), "at" datetime NOT NULL, "actor_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "contest_id" bigint NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_auditentry" VALUES(1,'contest.imported','{}','2026-12-31 06:15:50.729294',NULL,1);
INSERT INTO "competition_auditentry" VALUES(2,'roster.imported','{"people": [{"username": "organizer", "role": "organizer", "new": true}, {"username": "judge", "role": "judge", "new": true}, {"username": "observer", "role": "observer", "new": true}, {"username": "coach", "role": "coach", "teams": ["Herons"], "new": true}, {"username": "solver1", "captain": true, "first_time": true, "categories": ["Year 9"], "country": "Norway", "teams": ["Herons"], "new": true}, {"username": "solver2", "country": "Norway", "teams": ["Herons"], "new": true}, {"username": "solver3", "country": "Peru", "teams": ["Otters"], "new": true}, {"username": "solver4", "country": "Chile", "official": false, "teams": ["Otters"], "new": true}]}','2026-12-31 06:15:50.778860',NULL,1);
INSERT INTO "competition_auditentry" VALUES(3,'scores.typed','{"round": "P", "scores": [[3, null, 40], [4, null, 12.5], [5, null, 60], [6, null, 99]]}','2026-12-31 06:15:51.109172',2,1);
INSERT INTO "competition_auditentry" VALUES(4,'round.published','{"round": "P"}','2026-12-31 06:15:51.208149',1,1);
INSERT INTO "competition_auditentry" VALUES(5,'round.opened','{"round": "T"}','2026-12-31 06:15:51.245060',1,1);
INSERT INTO "competition_auditentry" VALUES(6,'round.paused','{"round": "T"}','2026-12-31 06:15:51.401274',1,1);
INSERT INTO "competition_auditentry" VALUES(7,'round.resumed','{"round": "T"}','2026-12-31 06:15:51.433508',1,1);
INSERT INTO "competition_auditentry" VALUES(8,'announcement.made','{"round": "T", "text": "It is now."}','2026-12-31 06:15:51.774685',2,1);
INSERT INTO "competition_auditentry" VALUES(9,'question.answered','{"round": "T", "question": 1, "to_all": true}','2026-12-31 06:15:51.775689',2,1);
INSERT INTO "competition_auditentry" VALUES(10,'puzzle.replaced','{"round": "T", "puzzle": "02", "version": 2, "reason": "A slip."}','2026-12-31 06:15:51.829109',1,1);
INSERT INTO "competition_auditentry" VALUES(11,'attempt.extended','{"round": "T", "entrant": "Otters", "seconds": 120.0, "reason": "A flat battery."}','2026-12-31 06:15:52.184890',1,1);
INSERT INTO "competition_auditentry" VALUES(12,'round.closed','{"round": "T"}','2026-12-31 06:15:52.213705',1,1);
INSERT INTO "competition_auditentry" VALUES(13,'round.published','{"round": "T"}','2026-12-31 06:15:52.261052',1,1);
INSERT INTO "competition_auditentry" VALUES(14,'ruling.made','{"round": "T", "entrant": "Otters", "puzzle": "01", "outcome": "points", "points": "4.5", "reason": "Half."}','2026-12-31 06:15:52.726443',2,1);
INSERT INTO "competition_auditentry" VALUES(15,'round.finalized','{"round": "T"}','2026-12-31 06:15:52.911709',1,1);
INSERT INTO "competition_auditentry" VALUES(16,'round.opened','{"round": "F"}','2026-12-31 06:15:52.944033',1,1);
INSERT INTO "competition_auditentry" VALUES(17,'round.closed','{"round": "F"}','2026-12-31 06:15:53.367786',1,1);
INSERT INTO "competition_auditentry" VALUES(18,'round.published','{"round": "F"}','2026-12-31 06:15:53.414516',1,1);
INSERT INTO "competition_auditentry" VALUES(19,'standings.frozen','{}','2026-12-31 06:15:53.522606',1,1);
INSERT INTO "competition_auditentry" VALUES(20,'round.opened','{"round": "C"}','2026-12-31 06:15:53.602028',1,1);
INSERT INTO "competition_auditentry" VALUES(21,'round.closed','{"round": "C"}','2026-12-31 06:15:55.486633',1,1);
INSERT INTO "competition_auditentry" VALUES(22,'round.published','{"round": "C"}','2026-12-31 06:15:55.552742',1,1);
INSERT INTO "competition_auditentry" VALUES(23,'playoff.seeded','{"round": "X", "players": ["Solver 3", "Solver 1"], "by_lot": false}','2026-12-31 06:15:55.742710',1,1);
INSERT INTO "competition_auditentry" VALUES(24,'playoff.drafted','{"round": "X", "entrant": "Solver 3", "pick": "X1", "slot": 1, "discard": "X5"}','2026-12-31 06:15:55.834666',1,1);
INSERT INTO "competition_auditentry" VALUES(25,'playoff.drafted','{"round": "X", "entrant": "Solver 1", "pick": "X2", "slot": 2, "discard": "X6"}','2026-12-31 06:15:55.917487',1,1);
INSERT INTO "competition_auditentry" VALUES(26,'round.opened','{"round": "X"}','2026-12-31 06:15:55.994498',1,1);
INSERT INTO "competition_auditentry" VALUES(27,'round.published','{"round": "X"}','2026-12-31 06:15:56.519510',1,1);
INSERT INTO "competition_auditentry" VALUES(28,'decision.taken','{"kind": "penalty", "entrant": "\u9009\u624b 2", "points": "-1.25", "reason": "Talking."}','2026-12-31 06:15:56.546205',2,1);
INSERT INTO "competition_auditentry" VALUES(29,'token.issued','{"usernames": ["judge"]}','2026-12-31 06:15:57.289449',NULL,1);
INSERT INTO "competition_auditentry" VALUES(30,'token.issued','{"usernames": ["observer"]}','2026-12-31 06:15:57.300063',NULL,1);
INSERT INTO "competition_auditentry" VALUES(31,'token.issued','{"usernames": ["solver2"]}','2026-12-31 06:15:57.303738',NULL,1);
CREATE TABLE "competition_board" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_copy" bool NOT NULL, "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "graded_seq" integer unsigned NOT NULL CHECK ("graded_seq" >= 0), "graded_marks" text NOT NULL CHECK ((JSON_VALID("graded_marks") OR "graded_marks" IS NULL)), "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NOT NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "graded_edition" integer unsigned NOT NULL CHECK ("graded_edition" >= 0), "written" integer unsigned NOT NULL CHECK ("written" >= 0), CONSTRAINT "one_board" UNIQUE ("attempt_id", "puzzle_id", "is_copy"));
INSERT INTO "competition_board" VALUES(1,0,1,1,'[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1],["colour","r1c1",2]]',1,2,1,10);
INSERT INTO "competition_board" VALUES(2,0,1,1,'[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r1c4",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",1],["shade","r2c4",1]]',1,3,2,8);
INSERT INTO "competition_board" VALUES(3,0,2,2,'[["number","r1c1",1],["number","r1c2",2],["number","r1c3",3],["number","r1c4",4],["scratch","spare-r1c1","hm"]]',1,4,1,5);
INSERT INTO "competition_board" VALUES(4,0,1,1,'[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r1c4",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",1],["shade","r2c4",0]]',2,3,2,8);
INSERT INTO "competition_board" VALUES(5,0,1,1,'[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",0]]',2,2,1,9);
INSERT INTO "competition_board" VALUES(6,0,2,2,'[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1]]',3,5,1,12);
INSERT INTO "competition_board" VALUES(7,0,1,1,'[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1]]',4,5,1,9);
INSERT INTO "competition_board" VALUES(8,0,1,1,'[["border","r1c2-r2c2",1],["border","r2c1-r2c2",1],["border","r3c1-r3c2",1]]',5,9,2,3);
INSERT INTO "competition_board" VALUES(9,0,1,1,'[["border","r1c2-r1c3",1],["border","r1c2-r2c2",1],["border","r2c1-r2c2",1],["border","r3c1-r3c2",1]]',6,9,2,4);
INSERT INTO "competition_board" VALUES(10,0,1,1,'[["border","r1c2-r1c3",1],["border","r1c4-r2c4",1],["border","r2c1-r3c1",1],["border","r2c2-r2c3",1],["border","r2c2-r3c2",1],["border","r2c3-r2c4",1],["border","r3c1-r4c1",1],["border","r3c2-r3c3",1],["border","r3c2-r4c2",1],["border","r3c3-r3c4",1],["border","r3c3-r4c3",1],["border","r4c3-r4c4",1]]',6,7,2,12);
INSERT INTO "competition_board" VALUES(11,0,1,1,'[["border","r1c1-r1c2",1],["border","r1c2-r2c2",1],["border","r1c3-r1c4",1],["border","r1c4-r2c4",1],["border","r2c1-r2c2",1],["border","r2c1-r3c1",1],["border","r2c2-r2c3",1],["border","r2c3-r3c3",1],["border","r2c4-r3c4",1],["border","r3c2-r3c3",1],["border","r4c2-r4c3",1]]',6,8,2,11);
INSERT INTO "competition_board" VALUES(12,0,1,1,'[["border","r1c1-r2c1",1],["border","r2c1-r2c2",1],["border","r2c2-r3c2",1],["border","r2c3-r2c4",1],["border","r2c3-r3c3",1],["border","r3c1-r3c2",1],["border","r3c3-r3c4",1],["border","r4c1-r4c2",1]]',6,10,2,8);
INSERT INTO "competition_board" VALUES(13,0,1,1,'[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",0]]',7,12,1,6);
INSERT INTO "competition_board" VALUES(14,0,1,1,'[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",0]]',7,13,1,6);
CREATE TABLE "competition_chatmessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" char(32) NOT NULL, "text" text NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" bigint NOT NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "room" varchar(50) NOT NULL, CONSTRAINT "one_message_a_key" UNIQUE ("attempt_id", "key"));
INSERT INTO "competition_chatmessage" VALUES(1,'1795571992794976ba5e1c1abc3f03b4','Done?','2024-10-17 09:04:40.000044',1,5,'');
CREATE TABLE "competition_claim" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NOT NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_claim" UNIQUE ("attempt_id", "puzzle_id"));
INSERT INTO "competition_claim" VALUES(1,1,'2024-10-17 09:07:50.000088',2,8,4);
CREATE TABLE "competition_clearance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "grounds" text NOT NULL CHECK ((JSON_VALID("grounds") OR "grounds" IS NULL)), "reason" text NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_clockstep" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "step" varchar(10) NOT NULL, "at" datetime NOT NULL, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, "extra" bigint NOT NULL);
INSERT INTO "competition_clockstep" VALUES(1,'start','2024-10-17 09:00:00.000002',1,0);
INSERT INTO "competition_clockstep" VALUES(2,'start','2199-01-01 00:00:00',8,0);
INSERT INTO "competition_clockstep" VALUES(3,'start','2024-10-17 09:01:00.000025',3,0);
INSERT INTO "competition_clockstep" VALUES(4,'pause','2024-10-17 09:03:35.000034',3,0);
INSERT INTO "competition_clockstep" VALUES(5,'resume','2024-10-17 09:03:55.000040',3,0);
INSERT INTO "competition_clockstep" VALUES(6,'stop','2024-10-17 09:08:30.000099',3,0);
INSERT INTO "competition_clockstep" VALUES(7,'start','2024-10-17 09:10:10.000144',4,0);
INSERT INTO "competition_clockstep" VALUES(8,'stop','2024-10-17 09:14:25.000183',4,0);
INSERT INTO "competition_clockstep" VALUES(9,'start','2024-10-17 09:15:25.000201',5,0);
INSERT INTO "competition_clockstep" VALUES(10,'stop','2024-10-17 09:21:50.000259',5,0);
INSERT INTO "competition_clockstep" VALUES(11,'start','2024-10-17 09:23:30.000293',7,0);
INSERT INTO "competition_clockstep" VALUES(12,'stop','2024-10-17 09:26:10.000308',7,0);
CREATE TABLE "competition_commission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "genre" varchar(100) NOT NULL, "rows" smallint unsigned NOT NULL CHECK ("rows" >= 0), "columns" smallint unsigned NOT NULL CHECK ("columns" >= 0), "difficulty" varchar(10) NOT NULL, "points" decimal NOT NULL, "working_until" datetime NULL, "failure" text NOT NULL, "member_id" bigint NOT NULL REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, "lineup" text NOT NULL CHECK ((JSON_VALID("lineup") OR "lineup" IS NULL)), "joint" varchar(50) NOT NULL, "percent" smallint unsigned NOT NULL CHECK ("percent" >= 0));
CREATE TABLE "competition_contest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slug" varchar(50) NOT NULL UNIQUE, "title" varchar(200) NOT NULL, "tie_breaks" text NULL CHECK ((JSON_VALID("tie_breaks") OR "tie_breaks" IS NULL)), "best_rounds" smallint unsigned NULL CHECK ("best_rounds" >= 0), "standings" varchar(10) NOT NULL, "year" smallint unsigned NOT NULL CHECK ("year" >= 0));
INSERT INTO "competition_contest" VALUES(1,'saved-cup','Test Cup','"wpc"',2,'live',2024);
CREATE TABLE "competition_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(10) NOT NULL, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NULL, "user_id" bigint NOT NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_credential" VALUES(1,'token','3836edc86f17c03141e3e138eea98fa85c2ef9bd2df6f2cb49b611ababe4d7f5',NULL,2);
INSERT INTO "competition_credential" VALUES(2,'token','36eebd560cc988332ffd8c7be1f3a37723c7d10ca886c526d1907c17e805f861',NULL,3);
INSERT INTO "competition_credential" VALUES(3,'token','cc398451ffd73b7deccce415a9e4a01ef4b990313463392cb62421ac1cc2f896',NULL,6);
CREATE TABLE "competition_decision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "version" integer unsigned NULL CHECK ("version" >= 0), "points" decimal NOT NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "reversed_at" datetime NULL, "reversed_because" text NOT NULL, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "entrant_id" bigint NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_decision" VALUES(1,'penalty',NULL,-1.25,'Talking.','2024-10-17 09:27:20.000322',NULL,'',2,1,4,NULL,NULL);
CREATE TABLE "competition_definition" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "source" text NOT NULL, "genre" varchar(100) NOT NULL, "cells" integer unsigned NOT NULL CHECK ("cells" >= 0), "proof" varchar(10) NOT NULL, "solution" text NULL CHECK ((JSON_VALID("solution") OR "solution" IS NULL)), "proving_until" datetime NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "added_at" datetime NOT NULL, "proof_seconds" smallint unsigned NOT NULL CHECK ("proof_seconds" >= 0), "second_solution" text NULL CHECK ((JSON_VALID("second_solution") OR "second_solution" IS NULL)), "joint" varchar(50) NOT NULL, "link" varchar(32) NOT NULL);
INSERT INTO "competition_definition" VALUES(1,'format = 1
genre = "nonogram"
rows = 5
columns = 5

[outside]
left = ["1", "3", "5", "1 1", "1 2"]
top = ["1", "4", "3", "4", "1 1"]
','nonogram',25,'','[["shade", "r1c1", 0], ["shade", "r1c2", 0], ["shade", "r1c3", 1], ["shade", "r1c4", 0], ["shade", "r1c5", 0], ["shade", "r2c1", 0], ["shade", "r2c2", 1], ["shade", "r2c3", 1], ["shade", "r2c4", 1], ["shade", "r2c5", 0], ["shade", "r3c1", 1], ["shade", "r3c2", 1], ["shade", "r3c3", 1], ["shade", "r3c4", 1], ["shade", "r3c5", 1], ["shade", "r4c1", 0], ["shade", "r4c2", 1], ["shade", "r4c3", 0], ["shade", "r4c4", 1], ["shade", "r4c5", 0], ["shade", "r5c1", 0], ["shade", "r5c2", 1], ["shade", "r5c3", 0], ["shade", "r5c4", 1], ["shade", "r5c5", 1]]',NULL,1,'2026-12-31 06:15:50.668568',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(2,'format = 1
genre = "sudoku"
rows = 6
columns = 6
cells = ''''''
5 . 3 . . 2
. . 1 . . 5
. . . 2 . .
. . 6 . . .
1 . . 4 . .
6 . . 5 . 3
''''''
','sudoku',36,'','[["number", "r1c1", 5], ["number", "r1c2", 6], ["number", "r1c3", 3], ["number", "r1c4", 1], ["number", "r1c5", 4], ["number", "r1c6", 2], ["number", "r2c1", 4], ["number", "r2c2", 2], ["number", "r2c3", 1], ["number", "r2c4", 6], ["number", "r2c5", 3], ["number", "r2c6", 5], ["number", "r3c1", 3], ["number", "r3c2", 5], ["number", "r3c3", 4], ["number", "r3c4", 2], ["number", "r3c5", 6], ["number", "r3c6", 1], ["number", "r4c1", 2], ["number", "r4c2", 1], ["number", "r4c3", 6], ["number", "r4c4", 3], ["number", "r4c5", 5], ["number", "r4c6", 4], ["number", "r5c1", 1], ["number", "r5c2", 3], ["number", "r5c3", 5], ["number", "r5c4", 4], ["number", "r5c5", 2], ["number", "r5c6", 6], ["number", "r6c1", 6], ["number", "r6c2", 4], ["number", "r6c3", 2], ["number", "r6c4", 5], ["number", "r6c5", 1], ["number", "r6c6", 3]]',NULL,1,'2026-12-31 06:15:50.670125',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(3,'format = 1
genre = "shikaku"
rows = 6
columns = 6
cells = ''''''
. . . 5 . .
. . . . . .
. 4 . . 4 5
4 2 . 4 2 .
. . . . . .
6 . . . . .
''''''
','shikaku',36,'','[["border", "r1c1-r2c1", 1], ["border", "r1c2-r2c2", 1], ["border", "r1c3-r2c3", 1], ["border", "r1c4-r2c4", 1], ["border", "r1c5-r1c6", 1], ["border", "r1c5-r2c5", 1], ["border", "r2c1-r2c2", 1], ["border", "r2c3-r2c4", 1], ["border", "r2c5-r2c6", 1], ["border", "r3c1-r3c2", 1], ["border", "r3c2-r4c2", 1], ["border", "r3c3-r3c4", 1], ["border", "r3c3-r4c3", 1], ["border", "r3c4-r4c4", 1], ["border", "r3c5-r3c6", 1], ["border", "r3c5-r4c5", 1], ["border", "r4c1-r4c2", 1], ["border", "r4c2-r4c3", 1], ["border", "r4c4-r4c5", 1], ["border", "r4c5-r4c6", 1], ["border", "r5c1-r5c2", 1], ["border", "r5c1-r6c1", 1], ["border", "r5c2-r5c3", 1], ["border", "r5c2-r6c2", 1], ["border", "r5c3-r6c3", 1], ["border", "r5c4-r5c5", 1], ["border", "r5c4-r6c4", 1], ["border", "r5c5-r5c6", 1], ["border", "r5c5-r6c5", 1], ["border", "r5c6-r6c6", 1]]',NULL,1,'2026-12-31 06:15:50.676190',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(4,'format = 1
genre = "spiral-galaxies"
rows = 6
columns = 6
dots = ''''''
. . . . . o . . . . .
. . . . . . . . . . .
. . . . . . . . . . o
o . . o . . . . . . .
. . . . . . . . . . .
. . . . . . . . . . .
. . . . o . . . . o .
. . . . . . . . . . .
. . . . . . . o . . .
o . . . o . . . . . .
. . . . . . . o . . .
''''''
','spiral-galaxies',36,'','[["border", "r1c1-r1c2", 1], ["border", "r1c2-r2c2", 1], ["border", "r1c3-r2c3", 1], ["border", "r1c4-r2c4", 1], ["border", "r1c5-r1c6", 1], ["border", "r1c5-r2c5", 1], ["border", "r2c1-r2c2", 1], ["border", "r2c3-r2c4", 1], ["border", "r2c4-r2c5", 1], ["border", "r2c5-r2c6", 1], ["border", "r3c1-r3c2", 1], ["border", "r3c2-r4c2", 1], ["border", "r3c3-r3c4", 1], ["border", "r3c3-r4c3", 1], ["border", "r3c4-r3c5", 1], ["border", "r3c5-r3c6", 1], ["border", "r3c6-r4c6", 1], ["border", "r4c1-r4c2", 1], ["border", "r4c1-r5c1", 1], ["border", "r4c3-r5c3", 1], ["border", "r4c4-r4c5", 1], ["border", "r4c4-r5c4", 1], ["border", "r4c5-r5c5", 1], ["border", "r5c1-r5c2", 1], ["border", "r5c2-r5c3", 1], ["border", "r5c3-r5c4", 1], ["border", "r5c4-r6c4", 1], ["border", "r5c5-r5c6", 1], ["border", "r5c5-r6c5", 1], ["border", "r6c1-r6c2", 1], ["border", "r6c2-r6c3", 1], ["border", "r6c3-r6c4", 1], ["border", "r6c5-r6c6", 1]]',NULL,1,'2026-12-31 06:15:50.678105',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(5,'format = 1
genre = "countries"
rows = 6
columns = 6
cells = ''''''
. . . A . .
B . . . . .
. . . . . .
. . . . C .
. . . . D .
. . . . . .
''''''

[outside]
left = ["1", "1", "1", "2", "2", "2"]
right = ["5", "5", "4", "", "1", "2"]
top = ["6", "3", "2", "3", "3", "3"]
bottom = ["", "3", "4", "2", "2", "3"]
','countries',36,'','[["border", "r1c1-r1c2", 1], ["border", "r2c1-r2c2", 1], ["border", "r2c3-r3c3", 1], ["border", "r3c1-r3c2", 1], ["border", "r3c2-r3c3", 1], ["border", "r3c2-r4c2", 1], ["border", "r3c3-r3c4", 1], ["border", "r3c4-r4c4", 1], ["border", "r3c5-r4c5", 1], ["border", "r3c6-r4c6", 1], ["border", "r4c2-r4c3", 1], ["border", "r4c3-r4c4", 1], ["border", "r4c4-r5c4", 1], ["border", "r4c5-r5c5", 1], ["border", "r5c2-r5c3", 1], ["border", "r5c5-r5c6", 1], ["border", "r5c5-r6c5", 1], ["border", "r6c2-r6c3", 1], ["border", "r6c4-r6c5", 1]]',NULL,1,'2026-12-31 06:15:50.685059',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(6,'format = 1
genre = "shape-jigsaw"
rows = 6
columns = 6
shapes = ["###/###/.#.", "##.#/####", ".#/##/##/##", "###/.##/.#.", "##/#./##", "###/..#"]
','shape-jigsaw',36,'','[["border", "r1c1-r2c1", 1], ["border", "r1c2-r2c2", 1], ["border", "r1c3-r1c4", 1], ["border", "r2c2-r2c3", 1], ["border", "r2c2-r3c2", 1], ["border", "r2c3-r2c4", 1], ["border", "r2c3-r3c3", 1], ["border", "r2c4-r3c4", 1], ["border", "r2c6-r3c6", 1], ["border", "r3c1-r3c2", 1], ["border", "r3c2-r4c2", 1], ["border", "r3c4-r3c5", 1], ["border", "r3c5-r3c6", 1], ["border", "r3c5-r4c5", 1], ["border", "r4c1-r5c1", 1], ["border", "r4c2-r4c3", 1], ["border", "r4c2-r5c2", 1], ["border", "r4c4-r4c5", 1], ["border", "r4c4-r5c4", 1], ["border", "r5c2-r5c3", 1], ["border", "r5c3-r5c4", 1], ["border", "r5c3-r6c3", 1], ["border", "r5c4-r5c5", 1], ["border", "r6c4-r6c5", 1]]',NULL,1,'2026-12-31 06:15:50.686454',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(7,'format = 1
genre = "nurikabe"
with = ["tapa"]
drop = ["no-shaded-2x2"]
rows = 3
columns = 3
cells = ''''''
  2 b:4   .
  .   .   .
  .   .   .
''''''
','nurikabe',9,'unique','[["shade", "r1c3", 1], ["shade", "r2c1", 1], ["shade", "r2c2", 1], ["shade", "r2c3", 1], ["shade", "r3c1", 1], ["shade", "r3c2", 1], ["shade", "r3c3", 1]]',NULL,1,'2026-12-31 06:15:50.691235',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(8,'format = 1
genre = "nonogram"
rows = 3
columns = 3

[outside]
left = ["1", "2", "3"]
top = ["3", "2", "1"]
','nonogram',9,'unique','[["shade", "r1c1", 1], ["shade", "r1c2", 0], ["shade", "r1c3", 0], ["shade", "r2c1", 1], ["shade", "r2c2", 1], ["shade", "r2c3", 0], ["shade", "r3c1", 1], ["shade", "r3c2", 1], ["shade", "r3c3", 1]]',NULL,1,'2026-12-31 06:15:50.691783',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(9,'format = 1
genre = "nonogram"
rows = 2
columns = 4

[outside]
left = ["4", "1 1"]
top = ["2", "1", "1", "2"]
','nonogram',8,'unique','[["shade", "r1c1", 1], ["shade", "r1c2", 1], ["shade", "r1c3", 1], ["shade", "r1c4", 1], ["shade", "r2c1", 1], ["shade", "r2c2", 0], ["shade", "r2c3", 0], ["shade", "r2c4", 1]]',NULL,1,'2026-12-31 06:15:50.692226',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(10,'format = 1
genre = "sudoku"
rows = 4
columns = 4
cells = ''''''
. . . .
3 4 1 2
2 1 4 3
4 3 2 1
''''''
','sudoku',16,'unique','[["number", "r1c1", 1], ["number", "r1c2", 2], ["number", "r1c3", 3], ["number", "r1c4", 4], ["number", "r2c1", 3], ["number", "r2c2", 4], ["number", "r2c3", 1], ["number", "r2c4", 2], ["number", "r3c1", 2], ["number", "r3c2", 1], ["number", "r3c3", 4], ["number", "r3c4", 3], ["number", "r4c1", 4], ["number", "r4c2", 3], ["number", "r4c3", 2], ["number", "r4c4", 1]]',NULL,1,'2026-12-31 06:15:50.692645',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(11,'format = 1
genre = "nonogram"
rows = 2
columns = 3

[outside]
left = ["3", "1"]
top = ["2", "1", "1"]
','nonogram',6,'unique','[["shade", "r1c1", 1], ["shade", "r1c2", 1], ["shade", "r1c3", 1], ["shade", "r2c1", 1], ["shade", "r2c2", 0], ["shade", "r2c3", 0]]',NULL,1,'2026-12-31 06:15:50.693048',10,NULL,'','');
INSERT INTO "competition_definition" VALUES(12,'format = 1
genre = "shikaku"
joint = "carried-regions"
rows = 4
columns = 4
placed = "A"
cells = ''''''
4 . . .
. . . .
2 . . .
. 3 . 3
''''''
grey = ''''''
. . . .
g . . .
. . . g
. . . .
''''''
','shikaku',16,'unique','[["border", "r1c2-r1c3", 1], ["border", "r1c4-r2c4", 1], ["border", "r2c1-r3c1", 1], ["border", "r2c2-r2c3", 1], ["border", "r2c2-r3c2", 1], ["border", "r2c3-r2c4", 1], ["border", "r3c1-r4c1", 1], ["border", "r3c2-r3c3", 1], ["border", "r3c2-r4c2", 1], ["border", "r3c3-r3c4", 1], ["border", "r3c3-r4c3", 1], ["border", "r4c3-r4c4", 1]]',NULL,1,'2026-12-31 06:15:50.711215',120,NULL,'carried-regions','90fb274a45b949d8a8e42653f084ebce');
INSERT INTO "competition_definition" VALUES(13,'format = 1
genre = "spiral-galaxies"
joint = "carried-regions"
rows = 4
columns = 4
placed = "B"
dots = ''''''
. . . . . . o
o . . . o . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . o .
. . . . . . .
''''''
grey = ''''''
. g . .
g . . .
. . . .
. . . .
''''''
','spiral-galaxies',16,'unique','[["border", "r1c1-r1c2", 1], ["border", "r1c2-r2c2", 1], ["border", "r1c3-r1c4", 1], ["border", "r1c4-r2c4", 1], ["border", "r2c1-r2c2", 1], ["border", "r2c1-r3c1", 1], ["border", "r2c2-r2c3", 1], ["border", "r2c3-r3c3", 1], ["border", "r2c4-r3c4", 1], ["border", "r3c2-r3c3", 1], ["border", "r4c2-r4c3", 1]]',NULL,1,'2026-12-31 06:15:50.711735',120,NULL,'carried-regions','90fb274a45b949d8a8e42653f084ebce');
INSERT INTO "competition_definition" VALUES(14,'format = 1
genre = "countries"
joint = "carried-regions"
rows = 3
columns = 3
cells = ''''''
. . .
A . B
. . .
''''''

[outside]
left = ["2", "", ""]
top = ["3", "1", ""]
','countries',9,'unique','[["border", "r1c2-r1c3", 1], ["border", "r1c2-r2c2", 1], ["border", "r2c1-r2c2", 1], ["border", "r3c1-r3c2", 1]]',NULL,1,'2026-12-31 06:15:50.712133',120,NULL,'carried-regions','90fb274a45b949d8a8e42653f084ebce');
INSERT INTO "competition_definition" VALUES(15,'format = 1
genre = "shape-jigsaw"
joint = "carried-regions"
rows = 4
columns = 4
cells = ''''''
. . # #
. . . .
. . . .
. . . #
''''''
','shape-jigsaw',16,'unique','[["border", "r1c1-r2c1", 1], ["border", "r2c1-r2c2", 1], ["border", "r2c2-r3c2", 1], ["border", "r2c3-r2c4", 1], ["border", "r2c3-r3c3", 1], ["border", "r3c1-r3c2", 1], ["border", "r3c3-r3c4", 1], ["border", "r4c1-r4c2", 1]]',NULL,1,'2026-12-31 06:15:50.712435',120,NULL,'carried-regions','90fb274a45b949d8a8e42653f084ebce');
INSERT INTO "competition_definition" VALUES(16,'format = 1
genre = "nonogram"
rows = 2
columns = 4

[outside]
left = ["4", "1 1"]
top = ["2", "1", "2", "1"]
','nonogram',8,'unique','[["shade", "r1c1", 1], ["shade", "r1c2", 1], ["shade", "r1c3", 1], ["shade", "r1c4", 1], ["shade", "r2c1", 1], ["shade", "r2c2", 0], ["shade", "r2c3", 1], ["shade", "r2c4", 0]]',NULL,1,'2026-12-31 06:15:51.824074',10,NULL,'','');
CREATE TABLE "competition_dispute" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "points" decimal NOT NULL, "status" varchar(10) NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_dispute" VALUES(1,0,'answered','2024-10-17 09:09:10.000112',2,2);
CREATE TABLE "competition_disputebookmark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "dispute_id" bigint NOT NULL REFERENCES "competition_dispute" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED, "message_id" bigint NOT NULL REFERENCES "competition_disputemessage" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_bookmark" UNIQUE ("dispute_id", "member_id"));
INSERT INTO "competition_disputebookmark" VALUES(1,1,7,1);
INSERT INTO "competition_disputebookmark" VALUES(2,1,2,2);
CREATE TABLE "competition_disputemessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_staff" bool NOT NULL, "action" varchar(60) NOT NULL, "text" text NOT NULL, "at" datetime NOT NULL, "author_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "dispute_id" bigint NOT NULL REFERENCES "competition_dispute" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_disputemessage" VALUES(1,0,'','One cell only.','2024-10-17 09:09:10.000113',7,1);
INSERT INTO "competition_disputemessage" VALUES(2,1,'Ruled 4.5 points','Half.','2024-10-17 09:09:30.000129',2,1);
CREATE TABLE "competition_edit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" char(32) NOT NULL, "arrived_at" datetime NOT NULL, "marks" text NOT NULL CHECK ((JSON_VALID("marks") OR "marks" IS NULL)), "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "skipped" text NOT NULL CHECK ((JSON_VALID("skipped") OR "skipped" IS NULL)), "author_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "board_id" bigint NOT NULL REFERENCES "competition_board" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_edit_a_seq" UNIQUE ("board_id", "seq"), CONSTRAINT "one_edit_a_key" UNIQUE ("key", "board_id"));
INSERT INTO "competition_edit" VALUES(1,'f1292e4df5ce4219844c903fe3d556fc','2024-10-17 09:01:45.000027','[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1],["colour","r1c1",2]]',1,'[]',5,1);
INSERT INTO "competition_edit" VALUES(2,'9b6e831a8e4047a38b61e60abbeb1228','2024-10-17 09:02:30.000028','[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r1c4",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",1],["shade","r2c4",1]]',1,'[]',6,2);
INSERT INTO "competition_edit" VALUES(3,'2551ffbd5b0c4f339b8326db43831519','2024-10-17 09:03:15.000029','[["number","r1c1",1],["number","r1c2",2]]',1,'[]',6,3);
INSERT INTO "competition_edit" VALUES(4,'c11e7e61c2a54c9b8a0c3e6d14339f08','2024-10-17 09:04:40.000042','[["number","r1c3",3],["number","r1c4",4],["scratch","spare-r1c1","hm"]]',2,'[]',5,3);
INSERT INTO "competition_edit" VALUES(5,'483a80909b5f49b9bb53f4376d1cc51c','2024-10-17 09:06:45.000077','[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r1c4",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",1],["shade","r2c4",0]]',1,'[]',7,4);
INSERT INTO "competition_edit" VALUES(6,'db257413d9e84bebbb43d7f86b5c1ac0','2024-10-17 09:07:30.000079','[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",0]]',1,'[]',8,5);
INSERT INTO "competition_edit" VALUES(7,'779eb432cae14cc8b198451c43bf922e','2024-10-17 09:11:15.000152','[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1]]',1,'[]',5,6);
INSERT INTO "competition_edit" VALUES(8,'a909d715058f49a7a24dc99b0cf21544','2024-10-17 09:12:20.000159','[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1]]',2,'[]',5,6);
INSERT INTO "competition_edit" VALUES(9,'2a545e4e4e55431287116ea65c14f2a8','2024-10-17 09:13:45.000172','[["shade","r1c1",1],["shade","r1c2",0],["shade","r1c3",0],["shade","r2c1",1],["shade","r2c2",1],["shade","r2c3",0],["shade","r3c1",1],["shade","r3c2",1],["shade","r3c3",1]]',1,'[]',7,7);
INSERT INTO "competition_edit" VALUES(10,'d77f7b4d8f864674aabd10d76e736f3d','2024-10-17 09:16:10.000203','[["border","r1c2-r2c2",1],["border","r2c1-r2c2",1],["border","r3c1-r3c2",1]]',1,'[]',7,8);
INSERT INTO "competition_edit" VALUES(11,'bc2f195e77244dc6b54dd50996cd5b0a','2024-10-17 09:16:55.000204','[["border","r1c2-r1c3",1],["border","r1c2-r2c2",1],["border","r2c1-r2c2",1],["border","r3c1-r3c2",1]]',1,'[]',5,9);
INSERT INTO "competition_edit" VALUES(12,'2d69e0c3759a4728a1a1cf9a3f48acb8','2024-10-17 09:18:20.000218','[["border","r1c2-r1c3",1],["border","r1c4-r2c4",1],["border","r2c1-r3c1",1],["border","r2c2-r2c3",1],["border","r2c2-r3c2",1],["border","r2c3-r2c4",1],["border","r3c1-r4c1",1],["border","r3c2-r3c3",1],["border","r3c2-r4c2",1],["border","r3c3-r3c4",1],["border","r3c3-r4c3",1],["border","r4c3-r4c4",1]]',1,'[]',5,10);
INSERT INTO "competition_edit" VALUES(13,'ce94f1c288bc4212b07e5d5900a83043','2024-10-17 09:19:45.000232','[["border","r1c1-r1c2",1],["border","r1c2-r2c2",1],["border","r1c3-r1c4",1],["border","r1c4-r2c4",1],["border","r2c1-r2c2",1],["border","r2c1-r3c1",1],["border","r2c2-r2c3",1],["border","r2c3-r3c3",1],["border","r2c4-r3c4",1],["border","r3c2-r3c3",1],["border","r4c2-r4c3",1]]',1,'[]',5,11);
INSERT INTO "competition_edit" VALUES(14,'c12be5fa0e8e45ff95dfbb907acb9355','2024-10-17 09:21:10.000246','[["border","r1c1-r2c1",1],["border","r2c1-r2c2",1],["border","r2c2-r3c2",1],["border","r2c3-r2c4",1],["border","r2c3-r3c3",1],["border","r3c1-r3c2",1],["border","r3c3-r3c4",1],["border","r4c1-r4c2",1]]',1,'[]',5,12);
INSERT INTO "competition_edit" VALUES(15,'3f73b5d2c7d343d0b3ee1faf7044852d','2024-10-17 09:24:15.000295','[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",0]]',1,'[]',5,13);
INSERT INTO "competition_edit" VALUES(16,'9e7c9a57597c41709805f1c7db5f1fbe','2024-10-17 09:25:20.000304','[["shade","r1c1",1],["shade","r1c2",1],["shade","r1c3",1],["shade","r2c1",1],["shade","r2c2",0],["shade","r2c3",0]]',1,'[]',5,14);
CREATE TABLE "competition_entrant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "name" varchar(200) NOT NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "code" varchar(20) NOT NULL, "official" bool NULL);
INSERT INTO "competition_entrant" VALUES(1,'teams','Herons',1,'',NULL);
INSERT INTO "competition_entrant" VALUES(2,'teams','Otters',1,'',NULL);
INSERT INTO "competition_entrant" VALUES(3,'individuals','Solver 1',1,'',NULL);
INSERT INTO "competition_entrant" VALUES(4,'individuals','选手 2',1,'',NULL);
INSERT INTO "competition_entrant" VALUES(5,'individuals','Solver 3',1,'',NULL);
INSERT INTO "competition_entrant" VALUES(6,'individuals','Solver 4',1,'',NULL);
CREATE TABLE "competition_formerversion" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "replaced_at" datetime NOT NULL, "reason" text NOT NULL, "definition_id" bigint NOT NULL REFERENCES "competition_definition" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NOT NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_version" UNIQUE ("puzzle_id", "number"));
INSERT INTO "competition_formerversion" VALUES(1,1,'2024-10-17 09:06:00.000075','A slip.',9,3);
CREATE TABLE "competition_freeze" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "tally" text NOT NULL CHECK ((JSON_VALID("tally") OR "tally" IS NULL)), "contest_id" bigint NOT NULL UNIQUE REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_freeze" VALUES(1,'2024-10-17 09:15:05.000196','{"rounds": {"P": [[4, "12.50", "0", 0, 0], [3, "40.00", "0", 0, 0], [6, "99.00", "0", 0, 0], [5, "60.00", "0", 0, 0]], "T": [[1, "30.00", "156", 2, 1579.999979], [2, "7.00", "0", 1, 0]], "F": [[3, "7.00", "0", 1, 0], [5, "10.00", "0", 1, 0]]}, "adjustments": [], "disqualified": []}',1);
CREATE TABLE "competition_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "slot" smallint unsigned NOT NULL CHECK ("slot" >= 0), "at" datetime NOT NULL, "resumed_at" datetime NULL, "restart" bigint NULL, "replacement_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_handover" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "browser" varchar(32) NOT NULL, "agent" varchar(200) NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_handover" VALUES(1,'1d6bc0ea6d7f872a84caf02d5715398b','','2024-10-17 09:10:30.000149',3);
INSERT INTO "competition_handover" VALUES(2,'44e43ae1c1052d05617e1fddff5d279b','','2024-10-17 09:13:00.000169',4);
INSERT INTO "competition_handover" VALUES(3,'1d6bc0ea6d7f872a84caf02d5715398b','','2024-10-17 09:24:35.000299',7);
CREATE TABLE "competition_invitation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "note" varchar(200) NOT NULL, "administrator" bool NOT NULL, "expires_at" datetime NOT NULL);
CREATE TABLE "competition_lateedit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" char(32) NOT NULL, "arrived_at" datetime NOT NULL, "marks" text NOT NULL CHECK ((JSON_VALID("marks") OR "marks" IS NULL)), "author_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "board_id" bigint NOT NULL REFERENCES "competition_board" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_late_edit_a_key" UNIQUE ("key", "board_id"));
CREATE TABLE "competition_look" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "until" datetime NOT NULL, "entrant_id" bigint NOT NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL UNIQUE REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "role" varchar(20) NOT NULL, "country" varchar(200) NOT NULL, "official" bool NOT NULL, "captain" bool NOT NULL, "born" smallint unsigned NULL CHECK ("born" >= 0), "first_time" bool NOT NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "individual_id" bigint NULL UNIQUE REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "team_id" bigint NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "categories" text NOT NULL CHECK ((JSON_VALID("categories") OR "categories" IS NULL)), CONSTRAINT "one_role_each" UNIQUE ("contest_id", "user_id"));
INSERT INTO "competition_member" VALUES(1,'organizer','',1,0,NULL,0,1,NULL,NULL,1,'[]');
INSERT INTO "competition_member" VALUES(2,'judge','',1,0,NULL,0,1,NULL,NULL,2,'[]');
INSERT INTO "competition_member" VALUES(3,'observer','',1,0,NULL,0,1,NULL,NULL,3,'[]');
INSERT INTO "competition_member" VALUES(4,'coach','',1,0,NULL,0,1,NULL,NULL,4,'[]');
INSERT INTO "competition_member" VALUES(5,'solver','Norway',1,1,2010,1,1,3,1,5,'["Year 9"]');
INSERT INTO "competition_member" VALUES(6,'solver','Norway',1,0,1970,0,1,4,1,6,'[]');
INSERT INTO "competition_member" VALUES(7,'solver','Peru',1,0,NULL,0,1,5,2,7,'[]');
INSERT INTO "competition_member" VALUES(8,'solver','Chile',0,0,NULL,0,1,6,2,8,'[]');
CREATE TABLE "competition_member_coached" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "member_id" bigint NOT NULL REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED, "entrant_id" bigint NOT NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_member_coached" VALUES(1,4,1);
CREATE TABLE "competition_news" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "audience" varchar(30) NOT NULL, "topic" varchar(30) NOT NULL, "stamp" varchar(16) NOT NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_news" UNIQUE ("contest_id", "audience", "topic"));
INSERT INTO "competition_news" VALUES(1,'member 7','questions','c0a56d0c',1);
INSERT INTO "competition_news" VALUES(2,'staff','questions','c0a56d0c',1);
INSERT INTO "competition_news" VALUES(3,'everyone','announcements','9d98fbc5',1);
INSERT INTO "competition_news" VALUES(6,'entrant 2','attempt','3aecb605',1);
INSERT INTO "competition_news" VALUES(7,'entrant 3','attempt','3091eb44',1);
INSERT INTO "competition_news" VALUES(10,'entrant 5','attempt','b5da4896',1);
CREATE TABLE "competition_outage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cause" varchar(10) NOT NULL, "began_at" datetime NOT NULL, "ended_at" datetime NOT NULL);
CREATE TABLE "competition_paperscore" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "points" decimal NOT NULL, "entrant_id" bigint NOT NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_paper_score" UNIQUE ("round_id", "entrant_id"));
INSERT INTO "competition_paperscore" VALUES(1,40,3,2);
INSERT INTO "competition_paperscore" VALUES(2,12.5,4,2);
INSERT INTO "competition_paperscore" VALUES(3,60,5,2);
INSERT INTO "competition_paperscore" VALUES(4,99,6,2);
CREATE TABLE "competition_passage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "act" varchar(10) NOT NULL, "stage" varchar(50) NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "person_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_passage" VALUES(1,'hand_in','T1','2024-10-17 09:17:15.000208',6,5,NULL);
INSERT INTO "competition_passage" VALUES(2,'enter','A','2024-10-17 09:17:35.000215',6,5,5);
INSERT INTO "competition_passage" VALUES(3,'hand_in','A','2024-10-17 09:18:40.000222',6,5,NULL);
INSERT INTO "competition_passage" VALUES(4,'enter','B','2024-10-17 09:19:00.000229',6,5,5);
INSERT INTO "competition_passage" VALUES(5,'hand_in','B','2024-10-17 09:20:05.000236',6,5,NULL);
INSERT INTO "competition_passage" VALUES(6,'enter','T2','2024-10-17 09:20:25.000243',6,5,5);
INSERT INTO "competition_passage" VALUES(7,'hand_in','T2','2024-10-17 09:21:30.000250',6,5,NULL);
CREATE TABLE "competition_presence" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "process" varchar(32) NOT NULL, "expires_at" datetime NOT NULL, "member_id" bigint NOT NULL REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_pulse" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL);
CREATE TABLE "competition_puzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "slug" varchar(50) NOT NULL, "title" varchar(200) NOT NULL, "points" decimal NOT NULL, "definition_id" bigint NOT NULL REFERENCES "competition_definition" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, "section_id" bigint NOT NULL REFERENCES "competition_section" ("id") DEFERRABLE INITIALLY DEFERRED, "note" text NOT NULL, "setter" varchar(200) NOT NULL, "edition" integer unsigned NOT NULL CHECK ("edition" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "stage" varchar(50) NOT NULL, "group" varchar(50) NOT NULL, CONSTRAINT "one_puzzle_a_slug" UNIQUE ("round_id", "slug"));
INSERT INTO "competition_puzzle" VALUES(1,0,'01','Puzzle 01',1,7,1,1,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(2,0,'01','Stairs',10,8,3,2,'Up.','Setter',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(3,1,'02','Puzzle 02',2.5,16,3,3,'','',2,2,'','');
INSERT INTO "competition_puzzle" VALUES(4,2,'03','Puzzle 03',20,10,3,4,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(5,0,'01','Puzzle 01',10,8,4,5,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(6,1,'02','Puzzle 02',2.5,9,4,5,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(7,0,'A1','Secret-A1-',100,12,5,6,'','',2,1,'A','');
INSERT INTO "competition_puzzle" VALUES(8,1,'B1','Secret-B1-',100,13,5,7,'','',2,1,'B','');
INSERT INTO "competition_puzzle" VALUES(9,2,'T1','Secret-T1-',100,14,5,8,'','',2,1,'T1','');
INSERT INTO "competition_puzzle" VALUES(10,3,'T2','Secret-T2-',200,15,5,9,'','',2,1,'T2','');
INSERT INTO "competition_puzzle" VALUES(11,0,'01','Secret-01-',10,11,6,10,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(12,0,'X1','Secret-X1-',5,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(13,1,'X2','Secret-X2-',10,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(14,2,'X3','Secret-X3-',15,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(15,3,'X4','Secret-X4-',20,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(16,4,'X5','Secret-X5-',25,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(17,5,'X6','Secret-X6-',30,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(18,6,'X7','Secret-X7-',35,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(19,7,'X8','Secret-X8-',40,11,7,11,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(20,0,'01','Puzzle 01',10,8,8,12,'','',1,1,'','');
INSERT INTO "competition_puzzle" VALUES(21,1,'02','Puzzle 02',2.5,9,8,12,'','',1,1,'','');
CREATE TABLE "competition_puzzleupload" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "offers" text NOT NULL CHECK ((JSON_VALID("offers") OR "offers" IS NULL)), "member_id" bigint NOT NULL REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "begun" bool NOT NULL, "text" text NOT NULL, "at" datetime NOT NULL, "answer" text NOT NULL, "answered_at" datetime NULL, "answered_by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" bigint NOT NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_question" VALUES(1,1,'Is 02 right?','2024-10-17 09:05:20.000065','It is now.','2024-10-17 09:05:40.000069',2,7,1,3,3);
CREATE TABLE "competition_registration" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_open" bool NOT NULL, "needs_approval" bool NOT NULL, "may_start_teams" bool NOT NULL, "max_team_size" smallint unsigned NULL CHECK ("max_team_size" >= 0), "contest_id" bigint NOT NULL UNIQUE REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_rejudge" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "reason" text NOT NULL, "at" datetime NOT NULL, "state" varchar(10) NOT NULL, "working_until" datetime NULL, "boards" integer unsigned NOT NULL CHECK ("boards" >= 0), "tokens" text NOT NULL CHECK ((JSON_VALID("tokens") OR "tokens" IS NULL)), "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "moves" text NOT NULL CHECK ((JSON_VALID("moves") OR "moves" IS NULL)), "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_renewal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "failures" smallint unsigned NOT NULL CHECK ("failures" >= 0), "working_until" datetime NULL, "failure" text NOT NULL, "puzzle_id" bigint NOT NULL UNIQUE REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_restoration" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "backup_made_at" datetime NOT NULL);
CREATE TABLE "competition_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "round" varchar(50) NOT NULL, "token" char(32) NOT NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision" UNIQUE ("contest_id", "round"));
INSERT INTO "competition_revision" VALUES(1,'','bdff99d3211c4f2680e2aa276d25e804',1);
INSERT INTO "competition_revision" VALUES(3,'C','d288ae4e6fd544fc90f6e68e4c1d8377',1);
INSERT INTO "competition_revision" VALUES(4,'P','1bf01a142a76404b913801cc902553bd',1);
INSERT INTO "competition_revision" VALUES(6,'T','91b165f8d1414d4487cb12e55b503eeb',1);
INSERT INTO "competition_revision" VALUES(25,'F','41ab72dc2eed461bbe3e3c6dec9d5d70',1);
INSERT INTO "competition_revision" VALUES(44,'X','c694ad77ad4f4d38892fdb1174ce84d6',1);
CREATE TABLE "competition_rosterupload" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(32) NOT NULL, "name" varchar(200) NOT NULL, "content" BLOB NOT NULL, "at" datetime NOT NULL, "member_id" bigint NOT NULL UNIQUE REFERENCES "competition_member" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "competition_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "slug" varchar(50) NOT NULL, "title" varchar(200) NOT NULL, "instructions" text NOT NULL, "entrants" varchar(20) NOT NULL, "allowance" bigint NULL, "require_filled" bool NOT NULL, "practice" bool NOT NULL, "paper" bool NOT NULL, "bonus" text NULL CHECK ((JSON_VALID("bonus") OR "bonus" IS NULL)), "published_at" datetime NULL, "contest_id" bigint NOT NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "cancelled_at" datetime NULL, "feedback" text NULL CHECK ((JSON_VALID("feedback") OR "feedback" IS NULL)), "finalized_at" datetime NULL, "dispute_window" bigint NULL, "setup" integer unsigned NOT NULL CHECK ("setup" >= 0), "tie_break" bool NOT NULL, "window" bigint NULL, "playoff" text NULL CHECK ((JSON_VALID("playoff") OR "playoff" IS NULL)), "stages" text NULL CHECK ((JSON_VALID("stages") OR "stages" IS NULL)), CONSTRAINT "one_round_a_slug" UNIQUE ("contest_id", "slug"));
INSERT INTO "competition_round" VALUES(1,0,'practice','Round practice','','teams',NULL,1,1,0,NULL,NULL,1,NULL,NULL,NULL,NULL,1,0,NULL,NULL,NULL);
INSERT INTO "competition_round" VALUES(2,1,'P','Round P','','individuals',NULL,0,0,1,NULL,'2024-10-17 09:00:40.000019',1,NULL,NULL,NULL,NULL,1,0,NULL,NULL,NULL);
INSERT INTO "competition_round" VALUES(3,2,'T','Round T','Solve

them.','teams',1800000000,1,0,0,'{"points": "10", "every_seconds": "60", "partial": [60]}','2024-10-17 09:08:50.000106',1,NULL,NULL,'2024-10-17 09:09:50.000138',5400000000,1,0,NULL,NULL,NULL);
INSERT INTO "competition_round" VALUES(4,3,'F','Round F','','individuals',1800000000,0,0,0,NULL,'2024-10-17 09:14:45.000190',1,NULL,'[70, 0]',NULL,NULL,1,0,3600000000,NULL,NULL);
INSERT INTO "competition_round" VALUES(5,4,'C','Round C','','teams',3630000000,0,0,0,'{"points": "80", "every_seconds": "60", "partial": [80, 40]}','2024-10-17 09:22:10.000266',1,NULL,NULL,NULL,NULL,1,0,NULL,NULL,'[{"slug": "T1", "title": "Stage 1", "leave_early": true, "shows_solution": true}, {"slug": "A", "title": "Area A", "seats": 2}, {"slug": "B", "title": "Area B", "beside": true, "seats": 2}, {"slug": "T2", "title": "Stage 3", "looks_back": true, "waits_for": "T1"}]');
INSERT INTO "competition_round" VALUES(6,5,'S','Round S','','individuals',1800000000,0,0,0,NULL,NULL,1,NULL,NULL,NULL,NULL,1,1,NULL,'{"seeds": [], "winner_of": "", "finishers": 1, "check_seconds": 60, "spectators": "everyone", "delay_seconds": 0}',NULL);
INSERT INTO "competition_round" VALUES(7,6,'X','Round X','','individuals',1200000000,1,0,0,NULL,'2024-10-17 09:27:00.000317',1,NULL,NULL,NULL,NULL,1,0,NULL,'{"seeds": [1, 2], "winner_of": "", "finishers": 1, "check_seconds": 30, "spectators": "staff", "delay_seconds": 5}',NULL);
INSERT INTO "competition_round" VALUES(8,7,'later','Round later','','teams',1800000000,1,0,0,NULL,NULL,1,NULL,NULL,NULL,NULL,1,0,NULL,NULL,NULL);
CREATE TABLE "competition_ruling" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "outcome" varchar(10) NOT NULL, "points" decimal NULL, "reason" text NOT NULL, "at" datetime NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "competition_ruling" VALUES(1,1,'points',4.5,'Half.','2024-10-17 09:09:30.000128',2,2,2);
CREATE TABLE "competition_section" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "slug" varchar(100) NOT NULL, "title" varchar(200) NOT NULL, "text" text NOT NULL, "walkthrough" text NOT NULL, "example_id" bigint NULL REFERENCES "competition_definition" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_section_a_slug" UNIQUE ("round_id", "slug"));
INSERT INTO "competition_section" VALUES(1,0,'nurikabe-tapa-variant','Nurikabe + Tapa (Variant)','','',NULL,1);
INSERT INTO "competition_section" VALUES(2,0,'first','First','Read this.','Then this.',NULL,3);
INSERT INTO "competition_section" VALUES(3,1,'nonogram','Nonogram','','',1,3);
INSERT INTO "competition_section" VALUES(4,2,'sudoku','Classic Sudoku','','',2,3);
INSERT INTO "competition_section" VALUES(5,0,'nonogram','Nonogram','','',1,4);
INSERT INTO "competition_section" VALUES(6,0,'shikaku','Shikaku','','',3,5);
INSERT INTO "competition_section" VALUES(7,1,'spiral-galaxies','Spiral Galaxies','','',4,5);
INSERT INTO "competition_section" VALUES(8,2,'countries','Countries','','',5,5);
INSERT INTO "competition_section" VALUES(9,3,'shape-jigsaw','Shape Jigsaw','','',6,5);
INSERT INTO "competition_section" VALUES(10,0,'nonogram','Nonogram','','',1,6);
INSERT INTO "competition_section" VALUES(11,0,'nonogram','Nonogram','','',1,7);
INSERT INTO "competition_section" VALUES(12,0,'nonogram','Nonogram','','',1,8);
CREATE TABLE "competition_seed" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "rank" integer unsigned NOT NULL CHECK ("rank" >= 0), "total" decimal NOT NULL, "slot" smallint unsigned NULL CHECK ("slot" >= 0), "discard_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "entrant_id" bigint NULL REFERENCES "competition_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "pick_id" bigint NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_seed" UNIQUE ("round_id", "position"));
INSERT INTO "competition_seed" VALUES(1,0,1,70,1,16,5,12,7);
INSERT INTO "competition_seed" VALUES(2,1,2,47,2,17,3,13,7);
CREATE TABLE "competition_settlement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seconds" integer unsigned NOT NULL CHECK ("seconds" >= 0), "at" datetime NOT NULL, "outage_id" bigint NOT NULL REFERENCES "competition_outage" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "competition_round" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_settlement" UNIQUE ("outage_id", "round_id"));
CREATE TABLE "competition_sighting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "at" datetime NOT NULL, "credited" bool NOT NULL, "attempt_id" bigint NOT NULL REFERENCES "competition_attempt" ("id") DEFERRABLE INITIALLY DEFERRED, "puzzle_id" bigint NOT NULL REFERENCES "competition_puzzle" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_sighting" UNIQUE ("attempt_id", "puzzle_id", "version"));
CREATE TABLE "competition_strike" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "expires_at" datetime NOT NULL);
CREATE TABLE "competition_try" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "correct" bool NOT NULL, "answer" varchar(32) NOT NULL, "at" datetime NOT NULL, "board_id" bigint NOT NULL REFERENCES "competition_board" ("id") DEFERRABLE INITIALLY DEFERRED, "by_id" bigint NULL REFERENCES "competition_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_try_a_seq" UNIQUE ("board_id", "seq"));
INSERT INTO "competition_try" VALUES(1,1,0,'8daab5397f4162f43876b1b4e79ad350','2024-10-17 09:11:35.000156',6,5);
INSERT INTO "competition_try" VALUES(2,2,1,'6827d0f1fe6ce03e88c4b7ae792b8ba8','2024-10-17 09:12:40.000163',6,5);
INSERT INTO "competition_try" VALUES(3,1,1,'6827d0f1fe6ce03e88c4b7ae792b8ba8','2024-10-17 09:14:05.000176',7,7);
INSERT INTO "competition_try" VALUES(4,1,1,'e568cb58bc43f255e979357434e2c709','2024-10-17 09:24:35.000299',13,5);
INSERT INTO "competition_try" VALUES(5,1,1,'e568cb58bc43f255e979357434e2c709','2024-10-17 09:25:40.000308',14,5);
CREATE TABLE "competition_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "username" varchar(150) NOT NULL, "name" varchar(200) NOT NULL, "email" varchar(254) NOT NULL, "revocations" integer unsigned NOT NULL CHECK ("revocations" >= 0), "contest_id" bigint NULL REFERENCES "competition_contest" ("id") DEFERRABLE INITIALLY DEFERRED, "administrator" bool NOT NULL, "erased" bool NOT NULL, "may_create_contests" bool NOT NULL, CONSTRAINT "one_username_a_contest" UNIQUE ("username", "contest_id"));
INSERT INTO "competition_user" VALUES(1,'!z6Jns4hRZHiJtuuRu21XcyRYsAkU2aibflXod0K8','2024-10-17 09:00:40.000014','organizer','Organizer','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(2,'argon2$argon2id$v=19$m=19456,t=2,p=1$UFBRMGZ2NmpUSlRpUExFUHpINUdXSg$sZSzR/l1EKgna6uJDOVn9j6nN1MQE2X2uZr31uueSSA','2024-10-17 09:00:20.000006','judge','Judge','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(3,'!eUKTK4WGa0n1CE9MIfRLPhiLSmVqmHxSpbPu8vUY','2024-10-17 09:27:20.000337','observer','Observer','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(4,'!XT9pxEF2ZcwP2UMo9QS7uiRcm9ixCeCKg36omHbk',NULL,'coach','Coach','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(5,'!MHKdWOMzbWK6BuUA0X1BJqvlzOQdaN7QrdsjB3g5','2024-10-17 09:05:00.000048','solver1','Solver 1','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(6,'!XPpwTyejEzZo4pBUdCxUueMOW6KqljnnOlxQnM34','2024-10-17 09:27:20.000374','solver2','选手 2','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(7,'!b9mKDxyTaNjHREszWaKJUUMt8MGB5rZlaEvRMQIp','2024-10-17 09:05:20.000060','solver3','Solver 3','',0,1,0,0,0);
INSERT INTO "competition_user" VALUES(8,'!74FgUoSOyV9hCrwX58xmWmMmtmhT0D8zNJpLPPEe','2024-10-17 09:07:50.000084','solver4','Solver 4','',0,1,0,0,0);
CREATE TABLE "competition_verdict" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seq" integer unsigned NOT NULL CHECK ("seq" >= 0), "parts" text NOT NULL CHECK ((JSON_VALID("parts") OR "parts" IS NULL)), "blanks" integer unsigned NOT NULL CHECK ("blanks" >= 0), "graded_at" datetime NOT NULL, "board_id" bigint NOT NULL REFERENCES "competition_board" ("id") DEFERRABLE INITIALLY DEFERRED, "distance" integer unsigned NULL CHECK ("distance" >= 0), "edited_at" datetime NULL, "rescue" varchar(10) NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), CONSTRAINT "one_verdict_a_seq" UNIQUE ("board_id", "seq"));
INSERT INTO "competition_verdict" VALUES(1,1,'[true]',0,'2024-10-17 09:01:45.000028',1,0,'2024-10-17 09:01:45.000027','',1);
INSERT INTO "competition_verdict" VALUES(2,1,'[false]',0,'2024-10-17 09:06:45.000078',2,1,'2024-10-17 09:02:30.000028','',1);
INSERT INTO "competition_verdict" VALUES(3,1,'[false]',2,'2024-10-17 09:03:15.000030',3,2,'2024-10-17 09:03:15.000029','',1);
INSERT INTO "competition_verdict" VALUES(4,2,'[true]',0,'2024-10-17 09:04:40.000043',3,0,'2024-10-17 09:04:40.000042','',1);
INSERT INTO "competition_verdict" VALUES(6,1,'[true]',0,'2024-10-17 09:06:45.000079',4,0,'2024-10-17 09:06:45.000077','',2);
INSERT INTO "competition_verdict" VALUES(7,1,'[false]',0,'2024-10-17 09:07:30.000080',5,1,'2024-10-17 09:07:30.000079','',1);
INSERT INTO "competition_verdict" VALUES(8,1,'[false]',6,'2024-10-17 09:11:15.000153',6,7,'2024-10-17 09:11:15.000152','',1);
INSERT INTO "competition_verdict" VALUES(9,2,'[true]',0,'2024-10-17 09:12:20.000160',6,0,'2024-10-17 09:12:20.000159','',1);
INSERT INTO "competition_verdict" VALUES(10,1,'[true]',0,'2024-10-17 09:13:45.000173',7,0,'2024-10-17 09:13:45.000172','',1);
INSERT INTO "competition_verdict" VALUES(11,1,'[false]',4,'2024-10-17 09:16:10.000204',8,1,'2024-10-17 09:16:10.000203','',1);
INSERT INTO "competition_verdict" VALUES(12,1,'[true]',3,'2024-10-17 09:16:55.000205',9,0,'2024-10-17 09:16:55.000204','',1);
INSERT INTO "competition_verdict" VALUES(13,1,'[true]',1,'2024-10-17 09:18:20.000219',10,0,'2024-10-17 09:18:20.000218','',1);
INSERT INTO "competition_verdict" VALUES(14,1,'[true]',2,'2024-10-17 09:19:45.000233',11,0,'2024-10-17 09:19:45.000232','',1);
INSERT INTO "competition_verdict" VALUES(15,1,'[true,true,true,true]',5,'2024-10-17 09:21:10.000247',12,0,'2024-10-17 09:21:10.000246','',1);
INSERT INTO "competition_verdict" VALUES(16,1,'[true]',0,'2024-10-17 09:24:15.000296',13,0,'2024-10-17 09:24:15.000295','',1);
INSERT INTO "competition_verdict" VALUES(17,1,'[true]',0,'2024-10-17 09:25:20.000305',14,0,'2024-10-17 09:25:20.000304','',1);
CREATE TABLE "competition_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "queues" text NOT NULL CHECK ((JSON_VALID("queues") OR "queues" IS NULL)), "seen_at" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'auth','permission');
INSERT INTO "django_content_type" VALUES(2,'auth','group');
INSERT INTO "django_content_type" VALUES(3,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(4,'sessions','session');
INSERT INTO "django_content_type" VALUES(5,'competition','user');
INSERT INTO "django_content_type" VALUES(6,'competition','attempt');
INSERT INTO "django_content_type" VALUES(7,'competition','contest');
INSERT INTO "django_content_type" VALUES(8,'competition','board');
INSERT INTO "django_content_type" VALUES(9,'competition','auditentry');
INSERT INTO "django_content_type" VALUES(10,'competition','credential');
INSERT INTO "django_content_type" VALUES(11,'competition','definition');
INSERT INTO "django_content_type" VALUES(12,'competition','edit');
INSERT INTO "django_content_type" VALUES(13,'competition','entrant');
INSERT INTO "django_content_type" VALUES(14,'competition','lateedit');
INSERT INTO "django_content_type" VALUES(15,'competition','member');
INSERT INTO "django_content_type" VALUES(16,'competition','presence');
INSERT INTO "django_content_type" VALUES(17,'competition','puzzle');
INSERT INTO "django_content_type" VALUES(18,'competition','round');
INSERT INTO "django_content_type" VALUES(19,'competition','clockstep');
INSERT INTO "django_content_type" VALUES(20,'competition','section');
INSERT INTO "django_content_type" VALUES(21,'competition','verdict');
INSERT INTO "django_content_type" VALUES(22,'competition','chatmessage');
INSERT INTO "django_content_type" VALUES(23,'competition','announcement');
INSERT INTO "django_content_type" VALUES(24,'competition','application');
INSERT INTO "django_content_type" VALUES(25,'competition','attemptstep');
INSERT INTO "django_content_type" VALUES(26,'competition','claim');
INSERT INTO "django_content_type" VALUES(27,'competition','clearance');
INSERT INTO "django_content_type" VALUES(28,'competition','commission');
INSERT INTO "django_content_type" VALUES(29,'competition','decision');
INSERT INTO "django_content_type" VALUES(30,'competition','dispute');
INSERT INTO "django_content_type" VALUES(31,'competition','disputebookmark');
INSERT INTO "django_content_type" VALUES(32,'competition','disputemessage');
INSERT INTO "django_content_type" VALUES(33,'competition','formerversion');
INSERT INTO "django_content_type" VALUES(34,'competition','freeze');
INSERT INTO "django_content_type" VALUES(35,'competition','handover');
INSERT INTO "django_content_type" VALUES(36,'competition','invitation');
INSERT INTO "django_content_type" VALUES(37,'competition','look');
INSERT INTO "django_content_type" VALUES(38,'competition','news');
INSERT INTO "django_content_type" VALUES(39,'competition','outage');
INSERT INTO "django_content_type" VALUES(40,'competition','paperscore');
INSERT INTO "django_content_type" VALUES(41,'competition','pulse');
INSERT INTO "django_content_type" VALUES(42,'competition','puzzleupload');
INSERT INTO "django_content_type" VALUES(43,'competition','question');
INSERT INTO "django_content_type" VALUES(44,'competition','registration');
INSERT INTO "django_content_type" VALUES(45,'competition','rejudge');
INSERT INTO "django_content_type" VALUES(46,'competition','restoration');
INSERT INTO "django_content_type" VALUES(47,'competition','revision');
INSERT INTO "django_content_type" VALUES(48,'competition','rosterupload');
INSERT INTO "django_content_type" VALUES(49,'competition','ruling');
INSERT INTO "django_content_type" VALUES(50,'competition','settlement');
INSERT INTO "django_content_type" VALUES(51,'competition','sighting');
INSERT INTO "django_content_type" VALUES(52,'competition','strike');
INSERT INTO "django_content_type" VALUES(53,'competition','try');
INSERT INTO "django_content_type" VALUES(54,'competition','worker');
INSERT INTO "django_content_type" VALUES(55,'competition','halt');
INSERT INTO "django_content_type" VALUES(56,'competition','passage');
INSERT INTO "django_content_type" VALUES(57,'competition','seed');
INSERT INTO "django_content_type" VALUES(58,'competition','renewal');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-31 06:15:36.679878');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-31 06:15:36.693353');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-31 06:15:36.725406');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-31 06:15:36.738622');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-31 06:15:36.753255');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-31 06:15:36.769861');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-31 06:15:36.786163');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-31 06:15:36.787695');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-31 06:15:36.806429');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-31 06:15:36.818025');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-31 06:15:36.840871');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-31 06:15:36.857775');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-31 06:15:36.869614');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-31 06:15:36.885268');
INSERT INTO "django_migrations" VALUES(15,'competition','0001_initial','2026-12-31 06:15:37.548590');
INSERT INTO "django_migrations" VALUES(16,'competition','0002_notes_and_flags','2026-12-31 06:15:37.623912');
INSERT INTO "django_migrations" VALUES(17,'competition','0003_judging_and_organizing','2026-12-31 06:15:43.654382');
INSERT INTO "django_migrations" VALUES(18,'competition','0004_stages_and_playoffs','2026-12-31 06:15:44.367448');
INSERT INTO "django_migrations" VALUES(19,'competition','0005_linked_puzzles','2026-12-31 06:15:45.213297');
INSERT INTO "django_migrations" VALUES(20,'competition','0006_dispute_window','2026-12-31 06:15:45.308342');
INSERT INTO "django_migrations" VALUES(21,'sessions','0001_initial','2026-12-31 06:15:45.321973');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('xmnhw98ju7241rfx9chokm0j995j29dp','.eJxVi0sOwiAQhu_C2jRT0Bbd6UXIzzCkxAhNgbgw3t00caHb7_FSDr0trlfZXArqorQ6_DIPvkveBZfHKi21VPKwotZn2UIdrsyl53b7Zn_vgrrso9WegpFJNMGDTnzWcTZkRisUZ28n3pNoJoBwFBgNoTmMDMQYSL0_BD43tQ:1xj9S2:wo6eSQvYJZZawnfvNOuj7TFWXZ0Ke6-fdb3gRJVndOE','2024-10-31 09:00:20.000007');
INSERT INTO "django_session" VALUES('1s7nbsie8qvm5im3kpphbhi899euxw8d','.eJxVizEOAiEQRe9CbTbgzjJgpxchIwyBGGGzQCyMd3dNLLR5xX__PYWj0ZMbjTeXgzgJJQ6_25X8jctH-Hpfueeea5lWau1Rt9Cms_d1lH753v7aRC3toQE2C7GWOlirJCKhNMFrNYNCbwAiKY20oJ1ZzjpqFQEkhHCMO8GI1xvGvjWB:1xj9S3:z-PUvdIH56VHLUYURdT-tz1PhDhZ5A-SUnaxpUA1VrM','2024-10-31 09:00:40.000015');
INSERT INTO "django_session" VALUES('ats5j9mhx790t584aglimbxvy1p64ttm','.eJxVi0kKwjAUQO-StZSkP9bGnb1I-VNIEJvSpLgQ766CC92-4WFm3Fua96rbnMWczdEcfhkhX3X5CC63VVtuuSzdirXeyya1uzCXfWnTN_t7E9b0HsXaITKeRggcNJKDqBJGlYGUUAIIODdY7Hvbe-cpkgeQCOysBSA2zxcVmjc1:1xj9S3:tQe1DzTW8Y-DNhmWBGlo6_-tpYMTrz4GutZzaeJ2ugs','2024-10-31 09:05:00.000049');
INSERT INTO "django_session" VALUES('sn8bz169entare58n59th0x8sgysk9jl','.eJxVi0sKwjAQQO-StZT8S9zpRcJkZkqC2JQmwYV4dyu40O37PEWE0XMcjfdYSJzFLE6_LAHeeP0IrPeNe-mlrtMGrT3qTm26INax9us3-3sztHyMOrCXWlFABlSQyJhASc0SPTnnFquQLXvw3uBBjdLSUbC4mCCNRSVeb_jWNk8:1xj9S3:gpsmy5y9N0Q0ARo04AL7fGqvzf2Vleu7jFReb8iVd2g','2024-10-31 09:05:20.000061');
INSERT INTO "django_session" VALUES('opav4i43xy10phebl1y1w91u3ihyoqud','.eJxVi0sOwiAQQO_C2jSAUKbu7EWaYZhJG2NpCsSF8e7axIVu3-epJmx1nlrhfVqSuihQp18WkW68HoLyfeO61CWv3YalPPKeSnclym2t4zf7e2cs8zHyEEIA0OKjFxgYLdCZjMUosXcYrNEgRhLoHoXJs5NP6xITRGOTer0BB_s3lQ:1xj9S4:2I_9e_4FtuHaE_QAac8ukDdtE9xuTqpjIC9RBuIdzzs','2024-10-31 09:07:50.000085');
INSERT INTO "django_session" VALUES('uvojiy8e7l0lf2sf0a90lhrzezywzbhv','.eJxVi0sOwiAQQO_C2jQdPu3gzl6EwAykjRGaAnFhvLuauNDt-zyE872trtd4uI3FWShx-mXB0zXmj6By22Pb2lbysPta7-XgOlyISs9t-WZ_7-rr-h5nSRrSiMzWIFiMI5tJR1AIBMgxyJQkJUioJw5GamM54AxpNophYvF8AeW2Nno:1xj9S8:e_i3io7Mlspq7-LDEhAYBkOByTz0RW3GGVJoe7E4pP4','2024-10-31 09:27:20.000338');
INSERT INTO "django_session" VALUES('ycg286zylaxwfd4t7yenhxy00nb069ww','.eJxVi0sKwyAQQO_iugTFGU26ay8io44opTFEJYvSu5dAF-32fV7C0ejZjca7K1FchRGXX-YpPHg9RajPjXvppa7TRq0ddY9tuoVQx9rv3-zvzdTyOWqblFGLBuCkQEs0My4g0UYkQEImkmZmRd6CTTICspZe-RSDVl6K9wfKjzYh:1xj9S8:W1uLM-PSDLnosj8r0nxNP5N-A0B13M1DacF6zpPqRC8','2024-10-31 09:27:20.000375');
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "competition_credential_user_id_9f4ba916" ON "competition_credential" ("user_id");
CREATE UNIQUE INDEX "competition_member_coached_member_id_entrant_id_fab4884f_uniq" ON "competition_member_coached" ("member_id", "entrant_id");
CREATE INDEX "competition_member_coached_member_id_91417619" ON "competition_member_coached" ("member_id");
CREATE INDEX "competition_member_coached_entrant_id_31cfb024" ON "competition_member_coached" ("entrant_id");
CREATE INDEX "competition_presence_process_31a1c99d" ON "competition_presence" ("process");
CREATE INDEX "competition_presence_member_id_5d207ffe" ON "competition_presence" ("member_id");
CREATE INDEX "competition_edit_author_id_04734cf0" ON "competition_edit" ("author_id");
CREATE INDEX "competition_lateedit_author_id_cf290e48" ON "competition_lateedit" ("author_id");
CREATE INDEX "competition_lateedit_board_id_a4abbb57" ON "competition_lateedit" ("board_id");
CREATE INDEX "competition_section_example_id_c6e03ca8" ON "competition_section" ("example_id");
CREATE INDEX "competition_section_round_id_b4ab0d62" ON "competition_section" ("round_id");
CREATE INDEX "competition_outage_ended_at_731617d0" ON "competition_outage" ("ended_at");
CREATE INDEX "competition_strike_key_30a091e1" ON "competition_strike" ("key");
CREATE INDEX "competition_strike_expires_at_59075d8b" ON "competition_strike" ("expires_at");
CREATE INDEX "competition_attempt_entrant_id_bda82a88" ON "competition_attempt" ("entrant_id");
CREATE INDEX "competition_attempt_round_id_d95e432e" ON "competition_attempt" ("round_id");
CREATE INDEX "competition_board_attempt_id_5af9fff9" ON "competition_board" ("attempt_id");
CREATE INDEX "competition_board_puzzle_id_b0701996" ON "competition_board" ("puzzle_id");
CREATE INDEX "competition_clockstep_round_id_2edc994c" ON "competition_clockstep" ("round_id");
CREATE INDEX "competition_entrant_contest_id_5e8de06d" ON "competition_entrant" ("contest_id");
CREATE INDEX "competition_member_contest_id_c20a4caa" ON "competition_member" ("contest_id");
CREATE INDEX "competition_member_team_id_f0811d11" ON "competition_member" ("team_id");
CREATE INDEX "competition_member_user_id_536bcaa7" ON "competition_member" ("user_id");
CREATE INDEX "competition_round_contest_id_e3dee178" ON "competition_round" ("contest_id");
CREATE INDEX "competition_user_contest_id_8fc03d86" ON "competition_user" ("contest_id");
CREATE INDEX "competition_auditentry_actor_id_10cb42d1" ON "competition_auditentry" ("actor_id");
CREATE INDEX "competition_auditentry_contest_id_508cf23b" ON "competition_auditentry" ("contest_id");
CREATE UNIQUE INDEX "one_username_a_site" ON "competition_user" ("username") WHERE "contest_id" IS NULL;
CREATE INDEX "competition_attemptstep_attempt_id_937a5983" ON "competition_attemptstep" ("attempt_id");
CREATE INDEX "competition_clearance_attempt_id_34e33a93" ON "competition_clearance" ("attempt_id");
CREATE INDEX "competition_clearance_by_id_350e2e60" ON "competition_clearance" ("by_id");
CREATE INDEX "competition_clearance_puzzle_id_4c1ed660" ON "competition_clearance" ("puzzle_id");
CREATE INDEX "competition_decision_by_id_1892f685" ON "competition_decision" ("by_id");
CREATE INDEX "competition_decision_contest_id_4268b97d" ON "competition_decision" ("contest_id");
CREATE INDEX "competition_decision_entrant_id_77476e84" ON "competition_decision" ("entrant_id");
CREATE INDEX "competition_decision_puzzle_id_161a3b69" ON "competition_decision" ("puzzle_id");
CREATE INDEX "competition_decision_round_id_32e60218" ON "competition_decision" ("round_id");
CREATE INDEX "competition_dispute_attempt_id_46e7e30a" ON "competition_dispute" ("attempt_id");
CREATE INDEX "competition_dispute_puzzle_id_0acb1eba" ON "competition_dispute" ("puzzle_id");
CREATE INDEX "competition_disputemessage_author_id_b70dd4f6" ON "competition_disputemessage" ("author_id");
CREATE INDEX "competition_disputemessage_dispute_id_d8e3ac16" ON "competition_disputemessage" ("dispute_id");
CREATE INDEX "competition_handover_attempt_id_57adef1f" ON "competition_handover" ("attempt_id");
CREATE INDEX "competition_look_entrant_id_ba7363a4" ON "competition_look" ("entrant_id");
CREATE INDEX "competition_look_puzzle_id_75933985" ON "competition_look" ("puzzle_id");
CREATE INDEX "competition_look_round_id_add20112" ON "competition_look" ("round_id");
CREATE INDEX "competition_puzzleupload_member_id_edf2f3fb" ON "competition_puzzleupload" ("member_id");
CREATE INDEX "competition_puzzleupload_round_id_8e204a78" ON "competition_puzzleupload" ("round_id");
CREATE INDEX "competition_question_answered_by_id_e3fcaf30" ON "competition_question" ("answered_by_id");
CREATE INDEX "competition_question_author_id_ad5d4837" ON "competition_question" ("author_id");
CREATE INDEX "competition_question_contest_id_7375359c" ON "competition_question" ("contest_id");
CREATE INDEX "competition_question_puzzle_id_09fa4a8c" ON "competition_question" ("puzzle_id");
CREATE INDEX "competition_question_round_id_35681191" ON "competition_question" ("round_id");
CREATE INDEX "competition_announcement_by_id_11493c03" ON "competition_announcement" ("by_id");
CREATE INDEX "competition_announcement_contest_id_eb3a7011" ON "competition_announcement" ("contest_id");
CREATE INDEX "competition_announcement_round_id_c186e99b" ON "competition_announcement" ("round_id");
CREATE INDEX "competition_rejudge_by_id_e74c182d" ON "competition_rejudge" ("by_id");
CREATE INDEX "competition_rejudge_puzzle_id_1f3d0624" ON "competition_rejudge" ("puzzle_id");
CREATE INDEX "competition_rejudge_round_id_9cb10508" ON "competition_rejudge" ("round_id");
CREATE INDEX "competition_ruling_attempt_id_129376a8" ON "competition_ruling" ("attempt_id");
CREATE INDEX "competition_ruling_by_id_eb4da4fa" ON "competition_ruling" ("by_id");
CREATE INDEX "competition_ruling_puzzle_id_9593b02e" ON "competition_ruling" ("puzzle_id");
CREATE INDEX "competition_application_contest_id_880055fb" ON "competition_application" ("contest_id");
CREATE INDEX "competition_application_team_id_3dab2f97" ON "competition_application" ("team_id");
CREATE INDEX "competition_application_user_id_95c244c0" ON "competition_application" ("user_id");
CREATE INDEX "competition_claim_by_id_12bc23ac" ON "competition_claim" ("by_id");
CREATE INDEX "competition_claim_puzzle_id_d0bae012" ON "competition_claim" ("puzzle_id");
CREATE INDEX "competition_disputebookmark_member_id_f5717ab2" ON "competition_disputebookmark" ("member_id");
CREATE INDEX "competition_disputebookmark_message_id_5573eb61" ON "competition_disputebookmark" ("message_id");
CREATE INDEX "competition_formerversion_definition_id_34bec456" ON "competition_formerversion" ("definition_id");
CREATE INDEX "competition_formerversion_puzzle_id_6fb708f7" ON "competition_formerversion" ("puzzle_id");
CREATE INDEX "competition_paperscore_entrant_id_6b3e40bb" ON "competition_paperscore" ("entrant_id");
CREATE INDEX "competition_settlement_outage_id_b63198d7" ON "competition_settlement" ("outage_id");
CREATE INDEX "competition_settlement_round_id_093ebd9d" ON "competition_settlement" ("round_id");
CREATE INDEX "competition_sighting_puzzle_id_6c6a2ba9" ON "competition_sighting" ("puzzle_id");
CREATE INDEX "competition_try_by_id_11b6fb4c" ON "competition_try" ("by_id");
CREATE INDEX "competition_chatmessage_attempt_id_5f0bf0e4" ON "competition_chatmessage" ("attempt_id");
CREATE INDEX "competition_chatmessage_author_id_c12eb805" ON "competition_chatmessage" ("author_id");
CREATE INDEX "competition_halt_replacement_id_0548733d" ON "competition_halt" ("replacement_id");
CREATE INDEX "competition_halt_round_id_dba876f7" ON "competition_halt" ("round_id");
CREATE INDEX "competition_passage_attempt_id_9eab4dc0" ON "competition_passage" ("attempt_id");
CREATE INDEX "competition_passage_by_id_84a2a77e" ON "competition_passage" ("by_id");
CREATE INDEX "competition_passage_person_id_f021e1f9" ON "competition_passage" ("person_id");
CREATE INDEX "competition_seed_discard_id_113fe47f" ON "competition_seed" ("discard_id");
CREATE INDEX "competition_seed_entrant_id_92cb0910" ON "competition_seed" ("entrant_id");
CREATE INDEX "competition_seed_pick_id_8d78308c" ON "competition_seed" ("pick_id");
CREATE INDEX "competition_seed_round_id_e25436c7" ON "competition_seed" ("round_id");
CREATE INDEX "competition_commission_member_id_c3908671" ON "competition_commission" ("member_id");
CREATE INDEX "competition_commission_round_id_2bc6f7db" ON "competition_commission" ("round_id");
CREATE INDEX "competition_definition_contest_id_11c9e209" ON "competition_definition" ("contest_id");
CREATE INDEX "competition_puzzle_definition_id_46c7dc35" ON "competition_puzzle" ("definition_id");
CREATE INDEX "competition_puzzle_round_id_4cb6e7dd" ON "competition_puzzle" ("round_id");
CREATE INDEX "competition_puzzle_section_id_b8976589" ON "competition_puzzle" ("section_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',21);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',58);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',232);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('competition_edit',16);
INSERT INTO "sqlite_sequence" VALUES('competition_lateedit',0);
INSERT INTO "sqlite_sequence" VALUES('competition_section',12);
INSERT INTO "sqlite_sequence" VALUES('competition_attempt',7);
INSERT INTO "sqlite_sequence" VALUES('competition_board',14);
INSERT INTO "sqlite_sequence" VALUES('competition_clockstep',12);
INSERT INTO "sqlite_sequence" VALUES('competition_contest',1);
INSERT INTO "sqlite_sequence" VALUES('competition_entrant',6);
INSERT INTO "sqlite_sequence" VALUES('competition_member',8);
INSERT INTO "sqlite_sequence" VALUES('competition_round',8);
INSERT INTO "sqlite_sequence" VALUES('competition_user',8);
INSERT INTO "sqlite_sequence" VALUES('competition_verdict',17);
INSERT INTO "sqlite_sequence" VALUES('competition_auditentry',31);
INSERT INTO "sqlite_sequence" VALUES('competition_attemptstep',3);
INSERT INTO "sqlite_sequence" VALUES('competition_clearance',0);
INSERT INTO "sqlite_sequence" VALUES('competition_decision',1);
INSERT INTO "sqlite_sequence" VALUES('competition_dispute',1);
INSERT INTO "sqlite_sequence" VALUES('competition_disputemessage',2);
INSERT INTO "sqlite_sequence" VALUES('competition_freeze',1);
INSERT INTO "sqlite_sequence" VALUES('competition_handover',3);
INSERT INTO "sqlite_sequence" VALUES('competition_look',0);
INSERT INTO "sqlite_sequence" VALUES('competition_puzzleupload',0);
INSERT INTO "sqlite_sequence" VALUES('competition_question',1);
INSERT INTO "sqlite_sequence" VALUES('competition_announcement',1);
INSERT INTO "sqlite_sequence" VALUES('competition_registration',0);
INSERT INTO "sqlite_sequence" VALUES('competition_rejudge',0);
INSERT INTO "sqlite_sequence" VALUES('competition_rosterupload',0);
INSERT INTO "sqlite_sequence" VALUES('competition_ruling',1);
INSERT INTO "sqlite_sequence" VALUES('competition_application',0);
INSERT INTO "sqlite_sequence" VALUES('competition_claim',1);
INSERT INTO "sqlite_sequence" VALUES('competition_disputebookmark',2);
INSERT INTO "sqlite_sequence" VALUES('competition_formerversion',1);
INSERT INTO "sqlite_sequence" VALUES('competition_news',14);
INSERT INTO "sqlite_sequence" VALUES('competition_paperscore',4);
INSERT INTO "sqlite_sequence" VALUES('competition_revision',56);
INSERT INTO "sqlite_sequence" VALUES('competition_settlement',0);
INSERT INTO "sqlite_sequence" VALUES('competition_sighting',0);
INSERT INTO "sqlite_sequence" VALUES('competition_try',5);
INSERT INTO "sqlite_sequence" VALUES('competition_chatmessage',1);
INSERT INTO "sqlite_sequence" VALUES('competition_commission',0);
INSERT INTO "sqlite_sequence" VALUES('competition_definition',16);
INSERT INTO "sqlite_sequence" VALUES('competition_puzzle',21);
INSERT INTO "sqlite_sequence" VALUES('competition_member_coached',1);
INSERT INTO "sqlite_sequence" VALUES('competition_passage',7);
INSERT INTO "sqlite_sequence" VALUES('competition_seed',2);
INSERT INTO "sqlite_sequence" VALUES('competition_credential',3);
COMMIT;
