package urllist

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/sitemap"
)

const fetchTimeout = 2 * time.Minute

var errOtherHost = errors.New("the index lists this sitemap on another host, which is left alone: give its address to read it")

// Remote returns an opener for the list at start, which must be opened first,
// and for the sitemaps on the hosts that served it.
func Remote(ctx context.Context, client *fetch.Client, start string) (Opener, error) {
	site, err := visit.New(client, start)
	if err != nil {
		return nil, err
	}
	var hosts []string
	return func(address string) (io.ReadCloser, error) {
		if hosts != nil && !slices.Contains(hosts, visit.Host(address)) {
			return nil, errOtherHost
		}
		ctx, cancel := context.WithTimeoutCause(ctx, fetchTimeout, fmt.Errorf("no whole answer within %v", fetchTimeout))
		defer cancel()
		chain, err := site.Get(ctx, address) //nolint:bodyclose // only the last has a body, closed below
		if err != nil {
			return nil, err
		}
		last := chain[len(chain)-1]
		defer last.Body.Close()
		if hosts == nil {
			hosts = []string{visit.Host(address), visit.Host(visit.Address(last.Request))}
		}
		return download(last)
	}, nil
}

// download reads the whole body now, so that a slow reader of our output cannot time it out.
func download(resp *http.Response) (io.ReadCloser, error) {
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the site answers %d %s", resp.StatusCode, http.StatusText(resp.StatusCode))
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, sitemap.MaxSize+1))
	if len(body) > sitemap.MaxSize {
		err = sitemap.ErrTooLarge
	}
	return io.NopCloser(bytes.NewReader(body)), err
}
