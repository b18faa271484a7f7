package main

import (
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"valyum/api/notify"
	"valyum/domain/notice"
)

// minWebhookKey is the shortest secret that Standard Webhooks allows.
const minWebhookKey = 24

const placeholderContact = "https://valyum.invalid"

type notificationFlags struct {
	WebhookURLs    []string `name:"webhook-urls" help:"URLs that get notifications, separated by commas." placeholder:"URL"`
	WebhookTypes   []string `help:"The types that webhooks get, separated by commas, or all. By default, those about games." placeholder:"TYPE"`
	WebhookSecret  []string `help:"The secret that signs webhooks: whsec_ and 24 or more bytes in base64. While replacing it, give both, separated by a comma." placeholder:"SECRET"`
	PushHosts      []string `default:"fcm.googleapis.com,jmt17.google.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com" help:"The hosts to which Web Push may be sent, or off."`
	PushContact    string   `help:"How push services can reach you: a mailto: or https: URL. By default, the public URL." placeholder:"URL"`
	FCMCredentials string   `name:"fcm-credentials" help:"A Firebase service account's JSON key, for pushing to native apps." placeholder:"FILE"`
	FCMURL         string   `name:"fcm-url" default:"https://fcm.googleapis.com" hidden:""` // for tests
}

func (f notificationFlags) check() error {
	for _, address := range f.WebhookURLs {
		if parseWebURL(address) == nil {
			return errors.New("--webhook-urls: each must be an http or https URL")
		}
	}
	for _, name := range f.webhookTypes() {
		if !slices.Contains(notice.Types(), name) {
			return fmt.Errorf("--webhook-types: %q is neither all nor one of %s", name, strings.Join(notice.Types(), ", "))
		}
	}
	if len(f.WebhookURLs) > 0 && len(f.WebhookSecret) == 0 || slices.ContainsFunc(f.WebhookSecret, isBadWebhookSecret) {
		return errors.New("--webhook-secret: webhooks need one of 24 or more bytes in base64, such as whsec_$(openssl rand -base64 32)")
	}
	if !isHTTPSOrLoopback(f.FCMURL) {
		return errors.New("--fcm-url: give an https URL, or an http one on this machine")
	}
	if f.PushContact != "" && !strings.HasPrefix(f.PushContact, "mailto:") && !strings.HasPrefix(f.PushContact, "https://") {
		return errors.New("--push-contact: give a mailto: or https: URL")
	}
	return nil
}

func isBadWebhookSecret(secret string) bool {
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	return err != nil || len(key) < minWebhookKey
}

func (f notificationFlags) senders(publicURL string, log *slog.Logger) (notify.Config, error) {
	config := notify.Config{WebhookSecrets: f.WebhookSecret, PushContact: f.PushContact, FCMURL: strings.TrimRight(f.FCMURL, "/")}
	if config.PushContact == "" && strings.HasPrefix(publicURL, "https://") {
		config.PushContact = publicURL
	}
	if config.PushContact == "" && len(f.pushHosts()) > 0 {
		config.PushContact = placeholderContact
		log.Warn("push services have no way to reach you, so Apple's may refuse notifications: set an https --public-url, or --push-contact")
	}
	if f.FCMCredentials == "" {
		return config, nil
	}
	file, err := readText(f.FCMCredentials)
	if err == nil {
		config.FCMAccount, err = notify.ParseFCMAccount(file)
	}
	if err != nil {
		return config, fmt.Errorf("--fcm-credentials: %w", err)
	}
	return config, nil
}

func (f notificationFlags) pushHosts() []string {
	return slices.DeleteFunc(slices.Clone(f.PushHosts), func(host string) bool { return host == "off" || host == "" })
}

func (f notificationFlags) webhookTypes() []string {
	if slices.Equal(f.WebhookTypes, []string{"all"}) {
		return notice.Types()
	}
	return f.WebhookTypes
}
