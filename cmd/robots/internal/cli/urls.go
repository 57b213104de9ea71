package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/cmd/robots/internal/visit"
	"github.com/robots/robots/fetch"
)

// urls streams the URLs among args, then those of a list if one is named. It
// reports what is no URL, and goes on.
func (a *app) urls(ctx context.Context, args []string, list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, url := range args {
			url = strings.TrimSpace(url)
			if err := urllist.Check(url); err != nil {
				a.fail(err)
			} else if !yield(url) {
				return
			}
		}
		if list != "" {
			a.readList(ctx, list, yield)
		}
	}
}

// Past mostErrors, the list is something else and each line would be named.
const mostErrors = 20

func (a *app) readList(ctx context.Context, name string, yield func(string) bool) {
	file, sitemaps, err := a.openList(ctx, name)
	if err != nil {
		a.fail(err)
		return
	}
	defer file.Close()
	var input io.Reader = file
	if name == "-" {
		name, input, sitemaps = "standard input", flushing{file, a}, nil
	} else if isSite(name) {
		name = fetch.WithoutUser(name)
	}
	good, bad := 0, 0
	for url, err := range urllist.Follow(input, sitemaps) {
		if err == nil {
			if good++; !yield(url) {
				return
			}
		} else if bad++; bad <= mostErrors {
			a.fail(fmt.Errorf("%s: %w", name, err))
		}
	}
	if bad > mostErrors {
		a.notef("%s: %d more entries are not URLs", name, bad-mostErrors)
	}
	if good+bad == 0 {
		a.fail(fmt.Errorf("%s holds no URL", name))
	}
}

// openList opens a file or URL, with the way to the sitemaps that it may list.
func (a *app) openList(ctx context.Context, name string) (io.ReadCloser, urllist.Opener, error) {
	if !isSite(name) {
		file, err := a.openOrHint(name)
		return file, urllist.Beside(name), err
	}
	open, err := urllist.Remote(ctx, a.newFetcher(), name)
	if err != nil {
		return nil, nil, err
	}
	body, err := open(name)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read %s: %w", fetch.WithoutUser(name), err)
	}
	return body, open, nil
}

// onHostOf keeps a site's list from having other hosts asked for their robots.txt. The user's own URLs pass.
func (a *app) onHostOf(list string, own []string, urls iter.Seq[string]) iter.Seq[string] {
	if !isSite(list) {
		return urls
	}
	return func(yield func(string) bool) {
		host, strays, first := visit.Host(list), 0, ""
		for url := range urls {
			if visit.Host(url) != host && !slices.Contains(own, url) {
				strays, first = strays+1, cmp.Or(first, fetch.WithoutUser(url))
			} else if !yield(url) {
				return
			}
		}
		if strays > 0 {
			a.fail(fmt.Errorf("%s lists %s outside %s, such as %.200s: to check them, name the robots.txt with --file",
				fetch.WithoutUser(list), term.Count(strays, "URL"), host, first))
		}
	}
}

// flushing sends the answers so far before it waits for more questions.
type flushing struct {
	io.Reader
	app *app
}

func (f flushing) Read(p []byte) (int, error) {
	if f.app.beforeRead != nil {
		f.app.beforeRead()
	}
	if err := f.app.stdout.Flush(); err != nil {
		return 0, err
	}
	return f.Reader.Read(p)
}
