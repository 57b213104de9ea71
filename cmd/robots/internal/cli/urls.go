package cli

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/urllist"
)

// urls streams the URLs among args, then those of a list if one is named. It
// reports what is no URL, and goes on.
func (a *app) urls(_ context.Context, args []string, list string) iter.Seq[string] {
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
			a.readList(list, yield)
		}
	}
}

// Past mostErrors, the list is something else and each line would be named.
const mostErrors = 20

func (a *app) readList(name string, yield func(string) bool) {
	file, err := a.open(name)
	if err != nil {
		a.fail(err)
		return
	}
	defer file.Close()
	var input io.Reader = file
	sitemaps := urllist.Beside(name)
	if name == "-" {
		name, input, sitemaps = "standard input", flushing{file, a}, nil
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
