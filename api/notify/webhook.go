package notify

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"valyum/api/view"
	"valyum/domain/notice"
)

// webhooks sends notices as Standard Webhooks.
type webhooks struct {
	client *http.Client
	signer *standardwebhooks.Webhook
}

func newWebhooks(client *http.Client, secret string) (*webhooks, error) {
	signer, err := standardwebhooks.NewWebhook(secret)
	return &webhooks{client: client, signer: signer}, err
}

// Post posts a signed notice. Anything but a 2xx is tried again, except 410.
func (c *webhooks) Post(ctx context.Context, d notice.Delivery) error {
	body, err := json.Marshal(view.Notification(d.Notice))
	if err != nil {
		return err
	}
	id, now := "msg_"+hex.EncodeToString(d.ID[:]), time.Now()
	signature, err := c.signer.Sign(id, now, body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, d.Webhook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := c.client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	return responseError(response)
}
