package diff

import (
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

// Robots returns the robots on which files may differ: [agents.Main], and every
// robot that one of the texts names. "Any other robot" comes last.
func Robots(texts ...string) []agents.Robot {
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
	for _, name := range names(texts) {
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
	return append(list, other)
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
