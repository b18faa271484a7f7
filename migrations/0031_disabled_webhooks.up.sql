-- Those that have answered 410 Gone.
create table disabled_webhooks (
  receiver_id text primary key,   -- a hash of the URL, which may be a credential
  at          timestamptz not null
);
