package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

const patience = 2 * time.Minute

// connection is one keep-alive HTTP connection. It shares the cores with the server, as pgbench does with PostgreSQL,
// so it does without the goroutines of http.Client.
type connection struct {
	address string
	socket  net.Conn
	reader  *bufio.Reader
	buffer  bytes.Buffer
}

// open sends a GET, or with a body a POST with a fresh idempotency key, and reads the head of a successful answer.
func (c *connection) open(token, path, body string) (_ *http.Response, err error) {
	if c.socket == nil {
		if c.socket, err = (&net.Dialer{}).DialContext(context.Background(), "tcp", c.address); err != nil {
			return nil, err
		}
		c.reader = bufio.NewReader(c.socket)
	}
	c.buffer.Reset()
	if body == "" {
		fmt.Fprintf(&c.buffer, "GET %s HTTP/1.1\r\n", path)
	} else {
		fmt.Fprintf(&c.buffer, "POST %s HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\nIdempotency-Key: %016x%016x\r\n",
			path, len(body), rand.Uint64(), rand.Uint64())
	}
	if token != "" {
		fmt.Fprintf(&c.buffer, "Authorization: Bearer %s\r\n", token)
	}
	fmt.Fprintf(&c.buffer, "Host: %s\r\n\r\n%s", c.address, body)
	_ = c.socket.SetDeadline(time.Now().Add(patience))
	if _, err := c.socket.Write(c.buffer.Bytes()); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err == nil && response.StatusCode >= http.StatusMultipleChoices {
		problem, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s: %s %s", path, response.Status, problem)
	}
	return response, err
}

// call returns the body of a successful answer.
func (c *connection) call(token, path, body string) (string, error) {
	response, err := c.open(token, path, body)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	c.buffer.Reset()
	_, err = c.buffer.ReadFrom(response.Body)
	return c.buffer.String(), err
}

func (c *connection) close() {
	if c.socket != nil {
		_ = c.socket.Close()
	}
}
