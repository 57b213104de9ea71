package meta

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/robots/robots/agents"
)

// Rules are what a page's tags come to for one robot.
type Rules struct {
	Index   Ruling // may it list the page? Not once an unavailable_after date has passed
	Follow  Ruling // may it follow the page's links?
	Snippet Ruling // may it show an excerpt? Not of a page that it may not list
	Archive Ruling // may it show a saved copy? Likewise

	// Directives are the restrictions in force, each name once with its
	// strictest value. None appears as NoIndex and NoFollow.
	Directives []Directive
	// Ignored are the restrictions addressed to the robot that its engine does not know.
	Ignored   []Directive
	Conflicts []Conflict
}

// A Ruling is an answer and its grounds.
type Ruling struct {
	Allowed bool
	By      Directive // as written; zero where the page says nothing that counts
}

// A Conflict is a pair of opposite directives, as the robot's engine settles it.
type Conflict struct{ Winner, Loser Directive }

// For returns what tags tell robot now. All that address it add up, whether by
// its name or as one of [Everyone], in headers, <head> or <body>.
func For(robot agents.Robot, tags []Tag) Rules {
	var said []Directive
	for _, tag := range tags {
		if tag.Addresses(robot) {
			said = append(said, tag.Directives...)
		}
	}
	e := engineOf(robot)
	var r Rules
	r.Index = r.settle(e, said, NoIndex, Index)
	r.Follow = r.settle(e, said, NoFollow, Follow)
	r.Snippet, r.Archive = Ruling{Allowed: true}, Ruling{Allowed: true}
	if slices.Contains(e.heeds, NoArchive) {
		r.Archive = r.settle(e, said, NoArchive, Archive)
	}
	for _, d := range said {
		switch {
		case d.Name.Permits() || d.Name == NoIndex || d.Name.covers(NoFollow):
		case !slices.Contains(e.heeds, d.Name):
			r.Ignored = keepStrictest(r.Ignored, d)
		case d.Name != NoArchive:
			r.Directives = keepStrictest(r.Directives, d)
		}
	}
	r.combine(e)
	return r
}

// Get returns the directive of that name, if it is in force.
func (r Rules) Get(name Name) (Directive, bool) { return find(r.Directives, name) }

// find returns the first directive that covers name, by preference one addressed to the robot alone.
func find(directives []Directive, name Name) (found Directive, ok bool) {
	for _, d := range directives {
		if d.Name.covers(name) && (!ok || found.Agent == Everyone && d.Agent != Everyone) {
			found, ok = d, true
		}
	}
	return found, ok
}

// settle decides between a restriction and its opposite.
func (r *Rules) settle(e *engine, said []Directive, restriction, permission Name) Ruling {
	if e.looserWins { // Yandex lists no permissions for the header.
		said = slices.DeleteFunc(slices.Clone(said), func(d Directive) bool { return d.Name.Permits() && d.InHeader() })
	}
	no, forbidden := find(said, restriction)
	yes, permitted := find(said, permission)
	switch {
	case !forbidden:
		return Ruling{true, yes}
	case permitted && e.looserWins:
		r.conflict(yes, no)
		return Ruling{true, yes}
	case permitted:
		r.conflict(no, yes)
	}
	r.Directives = append(r.Directives, Directive{Name: restriction, Source: no.Source})
	return Ruling{false, no}
}

func (r *Rules) conflict(winner, loser Directive) {
	if c := (Conflict{winner, loser}); !slices.Contains(r.Conflicts, c) {
		r.Conflicts = append(r.Conflicts, c)
	}
}

// combine applies the directives that bear on others.
func (r *Rules) combine(e *engine) {
	if d, ok := r.Get(NoCache); ok && e.cacheWins && !r.Archive.Allowed {
		r.conflict(d, r.Archive.By)
		r.drop(NoArchive)
		r.Archive = Ruling{true, d}
	}
	if d, ok := r.Get(MaxSnippet); ok {
		r.Snippet = Ruling{d.Value != "0", d}
	}
	if d, ok := r.Get(NoSnippet); ok {
		r.drop(MaxSnippet)
		r.Snippet = Ruling{false, d}
	}
	if d, ok := r.Get(UnavailableAfter); ok && r.Index.Allowed {
		r.Index = Ruling{time.Now().Unix() <= looseness(d), d}
	}
	if !r.Index.Allowed {
		r.Snippet, r.Archive = r.Index, r.Index
	}
}

func (r *Rules) drop(name Name) {
	r.Directives = slices.DeleteFunc(r.Directives, func(d Directive) bool { return d.Name == name })
}

func keepStrictest(directives []Directive, d Directive) []Directive {
	i := slices.IndexFunc(directives, func(other Directive) bool { return other.Name == d.Name })
	if i < 0 {
		return append(directives, d)
	}
	if looseness(d) < looseness(directives[i]) {
		directives[i] = d
	}
	return directives
}

// looseness orders the values of one directive. That of a date is its Unix time.
func looseness(d Directive) int64 {
	switch {
	case d.Name == UnavailableAfter:
		t, _ := time.Parse(time.RFC3339, d.Value)
		return t.Unix()
	case d.Name == MaxImagePreview:
		return int64(slices.Index(imageSizes, d.Value))
	case d.Value == "-1":
		return math.MaxInt64
	}
	n, _ := strconv.ParseInt(d.Value, 10, 64)
	return n
}
