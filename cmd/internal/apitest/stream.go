package apitest

import (
	"bufio"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// waitTimeout only keeps a broken test from hanging; no test depends on how fast something comes.
const waitTimeout = 90 * time.Second

// Message is one server-sent event, or a comment.
type Message struct {
	ID      int
	Name    string
	Data    string
	Comment string
}

// Stream is an open event stream.
type Stream struct {
	*http.Response
	client *Client
	lines  *bufio.Scanner
	giveUp time.Time
}

// TryStream opens an event stream.
func (c *Client) TryStream(path string, headers ...string) (*Stream, error) {
	request, err := c.Request(http.MethodGet, path, nil, headers...)
	if err != nil {
		return nil, err
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	c.t.Cleanup(func() { _ = response.Body.Close() })
	return &Stream{Response: response, client: c, lines: bufio.NewScanner(response.Body), giveUp: time.Now().Add(waitTimeout)}, nil
}

// Stream opens an event stream, which must be granted.
func (c *Client) Stream(path string, headers ...string) *Stream {
	c.t.Helper()
	s, err := c.TryStream(path, headers...)
	c.Check(err)
	if s.StatusCode != http.StatusOK || s.Header.Get("Content-Type") != "text/event-stream" {
		c.t.Fatalf("%s: %s, %v", path, s.Status, s.Header)
	}
	return s
}

// Read returns the next event or comment, or false at the stream's end.
func (s *Stream) Read() (m Message, ok bool) {
	hung := time.AfterFunc(time.Until(s.giveUp), func() { s.client.t.Errorf("the stream %s hung", s.Request.URL.Path); _ = s.Body.Close() })
	defer hung.Stop()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); {
		case s.lines.Text() == "" && m != Message{}:
			return m, true
		case field == "":
			m.Comment = value
		case field == "id":
			m.ID, _ = strconv.Atoi(value)
		case field == "event":
			m.Name = value
		case field == "data":
			m.Data = value
		}
	}
	return Message{}, false
}

// Event returns the next event, or false at the stream's end.
func (s *Stream) Event() (Message, bool) {
	for {
		if m, ok := s.Read(); !ok || m.Comment == "" {
			return m, ok
		}
	}
}

// Next decodes the next event, which must come and fit the contract's schema of that name.
func Next[T any](s *Stream, schema string) (value T) {
	s.client.t.Helper()
	m, ok := s.Event()
	if !ok {
		s.client.t.Fatal("the stream ended")
	}
	s.client.Check(Decode([]byte(m.Data), schema, &value))
	return value
}

// Decode reads JSON that must fit the contract's schema of that name.
func Decode(data []byte, schema string, target any) error {
	var plain any
	if err := json.Unmarshal(data, &plain); err != nil {
		return err
	}
	if err := Contract().Components.Schemas[schema].Value.VisitJSON(plain); err != nil {
		return err
	}
	return json.Unmarshal(data, target)
}

// Eventually waits for something that happens in the background.
func (c *Client) Eventually(what string, happened func() bool) {
	c.t.Helper()
	for giveUp := time.Now().Add(waitTimeout); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			c.t.Fatalf("gave up waiting until %s", what)
		}
	}
}
