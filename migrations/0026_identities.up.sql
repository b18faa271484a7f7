create table identities (
  id        uuid primary key,
  player_id uuid not null references players,
  issuer    text collate "C" not null,
  subject   text collate "C" not null,
  label     text not null,
  linked_at timestamptz not null
);
create unique index identities_by_subject on identities (issuer, subject);
create index identities_by_player on identities (player_id);

-- An attempt to sign in through a provider, by the hash of its secret. Its nonce, state and PKCE verifier follow from that secret.
create table outside_sign_ins (
  hash         bytea primary key,
  provider     text not null,
  redirect_uri text not null,   -- empty for a native app
  proof_hash   bytea,           -- of the code or token, once that is verified
  subject      text not null,
  label        text not null,
  username     text not null,   -- as the provider suggests it
  expires_at   timestamptz not null
);
