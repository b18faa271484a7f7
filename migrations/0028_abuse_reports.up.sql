create table abuse_reports (
  id          uuid primary key,
  reporter_id uuid references players on delete set null,
  kind        text not null,
  subject_id  uuid not null,
  player_id   uuid references players on delete cascade,   -- whose name or message it is
  text        text not null,
  reason      text not null,
  at          timestamptz not null,
  outcome     text,
  closed_at   timestamptz
);
create unique index abuse_reports_open on abuse_reports (subject_id, reporter_id) where closed_at is null;
create index abuse_reports_by_reporter on abuse_reports (reporter_id);
create index abuse_reports_by_player on abuse_reports (player_id);
