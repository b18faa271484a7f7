package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http/httputil"
	"strconv"
	"time"
)

const requestTimeout = 2 * time.Minute

// connection is one keep-alive HTTP connection. It shares the cores with the server, as pgbench does with PostgreSQL,
// so it does without net/http.
type connection struct {
	address string
	socket  net.Conn
	reader  *bufio.Reader
	buffer  bytes.Buffer
	chunked bool
}

// open sends a GET, or with a body a POST with a fresh idempotency key, and returns the body of a successful answer, still to be read.
func (c *connection) open(token, path, body string) (_ io.Reader, err error) {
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
	_ = c.socket.SetDeadline(time.Now().Add(requestTimeout))
	if _, err := c.socket.Write(c.buffer.Bytes()); err != nil {
		return nil, err
	}
	succeeded, answer, err := c.readHead()
	if err == nil && !succeeded {
		problem, _ := io.ReadAll(answer)
		return nil, fmt.Errorf("%s: %s", path, problem)
	}
	return answer, err
}

func (c *connection) readHead() (succeeded bool, body io.Reader, err error) {
	line, err := c.reader.ReadSlice('\n')
	succeeded, body, c.chunked = bytes.HasPrefix(line, []byte("HTTP/1.1 2")), c.reader, false
	for ; err == nil && len(line) > len("\r\n"); line, err = c.reader.ReadSlice('\n') {
		if size, found := bytes.CutPrefix(line, []byte("Content-Length: ")); found {
			n, _ := strconv.ParseInt(string(bytes.TrimSpace(size)), 10, 64)
			body = io.LimitReader(c.reader, n)
		} else if bytes.HasPrefix(line, []byte("Transfer-Encoding: chunked")) {
			body, c.chunked = httputil.NewChunkedReader(c.reader), true
		}
	}
	return succeeded, body, err
}

// call returns the body of a successful answer.
func (c *connection) call(token, path, sent string) (string, error) {
	if err := c.fetch(token, path, sent); err != nil {
		return "", err
	}
	return c.buffer.String(), nil
}

// fetch leaves the body of a successful answer in the buffer, which spares a large one a copy.
func (c *connection) fetch(token, path, sent string) error {
	body, err := c.open(token, path, sent)
	if err != nil {
		return err
	}
	c.buffer.Reset()
	if _, err = c.buffer.ReadFrom(body); err == nil && c.chunked {
		_, err = c.reader.ReadSlice('\n') // the end of the trailer
	}
	return err
}

func (c *connection) close() {
	if c.socket != nil {
		_ = c.socket.Close()
	}
}
