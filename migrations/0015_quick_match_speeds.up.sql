-- Of a quick match. Until now all had three days for a turn.
alter table games add column quick_turn_seconds integer;
update games set quick_turn_seconds = 259200 where listing = 'quick';
