package diff

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/alike"
	"github.com/robots/robots/internal/scan"
)

// Robots returns the robots on which two files may differ: [agents.Main], every
// robot that either names, and those of the catalogue that meet a change which
// these do not. "Any other robot" comes last.
func Robots(before, after string) []agents.Robot {
	main, catalogue := agents.Main(), agents.All()
	other := main[len(main)-1]
	var list []agents.Robot
	seen := map[string]bool{"": true, other.Token: true}
	add := func(robot agents.Robot) {
		if token := strings.ToLower(robot.Token); !seen[token] {
			seen[token], list = true, append(list, robot)
		}
	}
	for _, robot := range main {
		add(robot)
	}
	for _, name := range names(slices.Compact([]string{before, after})) {
		// Dialects cut a name in different places, so one line may address several robots.
		robot := agents.Named(name)
		add(robot)
		if token := robots.Token(name); !strings.EqualFold(token, robot.Token) {
			standIn := other
			standIn.Token = token
			add(standIn)
		}
		for _, known := range catalogue {
			if known.Dialect == robots.Google && scan.HasPrefixFold(name, known.Token) &&
				len(robots.Google.Parse("User-agent: "+name).ForNamed(known.Token).Groups()) > 0 {
				add(known)
			}
		}
	}
	if before != after {
		unnamed := slices.DeleteFunc(catalogue, func(r agents.Robot) bool { return r.IgnoresStar || seen[strings.ToLower(r.Token)] })
		list = append(list, outliers(before, after, unnamed, seen)...)
	}
	return append(list, other)
}

// outliers finds the unnamed robots whose changes nobody stands for. With a group
// for YandexBot, for one, only the other Yandex robots read "*" in Yandex's way.
func outliers(before, after string, unnamed []agents.Robot, listed map[string]bool) (found []agents.Robot) {
	kindOf := func(r agents.Robot) string { return r.Dialect.String() + strings.Join(r.Fallbacks, " ") }
	readingOf := func(r agents.Robot) [2]alike.Key {
		return [2]alike.Key{alike.KeyOf(r.Policy(before)), alike.KeyOf(r.Policy(after))}
	}
	standIns, kinds := agents.Main(), map[string][]agents.Robot{}
	var firsts []agents.Robot
	for _, r := range unnamed {
		if kinds[kindOf(r)] = append(kinds[kindOf(r)], r); len(kinds[kindOf(r)]) > 1 {
			continue
		}
		if firsts = append(firsts, r); len(r.Fallbacks) > 0 && listed[strings.ToLower(r.Fallbacks[0])] {
			standIns = append(standIns, agents.Named(r.Fallbacks[0]))
		}
	}
	covered := map[[2]alike.Key]bool{}
	for _, r := range standIns {
		covered[readingOf(r)] = true
	}
	if firsts = slices.DeleteFunc(firsts, func(r agents.Robot) bool { return covered[readingOf(r)] }); len(firsts) == 0 {
		return nil
	}
	for _, part := range Files(before, after, append(standIns, firsts...)).Parts {
		// A part keeps the order given, so it starts with a stand-in if it has one.
		if part.Outcome != Equal && !listed[strings.ToLower(part.Robots[0].Token)] {
			for _, r := range part.Robots {
				found = append(found, kinds[kindOf(r)]...)
			}
		}
	}
	return found
}

func names(texts []string) (names []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		for _, group := range robots.Parse(text).Groups() {
			for _, line := range group.Agents {
				for name := range strings.SplitSeq(line.Value, ",") {
					if name = strings.TrimSpace(name); !seen[name] && !strings.HasPrefix(name, "*") {
						seen[name], names = true, append(names, name)
					}
				}
			}
		}
	}
	return names
}
