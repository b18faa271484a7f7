package notify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/oauth2"
	serviceaccount "golang.org/x/oauth2/jwt"

	"valyum/api/i18n"
	"valyum/api/view"
	"valyum/domain/notice"
)

const (
	fcmScope = "https://www.googleapis.com/auth/firebase.messaging"
	// fcmQuotaPause is the least that FCM asks for after a 429.
	fcmQuotaPause = time.Minute
	fcmTimeout    = 10 * time.Second
)

// FCMAccount is a Firebase project's service account, as its JSON key file has it.
type FCMAccount struct {
	ProjectID    string `json:"project_id"`
	ClientEmail  string `json:"client_email"`
	PrivateKeyID string `json:"private_key_id"`
	PrivateKey   string `json:"private_key"`
	TokenURI     string `json:"token_uri"`
}

// ParseFCMAccount reads a key file. Its errors quote nothing from it.
func ParseFCMAccount(file []byte) (*FCMAccount, error) {
	var account FCMAccount
	if json.Unmarshal(file, &account) != nil || account.ProjectID == "" || account.ClientEmail == "" || account.TokenURI == "" {
		return nil, errors.New("this is not a service account's JSON key, which has project_id, client_email, private_key and token_uri")
	}
	if _, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(account.PrivateKey)); err != nil {
		return nil, errors.New("its private_key is not an RSA key in PEM")
	}
	return &account, nil
}

// fcm sends notices to native apps, through the HTTP v1 API of Firebase Cloud Messaging.
type fcm struct {
	client *http.Client
	tokens oauth2.TokenSource
	url    string
}

func newFCM(client http.Client, base string, account *FCMAccount) *fcm {
	client.Timeout = fcmTimeout // asking for a token takes no context
	credentials := &serviceaccount.Config{
		Email: account.ClientEmail, PrivateKey: []byte(account.PrivateKey), PrivateKeyID: account.PrivateKeyID,
		TokenURL: account.TokenURI, Scopes: []string{fcmScope},
	}
	return &fcm{
		client: &client,
		tokens: credentials.TokenSource(context.WithValue(context.Background(), oauth2.HTTPClient, &client)),
		url:    base + "/v1/projects/" + url.PathEscape(account.ProjectID) + "/messages:send",
	}
}

// Push sends a notice to an Android or iOS app.
func (c *fcm) Push(ctx context.Context, p notice.Push) error {
	body, err := fcmMessage(p)
	if err != nil {
		return err
	}
	token, err := c.tokens.Token()
	if err != nil {
		return fmt.Errorf("signing in to FCM: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	token.SetAuthHeader(request)
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	return fcmError(response, p.To.Endpoint)
}

// fcmMessage has no "notification", since on Android FCM would collapse and throttle all of those together.
// An Android app shows the data's title and body itself, and iOS shows the alert.
func fcmMessage(p notice.Push) ([]byte, error) {
	type object = map[string]any
	notification, err := json.Marshal(view.Notification(p.Notice))
	if err != nil {
		return nil, err
	}
	language := i18n.Choose(p.To.Language)
	heading, text := language.Text(title(p.Notice)), ""
	if p.League != nil {
		text = language.Text(whereInLeague(p.League))
	}
	android, apple := "normal", "5"
	if p.Urgent() {
		android, apple = "high", "10"
	}
	return json.Marshal(object{"message": object{
		"token":   p.To.Endpoint,
		"data":    object{"type": p.Kind.Type(), "title": heading, "body": text, "tag": topic(p.Notice), "payload": string(notification)},
		"android": object{"priority": android, "ttl": fmt.Sprintf("%ds", int(p.Lifetime.Seconds()))},
		"apns": object{
			"headers": object{
				"apns-push-type": "alert", "apns-priority": apple, "apns-collapse-id": topic(p.Notice),
				"apns-expiration": strconv.FormatInt(time.Now().Add(p.Lifetime).Unix(), 10),
			},
			"payload": object{"aps": object{"alert": object{"title": heading, "body": text}, "sound": "default"}},
		},
	}})
}

// fcmError drops a token only when FCM blames it. A bare 404 or 403 means that the project or its rights are wrong,
// and a 400 may be about the message.
func fcmError(response *http.Response, token string) error {
	var answer struct {
		Error struct {
			Message, Status string
			Details         []struct {
				ErrorCode       string
				FieldViolations []struct{ Field string }
			}
		}
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)).Decode(&answer) // without it there is still the status
	code, namesToken := "", strings.Contains(answer.Error.Message, "registration token")
	for _, detail := range answer.Error.Details {
		code = cmp.Or(code, detail.ErrorCode)
		for _, violation := range detail.FieldViolations {
			namesToken = namesToken || violation.Field == "message.token"
		}
	}
	err := responseError(response)
	switch {
	case code == "UNREGISTERED" || code == "SENDER_ID_MISMATCH" || response.StatusCode == http.StatusBadRequest && namesToken:
		err = notice.ErrGone
	case response.StatusCode == http.StatusBadRequest:
		err = notice.ErrPermanent
	case response.StatusCode == http.StatusTooManyRequests && response.Header.Get("Retry-After") == "":
		err = notice.RetryAfterError{Wait: fcmQuotaPause}
	}
	return fmt.Errorf("FCM answered %d %s %q: %w", response.StatusCode, cmp.Or(code, answer.Error.Status), reason(answer.Error.Message, token), err)
}
