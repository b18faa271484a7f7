#!/usr/bin/env bash
# Runs Valyum on loopback as it would run on three machines, until Ctrl-C. Usage: up.sh [DIR]
#
#   HAProxy -> Valyum x2 -> PgBouncer -> HAProxy -> PostgreSQL under Patroni x3 -> etcd x3
#
# On Debian it needs Go and: apt install postgresql patroni python3-etcd etcd-server pgbouncer haproxy
# DIR keeps the data, and for each program NAME.log and NAME.pid. A program that ends is started again,
# unless there is a file NAME.off. REPLICAS=0 leaves Valyum out. ON_NODE may name a program that is given
# a node's number and a command, and runs that command in its place: the fault test puts each node in a network namespace.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
dir=$(realpath -m "${1:-/var/tmp/valyum-stack}")
replicas=${REPLICAS:-2}
front=127.0.77.10
PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1):$PATH:/usr/sbin

for program in postgres patroni etcd pgbouncer haproxy; do
  command -v $program >/dev/null || { echo "$program is not installed: see the top of $0" >&2; exit 1; }
done

if [ "$here" != "$dir" ]; then
  install -d -m 700 "$dir"
  [ -O "$dir" ] || [ "$(id -u):$(stat -c %U "$dir")" = 0:postgres ] || { echo "$dir belongs to someone else" >&2; exit 1; }
  install "$here"/{up.sh,haproxy.cfg,patroni.yml,pgbouncer.ini} "$dir"
  [ "$replicas" = 0 ] || go build -C "$here/../.." -o "$dir/valyum" ./cmd/valyum
  if [ "$(id -u)" = 0 ]; then # neither PostgreSQL nor PgBouncer runs as root
    chown -R postgres: "$dir"
    exec setpriv --reuid postgres --regid postgres --init-groups --pdeathsig keep env HOME="$dir" "$dir/up.sh" "$dir"
  fi
fi
cd "$dir"

keep_running() {
  local name=$1
  shift
  while [ -e running ]; do
    if [ ! -e "$name.off" ]; then
      setsid "$@" >>"$name.log" 2>&1 & # out of reach of Ctrl-C, so that they stop in order
      echo $! >"$name.pid"
      wait $! || true
      rm "$name.pid"
    fi
    sleep 1
  done 2>/dev/null &
}

stop() {
  rm running
  sleep 0.2 # for any program that was being started
  for tier in valyum pgbouncer haproxy patroni etcd; do
    for file in "$tier"*.pid; do [ ! -e "$file" ] || kill "$(cat "$file")" || true; done
    for file in "$tier"*.pid; do while kill -0 "$(cat "$file")"; do sleep 0.2; done 2>/dev/null; done
  done
  wait
}
exec 9>lock
flock -n 9 || { echo "a stack is already running in $dir" >&2; exit 1; }
rm -f ./*.pid ./*.off
touch running
trap stop EXIT
trap 'exit 0' INT TERM

[ -e password ] || head -c 16 /dev/urandom | od -An -tx1 | tr -d ' \n' >password
password=$(cat password)
echo "\"valyum\" \"$password\"" >users.txt
export PATRONI_SUPERUSER_PASSWORD=$password PATRONI_REPLICATION_PASSWORD=$password PATRONI_RESTAPI_PASSWORD=$password
export PATRONI_RESTAPI_USERNAME=patroni PGPASSWORD=$password

for n in 1 2 3; do
  node=127.0.77.$n
  on_node=(${ON_NODE:+"$ON_NODE" "$n"})
  # Without --pre-vote, a member that comes back from a partition forces an election, which can cost the new primary its lease.
  keep_running etcd$n "${on_node[@]}" etcd --name etcd$n --data-dir etcd$n --election-timeout 3000 --pre-vote --enable-v2 \
    --listen-peer-urls http://$node:2380 --initial-advertise-peer-urls http://$node:2380 \
    --listen-client-urls http://$node:2379 --advertise-client-urls http://$node:2379 \
    --initial-cluster etcd1=http://127.0.77.1:2380,etcd2=http://127.0.77.2:2380,etcd3=http://127.0.77.3:2380
  keep_running patroni$n env PATRONI_NAME=node$n PATRONI_POSTGRESQL_DATA_DIR="$dir/postgres$n" PATRONI_POSTGRESQL_PGPASS="$dir/pgpass$n" \
    PATRONI_RESTAPI_LISTEN=$node:8008 PATRONI_RESTAPI_CONNECT_ADDRESS=$node:8008 \
    PATRONI_POSTGRESQL_LISTEN=$node:5432 PATRONI_POSTGRESQL_CONNECT_ADDRESS=$node:5432 "${on_node[@]}" patroni patroni.yml
done
keep_running haproxy haproxy -db -f haproxy.cfg
keep_running pgbouncer pgbouncer pgbouncer.ini

echo "Waiting for PostgreSQL and its standby. The logs are in $dir."
until psql -Xq -v ON_ERROR_STOP=1 -h $front -U postgres >/dev/null 2>&1 <<SQL
select 'create role valyum login password ''$password''' where not exists (select from pg_roles where rolname = 'valyum') \gexec
select 'create database valyum owner valyum' where not exists (select from pg_database where datname = 'valyum') \gexec
SQL
do sleep 1; done

export VALYUM_DATABASE_URL=postgres://valyum:$password@$front:6432/valyum
export VALYUM_DIRECT_DATABASE_URL=postgres://valyum:$password@$front:5432/valyum
for n in $(seq "$replicas"); do
  keep_running "valyum$n" ./valyum serve --listen "127.0.77.$n:8080" --metrics-listen "127.0.77.$n:9090" --trusted-proxies $front
done
ready() { (exec 3<>/dev/tcp/$front/8080 && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3) 2>/dev/null; }
until [ "$replicas" = 0 ] || ready; do sleep 1; done
echo "The stack is up: http://$front:8080"
wait
