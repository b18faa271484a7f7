package stream

import (
	"net/http"
	"strings"
)

// runHijacked takes over an HTTP/1 connection and runs a stream on it in the background, so that the handler can return.
// That halves a stream's memory. It returns false for HTTP/2, where streams share a connection.
func runHijacked(w http.ResponseWriter, run func(conn connection, head string), onHangUp func()) bool {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return false
	}
	w.Header().Set("Connection", "close") // there is no length: the body ends with the connection
	var headers strings.Builder
	_ = w.Header().Write(&headers) // writing to memory cannot fail
	go func() {
		defer onHangUp()
		_, _ = conn.Read(make([]byte, 1)) // clients send nothing more, so this returns only when the connection closes
	}()
	go func() {
		defer conn.Close()
		run(conn, "HTTP/1.1 200 OK\r\n"+headers.String()+"\r\n")
	}()
	return true
}
