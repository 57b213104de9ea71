// Package answer holds the records that the command line and the web API both
// print, so that their fields and words are the same.
package answer

import (
	"fmt"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/fetch"
)

// A Verdict says whether one robot may fetch one URL.
type Verdict struct {
	URL            string         `json:"url"`
	Agent          string         `json:"agent"`
	Dialect        robots.Dialect `json:"dialect"`
	Allowed        bool           `json:"allowed"`
	Line           int            `json:"line"` // zero when no rule decided
	Rule           string         `json:"rule"`
	Reason         string         `json:"reason"`
	DialectAssumed bool           `json:"dialect_assumed,omitempty"`

	// These are set if the file came from a site.
	RobotsURL    string `json:"robots_url,omitempty"`
	RobotsStatus int    `json:"robots_status,omitempty"`
}

// NewVerdict puts a verdict into words.
func NewVerdict(robot agents.Robot, url string, v robots.Verdict) Verdict {
	reason := v.Reason.String()
	switch {
	case v.Reason == robots.Matched:
		reason = "decided by the group of " + v.Group.Value
	case v.Reason == robots.NoMatch:
		reason += " in the group of " + v.Group.Value
	case v.Reason == robots.NoGroup && robot.IgnoresStar:
		reason = "no group names this robot, and it ignores *"
	}
	return Verdict{
		URL: url, Agent: robot.Token, Dialect: robot.Dialect, DialectAssumed: robot.DialectAssumed,
		Allowed: v.Allowed, Line: v.Rule.Line, Rule: RuleOf(v), Reason: reason + caveat(robot),
	}
}

// Served adds how a site gave its file, which is the reason where the robot reads none.
func (v *Verdict) Served(robot agents.Robot, r *fetch.Response) {
	v.RobotsURL, v.RobotsStatus = r.URL, r.Status
	access, outcome := r.Access(robot.Dialect), "robots.txt answered "+r.String()
	if r.Err != nil {
		outcome = r.String()
	}
	switch {
	case access == fetch.ByRules:
	case access != fetch.Open && v.Allowed:
		v.Reason = robots.RobotsFile.String()
	default:
		v.Reason = outcome + ", so " + access.String() + caveat(robot)
	}
}

func caveat(robot agents.Robot) string {
	if robot.ObeysRobots == agents.No {
		return "; but this robot may ignore robots.txt"
	}
	return ""
}

// RuleOf returns the deciding rule as a line, or nothing.
func RuleOf(v robots.Verdict) string {
	if v.Reason != robots.Matched {
		return ""
	}
	return v.Rule.String()
}

// Name returns how a robot is called in text.
func Name(robot agents.Robot) string {
	if robot.Token == agents.AnyToken {
		return "any other robot"
	}
	return robot.Token
}

// Names returns the names of robots, with the dialect of any that comes twice.
func Names(list []agents.Robot) []string {
	times := map[string]int{}
	for _, robot := range list {
		times[strings.ToLower(robot.Token)]++
	}
	names := make([]string, len(list))
	for i, robot := range list {
		if names[i] = Name(robot); times[strings.ToLower(robot.Token)] > 1 {
			names[i] += " (" + robot.Dialect.String() + ")"
		}
	}
	return names
}

// A Cause is why a matching rule lost.
type Cause string

// The causes.
const (
	Shorter    Cause = "shorter"     // the deciding rule is longer
	AllowWins  Cause = "allow-wins"  // an Allow of the same length decides
	Later      Cause = "later"       // an earlier rule decides
	RobotsFile Cause = "robots-file" // the URL is /robots.txt
)

// A Loss is a rule that matches a URL but does not decide it.
type Loss struct {
	Line          int    `json:"line"`
	Rule          string `json:"rule"`
	Cause         Cause  `json:"cause"`
	Weight        int    `json:"weight"`
	WinningWeight int    `json:"winning_weight"`
}

// Losses returns the matching rules that lost, the strongest first.
func Losses(policy *robots.Policy, url string) (losses []Loss) {
	matches := policy.Matches(url)
	ordered := policy.Dialect() == robots.FirstMatch || policy.Dialect() == robots.Draft1996
	for _, rule := range matches {
		winner, cause := matches[0], Later
		switch {
		case rule.Line == winner.Line:
			continue
		case winner.Line == 0:
			cause = RobotsFile
		case rule.Weight < winner.Weight:
			cause = Shorter
		case rule.Allow != winner.Allow && !ordered:
			cause = AllowWins
		}
		losses = append(losses, Loss{rule.Line, rule.String(), cause, rule.Weight, winner.Weight})
	}
	return losses
}

// Why returns the cause in English.
func (l Loss) Why() string {
	switch l.Cause {
	case Shorter:
		return fmt.Sprintf("the longest rule wins: %d against %d", l.Weight, l.WinningWeight)
	case AllowWins:
		return "at equal length Allow wins"
	case RobotsFile:
		return robots.RobotsFile.String()
	default:
		return "an earlier rule matches"
	}
}
