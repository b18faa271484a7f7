package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strings"

	"golang.org/x/net/idna"

	"valyum/cmd/internal/certificate"
)

type networkFlags struct {
	Listen        string `help:"The address to serve on (default: 127.0.0.1:8080; :8080 with --lan; :443 with --domain)." placeholder:"ADDRESS"`
	PublicURL     string `name:"public-url" help:"Where players reach the service, for every link that leaves it. --domain and --lan set it." placeholder:"URL"`
	LAN           bool   `name:"lan" help:"Serve the local network, and print the address as a QR code."`
	Domain        string `help:"Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept." placeholder:"NAME"`
	ACMEURL       string `name:"acme-url" default:"https://acme-v02.api.letsencrypt.org/directory" help:"The directory of the authority that --domain uses."`
	ACMEEmail     string `name:"acme-email" help:"How that authority can reach you." placeholder:"ADDRESS"`
	TLSCert       string `name:"tls-cert" help:"Serve HTTPS with the certificate chain in this PEM file, which is read again when it changes." placeholder:"FILE"`
	TLSKey        string `name:"tls-key" help:"Its key." placeholder:"FILE"`
	HTTPListen    string `name:"http-listen" help:"With HTTPS, an address that redirects plain HTTP, or off (default: :80 with --domain)." placeholder:"ADDRESS"`
	MetricsListen string `help:"A private address for /metrics and /debug/pprof." placeholder:"ADDRESS"`
}

// network is where the server listens, and how it is reached.
type network struct {
	main, redirect, metrics net.Listener // the last two may be nil
	domain                  string       // in ASCII
	certificateFiles        *certificate.Files
	// ownURLs lead to the main listener. There is more than one only on a machine with several local networks.
	ownURLs []string
	// publicURL has no final slash. It is empty if only each request can tell.
	publicURL string
}

func (f networkFlags) isHTTPS() bool { return f.Domain != "" || f.TLSCert != "" }

func (f networkFlags) checkNetwork() error {
	if err := checkPublicURL(f.PublicURL); err != nil {
		return err
	}
	switch u := parseWebURL(f.PublicURL); {
	case u != nil && f.isHTTPS() && u.Scheme != "https":
		return errors.New("--public-url: this server speaks HTTPS, so give an address that begins with https://")
	case u != nil && f.LAN && isLoopback(u.Hostname()):
		return errors.New("--public-url: no phone can reach that address: leave it out, and --lan finds one")
	case (f.TLSCert == "") != (f.TLSKey == ""):
		return errors.New("--tls-cert and --tls-key go together")
	case f.Domain != "" && f.TLSCert != "":
		return errors.New("--domain gets its own certificate, so it cannot go with --tls-cert: with your own, give the name as --public-url")
	case f.Domain != "" && f.LAN:
		return errors.New("--domain is for the internet and --lan for a local network: choose one")
	case !f.isHTTPS() && f.HTTPListen != "" && f.HTTPListen != "off":
		return errors.New("--http-listen redirects to HTTPS, so it goes with --domain or --tls-cert: for plain HTTP, use --listen")
	case !isHTTPSOrLoopback(f.ACMEURL):
		return errors.New("--acme-url: give an https URL")
	}
	return nil
}

func parseDomain(typed string) (string, error) {
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(typed, "."))
	_, notAddress := netip.ParseAddr(name)
	if typed != "" && (err != nil || notAddress == nil || !strings.Contains(name, ".")) {
		return "", fmt.Errorf("--domain: %q is not one name such as dice.example.org, with no https://, port or path", typed)
	}
	return name, nil
}

// openNetwork listens. The caller closes the result, even after an error.
func (f networkFlags) openNetwork(ctx context.Context) (n *network, err error) {
	n = &network{}
	n.domain, err = parseDomain(f.Domain)
	if err = cmp.Or(err, f.checkNetwork()); err != nil {
		return n, err
	}
	if f.TLSCert != "" {
		if n.certificateFiles, err = certificate.FromFiles(f.TLSCert, f.TLSKey); err != nil {
			return n, fmt.Errorf("--tls-cert and --tls-key: %w", err)
		}
	}
	main, redirect := "127.0.0.1:8080", ""
	if f.Domain != "" {
		main, redirect = ":443", ":80"
	} else if f.LAN {
		main = ":8080"
	}
	if n.main, err = listen(ctx, "--listen", cmp.Or(f.Listen, main)); err != nil {
		return n, err
	}
	if redirect = cmp.Or(f.HTTPListen, redirect); redirect != "off" {
		if n.redirect, err = listen(ctx, "--http-listen", redirect); err != nil {
			return n, err
		}
	}
	if n.metrics, err = listen(ctx, "--metrics-listen", f.MetricsListen); err != nil {
		return n, err
	}
	return n, f.findURLs(n)
}

// listen returns nil for an empty address.
func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", address)
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("%w; a port below 1024 needs root or CAP_NET_BIND_SERVICE, or choose another with %s", err, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%w; choose another address with %s", err, flag)
	}
	return listener, nil
}

func (f networkFlags) findURLs(n *network) (err error) {
	bound := n.main.Addr().(*net.TCPAddr)
	hosts := []string{cmp.Or(n.domain, bound.IP.String())}
	if f.LAN {
		if hosts, err = lanAddresses(bound.IP); err != nil {
			return err
		}
	}
	for _, host := range hosts {
		n.ownURLs = append(n.ownURLs, origin(f.isHTTPS(), host, bound.Port))
	}
	n.publicURL = strings.TrimRight(f.PublicURL, "/")
	if f.LAN || f.Domain != "" {
		n.publicURL = cmp.Or(n.publicURL, n.ownURLs[0])
	}
	return nil
}

func origin(https bool, host string, port int) string {
	address := net.JoinHostPort(host, fmt.Sprint(port))
	if https {
		return "https://" + strings.TrimSuffix(address, ":443")
	}
	return "http://" + strings.TrimSuffix(address, ":80")
}

func (n *network) close() {
	for _, listener := range []net.Listener{n.main, n.redirect, n.metrics} {
		if listener != nil {
			_ = listener.Close()
		}
	}
}
