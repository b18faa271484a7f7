alter table players
  add column email           text,                 -- confirmed
  add column unsubscribe_key text collate "C",
  add column language        text not null default '',
  add column muted_mail      text[],
  add column digest_at       timestamptz;          -- of the last one
create index players_by_email on players (lower(email collate "C")) where email is not null;
create index players_by_unsubscribe_key on players (unsubscribe_key) where unsubscribe_key is not null;

-- A mail about an account. Its job has only its id, so no address outlives the account in the queue.
create table letters (
  id         uuid primary key,
  player_id  uuid not null references players,
  kind       text not null,
  address    text not null,
  expires_at timestamptz not null
);
create index letters_by_player on letters (player_id);

-- A code is made as its letter is sent, so that only its hash is ever stored. Each attempt makes another.
create table letter_codes (
  hash      bytea primary key,
  letter_id uuid not null references letters on delete cascade
);
create index letter_codes_by_letter on letter_codes (letter_id);

alter table outbox add column letter_id uuid;
