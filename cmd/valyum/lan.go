package main

import (
	"errors"
	"net"
	"regexp"
	"slices"
)

// virtualInterface matches those of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
var virtualInterface = regexp.MustCompile(`^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|tun|tap|utun|wg|tailscale|zt|vEthernet)`)

// lanAddresses returns the addresses at which the local network reaches a listener, the likeliest first.
func lanAddresses(bound net.IP) ([]string, error) {
	if bound.IsLoopback() {
		return nil, errors.New("--lan: the --listen address is for this machine alone: give only a port, such as :8080")
	}
	if !bound.IsUnspecified() {
		return []string{bound.String()}, nil
	}
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var physical, virtual []string
	for _, i := range interfaces {
		if i.Flags&net.FlagPointToPoint != 0 || virtualInterface.MatchString(i.Name) {
			virtual = append(virtual, ipv4Addresses(i)...)
		} else {
			physical = append(physical, ipv4Addresses(i)...)
		}
	}
	if len(physical) == 0 {
		return nil, errors.New("--lan: this machine is on no network that phones can reach: join the Wi-Fi or start a hotspot, or give its address as --listen")
	}
	return slices.Concat(physical, virtual), nil
}

func ipv4Addresses(i net.Interface) (found []string) {
	addresses, _ := i.Addrs() // one that cannot be read has none to offer
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && i.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && !network.IP.IsLoopback() {
			found = append(found, network.IP.String())
		}
	}
	return found
}
