package diff

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/scan"
)

// A Setting is a change in the lines that decide no verdict, such as Sitemap or Crawl-delay.
type Setting struct {
	Key            string
	Removed, Added []string
	Robots         []agents.Robot // none for Sitemap, Host and Clean-param, which are for all
}

type settings struct {
	list   []Setting
	places map[string]int
}

func newSettings(before, after string) *settings {
	s := &settings{places: map[string]int{}}
	old, current := robots.Parse(before), robots.Parse(after)
	s.compare(scan.Sitemap, old.Sitemaps(), current.Sitemaps())
	s.compare(scan.Host, strings.Fields(old.Host()), strings.Fields(current.Host()))
	s.compare(scan.CleanParam, cleanParams(old), cleanParams(current))
	return s
}

// cleanParams takes the lines apart, since "a&b" means the same as "b" and "a".
func cleanParams(file *robots.File) (values []string) {
	for _, param := range file.CleanParams() {
		for _, name := range param.Names {
			values = append(values, robots.CleanParam{Names: []string{name}, Path: param.Path}.String())
		}
	}
	return values
}

func (s *settings) add(robot agents.Robot, before, after *robots.Policy) {
	s.compare(scan.CrawlDelay, delay(before), delay(after), robot)
	old, current := before.Extensions(), after.Extensions()
	for _, field := range []scan.Field{scan.RequestRate, scan.VisitTime, scan.ContentSignal, scan.ContentUsage, scan.License} {
		s.compare(field, values(old, field), values(current, field), robot)
	}
}

func delay(policy *robots.Policy) []string {
	if delay, ok := policy.CrawlDelay(); ok {
		return []string{strconv.FormatFloat(delay.Seconds(), 'f', -1, 64)}
	}
	return nil
}

func values(lines []robots.Line, field scan.Field) (values []string) {
	for _, line := range lines {
		if line.Key != field.Name() {
			continue
		}
		items := []string{line.Value}
		if field == scan.ContentSignal && !strings.HasPrefix(line.Value, "/") { // its items stand alone, in any order
			items = strings.Split(strings.ToLower(strings.ReplaceAll(line.Value, " ", "")), ",")
		}
		values = append(values, items...)
	}
	return values
}

func (s *settings) compare(field scan.Field, before, after []string, robot ...agents.Robot) {
	if slices.Equal(before, after) {
		return
	}
	change := Setting{Key: field.Name(), Removed: without(before, after), Added: without(after, before)}
	if change.Removed == nil && change.Added == nil {
		return
	}
	key := fmt.Sprintf("%s%q%q", change.Key, change.Removed, change.Added)
	if _, known := s.places[key]; !known {
		s.places[key], s.list = len(s.list), append(s.list, change)
	}
	s.list[s.places[key]].Robots = append(s.list[s.places[key]].Robots, robot...)
}

func without(values, others []string) (rest []string) {
	seen := map[string]bool{}
	for _, value := range others {
		seen[value] = true
	}
	for _, value := range values {
		if !seen[value] {
			seen[value], rest = true, append(rest, value)
		}
	}
	return rest
}
