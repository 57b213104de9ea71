package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/internal/messages"
)

type checkRequest struct {
	file
	readers
	URLs []string `json:"urls"`
}

type checkAnswer struct {
	Results []answer.Verdict `json:"results"`
}

func check(ctx context.Context, r checkRequest) (any, error) {
	text, textErr := r.content()
	list, listErr := r.robots(r.Lang, agents.Main)
	if err := cmp.Or(textErr, listErr, checkURLs(r.Lang, r.URLs)); err != nil {
		return nil, err
	}
	if len(r.URLs) == 0 {
		return nil, errors.New(`give at least one URL in "urls"`)
	}
	policies := make([]*robots.Policy, len(list))
	for i, robot := range list {
		policies[i] = robot.Policy(text)
	}
	const fixedSize = 100 // of a record's names and numbers
	results := make([]answer.Verdict, 0, min(len(r.URLs)*len(list), maxAnswer/fixedSize))
	size := 0
	for _, url := range r.URLs {
		for i, robot := range list {
			result := verdictIn(r.Lang, robot, url, policies[i].Explain(url))
			results = append(results, result)
			size += fixedSize + len(url) + len(result.Agent) + len(result.Rule) + len(result.Reason)
		}
		if size > maxAnswer {
			return nil, refuse(http.StatusRequestEntityTooLarge, r.Lang, "long-answer", "limit", maxAnswer>>20)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return checkAnswer{results}, nil
}

type explainRequest struct {
	file
	URL     string         `json:"url"`
	Agent   string         `json:"agent"`
	Dialect robots.Dialect `json:"dialect"`
}

type explanation struct {
	answer.Verdict
	GroupLine int    `json:"group_line"`
	Group     string `json:"group"`
	Lost      []loss `json:"lost"`
}

type loss struct {
	answer.Loss
	Why string `json:"why"`
}

func explain(_ context.Context, r explainRequest) (any, error) {
	text, err := r.content()
	if err := cmp.Or(err, urllist.Check(r.URL)); err != nil {
		return nil, err
	}
	robot := agents.Named(cmp.Or(r.Agent, agents.AnyToken))
	robot = robot.In(cmp.Or(r.Dialect, robot.Dialect))
	policy := robot.Policy(text)
	verdict := policy.Explain(r.URL)
	e := explanation{verdictIn(r.Lang, robot, r.URL, verdict), verdict.Group.Number, verdict.Group.Value, []loss{}}
	for _, l := range answer.Losses(policy, r.URL) {
		e.Lost = append(e.Lost, loss{l, whyIn(r.Lang, l)})
	}
	return e, nil
}

// verdictIn is the command line's record, with its reason in another language if need be.
func verdictIn(lang messages.Lang, robot agents.Robot, url string, v robots.Verdict) answer.Verdict {
	record := answer.NewVerdict(robot, url, v)
	if lang != "" && lang != messages.English {
		record.Reason = reasonIn(lang, robot, v)
	}
	return record
}

var reasonKeys = [...]string{
	robots.Matched:      "matched",
	robots.NoMatch:      "no-match",
	robots.NoGroup:      "no-group",
	robots.RobotsFile:   "robots-file",
	robots.NoUserAgent:  "no-user-agent",
	robots.HTML:         "html",
	robots.UTF16:        "utf-16",
	robots.TooLarge:     "too-large",
	robots.TooManyRules: "too-many-rules",
	robots.Truncated:    "truncated",
}

func reasonIn(lang messages.Lang, robot agents.Robot, v robots.Verdict) string {
	key := reasonKeys[v.Reason]
	if v.Reason == robots.NoGroup && robot.IgnoresStar {
		key = "ignores-star"
	}
	reason := lang.Text("serve.reason."+key, "group", v.Group.Value)
	if robot.ObeysRobots == agents.No {
		reason += lang.Text("serve.reason.may-ignore")
	}
	return reason
}

func whyIn(lang messages.Lang, l answer.Loss) string {
	return lang.Text("serve.loss."+string(l.Cause), "weight", l.Weight, "winning", l.WinningWeight)
}
