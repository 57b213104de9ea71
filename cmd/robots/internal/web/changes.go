package web

import (
	"context"
	"hash/maphash"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/diff"
)

const (
	listedEffects = 400
	listedAgents  = 30
	listedURLs    = 3
)

// An effect is what one pair of an old and a new line does to one set of robots.
type effect struct {
	answer.Change          // an example
	Agents        []string `json:"agents"`
	AgentCount    int      `json:"agent_count"`
	URLs          []string `json:"urls"` // of those given
	URLCount      int      `json:"url_count"`
}

type changesAnswer struct {
	Effects   []*effect `json:"effects"`
	Omitted   int       `json:"omitted"`
	Undecided []string  `json:"undecided"`
}

// changes is diff for the page, with like changes folded: real files name a
// thousand robots, and a record for each robot and URL would take megabytes.
func changes(ctx context.Context, r diffRequest) (any, error) {
	report, err := r.report()
	if err != nil {
		return nil, err
	}
	s := sightings{seed: maphash.MakeSeed(), byURL: map[sightingKey]*sighting{}}
	for _, part := range report.Parts {
		for _, c := range part.Changes {
			s.add(c, part.Robots, false)
		}
	}
	for _, url := range r.URLs {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for c, list := range report.On(url) {
			s.add(c, list, true)
		}
	}
	effects := s.fold()
	listed := min(len(effects), listedEffects)
	return changesAnswer{effects[:listed], len(effects) - listed, undecided(report)}, nil
}

// A turn is the lines that decide before and after an edit, and the new verdict.
type turn struct {
	oldLine, newLine int
	allowed          bool
}

type sightingKey struct {
	turn
	url   string
	given bool // by the user, and not found as an example
}

// A sighting is an effect on one URL.
type sighting struct {
	key    sightingKey
	effect effect
	robots uint64 // the sum of their hashes, which is the same in any order
}

type sightings struct {
	seed    maphash.Seed
	byURL   map[sightingKey]*sighting
	inOrder []*sighting
}

func (s *sightings) add(c diff.Change, list []agents.Robot, given bool) {
	key := sightingKey{turn{c.Old.Rule.Line, c.New.Rule.Line, c.New.Allowed}, c.URL, given}
	seen := s.byURL[key]
	if seen == nil {
		seen = &sighting{key: key, effect: effect{Change: answer.NewChange(list[0], c), URLs: []string{}}}
		s.byURL[key], s.inOrder = seen, append(s.inOrder, seen)
	}
	for i := range list {
		seen.robots += maphash.String(s.seed, list[i].Token)
		if seen.effect.AgentCount++; seen.effect.AgentCount <= listedAgents {
			seen.effect.Agents = append(seen.effect.Agents, list[i].Token)
		}
	}
}

// fold joins the sightings of one turn by the same robots.
func (s *sightings) fold() []*effect {
	type likeness struct {
		turn
		robots uint64
	}
	effects, alike := []*effect{}, map[likeness]*effect{}
	for _, seen := range s.inOrder {
		key := likeness{seen.key.turn, seen.robots}
		if alike[key] == nil {
			alike[key], effects = &seen.effect, append(effects, &seen.effect)
		}
		if e := alike[key]; seen.key.given {
			if e.URLCount++; e.URLCount <= listedURLs {
				e.URLs = append(e.URLs, seen.key.url)
			}
		}
	}
	return effects
}
