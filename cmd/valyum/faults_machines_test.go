//go:build linux && faults

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"syscall"
	"testing"

	"valyum/store/storetest"
)

// machines gives each node of the stack a network namespace, a disk in memory, and a clock for its PostgreSQL.
type machines struct {
	t   *testing.T
	dir string
}

const diskSize = "size=4g"

// The stack's addresses are loopback ones, so the kernel must be told to route them.
const setUpMachines = `
	cd "$1"
	mount -t tmpfs run /run
	mount -t tmpfs shm /dev/shm
	routable='ip link set lo up; ip address delete 127.0.0.1/8 dev lo; ip address add 127.0.0.1/32 dev lo
		echo 1 >/proc/sys/net/ipv4/conf/all/route_localnet'
	sh -ec "$routable"
	ip link add switch up type bridge
	ip address add ` + front + `/24 dev switch scope global
	for n in 1 2 3; do
		ip netns add node$n
		ip link add node$n up master switch type veth peer cable netns node$n
		nsenter --net=/run/netns/node$n sh -ec "$routable; ip address add 127.0.77.$n/24 dev cable scope global; ip link set cable up"
		mkdir disk$n
		mount -t tmpfs -o ` + diskSize + ` disk disk$n
		echo +0 >clock$n
	done

	mkdir bin
	ln -s "$2"/* bin
	rm bin/postgres
	cat >bin/postgres <<-END
		#!/bin/sh
		LD_PRELOAD=$(ls /usr/lib/*/faketime/libfaketime.so.1) FAKETIME_CACHE_DURATION=1 FAKETIME_DONT_FAKE_MONOTONIC=1 exec "$2/postgres" "\$@"
	END
	cat >on-node <<-END
		#!/bin/sh
		n=\$1
		shift
		export PATRONI_POSTGRESQL_DATA_DIR="$1/disk\$n/postgres" PATRONI_POSTGRESQL_BIN_DIR="$1/bin" FAKETIME_TIMESTAMP_FILE="$1/clock\$n"
		exec nsenter --net=/run/netns/node\$n "\$@"
	END
	chmod +x bin/postgres on-node`

func newMachines(t *testing.T) machines {
	m := machines{t: t, dir: storetest.TempDir(t)}
	shell(t, setUpMachines, m.dir, storetest.BinDir())
	t.Cleanup(func() {
		for _, node := range []string{"1", "2", "3"} {
			_ = syscall.Unmount(m.disk(node), syscall.MNT_DETACH)
		}
	})
	return m
}

// onNode is a program that takes a node's number and a command, and runs that there.
func (m machines) onNode() string { return filepath.Join(m.dir, "on-node") }

func (m machines) disk(node string) string { return filepath.Join(m.dir, "disk"+node) }

// fillDisk shrinks a disk to what it holds.
func (m machines) fillDisk(node string) (restore func()) {
	resize := func(size string) error { return syscall.Mount("", m.disk(node), "", syscall.MS_REMOUNT, size) }
	err := error(syscall.EINVAL)
	for errors.Is(err, syscall.EINVAL) { // it grew meanwhile
		var disk syscall.Statfs_t
		if err = syscall.Statfs(m.disk(node), &disk); err == nil {
			err = resize(fmt.Sprint("nr_blocks=", disk.Blocks-disk.Bfree))
		}
	}
	if err != nil {
		m.t.Fatal(err)
	}
	return func() {
		if err := resize(diskSize); err != nil {
			m.t.Fatal(err)
		}
	}
}

// shiftClock takes an offset as libfaketime writes it, such as -1d.
func (m machines) shiftClock(node, offset string) (restore func()) {
	set := func(offset string) {
		shell(m.t, `echo "$2" >"$1.new"; mv "$1.new" "$1"`, filepath.Join(m.dir, "clock"+node), offset)
	}
	set(offset)
	return func() { set("+0") }
}

// unplug silently drops all of a node's traffic.
func (m machines) unplug(node string) (restore func()) {
	shell(m.t, "ip link set node$1 nomaster", node)
	return func() { shell(m.t, "ip link set node$1 master switch", node) }
}

// cutFromPeers leaves a node able to talk to the front, and so to the replicas, but not to the other nodes.
func (m machines) cutFromPeers(node string) (restore func()) {
	const routes = `for n in 1 2 3; do [ $n = $1 ] || ip -netns node$1 route $2 blackhole 127.0.77.$n; done`
	shell(m.t, routes, node, "add")
	return func() { shell(m.t, routes, node, "delete") }
}
