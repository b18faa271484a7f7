package middleware

import (
	"net/http"
	"testing"

	"github.com/labstack/echo/v4"

	"valyum/api/i18n"
	"valyum/domain/fault"
)

func TestErrorsWithoutAMessageBecomeSentences(t *testing.T) {
	for err, want := range map[error]string{
		echo.NewHTTPError(http.StatusBadRequest, "Invalid format for parameter q: no"): "La valeur de «\u00a0q\u00a0» n’est pas valide.",
		echo.NewHTTPError(http.StatusBadRequest, "Expected one value for A-B, got 2"):  "La valeur de «\u00a0A-B\u00a0» n’est pas valide.",
		echo.NewHTTPError(http.StatusBadRequest, "Something else"):                     "La requête est illisible.",
		&fault.Error{Code: fault.Forbidden, Detail: "Only 100% as it is"}:              "Only 100% as it is.",
	} {
		if got := i18n.Choose("fr").Sentence(messageOf(refusalOf(err))); got != want {
			t.Errorf("%v: %q, want %q", err, got, want)
		}
	}
}
