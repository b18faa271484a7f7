-- A native app's subscription has its token as the endpoint, and no keys.
alter table push_subscriptions
  add column channel  text not null default 'web_push',
  add column language text not null default '',
  alter column public_key drop not null,
  alter column auth_secret drop not null;

-- Who has a stream open, on a game or on their own id. Each replica renews its rows, so a crash may empty the table.
create unlogged table presence (
  player_id  uuid not null,
  topic      uuid not null,
  replica    uuid not null,
  expires_at timestamptz not null,
  primary key (player_id, topic, replica)
);
