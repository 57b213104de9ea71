package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/messages"
)

// A loadRequest names a site, or brings a file.
type loadRequest struct {
	file
	Name string `json:"name"`
	URL  string `json:"url"`
}

// A loaded is a robots.txt made ready for the editor.
type loaded struct {
	Name   string   `json:"name"`
	Text   string   `json:"text"`
	Base64 []byte   `json:"base64,omitempty"` // the file itself, where Text differs from it
	Notes  []string `json:"notes"`
}

func (s *server) load(ctx context.Context, r loadRequest) (any, error) {
	if r.URL == "" {
		content, err := r.content()
		return editable(r.Lang, cmp.Or(r.Name, "robots.txt"), content), err
	}
	response, err := s.client.Fetch(ctx, withScheme(r.URL))
	if err != nil {
		return nil, err
	}
	switch {
	case response.Err != nil:
		return nil, s.fetchFailure(r.Lang, response.URL, response.Err)
	case response.Access(robots.Google) == fetch.Postponed:
		return nil, refuse(http.StatusBadGateway, r.Lang, "closed", "url", response.URL, "status", response)
	}
	l := editable(r.Lang, response.URL, response.Body)
	note := func(key string, args ...any) { l.Notes = append(l.Notes, r.Lang.Text("serve.note."+key, args...)) }
	if len(response.Redirects) > 0 {
		note("redirected", "url", response.FinalURL())
	}
	switch {
	case response.Access(robots.Google) == fetch.Open:
		note("no-file", "status", response)
	case response.Access(robots.Yandex) == fetch.Open:
		note("not-200", "status", response)
	case len(response.Body) > robots.MaxSize:
		note("cut")
	}
	return l, nil
}

// withScheme completes an address as people type it.
func withScheme(address string) string {
	address = strings.TrimSpace(address)
	if strings.Contains(address, "://") {
		return address
	}
	if local, err := url.Parse("//" + address); err == nil && isLoopback(local.Hostname()) {
		return "http://" + address
	}
	return "https://" + address
}

func (s *server) fetchFailure(lang messages.Lang, address string, err error) error {
	switch {
	case !errors.Is(err, fetch.ErrPrivate):
		return refuse(http.StatusBadGateway, lang, "fetch", "url", fetch.WithoutUser(address), "cause", err)
	case s.Fetch.PublicOnly:
		return refuse(http.StatusForbidden, lang, "private")
	}
	return refuse(http.StatusForbidden, lang, "private-redirect")
}

// editable returns content as an editor holds it: Unicode, with LF for a line break.
func editable(lang messages.Lang, name, content string) loaded {
	l := loaded{Name: name, Notes: []string{}}
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), content) // neither decoder fails
	if robots.Google.Parse(content).Flaw() == robots.UTF16 {
		l.Notes = append(l.Notes, lang.Text("serve.note.utf-16"))
	} else if !utf8.ValidString(text) {
		text = escapeInvalid(text)
		l.Notes = append(l.Notes, lang.Text("serve.note.not-utf-8"))
	}
	if l.Text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text); l.Text != content {
		l.Base64 = []byte(content)
	}
	return l
}

// escapeInvalid writes bytes that are not UTF-8 as robots read them in a rule,
// which needs no guess at their encoding and loses none of them.
func escapeInvalid(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&escaped, "%%%02X", text[0])
		} else {
			escaped.WriteString(text[:size])
		}
		text = text[size:]
	}
	return escaped.String()
}
