package page

import (
	"net/http"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/meta"
)

// A Visitor is a robot at one site.
type Visitor struct {
	Robot agents.Robot
	// Policy is what the site's robots.txt tells the robot. It is nil if the
	// way that the file was served keeps the robot from the whole site.
	Policy *robots.Policy
}

// A Verdict is what one robot may do with one page.
type Verdict struct {
	Robot agents.Robot
	Page  *Page

	// A robot that may not crawl a page may do none of the rest. The bare URL
	// can be listed all the same, whatever the page says.
	Crawl, Index, Follow, Snippet Answer

	Robots robots.Verdict // what robots.txt says
	Rules  meta.Rules     // what the headers and tags say, whether or not the robot gets to read them
}

// An Answer is one part of a verdict, and its source.
type Answer struct {
	Allowed   bool
	Cause     Cause
	Directive meta.Directive // for ByHeader and ByTag
}

// A Cause is what decides an answer.
type Cause string

// The causes.
const (
	ByDefault      Cause = "default"
	ByRobots       Cause = "robots.txt"
	ByRobotsStatus Cause = "robots.txt-status" // see [Visitor.Policy]
	ByStatus       Cause = "status"
	ByRedirect     Cause = "redirect"
	ByRefresh      Cause = "refresh" // a <meta> refresh with no delay, which engines take for a redirect
	ByHeader       Cause = "header"
	ByTag          Cause = "meta"
)

// Judge returns the verdict on p itself, not on where it redirects. What a page
// that was not fetched may say is taken to be nothing.
func (v Visitor) Judge(p *Page) Verdict {
	verdict := Verdict{Robot: v.Robot, Page: p, Crawl: Answer{Cause: ByRobotsStatus}, Rules: meta.For(v.Robot, p.Tags)}
	if v.Policy != nil {
		verdict.Robots = v.Policy.Explain(p.URL)
		verdict.Crawl = Answer{Allowed: verdict.Robots.Allowed, Cause: ByRobots}
	}
	all := func(a Answer) { verdict.Index, verdict.Follow, verdict.Snippet = a, a, a }
	switch rules := &verdict.Rules; {
	case !verdict.Crawl.Allowed:
		all(verdict.Crawl)
	case p.Location != "":
		all(Answer{Cause: ByRedirect})
	case p.Status != 0 && p.Status/100 != 2 || p.Status == http.StatusNoContent:
		all(Answer{Cause: ByStatus})
	default:
		verdict.Index, verdict.Follow, verdict.Snippet = answerOf(rules.Index), answerOf(rules.Follow), answerOf(rules.Snippet)
		if verdict.Index.Allowed && p.Refresh.URL != "" && p.Refresh.Delay == 0 {
			verdict.Index, verdict.Snippet = Answer{Cause: ByRefresh}, Answer{Cause: ByRefresh}
		}
	}
	return verdict
}

func answerOf(r meta.Ruling) Answer {
	switch {
	case r.By.Name == "":
		return Answer{Allowed: r.Allowed, Cause: ByDefault}
	case r.By.InHeader():
		return Answer{r.Allowed, ByHeader, r.By}
	}
	return Answer{r.Allowed, ByTag, r.By}
}

// Follow returns the verdict on the last page that a robot gets to along a chain
// of redirects: the first that it may not crawl, or else the end. Each page may
// be on another site.
func Follow(chain []*Page, at func(*Page) Visitor) (verdict Verdict) {
	for _, p := range chain {
		if verdict = at(p).Judge(p); !verdict.Crawl.Allowed {
			break
		}
	}
	return verdict
}
