package web

import (
	"context"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/diff"
	"github.com/robots/robots/internal/alike"
)

type overviewAnswer struct {
	Access   map[string]string `json:"access"` // by token
	Sitemaps []string          `json:"sitemaps"`
}

func overview(ctx context.Context, r file) (any, error) {
	text, err := r.content()
	if err != nil {
		return nil, err
	}
	o := overviewAnswer{map[string]string{}, append([]string{}, robots.Parse(text).Sitemaps()...)}
	known := map[alike.Key]string{} // most robots obey the same groups
	for _, robot := range agents.All() {
		policy := robot.Policy(text)
		groups := alike.KeyOf(policy)
		if known[groups] == "" {
			known[groups] = access(policy)
		}
		if o.Access[robot.Token] = known[groups]; ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return o, nil
}

// access tells how much of a site a policy opens: "all", "none", or else "part".
func access(policy *robots.Policy) string {
	level, rule := "none", "Disallow: /"
	if policy.Allowed("/") {
		level, rule = "all", ""
	}
	if diff.Policies(policy, policy.Dialect().Parse("User-agent: *\n"+rule).For()).Outcome != diff.Equal {
		return "part"
	}
	return level
}
