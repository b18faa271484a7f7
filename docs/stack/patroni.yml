# What the nodes share. Each one's name, addresses, folder and passwords come from PATRONI_* variables: see up.sh.
scope: valyum

# etcd's older API, on purpose. With "etcd3", Patroni before 3.0.3 (Debian 12 has 3.0.2) lets a primary that comes back
# from a partition overwrite its successor's lock, and what was committed meanwhile is lost.
etcd:
  hosts: 127.0.77.1:2379,127.0.77.2:2379,127.0.77.3:2379

bootstrap:
  dcs:
    ttl: 20 # how long a dead primary is waited for
    loop_wait: 2
    retry_timeout: 8
    # A commit waits for a standby, and only that standby is promoted. With no standby, writes wait.
    synchronous_mode: true
    synchronous_mode_strict: true
    check_timeline: true # a former primary that comes back is not promoted over its successor
    postgresql:
      use_pg_rewind: true
      remove_data_directory_on_rewind_failure: true # a standby that cannot follow is copied afresh
      parameters:
        wal_keep_size: 512MB
        # A primary that is cut off cannot shut down until it has given up on its standbys. By default that takes a minute.
        wal_sender_timeout: 5s
        wal_retrieve_retry_interval: 1s # how soon a standby follows a new primary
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
