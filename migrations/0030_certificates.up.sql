-- The ACME account's key, certificates with their keys, and the answers to challenges in progress, which all replicas share.
create table acme_cache (
  name text primary key,
  data bytea not null
);
