package web

import (
	"cmp"
	"context"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/diff"
)

type diffRequest struct {
	language
	readers
	Old       *string  `json:"old"`
	New       *string  `json:"new"`
	OldBase64 []byte   `json:"old_base64"`
	NewBase64 []byte   `json:"new_base64"`
	URLs      []string `json:"urls"`
}

func (r diffRequest) report() (diff.Report, error) {
	before, oldErr := either(r.Lang, "old", r.Old, "old_base64", r.OldBase64)
	after, newErr := either(r.Lang, "new", r.New, "new_base64", r.NewBase64)
	list, listErr := r.robots(r.Lang, func() []agents.Robot { return diff.Robots(before, after) })
	if err := cmp.Or(oldErr, newErr, listErr, checkURLs(r.Lang, r.URLs)); err != nil || before == after {
		return diff.Report{}, err
	}
	return diff.Files(before, after, list), nil
}

// undecided returns the robots for which there may be more changes than were found.
func undecided(report diff.Report) []string {
	tokens := []string{}
	for _, part := range report.Parts {
		for _, robot := range part.Robots {
			if !part.Complete {
				tokens = append(tokens, robot.Token)
			}
		}
	}
	return tokens
}

type diffAnswer struct {
	Changes   []answer.Change `json:"changes"`
	Omitted   int             `json:"omitted"`
	Undecided []string        `json:"undecided"`
	size      int
}

func compare(ctx context.Context, r diffRequest) (any, error) {
	report, err := r.report()
	if err != nil {
		return nil, err
	}
	d := &diffAnswer{Changes: []answer.Change{}, Undecided: undecided(report)}
	if len(r.URLs) == 0 {
		for _, part := range report.Parts {
			for _, c := range part.Changes {
				d.add(c, part.Robots)
			}
		}
	}
	for _, url := range r.URLs {
		if ctx.Err() != nil {
			break
		}
		for c, list := range report.On(url) {
			d.add(c, list)
		}
	}
	return d, ctx.Err()
}

func (d *diffAnswer) add(change diff.Change, list []agents.Robot) {
	for _, robot := range list {
		c := answer.NewChange(robot, change)
		if d.size += len(c.URL) + len(c.Agent) + len(c.OldRule) + len(c.NewRule); len(d.Changes) == maxChanges || d.size > maxAnswer {
			d.Omitted++
		} else {
			d.Changes = append(d.Changes, c)
		}
	}
}
