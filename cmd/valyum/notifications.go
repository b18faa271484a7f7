package main

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"valyum/domain/notice"
)

// minWebhookKey is the shortest secret that Standard Webhooks allows.
const minWebhookKey = 24

type notificationFlags struct {
	WebhookURLs   []string `name:"webhook-urls" help:"URLs that get notifications, separated by commas." placeholder:"URL"`
	WebhookTypes  []string `help:"The types that webhooks get, separated by commas, or all. By default, those about games." placeholder:"TYPE"`
	WebhookSecret string   `help:"The secret that signs webhooks: whsec_ and 24 or more bytes in base64." placeholder:"SECRET"`
	PushHosts     []string `default:"fcm.googleapis.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com" help:"The hosts to which Web Push may be sent."`
	PushContact   string   `default:"https://valyum.invalid" help:"How push services can reach you: a mailto: or https: URL."`
}

func (f notificationFlags) check() error {
	for _, address := range f.WebhookURLs {
		if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return errors.New("--webhook-urls: each must be an http or https URL")
		}
	}
	for _, name := range f.webhookTypes() {
		if !slices.Contains(notice.Types(), name) {
			return fmt.Errorf("--webhook-types: %q is neither all nor one of %s", name, strings.Join(notice.Types(), ", "))
		}
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(f.WebhookSecret, "whsec_"))
	if (len(f.WebhookURLs) > 0 || f.WebhookSecret != "") && (err != nil || len(key) < minWebhookKey) {
		return errors.New("--webhook-secret: webhooks need one, such as whsec_$(openssl rand -base64 32)")
	}
	if !strings.HasPrefix(f.PushContact, "mailto:") && !strings.HasPrefix(f.PushContact, "https://") {
		return errors.New("--push-contact: give a mailto: or https: URL")
	}
	return nil
}

func (f notificationFlags) webhookTypes() []string {
	if slices.Equal(f.WebhookTypes, []string{"all"}) {
		return notice.Types()
	}
	return f.WebhookTypes
}
