package answer

import (
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// Select returns the robots that a user's word names: a token, a User-Agent
// header, a purpose, or a list with commas.
func Select(name string) (selected []agents.Robot) {
	// No token holds a comma, though a User-Agent header may.
	if strings.ContainsAny(name, "/(") {
		return agents.Select(strings.TrimSpace(name))
	}
	for part := range strings.SplitSeq(name, ",") {
		selected = append(selected, agents.Select(strings.TrimSpace(part))...)
	}
	return selected
}

// InDialects returns each robot once in each of the dialects, or else in its own.
func InDialects(list []agents.Robot, dialects []robots.Dialect) (chosen []agents.Robot) {
	seen := map[string]bool{}
	add := func(robot agents.Robot) {
		if key := strings.ToLower(robot.Token) + " " + robot.Dialect.String(); !seen[key] {
			seen[key], chosen = true, append(chosen, robot)
		}
	}
	for _, robot := range list {
		if len(dialects) == 0 {
			add(robot)
		}
		for _, dialect := range dialects {
			add(robot.In(dialect))
		}
	}
	return chosen
}
