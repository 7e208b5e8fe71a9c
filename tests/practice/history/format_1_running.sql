-- Follows format_1.sql: a mock interview that was left in mid-coding. Never edit this either.
INSERT INTO sittings VALUES (2, 'interview', 1898844000, NULL);
INSERT INTO questions VALUES
    (2, 'recognise', 0, 'water-jugs'),
    (2, 'clarify', 0, 'clarify'),
    (2, 'approach', 0, 'approach'),
    (2, 'complexity', 0, 'buckets-time'),
    (2, 'tradeoff', 0, 'tradeoff'),
    (2, 'follow-ups', 0, 'follow-up-all_ladders');
INSERT INTO answers VALUES
    (2, 2, 1898844010, 'recognise', 'water-jugs', 'yes: a state', 10, 60, 2, 2, 2, 1),
    (3, 2, 1898844020, 'clarify', 'clarify', '', 10, 90, 5, 5, 7, 1),
    (4, 2, 1898844030, 'approach', 'approach', 'by BFS', 10, 120, 3, 3, 4, 1),
    (5, 2, 1898844040, 'complexity', 'buckets-time', 'n l^2', 10, 60, 1, 1, 1, 0),
    (6, 2, 1898844050, 'tradeoff', 'tradeoff', '', 10, 30, 3, 3, 3, 1);
INSERT INTO attempts VALUES (3, 'word_ladder', 41, 1898844100, 900, 900, 2, NULL, 'running');
INSERT INTO gradings VALUES
    (9, 1898844200, 'word_ladder', 3, 'practice', '41', 'wrong', '0123456789abcdef');
INSERT INTO findings VALUES (9, 0, 'no-visited', 'error');
