package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"net/http"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/sitemap"
)

// A urlsRequest brings a list as --urls takes it, or names a sitemap.
type urlsRequest struct {
	language
	Text    string `json:"text"`
	Sitemap string `json:"sitemap"`
}

type urlsAnswer struct {
	URLs  []string `json:"urls"`
	Notes []string `json:"notes"`
}

func (s *server) urls(ctx context.Context, r urlsRequest) (any, error) {
	if r.Sitemap == "" {
		return collect(r.Lang, urllist.Read(strings.NewReader(r.Text)))
	}
	// Ending before the request's own limit leaves time to return what has come.
	ctx, cancel := context.WithTimeout(ctx, s.TimeLimit*4/5)
	defer cancel()
	address, open := withScheme(r.Sitemap), s.opener(ctx)
	body, err := open(address)
	if err != nil {
		return nil, s.fetchFailure(r.Lang, address, err)
	}
	defer body.Close()
	return collect(r.Lang, func(yield func(string, error) bool) {
		for url, err := range urllist.Follow(body, open) {
			if fault, ok := errors.AsType[*sitemap.Error](err); ok {
				err = s.fetchFailure(r.Lang, cmp.Or(fault.Sitemap, address), fault.Err)
			}
			if !yield(url, err) || err != nil && ctx.Err() != nil {
				return
			}
		}
	})
}

// opener sends each request as if the one before had redirected to it, so that
// a public index cannot lead to a private address.
func (s *server) opener(ctx context.Context) urllist.Opener {
	client := &http.Client{Transport: s.client.GuardedTransport()}
	var previous *http.Response
	return func(url string) (io.ReadCloser, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return nil, errors.Unwrap(err) // without the URL, which may hold a password
		}
		request.Response = previous
		response, err := client.Do(request)
		if err != nil {
			return nil, errors.Unwrap(err)
		}
		if previous = response; response.StatusCode != http.StatusOK {
			response.Body.Close()
			return nil, errors.New((&fetch.Response{Status: response.StatusCode}).String())
		}
		return response.Body, nil
	}
}

// collect returns the first maxURLs of urls, with notes on what it left out.
// If there is none, it returns the first error.
func collect(lang messages.Lang, urls iter.Seq2[string, error]) (any, error) {
	const mostNotes, mostErrors = 3, 1000
	answer := urlsAnswer{Notes: []string{}}
	var failures []error
	size := 0
	for url, err := range urls {
		if err != nil {
			if failures = append(failures, err); len(failures) == mostErrors {
				break
			}
		} else if size += len(url); len(answer.URLs) < maxURLs && size <= maxFile {
			answer.URLs = append(answer.URLs, url)
		} else {
			answer.Notes = append(answer.Notes, lang.Text("serve.urls.full", "count", len(answer.URLs)))
			break
		}
	}
	if len(answer.URLs) == 0 {
		return nil, append(failures, refuse(http.StatusBadRequest, lang, "no-urls"))[0]
	}
	for _, err := range failures[:min(len(failures), mostNotes)] {
		answer.Notes = append(answer.Notes, lang.Text("serve.note.skipped", "cause", err))
	}
	if len(failures) == mostErrors {
		answer.Notes = append(answer.Notes, lang.Text("serve.note.gave-up", "count", mostErrors))
	} else if len(failures) > mostNotes {
		answer.Notes = append(answer.Notes, lang.Text("serve.note.more-skipped", "count", len(failures)-mostNotes))
	}
	return answer, nil
}
