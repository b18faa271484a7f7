package api

import (
	"mime"
	"net/http"
	"strings"
)

// download is a response that is already encoded. If it has a name, the browser saves it as a file.
type download struct {
	name, mediaType, etag string
	content               []byte
}

func (d download) write(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", d.mediaType)
	if d.name != "" {
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{
			"filename": strings.ReplaceAll(d.name, "/", "-"),
		}))
	}
	if d.etag != "" {
		w.Header().Set("ETag", d.etag)
	}
	_, err := w.Write(d.content)
	return err
}

func (d download) VisitGetStandingsResponse(w http.ResponseWriter) error      { return d.write(w) }
func (d download) VisitListSeasonResultsResponse(w http.ResponseWriter) error { return d.write(w) }
func (d download) VisitListRoundsResponse(w http.ResponseWriter) error        { return d.write(w) }
func (d download) VisitGetRoundResponse(w http.ResponseWriter) error          { return d.write(w) }
func (d download) VisitGetPlayoffResponse(w http.ResponseWriter) error        { return d.write(w) }
func (d download) VisitGetFinalRankingResponse(w http.ResponseWriter) error   { return d.write(w) }
func (d download) VisitGetCalendarResponse(w http.ResponseWriter) error       { return d.write(w) }
func (d download) VisitPrintBlankSheetResponse(w http.ResponseWriter) error   { return d.write(w) }
func (d download) VisitPrintGameResponse(w http.ResponseWriter) error         { return d.write(w) }
func (d download) VisitPrintSeriesResponse(w http.ResponseWriter) error       { return d.write(w) }
func (d download) VisitPrintRoundResponse(w http.ResponseWriter) error        { return d.write(w) }

// streaming is a response that is written bit by bit, by the function itself.
type streaming func(w http.ResponseWriter) error

func (serve streaming) VisitStreamGameResponse(w http.ResponseWriter) error     { return serve(w) }
func (serve streaming) VisitStreamMyGamesResponse(w http.ResponseWriter) error  { return serve(w) }
func (serve streaming) VisitStreamMessagesResponse(w http.ResponseWriter) error { return serve(w) }
func (serve streaming) VisitExportMeResponse(w http.ResponseWriter) error       { return serve(w) }
func (serve streaming) VisitImportResultsResponse(w http.ResponseWriter) error  { return serve(w) }
func (serve streaming) VisitImportMembersResponse(w http.ResponseWriter) error  { return serve(w) }
