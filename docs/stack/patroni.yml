# What the nodes share. Each one's name, addresses, folder and passwords come from PATRONI_* variables: see up.sh.
scope: valyum

etcd3:
  hosts: 127.0.77.1:2379,127.0.77.2:2379,127.0.77.3:2379

bootstrap:
  dcs:
    ttl: 20 # how long a dead primary is waited for
    loop_wait: 2
    retry_timeout: 8
    # A commit waits for a standby, and only that standby is promoted. With no standby, writes wait.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      remove_data_directory_on_rewind_failure: true # a standby that cannot follow is copied afresh
      parameters:
        wal_keep_size: 512MB
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums

postgresql:
  authentication:
    superuser: { username: postgres }
    replication: { username: replicator }
  basebackup:
    checkpoint: fast # or a new standby waits minutes for its copy to begin
  parameters:
    unix_socket_directories: ""
  pg_hba:
    - host all all 127.0.0.0/8 scram-sha-256
    - host replication replicator 127.0.0.0/8 scram-sha-256

watchdog:
  mode: "off" # on real machines, leave it on
