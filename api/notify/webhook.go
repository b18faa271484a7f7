package notify

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"valyum/api/view"
	"valyum/domain/notice"
)

// webhooks sends notices as Standard Webhooks.
type webhooks struct {
	client  *http.Client
	signers []*standardwebhooks.Webhook
}

func newWebhooks(client *http.Client, secrets []string) (*webhooks, error) {
	sender := &webhooks{client: client}
	for _, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		sender.signers = append(sender.signers, signer)
	}
	return sender, nil
}

// Post posts a signed notice. Anything but a 2xx is tried again, except 410.
func (c *webhooks) Post(ctx context.Context, d notice.Delivery) error {
	body, err := json.Marshal(view.Notification(d.Notice))
	if err != nil {
		return err
	}
	id, now := "msg_"+hex.EncodeToString(d.ID[:]), time.Now()
	signatures := make([]string, len(c.signers))
	for i, signer := range c.signers {
		if signatures[i], err = signer.Sign(id, now, body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, d.Webhook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	response, err := c.client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	return responseError(response)
}
