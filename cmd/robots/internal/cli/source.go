package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/fetch"
)

// A source is a robots.txt that the user named.
type source struct {
	name string
	text string // at most one byte past robots.MaxSize, which shows that there was more

	response *fetch.Response // nil unless it came from a site
}

// access returns what a dialect makes of the way that the file came.
func (s source) access(d robots.Dialect) fetch.Access {
	if s.response == nil {
		return fetch.ByRules
	}
	return s.response.Access(d)
}

// load reads a SOURCE. A site that has no file gives an empty one, and a site
// that fails to give its file is an error.
func (a *app) load(ctx context.Context, name string) (source, error) {
	s, err := a.loadAsServed(ctx, name)
	switch s.access(robots.Google) {
	case fetch.Postponed:
		return source{}, fmt.Errorf("no file to read at %s", served(s.response))
	case fetch.Open:
		a.notef("%s; read as an empty file", served(s.response))
	}
	return s, err
}

// loadAsServed is load for a command that goes by [source.access].
func (a *app) loadAsServed(ctx context.Context, name string) (source, error) {
	if isSite(name) {
		s, err := loadSite(ctx, a.newFetcher(), name)
		if path := robots.Google.Path(name); err == nil && path != "/robots.txt" && strings.HasSuffix(path, ".txt") {
			a.notef("reading %s, since no robot asks for %s", s.name, path)
		}
		return s, err
	}
	file, err := a.openOrHint(name)
	if err != nil {
		return source{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, robots.MaxSize+1))
	if name == "-" && len(text) == 0 {
		a.notef("standard input is empty; read as a file that allows everything")
	}
	return source{name: name, text: string(text)}, err
}

// openOrHint is open for a name that could have been a URL.
func (a *app) openOrHint(name string) (io.ReadCloser, error) {
	file, err := a.open(name)
	// A mistyped file name such as robots.new must not become a request.
	if errors.Is(err, fs.ErrNotExist) && !strings.HasPrefix(name, "/") && urllist.Check(name) == nil {
		err = fmt.Errorf("%w (for a site, write https://%s)", err, name)
	}
	return file, err
}

// open opens a file, or standard input for "-".
func (a *app) open(name string) (io.ReadCloser, error) {
	if name != "-" {
		return os.Open(name)
	}
	if a.stdin == nil {
		return nil, errors.New("standard input is needed twice: name a file for one of the two")
	}
	stdin := a.stdin
	a.stdin = nil
	return io.NopCloser(stdin), nil
}

// noteFlaws says when the robots read less of a file than it holds.
func (a *app) noteFlaws(s source, readers []agents.Robot) {
	var flaws []robots.Reason
	dialects := map[robots.Reason][]string{}
	for _, dialect := range robots.Dialects() {
		if !slices.ContainsFunc(readers, func(r agents.Robot) bool { return r.Dialect == dialect }) {
			continue
		}
		if flaw := dialect.Parse(s.text).Flaw(); flaw != 0 && s.text != "" {
			if dialects[flaw] = append(dialects[flaw], dialect.String()); len(dialects[flaw]) == 1 {
				flaws = append(flaws, flaw)
			}
		}
	}
	for _, flaw := range flaws {
		text := flaw.String()
		if flaw == robots.Truncated {
			text = "the file is larger than 500 KiB, and the rest is not read"
		}
		a.notef("%s: %s (%s)", s.name, text, strings.Join(dialects[flaw], ", "))
	}
}
