-- A notice is about a game, or else about something in a league.
alter table outbox
  alter column game_id drop not null,
  add column league json;
