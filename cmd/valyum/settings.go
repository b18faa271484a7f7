package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"valyum/api"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
	"valyum/domain/notice"
)

type serveCommand struct {
	networkFlags
	databaseFlags
	backupFlags
	Registration   string     `default:"open" enum:"open,invitation,closed" help:"Who may make an account: open, invitation or closed."`
	TrustedProxies []string   `help:"Addresses or networks whose X-Forwarded-For is believed, separated by commas." placeholder:"CIDR"`
	CORSOrigins    []string   `name:"cors-origins" help:"Origins whose pages may call the API, separated by commas, or *." placeholder:"ORIGIN"`
	RateLimit      string     `default:"on" enum:"on,off" help:"Limit request rates and wrong passwords: on or off."`
	WebClient      string     `default:"on" enum:"on,off" help:"Serve the web client: on or off."`
	LogLevel       slog.Level `default:"info" help:"debug, info (a line for each request), warn or error."`
	LogFormat      string     `default:"text" enum:"text,json" help:"text or json."`
	mailFlags
	providerFlags
	moderationFlags
	notificationFlags
}

// config checks the settings that their types do not.
func (c *serveCommand) config(publicURL string) (app.Config, error) {
	for _, origin := range c.CORSOrigins {
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host) {
			return app.Config{}, fmt.Errorf("--cors-origins: %q is not an origin such as https://play.example.org, with no path or final slash", origin)
		}
	}
	proxies, proxiesErr := networks(c.TrustedProxies)
	words, wordsErr := c.refusedWords()
	pages, pagesErr := c.pages()
	log := c.logger()
	senders, sendersErr := c.senders(publicURL, log)
	smtp, smtpErr := c.smtp(publicURL)
	senders.SMTP = smtp
	providers, providersErr := c.providers(publicURL)
	backups, backupsErr := c.schedule()
	return app.Config{
		Backups: backups,
		API: api.Config{
			PublicURL:      publicURL,
			Pages:          pages,
			CORSOrigins:    c.CORSOrigins,
			RateLimit:      c.RateLimit == "on",
			WebClient:      c.WebClient == "on",
			TrustedProxies: proxies,
			Log:            log,
		},
		Notices:        notice.Config{Webhooks: c.WebhookURLs, WebhookTypes: c.webhookTypes(), PushHosts: c.pushHosts()},
		Senders:        senders,
		Registration:   account.Registration(c.Registration),
		Providers:      providers,
		RefusedWords:   words,
		ChatOff:        c.Chat == "off",
		AfterHash:      freeHashMemory,
		RunLargeImport: withSpareThreads,
	}, cmp.Or(proxiesErr, wordsErr, pagesErr, sendersErr, smtpErr, providersErr, backupsErr, c.check())
}

// parseWebURL returns nil for anything but an http or https URL.
func parseWebURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil
	}
	return u
}

// isHTTPSOrLoopback reports whether secrets may be sent to a URL.
func isHTTPSOrLoopback(text string) bool {
	u := parseWebURL(text)
	return u != nil && (u.Scheme == "https" || isLoopback(u.Hostname()))
}

func checkPublicURL(text string) error {
	if text != "" && (parseWebURL(text) == nil || strings.ContainsAny(text, "?#")) {
		return fmt.Errorf("--public-url: %q is not an address such as https://play.example.org", text)
	}
	return nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func networks(typed []string) (parsed []*net.IPNet, err error) {
	for _, text := range typed {
		text = strings.TrimSpace(text)
		if address, err := netip.ParseAddr(text); err == nil {
			text = netip.PrefixFrom(address, address.BitLen()).String()
		}
		_, network, err := net.ParseCIDR(text)
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies: %q is neither an address nor a network such as 10.0.0.0/24", text)
		}
		parsed = append(parsed, network)
	}
	return parsed, nil
}

func (c *serveCommand) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// readText reads UTF-8, or what a byte-order mark says.
func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return text, err
}
