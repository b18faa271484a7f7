alter table sessions add column user_agent text not null default '';
