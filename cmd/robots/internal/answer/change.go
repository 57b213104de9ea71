package answer

import (
	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
)

// A Change is a URL on which two files give one robot different verdicts.
type Change struct {
	URL        string         `json:"url"`
	Agent      string         `json:"agent"`
	Dialect    robots.Dialect `json:"dialect"`
	WasAllowed bool           `json:"was_allowed"`
	Allowed    bool           `json:"allowed"`
	OldLine    int            `json:"old_line"` // zero when no rule decided
	NewLine    int            `json:"new_line"`
	OldRule    string         `json:"old_rule"`
	NewRule    string         `json:"new_rule"`
}

// NewChange returns the record of a change.
func NewChange(robot agents.Robot, c diff.Change) Change {
	return Change{
		URL: c.URL, Agent: robot.Token, Dialect: robot.Dialect, WasAllowed: c.Old.Allowed, Allowed: c.New.Allowed,
		OldLine: c.Old.Rule.Line, NewLine: c.New.Rule.Line, OldRule: RuleOf(c.Old), NewRule: RuleOf(c.New),
	}
}
