package apitest

import (
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"valyum/api/oapi"
)

// Contract is openapi.yaml.
var Contract = sync.OnceValue(func() *openapi3.T { return must(oapi.GetSpec()) })

var router = sync.OnceValue(func() routers.Router {
	anyHost := *Contract()
	anyHost.Servers = nil
	return must(legacy.NewRouter(&anyHost))
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkContract validates a response against its operation's status codes, headers and schema.
func checkContract(request *http.Request, r *Response) error {
	codes := Contract().Components.Schemas["ProblemCode"].Value.Description
	declared := Contract().Components.Responses["Refused"]
	if r.Status < http.StatusBadRequest {
		request.URL.Path = request.URL.EscapedPath() // or the router would split a parameter at %2F
		route, _, err := router().FindRoute(request)
		if err != nil && (!strings.HasPrefix(request.URL.Path, "/v1/") || request.Method == http.MethodOptions) {
			return nil // pages and preflights are not operations
		} else if err != nil {
			return err
		}
		declared = route.Operation.Responses.Status(r.Status)
		if declared == nil {
			return fmt.Errorf("status %d is not declared", r.Status)
		}
	} else if row := fmt.Sprintf("| %d | `%s` |", r.Status, r.Code()); !strings.Contains(codes, row) {
		return fmt.Errorf("the table of codes has no row %s", row)
	} else if err := checkDetail(r); err != nil {
		return err
	}
	for name, header := range declared.Value.Headers {
		if header.Value.Required && r.Header.Get(name) == "" {
			return fmt.Errorf("the header %s is missing", name)
		}
	}
	return checkBody(declared.Value.Content, r)
}

var (
	fieldPath   = regexp.MustCompile(`\w\[\d+\]`)
	sentenceEnd = regexp.MustCompile(`[.?…]$`)
)

// checkDetail wants a problem's detail to be a sentence that an app can show as it is.
func checkDetail(r *Response) error {
	problem := r.Problem()
	switch detail := problem.Detail; {
	case problem.Field != nil && strings.HasPrefix(strings.ToLower(detail), strings.ToLower(*problem.Field)+":"), fieldPath.MatchString(detail):
		return errors.New("the detail holds a field's path")
	case strings.Contains(detail, "%!"):
		return errors.New("the detail's format does not fit its arguments")
	case !sentenceEnd.MatchString(detail):
		return errors.New("the detail does not end as a sentence")
	case r.Header.Get("Content-Language") == "":
		return errors.New("the detail's language is not given")
	}
	return nil
}

func checkBody(content openapi3.Content, r *Response) error {
	if len(content) == 0 && len(r.Body) == 0 {
		return nil
	}
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	media := content[mediaType]
	if media == nil {
		return fmt.Errorf("the content type %q is not declared", mediaType)
	}
	if !strings.HasSuffix(mediaType, "json") {
		return nil
	}
	var value any
	if err := json.Unmarshal(r.Body, &value); err != nil {
		return err
	}
	return media.Schema.Value.VisitJSON(value)
}
