// Package page gives the verdict on one page for one robot, from robots.txt,
// status, redirects, headers and tags together, and finds the mistakes in its tags.
package page

import (
	"io"
	"net/http"
	"strings"

	"github.com/robots/robots/meta"
)

// A Page is what one URL answered. One that was not fetched has only its URL.
type Page struct {
	URL      string
	File     string // where it was read from, if not from URL
	Status   int
	Location string // where a redirect leads, as written

	// Page is zero but for Tags if the answer is no HTML. Tags starts with those of the headers.
	meta.Page
}

// Read reads an answer, and its body only if that is the HTML of a 2xx. Visit
// may be nil; see [meta.ReadText]. With an error comes what was read until then.
func Read(url string, status int, header http.Header, body io.Reader, visit func(meta.Text)) (*Page, error) {
	p := &Page{URL: url, Status: status}
	if isRedirect(status) {
		p.Location = header.Get("Location")
	}
	var err error
	if contentType := header.Get("Content-Type"); status/100 == 2 && IsHTML(contentType) {
		var html *meta.Page
		html, err = meta.ReadText(body, contentType, visit)
		p.Page = *html
	}
	if refresh := meta.HeaderRefresh(header.Get("Refresh")); refresh.URL != "" {
		p.Refresh = refresh // a browser meets it before any tag
	}
	if tags := meta.Header(header); tags != nil {
		p.Tags = append(tags, p.Tags...)
	}
	return p, err
}

// IsHTML reports whether a Content-Type is that of a web page, as a missing one is taken to be.
func IsHTML(contentType string) bool {
	media, _, _ := strings.Cut(contentType, ";")
	media = strings.ToLower(strings.TrimSpace(media))
	return media == "" || media == "text/html" || media == "application/xhtml+xml"
}

func isRedirect(status int) bool {
	switch status {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther,
		http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
		return true
	}
	return false
}
