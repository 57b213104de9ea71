package audit

import (
	"bytes"
	"context"
	"errors"
	"hash/maphash"
	"io"
	"sync"
	"time"
	"unicode/utf8"
	"unique"

	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/fetch"
	"github.com/robots/robots/lint"
	"github.com/robots/robots/meta"
)

const (
	maxText         = 256 << 10 // of a page, searched for personal data
	maxTitle        = 120       // characters
	maxPageFindings = 20
	pageTimeout     = 30 * time.Second
	// shellText is the most text that a page has if its scripts draw its content.
	shellText = 200
	// drainSize is the most of an unwanted body that is read to keep the connection.
	drainSize = 64 << 10
)

// A reading is what the audit keeps of one answer.
type reading struct {
	unsent error // why no request was made, or none was waited for

	status   int
	broken   bool // the answer did not come whole
	title    string
	text     uint64
	clues    clues
	views    []View
	findings []lint.Finding

	leads
}

// A reader holds what one worker uses again for each page.
type reader struct {
	text []byte
	hash maphash.Hash
}

var (
	textSeed      = sync.OnceValue(maphash.MakeSeed)
	canonicalLink = pattern(`(?i)<([^>]*)>[^,]*;\s*rel="?canonical\b`)
)

func (r *reader) read(ctx context.Context, a *audit, p *Page) reading {
	at := address{a.origin, p.Path}
	doc, err := r.fetch(ctx, a, at)
	if err == nil && asksToWait(doc.Status) || err != nil && doc.Status == 0 && errors.Is(err, io.EOF) {
		doc, err = r.fetch(ctx, a, at) // the transport waits as Retry-After asks
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return reading{unsent: context.Cause(ctx)}
	case errors.Is(err, fetch.ErrRetryLater):
		return reading{unsent: errTimeLimit}
	case errors.Is(err, fetch.ErrDisallowed):
		return reading{unsent: err}
	}

	out := reading{status: doc.Status, broken: err != nil}
	out.clues = findClues(p.Path, doc.Title, string(r.text))
	if !out.clues.suspect() {
		out.title = shorten(Mask(doc.Title), maxTitle)
	}
	if len(r.text) > 0 && doc.Refresh.URL == "" && (len(r.text) > shellText || len(doc.Scripts) == 0) {
		r.hash.WriteString(doc.Title)
		out.text = r.hash.Sum64()
	}
	verdicts := out.judge(a, doc, err)
	out.leads = a.leadsOf(at, doc, verdicts)
	out.check(a, p.Path, doc, verdicts)
	return out
}

// fetch returns what was read of a page, even with an error.
func (r *reader) fetch(ctx context.Context, a *audit, at address) (*page.Page, error) {
	r.text = r.text[:0]
	r.hash.SetSeed(textSeed())
	if ctx.Err() != nil {
		return &page.Page{}, ctx.Err()
	}
	resp, err := a.get(ctx, at, pageTimeout)
	if err != nil {
		return &page.Page{URL: a.shown(at.path)}, err
	}
	defer resp.Body.Close()

	doc, err := page.Read(a.shown(at.path), resp.StatusCode, resp.Header, resp.Body, r.visit)
	if 0 < resp.ContentLength && resp.ContentLength <= drainSize {
		_, _ = io.Copy(io.Discard, resp.Body)
	}
	for _, header := range resp.Header["Link"] {
		if m := canonicalLink().FindStringSubmatch(header); m != nil && doc.Canonical == "" {
			doc.Canonical = m[1]
		}
	}
	return doc, err
}

func (r *reader) visit(t meta.Text) {
	text := bytes.TrimSpace(t.Bytes)
	r.hash.Write(text)
	if room := maxText - len(r.text); room > 0 && len(text) > 0 {
		r.text = append(append(r.text, text[:min(len(text), room)]...), ' ')
	}
}

func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

func (out *reading) judge(a *audit, doc *page.Page, failure error) (verdicts []page.Verdict) {
	out.views, verdicts = a.judge(doc, "")
	for i, view := range out.views {
		if failure != nil && view.State == Indexable {
			out.views[i] = View{Broken, shared(failure.Error())}
		}
	}
	return verdicts
}

// judge returns each robot's view of a page. For one that was not read, unread says why.
func (a *audit) judge(doc *page.Page, unread string) ([]View, []page.Verdict) {
	views, verdicts := make([]View, len(a.visitors)), make([]page.Verdict, len(a.visitors))
	for i, visitor := range a.visitors {
		v := visitor.Judge(doc)
		verdicts[i] = v
		switch views[i].State = stateOf(v.Index); {
		case views[i].State != Indexable:
			views[i].Why = shared(v.Why(v.Index, a.Lang))
		case unread != "":
			views[i] = View{Unread, unread}
		}
	}
	return views, verdicts
}

func stateOf(index page.Answer) State {
	switch {
	case index.Allowed:
		return Indexable
	case index.Cause == page.ByRobots || index.Cause == page.ByRobotsStatus:
		return Blocked
	case index.Cause == page.ByRedirect || index.Cause == page.ByRefresh:
		return Redirect
	case index.Cause == page.ByStatus:
		return Broken
	}
	return NoIndex
}

// shared returns a note as it may be shown, in memory that many pages share.
func shared(note string) string { return unique.Make(shorten(Mask(note), 4*maxTitle)).Value() }

func (out *reading) check(a *audit, path string, doc *page.Page, verdicts []page.Verdict) {
	if a.folder != nil && len(doc.Tags) > 0 {
		doc.File = a.source(path)
	}
	findings := page.Findings(doc, verdicts, a.Lang)
	out.findings = findings[:min(len(findings), maxPageFindings)]
	for i := range out.findings {
		f := &out.findings[i]
		f.Message, f.Remedy = shared(f.Message), shared(f.Remedy)
	}
	if doc.Truncated || out.truncated {
		out.findings = append(out.findings, a.finding(pageTooLarge, "cut", path))
	}
}

// enginesWith returns the search robots for which a page is in that state.
func (a *audit) enginesWith(views []View, state State) (tokens []string) {
	for _, i := range a.engines {
		if views[i].State == state {
			tokens = append(tokens, a.Robots[i].Token)
		}
	}
	return tokens
}
