-- The hashed idempotency keys of requests that made an account or set a password. They last minutes, since some are as good as a token.
create table recent_requests (
  key         uuid primary key,
  player_id   uuid not null references players on delete cascade,
  fingerprint bigint not null,
  expires_at  timestamptz not null
);
create index recent_requests_by_player on recent_requests (player_id);
