package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// A source is a robots.txt that the user named.
type source struct {
	name string
	text string // at most one byte past robots.MaxSize, which shows that there was more
}

// load reads a SOURCE.
func (a *app) load(_ context.Context, name string) (source, error) {
	file, err := a.open(name)
	if err != nil {
		return source{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, robots.MaxSize+1))
	return source{name, string(text)}, err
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
