package page

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/robots/robots/cmd/robots/internal/visit"
)

const fetchTimeout = 30 * time.Second

// Fetch returns the pages along the redirects from url, whatever robots.txt says.
// The last is read as if it had come with the extra headers too.
func Fetch(ctx context.Context, site *visit.Visit, url string, extra http.Header) (chain []*Page, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, fetchTimeout, fmt.Errorf("no whole answer within %v", fetchTimeout))
	defer cancel()
	answers, err := site.Get(ctx, url) //nolint:bodyclose // only the last has a body, closed below
	if err != nil {
		return nil, err
	}
	last := answers[len(answers)-1]
	defer last.Body.Close()
	for key, values := range extra {
		last.Header[key] = slices.Concat(values, last.Header[key]) // first, so that a Content-Type replaces the site's
	}
	for _, resp := range answers {
		p, err := Read(visit.Address(resp.Request), resp.StatusCode, resp.Header, resp.Body, nil)
		if err != nil {
			return nil, fmt.Errorf("the page broke off: %w", err)
		}
		chain = append(chain, p)
	}
	return chain, nil
}
