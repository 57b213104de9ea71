package accesslog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/term"
)

func (r *Report) logWarnings() (warnings []string) {
	for _, log := range r.Logs {
		if log.Unparsed > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %s did not parse; the first is line %d: %s",
				log.Name, term.Count(log.Unparsed, "line"), log.FirstUnparsedLine, log.FirstUnparsed))
		}
		if log.Damage != nil {
			warnings = append(warnings, fmt.Sprintf("%s: the archive is truncated or damaged (%v); the report covers the %s before that point",
				log.Name, log.Damage, term.Count(log.Requests, "request")))
		}
	}
	if r.Requests == 0 {
		warnings = append(warnings, "the logs are empty")
	}
	return warnings
}

func hostWarnings(all *scanner) []string {
	var sites []string
	for _, host := range all.hosts {
		sites = addHost(sites, strings.TrimPrefix(host, "www."))
	}
	switch {
	case len(all.wanted) > 0 && len(all.hosts) == 0:
		return []string{"the logs name no virtual host, so --host left nothing out"}
	case len(all.wanted) == 0 && len(sites) > 1:
		return []string{fmt.Sprintf("requests for %s were all judged by one robots.txt; choose its site with --host", someOf(all.hosts, maxHosts))}
	}
	return nil
}

func (r *Report) robotWarnings(lumped int64) (warnings []string) {
	var unjudged, excused int64
	var cut []string
	for _, robot := range r.Robots {
		unjudged, excused = unjudged+robot.Unjudged, excused+robot.Excused
		if robot.DetailDropped && robot.Agent != Others && !slices.Contains(cut, robot.Agent) {
			cut = append(cut, robot.Agent)
		}
		if robot.Agent == Anonymous && robot.Requests == r.Requests {
			warnings = append(warnings, "no line has a User-Agent, so robots cannot be told from people; log in the combined format to name them")
		}
	}
	if unjudged > 0 {
		warnings = append(warnings, fmt.Sprintf("%s came before the oldest version of robots.txt, and went unjudged", term.Count(unjudged, "request")))
	}
	if excused > 0 {
		warnings = append(warnings, fmt.Sprintf("the server refused robots.txt or had none, which excuses %s", term.Count(excused, "disallowed request")))
	}
	if lumped > 0 {
		warnings = append(warnings, fmt.Sprintf("detail dropped: there are too many names to list, so %s are counted together as %s", term.Count(lumped, "lesser robot"), Others))
	}
	if len(cut) > 0 {
		warnings = append(warnings, fmt.Sprintf("detail dropped: there are too many clients to follow each of %s; counts of requests are still exact", someOf(cut, 5)))
	}
	return warnings
}

func someOf(names []string, count int) string {
	if len(names) > count {
		return strings.Join(names[:count], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}
