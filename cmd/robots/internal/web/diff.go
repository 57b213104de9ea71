package web

import (
	"cmp"
	"context"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
)

type change struct {
	Agent      string `json:"agent"`
	URL        string `json:"url"`
	WasAllowed bool   `json:"was_allowed"`
	Allowed    bool   `json:"allowed"`
	OldLine    int    `json:"old_line"`
	NewLine    int    `json:"new_line"`
}

type diffRequest struct {
	language
	readers
	Old       *string  `json:"old"`
	New       *string  `json:"new"`
	OldBase64 []byte   `json:"old_base64"`
	NewBase64 []byte   `json:"new_base64"`
	URLs      []string `json:"urls"`
	Examples  bool     `json:"examples"` // compare over all URLs even though some are given
}

type diffAnswer struct {
	Changes   []change `json:"changes"`
	Omitted   int      `json:"omitted"`
	Undecided []string `json:"undecided"` // robots for which there may be more
	listed    map[change]bool
	size      int
}

func compare(ctx context.Context, r diffRequest) (any, error) {
	before, oldErr := either(r.Lang, "old", r.Old, "old_base64", r.OldBase64)
	after, newErr := either(r.Lang, "new", r.New, "new_base64", r.NewBase64)
	list, listErr := r.robots(r.Lang, func() []agents.Robot { return diff.Robots(before, after) })
	if err := cmp.Or(oldErr, newErr, listErr, checkURLs(r.Lang, r.URLs)); err != nil {
		return nil, err
	}
	d := &diffAnswer{Changes: []change{}, Undecided: []string{}, listed: map[change]bool{}}
	if before == after {
		return d, nil
	}
	parts := diff.Files(before, after, list).Parts
	if len(r.URLs) == 0 || r.Examples {
		for _, part := range parts {
			d.addExamples(part)
		}
	}
	for _, part := range parts {
		if part.Outcome != diff.Equal && len(r.URLs) > 0 {
			d.addGiven(ctx, part.Robots, before, after, r.URLs)
		}
	}
	return d, ctx.Err()
}

func (d *diffAnswer) addExamples(part diff.Part) {
	for _, robot := range part.Robots {
		if !part.Complete {
			d.Undecided = append(d.Undecided, robot.Token)
		}
		for _, c := range part.Changes {
			d.add(robot, c.URL, c.Old, c.New)
		}
	}
}

func (d *diffAnswer) addGiven(ctx context.Context, list []agents.Robot, before, after string, urls []string) {
	for _, robot := range list {
		old, current := robot.Policy(before), robot.Policy(after)
		for _, url := range urls {
			if ctx.Err() != nil {
				return
			}
			if old.Allowed(url) != current.Allowed(url) {
				d.add(robot, url, old.Explain(url), current.Explain(url))
			}
		}
	}
}

func (d *diffAnswer) add(robot agents.Robot, url string, old, current robots.Verdict) {
	c := change{robot.Token, url, old.Allowed, current.Allowed, old.Rule.Line, current.Rule.Line}
	switch d.size += len(url) + len(robot.Token); {
	case d.listed[c]: // a given URL may also be an example
	case len(d.Changes) == maxChanges || d.size > maxAnswer:
		d.Omitted++
	default:
		d.Changes, d.listed[c] = append(d.Changes, c), true
	}
}
